import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, painted, useBrowser, withPlayer } from "../support/browser.js";
import { PHONE, assertInView, buttonOn, cellOn, waitForCard, waitForStep } from "../support/card.js";
import { importInternals } from "../support/internals.js";
import { CLASSIC, STARTER } from "../support/puzzles.js";

const { LIBRARY, readLesson } = await importInternals("../page/lessons/format.js", "../page/lessons/library.js");
const kit = useBrowser();
const STILL = { reducedMotion: "reduce" };

async function openMenu(page) {
  await page.getByRole("button", { name: "Teach" }).click();
  await page.getByRole("button", { name: "Lessons" }).click();
}

async function pickFile(page, name, text) {
  await openMenu(page);
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a lesson file" }).click();
  await (await choosing).setFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
}

const fileOf = (title, ...notes) => JSON.stringify({ format: "sudoku-steps-lesson", version: 1, title, notes });

for (const [id, file] of LIBRARY) {
  test(`the lesson "${id}" can be walked to its end on a phone`, async () => {
    const page = await kit.openPage({ puzzle: STARTER, lesson: id }, { ...PHONE, ...STILL });
    const { notes } = readLesson(file);
    for (const note of notes) {
      const { text, step, method, puzzle, question } = note;
      await waitForCard(page, text);
      await waitForStep(page, step);
      const run = await withPlayer(page, (player) => [player.getAttribute("puzzle"), player.getAttribute("method")]);
      assert.deepEqual(run, [puzzle.cells.join(""), method]);
      await assertInView(page);
      if (question) {
        const { choices, answer } = question;
        await (choices ? buttonOn(page, choices[answer]) : cellOn(page, answer)).tap();
        await waitForCard(page, `Right. ${question.reason}`);
        await waitForStep(page, question.step);
        await assertInView(page);
      }
      await buttonOn(page, note === notes.at(-1) ? "Finish" : "Next").tap();
    }
    await page.locator(".card").waitFor({ state: "detached" });
    assert.equal(await page.locator(".notice").textContent(), "");
  });
}

test("a clicker moves through a lesson, the link follows, and closing restores the viewer's run", async () => {
  const own = {
    puzzle: CLASSIC,
    method: "fewest-candidates",
    speed: "30",
    step: "77",
    panels: "controls code stack",
    line: "0",
    hindsight: "1",
  };
  const page = await kit.openPage(own);
  const hashHas = (part) => page.waitForFunction((part) => location.hash.includes(part), part);
  await openMenu(page);
  await assertAccessible(page);
  await page.getByRole("button", { name: "2. Try, fail, go back" }).click();
  await page.evaluate(() => addEventListener("keydown", (event) => (window.taken = event.defaultPrevented)));
  for (const key of ["PageUp", "PageDown", "PageDown", "PageDown"]) await page.keyboard.press(key);
  assert.ok(await page.evaluate(() => window.taken));
  await waitForCard(page, "The answer: row 2, column 4.");
  await waitForStep(page, 3);
  await hashHas("note=3&lesson=backtrack");

  await withPlayer(page, (player) => {
    window.seen = [];
    player.addEventListener("step", ({ detail }) => window.seen.push(detail.position));
  });
  await page.keyboard.press("PageDown");
  await page.waitForFunction(() => window.seen.includes(9));
  assert.ok((await page.evaluate(() => window.seen.length)) > 1, "It jumped, and showed no step on the way.");
  await assertAccessible(page);
  await cellOn(page, 1).click();
  await waitForCard(page, "Not quite. The answer: row 1, column 3.");
  await assertAccessible(page);

  await withPlayer(page, (player) => player.seek(40));
  await buttonOn(page, "Back to this note's step").click();
  await waitForStep(page, 10);
  await page.keyboard.press("PageUp");
  await waitForCard(page, "Note 3 of 7");

  await page.getByRole("button", { name: "Back to the player" }).click();
  await hashHas("step=77");
  assert.deepEqual(Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1))), {
    v: "1",
    ...own,
    puzzle: CLASSIC.replaceAll(".", "0"),
  });
});

test("a link opens a note, whose question is not given away, and a damaged one says so", async () => {
  const page = await kit.openPage({ puzzle: STARTER, lesson: "deduce", note: 6 });
  await waitForStep(page, 22);
  await painted(page);
  assert.equal((await page.locator(".caption").textContent()).trim(), "Logic has stalled.");
  assert.ok(await page.locator("[part=status]").isHidden());
  await assertAccessible(page);
  await buttonOn(page, "Give up").click();
  await buttonOn(page, "Next").click();
  await buttonOn(page, "Next lesson").click();
  await page.getByRole("heading", { name: "None, one or many" }).waitFor();

  for (const [name, value] of [
    ["lesson", "constructor"],
    ["note", "99"],
  ]) {
    const damaged = await kit.openPage({ puzzle: STARTER, lesson: "tree", [name]: value });
    assert.match(await damaged.locator(".notice").textContent(), new RegExp(`"${value}" is not a value that ${name}`));
  }
});

test("the template opens as a teacher's own lesson, and a teacher's text stays text", async () => {
  const page = await kit.openPage();
  await openMenu(page);
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download a template" }).click();
  const template = readFileSync(await (await downloading).path());
  await page.keyboard.press("Escape");
  await pickFile(page, "my.lesson.json", template);
  await waitForCard(page, "Note 1 of 7");

  const markup = "<img src=x> <b>{count}</b>";
  const question = { text: markup, choices: [markup, "No"], answer: markup, reason: markup };
  await pickFile(page, "markup.json", fileOf(markup, { puzzle: STARTER, text: markup, question }));
  await page.getByRole("heading", { name: markup }).waitFor();
  await buttonOn(page, "No").click();
  await waitForCard(page, `The answer: ${markup}. ${markup}`);
  assert.equal(await page.locator("main img").count(), 0);
});

test("a dropped lesson opens, and a faulty one is not mistaken for a puzzle", async () => {
  const page = await kit.openPage();
  const drop = (text) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "mine.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  const text = fileOf("Mine", { puzzle: CLASSIC, step: 3, text: "Dropped in." });
  await drop(text.slice(0, -1));
  await page
    .locator(".notice", { hasText: "The lesson in mine.json could not be opened. It is not valid JSON" })
    .waitFor();
  await drop(text);
  await waitForCard(page, "Dropped in.");
  await waitForStep(page, 3);
});

test("a faulty file gets a message that names the place, and changes nothing", async () => {
  const page = await kit.openPage({ puzzle: CLASSIC, step: 5 });
  await pickFile(page, "mine.json", fileOf("Mine", { puzzle: STARTER, text: "A" }, { text: "B", step: "two" }));
  const hasText = 'The lesson in mine.json could not be opened. Note 2: "step" must be a whole number from 0 up.';
  await page.locator(".notice", { hasText }).waitFor();
  assert.deepEqual(await withPlayer(page, ({ position, board }) => [position, board.length]), [5, 81]);
});
