// Predict's questions, held against the engine's steps and against the rules.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { Run, parse } from "../../dist/engine.mjs";
import { ANTI_BRUTE_FORCE, CLASSIC, ENDLESS, INKALA, STARTER } from "../support/puzzles.js";
import { quizOf } from "../support/quizzes.js";
import { seeded } from "../support/random.js";
import { SEARCHES, blanksOf, candidatesOf, maskOf, randomGivens, sharedUnits, upTo } from "../support/rules.js";

const IMPOSSIBLE = "0020003020000001";
const EMPTY = "0".repeat(16);
const textOf = (cells) => cells.map((digit) => digit.toString(26).toUpperCase()).join("");
const isTry = (step) => step.kind === "place" || step.kind === "reject";

/** Each works out the right answers afresh, from a run that stands where the question is asked. */
const CHECKS = {
  cell([{ answers, scene }], run) {
    const { board } = run;
    const step = run.next();
    assert.ok(isTry(step));
    assert.deepEqual(answers, [`cell ${step.cell}`]);
    // The student must be able to work it out from what is shown.
    const blanks = blanksOf(board);
    if (scene.ringed) {
      assert.ok(scene.ringed.length > 1);
      assert.equal(scene.ringed.filter((cell) => candidatesOf(board, cell).includes(step.digit))[0], step.cell);
    } else if (scene.pencil) {
      const candidates = blanks.map((cell) => candidatesOf(board, cell));
      const counts = candidates.map((digits) => digits.length);
      assert.deepEqual(
        blanks.map((cell) => scene.pencil[cell]),
        candidates.map(maskOf),
      );
      assert.equal(blanks[counts.indexOf(Math.min(...counts))], step.cell);
    } else assert.equal(blanks[0], step.cell);
  },

  fit([{ answers, scene }], run, triesDigits) {
    const [{ board }, { cell, digit }] = [run, scene.trial];
    const step = run.next();
    const blockers = upTo(board.length).filter((other) => board[other] === digit && sharedUnits(board, cell, other)[0]);
    assert.equal(board[cell], 0);
    assert.deepEqual(answers.toSorted(), blockers.length ? blockers.map((each) => `cell ${each}`).sort() : ["fits"]);
    if (triesDigits || !blockers.length) assert.deepEqual([step.cell, step.digit], [cell, digit]);
    else assert.ok(step.cell === cell || step.digit === digit);
  },

  back([where, what], run, triesDigits) {
    // The search has gone back once it erases a placement that it had chosen.
    const wasGuess = (cell) => {
      const { position } = run;
      let step;
      do step = run.back();
      while (step.kind !== "place" || step.cell !== cell);
      run.seek(position);
      return step.guess;
    };
    let erased;
    do assert.equal((erased = run.next()).kind, "backtrack");
    while (!triesDigits && !wasGuess(erased.cell));
    assert.deepEqual(where.answers, [`cell ${erased.cell}`]);
    assert.equal(what.scene.position, run.position);
    const next = run.next();
    if (isTry(next))
      assert.equal(what.pick === "cell" ? next.digit : next.cell, erased[what.pick === "cell" ? "digit" : "cell"]);
    assert.deepEqual(what.answers, [isTry(next) ? `${what.pick} ${next[what.pick]}` : "none"]);
  },
};

function checkQuiz(text, seed, options) {
  const questions = quizOf(text, seed, options);
  const run = new Run(parse(text)[0], options);
  let shown = 0;
  for (const { kind, parts } of questions) {
    assert.ok(parts[0].scene.position >= shown, "An earlier answer has shown this step.");
    run.seek(parts[0].scene.position);
    CHECKS[kind](parts, run, ["backtracking", "fewest-candidates"].includes(options.method));
    for (const { prompt, reason } of parts) assert.match(`${prompt} ${reason}`, /^(?!.*(undefined|\{| {2}))\S.*\.$/);
    shown = parts.at(-1).outcome.position;
  }
  run.free();
  return questions;
}

for (const method of SEARCHES) {
  test(`${method}: every answer is what the engine does next`, () => {
    for (const seed of upTo(6)) {
      const kinds = checkQuiz(INKALA, seed, { method }).map(({ kind }) => kind);
      assert.equal(kinds.toSorted().join(), "back,back,back,back,back,cell,cell,fit,fit,fit");
      for (const text of [STARTER, CLASSIC, IMPOSSIBLE]) checkQuiz(text, seed, { method });
      assert.equal(checkQuiz(EMPTY, seed, { method, all: true }).length, 10);
    }
  });

  test(`${method}: there are questions at every size`, () => {
    for (const size of [6, 16, 25]) {
      const text = textOf(randomGivens(seeded(size), size, size > 6 ? 70 : 30));
      assert.equal(checkQuiz(text, size, { method }).length, 10);
    }
  });
}

/** The cells that lose a digit to `by` in the steps that follow, as far as the run gets before it turns back. */
function prunedBy(run, by) {
  const cells = [];
  for (let step; (step = run.next())?.kind === "prune";) if (step.by === by) cells.push(`cell ${step.cell}`);
  return cells;
}

/** Each holds a question against the steps that the engine takes from where it is asked. */
const DOMAIN_CHECKS = {
  cell: ([{ answers }], run) => assert.deepEqual(answers, [`cell ${run.next().cell}`]),
  prune([{ answers, pick, scene }], run) {
    if (pick === "digit") return assert.deepEqual(answers, [`digit ${run.next().digit}`]);
    const { board, step } = run;
    for (const cell of prunedBy(run, scene.ringed[0])) assert.ok(answers.includes(cell));
    for (const cell of answers.map((answer) => Number(answer.slice(5)))) {
      assert.ok(!board[cell] && sharedUnits(board, cell, step.cell)[0]);
      assert.ok(candidatesOf(board.with(step.cell, 0), cell).includes(step.digit));
    }
  },
  empty([{ answers, scene }], run) {
    const last = prunedBy(run, scene.ringed[0]).at(-1);
    assert.deepEqual([run.step.kind, `cell ${run.step.need.cell}`], ["stuck", last]);
    assert.ok(answers.includes(last));
  },
  back([where, what], run) {
    run.seek(what.scene.position);
    const erased = run.step;
    assert.deepEqual([erased.kind, where.answers], ["backtrack", [`cell ${erased.cell}`]]);
    const next = run.next().kind === "stall" ? run.next() : run.step;
    assert.deepEqual(what.answers, [next.kind === "place" ? `digit ${next.digit}` : "none"]);
  },
};

for (const [method, hash] of [
  ["forward-checking", "32fcfefb5444"],
  ["arc-consistency", "dc0d95adcd90"],
]) {
  test(`${method}: every answer is what the engine does next, and a seed keeps its questions`, () => {
    const asked = [];
    for (const [cellOrder, digitOrder] of [
      ["reading", "rising"],
      ["mrv", "lcv"],
      ["mrv-degree", "rising"],
    ]) {
      for (const text of [INKALA, STARTER, IMPOSSIBLE]) {
        const options = { method, cellOrder, digitOrder };
        const [questions, run] = [quizOf(text, 5, options), new Run(parse(text)[0], options)];
        for (const { kind, parts } of questions) {
          run.seek(parts[0].scene.position);
          DOMAIN_CHECKS[kind](parts, run);
          for (const { prompt, reason } of parts) assert.doesNotMatch(prompt + reason, /undefined|\{/);
          asked.push(parts.map(({ scene, answers }) => [scene.position, answers]));
        }
        const kinds = questions.map(({ kind }) => kind).toSorted();
        if (text === INKALA) assert.equal(kinds.join(), "back,back,cell,cell,cell,empty,empty,prune,prune,prune");
        run.free();
      }
    }
    assert.equal(createHash("sha256").update(JSON.stringify(asked)).digest("hex").slice(0, 12), hash);
  });
}

test("questions come from deep in a huge run, and from one that may never end", () => {
  for (const text of [ANTI_BRUTE_FORCE, ENDLESS]) {
    const questions = checkQuiz(text, 1, { method: "backtracking" });
    assert.equal(questions.length, 10);
    assert.ok(questions.at(-1).first > 5e7);
  }
});

test("a run that places nothing has no questions", () => {
  for (const method of SEARCHES) assert.deepEqual(quizOf("1234341221434321", 1, { method }), []);
});

test("a seed gives the questions that it gave when links to it were released", () => {
  const essence = (questions) =>
    questions.map(({ kind, parts }) => [
      kind,
      ...parts.map(({ scene, answers }) => [scene.position, scene.trial, answers]),
    ]);
  const hashOf = (method) => {
    const quizzes = [[STARTER], [CLASSIC], [INKALA], [ANTI_BRUTE_FORCE], [EMPTY, true]].map(([text, all]) =>
      essence(quizOf(text, 123456, { method, all })),
    );
    return createHash("sha256").update(JSON.stringify(quizzes)).digest("hex").slice(0, 12);
  };
  assert.deepEqual(SEARCHES.map(hashOf), ["3e432e217d75", "5e98e3335813", "880096856d0f", "2e17666d6a14"]);
  assert.notDeepEqual(essence(quizOf(CLASSIC, 1)), essence(quizOf(CLASSIC, 2)));
  assert.deepEqual(essence(quizOf(CLASSIC, 1, { order: ["box", "column", "row"] })), essence(quizOf(CLASSIC, 1)));
});
