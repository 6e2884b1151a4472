// The snippets of docs/embedding.md, built by the real tools and played in a browser.
import assert from "node:assert/strict";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { inRoot } from "../../scripts/lib/shell.js";
import { useBrowser, withPlayer } from "../support/browser.js";
import { idle, part, shows } from "../support/embed.js";
import { installPacked, QUIETLY, runIn, snippetsOf } from "../support/packages.js";
import { needsPrograms, programPath } from "../support/programs.js";
import { builtFile, folderWith } from "../support/site.js";

const tools = folderWith();
cpSync(inRoot("tests/package/tools"), tools, { recursive: true });
runIn(tools, "npm", ["ci", "--ignore-scripts", ...QUIETLY]);
installPacked(tools);
const { newPage } = useBrowser();
const SCRIPT = { "sudoku-steps.js": builtFile("sudoku-steps.js") };

function project(heading, files) {
  const folder = folderWith({
    "package.json": '{ "type": "module" }',
    ...files,
    ...snippetsOf("embedding.md", heading),
  });
  symlinkSync(join(tools, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

async function visit(context, folder, path = "") {
  const { address, close } = await serve(folder, 0);
  context.after(close);
  const page = await newPage();
  await page.goto(address + path);
  return page;
}

/** It has started by itself, and arrives at the solution. */
async function assertPlays(page, solved = "Solved!") {
  await page.waitForFunction(() => document.querySelector("sudoku-steps")?.position > 0);
  await withPlayer(page, (player) => player.setAttribute("speed", "max"));
  await shows(page, "caption", solved);
  assert.equal(
    await withPlayer(page, (player) => player.seek(56).then(() => player.board.join(""))),
    "3241413224131324",
  );
}

test("plain HTML", async (context) => assertPlays(await visit(context, project("Plain HTML", SCRIPT))));

test("a range of steps, with notes", async (context) => {
  const page = await visit(context, project("A range of steps, with notes", SCRIPT));
  await withPlayer(page, (player) => player.ready.then(() => (player.pause(), player.seek(1))));
  await shows(page, "caption", "1 fits. It breaks no rule yet");
  await withPlayer(page, (player) => (player.setAttribute("speed", "max"), player.play()));
  await page.waitForFunction(() => document.querySelector("sudoku-steps").position === 30);
});

test("another language", async (context) => {
  const folder = project("Another language", { ...SCRIPT, "lang/cs.js": builtFile("lang/cs.js") });
  await assertPlays(await visit(context, folder), "Vyřešeno!");
});

test("Eleventy", async (context) => {
  const folder = project("Markdown site generators");
  runIn(folder, "npm", ["exec", "--no", "--", "eleventy"]);
  await assertPlays(await visit(context, join(folder, "_site")));
});

test("Hugo, in a sub-folder", needsPrograms("hugo"), async (context) => {
  const folder = project("Hugo", {
    "hugo.toml": 'baseURL = "/blog/"\npublishDir = "public/blog"',
    "layouts/index.html": "<!doctype html>{{ .Content }}",
    "static/sudoku-steps.js": SCRIPT["sudoku-steps.js"],
  });
  runIn(folder, programPath("hugo"), []);
  await assertPlays(await visit(context, join(folder, "public"), "blog/"));
});

test("reveal.js: it waits for its slide, and shares the keys", async (context) => {
  const page = await visit(context, project("reveal.js slides", SCRIPT));
  const state = () => withPlayer(page, (player) => [window.Reveal.getIndices().h, player.position]);
  await page.waitForFunction(() => window.Reveal.isReady());
  await withPlayer(page, (player) => player.ready);
  await idle(page);
  assert.deepEqual(await state(), [0, 0]);
  await page.keyboard.press("ArrowRight");
  await assertPlays(page);
  await part(page, "board").click();
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await state(), [1, 55]);
  await page.keyboard.press("PageDown");
  assert.deepEqual(await state(), [2, 55]);
});

test("Vite", async (context) => {
  const folder = project("A bundler");
  runIn(folder, "npm", ["exec", "--no", "--", "vite", "build"]);
  const page = await visit(context, join(folder, "dist"));
  await assertPlays(page, "Løst!");
  assert.equal(await page.title(), "Step 56");
});

test("dist/ copied into a sub-folder of a static host", async (context) => {
  const folder = folderWith();
  cpSync(inRoot("dist"), join(folder, "course/sudoku"), { recursive: true });
  const page = await visit(context, folder, "course/sudoku/#v=1&puzzle=3000000200001004&lang=tr");
  await page.waitForSelector("body[data-ready]");
  await part(page, "play").click();
  await assertPlays(page, "Çözüldü!");
});
