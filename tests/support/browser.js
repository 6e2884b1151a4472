// A Chromium and a server for dist/, shared by the tests of one file.
import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import axe from "axe-core";
import { launchChromium } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/serve.js";
import { inRoot } from "../../scripts/lib/shell.js";

/** Call it once at the top of a test file. An uncaught error in a page fails the test that opened it. */
export function useBrowser() {
  const kit = { browser: null, address: "", newPage, openPage, openEmbed, openFullEmbed };
  let server;
  let contexts = [];
  let errors = [];

  before(async () => {
    [kit.browser, server] = await Promise.all([launchChromium(), serve(inRoot("dist"), 0)]);
    kit.address = server.address;
  });
  afterEach(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    const uncaught = errors;
    [contexts, errors] = [[], []];
    assert.deepEqual(uncaught, []);
  });
  after(async () => {
    await kit.browser?.close();
    server?.close();
  });

  /**
   * A blank page. The options are those of Playwright's `newContext`, and `englishPage`, with which only the
   * player follows the language, so that a test can find the page's controls by their English names.
   */
  async function newPage({ englishPage, ...options } = {}) {
    const context = await kit.browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    contexts.push(context);
    if (englishPage) {
      await context.addInitScript(() => Object.defineProperty(window, "sudokuStepsPageMessages", { get: () => ({}) }));
    }
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    return page;
  }

  /** The full page, ready for use. `fields` are those of a link, apart from the version; null is the first view. */
  async function openPage(fields = { puzzle: "3000000200001004" }, options = undefined) {
    const page = await newPage(options);
    await page.goto(kit.address + (fields ? `#${new URLSearchParams({ v: "1", ...fields })}` : ""));
    await page.waitForSelector("body[data-ready]");
    return page;
  }

  /** A blog post with this HTML after the script, once its players are ready. */
  async function openEmbed(html, options, script = "sudoku-steps.js") {
    const page = await newPage(options);
    const head = `<meta name="viewport" content="width=device-width"><title>Post</title>`;
    const body = `<!doctype html><html lang="en">${head}<script src="${script}"></script>${html}`;
    await page.route("**/post.html", (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body }));
    await page.goto(`${kit.address}post.html`);
    await page.$$eval("sudoku-steps,sudoku-race", (players) => Promise.all(players.map((player) => player.ready)));
    return page;
  }

  function openFullEmbed(html, options) {
    return openEmbed(html, options, "sudoku-steps-full.js");
  }

  return kit;
}

/** Calls a function in the page with the first player. */
export const withPlayer = (page, action, argument) => page.locator("sudoku-steps").first().evaluate(action, argument);

/** Waits until the script of whatever has just been asked for has come, and has run. */
export const loaded = (page) => page.waitForSelector("body:not([aria-busy])", { state: "attached" });

/** Chooses something from the header's More menu, such as "Race". */
export async function chooseMore(page, name) {
  const menu = page.getByRole("button", { name: "Menu", exact: true });
  if ((await menu.isVisible()) && (await menu.getAttribute("aria-expanded")) === "false") await menu.click();
  await page.getByRole("banner").getByRole("button", { name: "More", exact: true }).click();
  await page.getByRole("banner").getByRole("button", { name, exact: true }).click();
  await loaded(page);
}

/** Waits until what has been asked for has been painted. */
export const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Fails on any violation of WCAG 2.2 AA that axe-core finds in the page as it stands, light or dark. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly }), runOnly);
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} (${colorScheme}): ${node.html}`));
    assert.deepEqual(found, []);
  }
}
