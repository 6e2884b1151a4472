// The programs of the code panel, taken with its copy button, run and held against the engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Run, parse } from "../../dist/engine.mjs";
import { painted, useBrowser, withPlayer } from "../support/browser.js";
import { CLASSIC, STARTER } from "../support/puzzles.js";
import { TOOLCHAINS, runProgram, skipWithout } from "../support/toolchains.js";

const kit = useBrowser();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** A solved 25×25 by pattern, with every seventh cell blanked. */
const LARGEST = Array.from({ length: 625 }, (_, cell) => {
  const row = Math.floor(cell / 25);
  return cell % 7 ? (((row * 5 + Math.floor(row / 5) + cell) % 25) + 1).toString(26).toUpperCase() : "0";
}).join("");

const CASES = [
  { puzzle: CLASSIC, method: "backtracking", all: false },
  { puzzle: "030004600010000500060200001400400002", method: "fewest-candidates", all: false },
  { puzzle: "0002120000000040", method: "backtracking", all: true },
  { puzzle: "0020003020000001", method: "fewest-candidates", all: false },
  { puzzle: LARGEST, method: "backtracking", all: false },
];

function expectedOutput({ puzzle: text, ...options }) {
  const [puzzle] = parse(text);
  const run = new Run(puzzle, options);
  let output = "";
  for (let step; (step = run.next());) {
    if (step.kind !== "solved") continue;
    output += `${run.board.map((digit, cell) => digit + ((cell + 1) % puzzle.size ? " " : "\n")).join("")}\n`;
  }
  const { place, reject, backtrack, solved } = run.counts;
  run.free();
  return `${output}placed ${place}, rejected ${reject}, taken back ${backtrack}, solutions ${solved}\n`;
}

async function copyCode(page) {
  await painted(page);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.locator(".code-tools button").click();
  for (;;) {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    if (text) return text;
  }
}

for (const language of Object.keys(TOOLCHAINS)) {
  const options = { skip: skipWithout(language), timeout: 300_000 };
  test(`the ${language} program prints the engine's solutions and counts`, options, async () => {
    const page = await kit.openPage({ puzzle: STARTER, code: language }, CLIPBOARD);
    for (const settings of CASES) {
      await withPlayer(
        page,
        (element, { puzzle, method, all }) => {
          element.setAttribute("puzzle", puzzle);
          element.setAttribute("method", method);
          element.toggleAttribute("all", all);
        },
        settings,
      );
      assert.equal(await runProgram(language, await copyCode(page)), expectedOutput(settings));
    }
  });
}

test("each language lights the line of the step, in view, and is kept in the link", async () => {
  const page = await kit.openPage({ puzzle: STARTER });
  const lit = page.locator("[part=listing] [aria-current]");
  for (const language of Object.keys(TOOLCHAINS)) {
    await page.getByLabel("Language of the code").selectOption(language);
    for (const [position, line] of [
      [1, /place\(cell, digit\)/i],
      [2, /rejects\(cell, digit\).*continue/i],
      [10, /erase\(cell\)/i],
      [56, /found\(\)/i],
    ]) {
      await withPlayer(page, (element, position) => element.seek(position), position);
      await painted(page);
      assert.match(await lit.textContent(), line);
      const [inner, outer] = [await lit.boundingBox(), await page.locator("[part=listing]").boundingBox()];
      assert.ok(inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height + 1);
    }
  }
  await page.waitForURL(/code=rust/);
});

test("the other methods show their own pseudocode, and no program", async () => {
  const page = await kit.openPage({ puzzle: STARTER, code: "java", method: "dancing-links", all: "1" });
  await painted(page);
  assert.match(await page.locator("[part=listing]").textContent(), /if full: count it, go back/);
  assert.equal(await page.locator(".code-tools").isVisible(), false);
});

test("a link with a bad teaching field names it", async () => {
  for (const name of ["code", "line", "present", "worksheet"]) {
    const page = await kit.openPage({ puzzle: STARTER, [name]: "constructor" });
    assert.match(await page.locator(".notice").textContent(), new RegExp(`"constructor" is not a value that ${name}`));
  }
});
