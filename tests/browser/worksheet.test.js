// The worksheet, on screen and printed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Run, parse } from "../../dist/engine.mjs";
import { assertAccessible, useBrowser } from "../support/browser.js";
import { CLASSIC, STARTER } from "../support/puzzles.js";

const kit = useBrowser();
const openSheet = (fields, options) => kit.openPage({ worksheet: "1", ...fields }, options);
const sheet = (page, index) => page.locator(".sheet").nth(index);
const rowsOf = (page, index) =>
  sheet(page, index)
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));

function engineRows(text, options, count) {
  const [puzzle] = parse(text);
  const run = new Run(puzzle, options);
  const rows = Array.from({ length: count }, (_, index) => {
    const { kind, cell, digit, unit } = run.next();
    const where = digit ? `${Math.floor(cell / puzzle.size) + 1} ${(cell % puzzle.size) + 1} ${digit}` : "– – –";
    return `${index + 1} ${where} ${{ reject: `clash in ${unit}`, backtrack: "erase" }[kind] ?? kind}`;
  });
  run.free();
  return rows;
}

test("the key is the engine's run, and the task has only its first row", async () => {
  const page = await kit.openPage({ puzzle: STARTER });
  await page.getByRole("button", { name: "Teach" }).click();
  await page.getByRole("button", { name: "Worksheet" }).click();
  const key = engineRows(STARTER, {}, 56);
  assert.deepEqual(await rowsOf(page, 1), key);
  assert.deepEqual(
    (await rowsOf(page, 0)).map((row) => row.trim()),
    key.map((row, index) => (index ? `${index + 1}` : row)),
  );
  assert.match(await sheet(page, 0).textContent(), /The whole search takes 56 steps/);
  assert.deepEqual(await sheet(page, 0).locator("svg text").allTextContents(), ["3", "2", "1", "4"]);
  assert.equal(await sheet(page, 1).locator("svg text").count(), 16);
  await assertAccessible(page);
  await page.waitForURL(/worksheet=1/);

  await page.evaluate(() => void (window.print = () => (window.printed = true)));
  await page.getByRole("button", { name: "Print" }).click();
  assert.ok(await page.evaluate(() => window.printed));
});

test("a longer run is cut and says so, and follows the method and the order", async () => {
  const [method, order] = ["fewest-candidates", ["box", "column", "row"]];
  const page = await openSheet({ puzzle: CLASSIC, method, order: order.join(" ") });
  assert.deepEqual(await rowsOf(page, 1), engineRows(CLASSIC, { method, order }, 56));
  assert.match(await sheet(page, 0).textContent(), /first 56 steps of a longer.*fewest.*the box, the column, then/);

  await page.getByLabel("Method").selectOption("dancing-links");
  await page.getByText("This one traces backtracking").waitFor();
  assert.deepEqual(await rowsOf(page, 1), engineRows(CLASSIC, { order }, 56));
});

test("givens that clash get a reason, and no sheet", async () => {
  const page = await openSheet({ puzzle: "3300000000000000" });
  assert.match(await page.locator(".worksheet").textContent(), /The givens clash/);
  assert.equal(await page.locator(".sheet").count(), 0);
  assert.ok(await page.getByRole("button", { name: "Print" }).isDisabled());
});

test("it prints as two pages on A4 and on Letter, black on white in the dark theme", async () => {
  const name = "<b>A very long name</b> ".repeat(8);
  for (const puzzle of [STARTER, CLASSIC, "0".repeat(625)]) {
    const page = await openSheet({ puzzle, name, theme: "dark", method: "fewest-candidates" });
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format, printBackground: true })).toString("latin1");
      assert.equal(pdf.match(/\/Type\s*\/Page\b/g).length, 2, `${puzzle.length} cells on ${format}`);
    }
    await page.emulateMedia({ media: "print" });
    const colours = await sheet(page, 1).evaluate((key) => [
      getComputedStyle(document.documentElement).colorScheme,
      getComputedStyle(key).backgroundColor,
      getComputedStyle(key.querySelector("td")).color,
      ...new Set([...key.querySelectorAll("text")].map((digit) => getComputedStyle(digit).fill)),
    ]);
    assert.deepEqual(colours, ["light", "rgb(255, 255, 255)", "rgb(0, 0, 0)", "rgb(0, 0, 0)"]);
    assert.equal(await page.getByRole("button").count(), 0);
    assert.match(await sheet(page, 0).locator("h3").textContent(), /<b>A very/);
  }
});
