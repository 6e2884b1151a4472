// How each method shows on the page, and the race between them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Run, parse } from "../../dist/engine.mjs";
import { assertAccessible, painted, useBrowser, withPlayer } from "../support/browser.js";
import { boardOnScreen, caption, control, shape, untilStatus } from "../support/player.js";
import { CLASSIC, ENDLESS, INKALA, STARTER } from "../support/puzzles.js";

const { openPage, openEmbed } = useBrowser();
const SEARCHES = ["backtracking", "fewest-candidates", "cross-hatching", "dancing-links"];

async function seek(page, position) {
  await withPlayer(page, (player, position) => player.seek(position), position);
  await painted(page);
}

test("every kind of step of every method has a whole caption and a lit line, at every size", async () => {
  const page = await openEmbed(`<sudoku-steps all panels="caption code timeline stack counts"></sudoku-steps>`);
  const puzzles = ["0020003020000001", INKALA, ...[4, 6, 16, 25].map((size) => "0".repeat(size * size))];
  const kindsSeen = new Set();
  for (const method of [...SEARCHES, "validate"]) {
    for (const puzzle of method === "validate" ? [...puzzles, "11".padEnd(16, "0")] : puzzles) {
      const firstOfKind = new Map();
      const run = new Run({ cells: [...puzzle].map((symbol) => Number(symbol) || 0) }, { method, all: true });
      for (let step; run.position < (puzzle.length > 81 ? 3 : 3000) && (step = run.next());) {
        const kind = [step.kind, step.guess, step.unit, step.need?.unit, step.deadEnd === null].join();
        if (!kindsSeen.has(method + kind) || run.position === 1) firstOfKind.set(kind, run.position);
        kindsSeen.add(method + kind).add(step.kind);
      }
      run.free();
      const attributes = Object.entries({ puzzle, method });
      await withPlayer(page, (player, all) => all.forEach((each) => player.setAttribute(...each)), attributes);
      for (const [kind, position] of firstOfKind) {
        await seek(page, position);
        assert.match(await caption(page), /^[^{}]+[.!?] [^{}]+\.$/, `${method} ${kind}`);
        assert.equal(await page.locator("[aria-current=step]").count(), 1, `${method} ${kind}`);
      }
    }
  }
  const kinds = "place reject backtrack solved exhausted strike stall stuck inspect valid invalid".split(" ");
  assert.deepEqual(
    kinds.filter((kind) => !kindsSeen.has(kind)),
    [],
  );
});

test("solutions can be flipped through, with the cells that differ ringed", async () => {
  const page = await openPage({ puzzle: "0002120000000040", all: 1 });
  await page.locator("[data-verdict=many]").waitFor();
  await control(page, "More controls").click();
  await control(page, "Next solution").click();
  await page.getByText("Solution 1.", { exact: true }).waitFor();
  const first = await boardOnScreen(page);
  await control(page, "Next solution").click();
  await page.getByText("Solution 2.", { exact: true }).waitFor();
  const differing = [...(await boardOnScreen(page))].flatMap((digit, cell) =>
    digit === first[cell] ? [] : `ringed${cell}`,
  );
  const ringed = await page.locator("[data-key^=ringed]").evaluateAll((rings) => rings.map((ring) => ring.dataset.key));
  assert.ok(differing.length >= 4);
  assert.deepEqual(ringed, differing);
  await control(page, "Previous solution").click();
  await page.getByText("Solution 1.", { exact: true }).waitFor();
  await seek(page, Infinity);
  assert.match(await caption(page), /The puzzle has 3 solutions/);
});

test("validation shows its tables and their stamps", async () => {
  const page = await openPage({ puzzle: "1001200000000000", method: "validate", step: 4 });
  await untilStatus(page, "Step 4 of 17");
  assert.equal(await caption(page), "A repeat! Row 1 has seen the 1 before.");
  await seek(page, 5);
  const tables = await page.locator("[part=stamps] tr").allTextContents();
  assert.deepEqual(tables.slice(1), ["Row 212··", "Column 211··", "Box 111··", "Box 22···"]);
  await assertAccessible(page);
  const valid = await openPage({ puzzle: "0020003020000001", method: "validate", step: 17 });
  await untilStatus(valid, "Step 17 of 17");
  assert.match(await caption(valid), /Valid does not mean solvable/);
});

test("cross-hatching strikes, can pause at a stall, and marks its guess", async () => {
  const page = await openPage({ puzzle: INKALA, method: "cross-hatching", step: 1, speed: "max" });
  await page.locator("[data-key=holder]").waitFor();
  assert.deepEqual(await shape(page, "holder"), [INKALA.indexOf("1")]);
  await page.getByLabel("Pause when logic stalls").check();
  await control(page, "Play").click();
  await page.getByText("Logic has stalled.", { exact: true }).waitFor();
  await control(page, "Step").click();
  await page.locator("[data-key^=guess]").waitFor();
  assert.match(await caption(page), /^Guess/);
});

test("fewest candidates shows pencil marks", async () => {
  const page = await openPage({ puzzle: STARTER, method: "fewest-candidates" });
  await page.locator("[data-key^=pencil1-]").first().waitFor();
  assert.deepEqual(await page.locator("[data-key^=pencil1-]").allTextContents(), ["1", "2", "4"]);
});

test("the exact-cover matrix comes with dancing links, shrinks, and grows back", async () => {
  const page = await openPage();
  await page.getByRole("combobox", { name: "Method" }).selectOption("dancing-links");
  await page.getByText(/^48 needs/).waitFor();
  await control(page, "Step").click();
  await page.getByText(/^44 needs/).waitFor();
  await assertAccessible(page);
  await control(page, "Back").click();
  await page.getByText(/^48 needs/).waitFor();
});

test("the race keeps its lanes abreast, and ends in a chart of the true counts", async () => {
  const page = await openPage({ puzzle: CLASSIC });
  await page.getByRole("button", { name: "Race" }).click();
  const race = page.locator(".race");
  await race.getByRole("button", { name: "Step" }).dblclick();
  await page.waitForFunction(() =>
    [...document.querySelectorAll(".lane > p")].every((p) => p.innerText === "2 placed"),
  );
  assert.equal(await race.locator(".lane").count(), 4);
  await race.getByLabel("Speed").selectOption("Max");
  await race.getByRole("button", { name: "Play" }).click();
  await race.locator(".charts").waitFor();

  const counts = SEARCHES.map((method) => {
    const run = new Run(parse(CLASSIC)[0], { method });
    run.seek(Infinity);
    return run.counts;
  });
  const column = (index) => race.locator("figure").nth(index).locator("b").allTextContents();
  assert.deepEqual(
    await column(0),
    counts.map(({ place }) => place.toLocaleString("en")),
  );
  assert.deepEqual(
    await column(1),
    counts.map(({ backtrack }) => backtrack.toLocaleString("en")),
  );
  for (const time of await column(2)) assert.match(time, /^[\d.]*[1-9][\d.]* (µs|ms|s)$/);
  await assertAccessible(page);
});

test("a race that is ended early marks what was cut short", async () => {
  const page = await openPage({ puzzle: ENDLESS, race: "backtracking dancing-links" });
  const race = page.locator(".race");
  assert.ok(await race.getByRole("checkbox", { name: "Dancing links" }).isDisabled(), "two must stay");
  await race.getByLabel("Speed").selectOption("1,000 placements a second");
  await race.getByRole("button", { name: "Play" }).click();
  await race.getByText(/^Solved in/).waitFor();
  await race.getByRole("button", { name: "End the race" }).click();
  await race.locator(".charts").waitFor();
  const [backtracking, links] = await race.locator("figure").first().locator("b").allTextContents();
  assert.match(backtracking, /^over /);
  assert.match(links, /^\d+$/);
});

test("a 25×25 that is solved at once gets its digits over several frames, and gets them all", async () => {
  const page = await openEmbed(`<sudoku-steps puzzle="${"0".repeat(625)}" method="dancing-links"></sudoku-steps>`);
  const drawn = await page.locator("sudoku-steps").evaluate(async (element) => {
    const counts = [0];
    element.seek(1e6);
    while (counts.at(-1) < 625 && counts.length < 600) {
      await new Promise(requestAnimationFrame);
      counts.push(element.shadowRoot.querySelectorAll("[data-key^=digit]").length);
    }
    return counts;
  });
  assert.equal(drawn.at(-1), 625);
  assert.ok(Math.max(...drawn.slice(1).map((count, frame) => count - drawn[frame])) <= 200, String(drawn));
});
