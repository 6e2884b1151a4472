// Forward checking and arc consistency.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Run } from "../../dist/engine.mjs";
import { importInternals } from "../support/internals.js";
import { CLASSIC, INKALA, STARTER } from "../support/puzzles.js";
import { seeded } from "../support/random.js";
import * as rules from "../support/rules.js";
import { replay, stepsOf, totalsOf } from "../support/runs.js";
import { inShared, needsShared } from "../support/shared.js";

const { blanksOf, candidatesOf, cellsOf, digitsOf, maskOf, randomGivens, sharedUnits, withStray } = rules;
const { openSearch } = await importInternals("search.js");

const METHODS = ["forward-checking", "arc-consistency"];
const ORDERS = ["reading", "mrv", "mrv-degree"].flatMap((cellOrder) =>
  ["rising", "lcv"].map((digitOrder) => ({ cellOrder, digitOrder })),
);
const EVERY_SETTING = METHODS.flatMap((method) => ORDERS.map((orders) => ({ method, ...orders })));
const UNSOLVABLE = "12.....3...4....";

/** Puzzles with a few solutions each. Every second one has a stray given, which often leaves none. */
function samples(seed, sizes) {
  const below = seeded(seed);
  return sizes.map((size, n) => {
    const givens = randomGivens(below, size, { 4: 15, 6: 25, 9: 34, 16: 58, 25: 74 }[size]);
    return n % 2 ? withStray(below, givens) : givens;
  });
}

const peersOf = (board, cell) =>
  blanksOf(board).filter((other) => other !== cell && sharedUnits(board, cell, other)[0]);
const digitsIn = (mask, board) => digitsOf(board).filter((digit) => mask & maskOf([digit]));

/** Each step of a run with all solutions, with the board and the marks after it and the domains before it. */
function* walk(cells, options, most) {
  const search = openSearch({ cells }, { ...options, all: true });
  let before = search.marks().pencil;
  for (let step; search.position() < most && (step = search.forward());) {
    const marks = search.marks();
    yield { step, board: [...search.board()], marks, before };
    before = marks.pencil;
  }
  search.free();
}

test("both place and erase as the reference does, for every pair of orders", needsShared, async () => {
  const { placements } = await import(pathToFileURL(inShared("reference-csp.mjs")));
  const puzzles = [cellsOf(UNSOLVABLE), cellsOf(INKALA), ...samples(1, [4, 4, 4, 4, 6, 6, 6, 6, 9, 9])];
  const endings = new Set();
  for (const [n, cells] of puzzles.entries()) {
    for (const setting of EVERY_SETTING) {
      const options = { ...setting, all: n % 3 === 0 };
      const most = cells.length > 36 ? 70 : 150;
      const expected = [];
      for (const step of placements(cells, options)) if (expected.push(step) === most) break;
      const actual = stepsOf(cells, options, 2000)
        .filter(({ kind }) => !["prune", "stuck", "stall"].includes(kind))
        .map(({ kind, cell, digit }) => (digit ? { kind, cell, digit } : { kind }));
      assert.deepEqual(actual.slice(0, most), expected, JSON.stringify([options, cells]));
      endings.add(expected.at(-1).kind);
    }
  }
  assert.ok(endings.has("solved") && endings.has("exhausted"));
});

test("well-known puzzles take the documented numbers of placements", () => {
  const orders = [{}, { cellOrder: "mrv" }, { cellOrder: "mrv", digitOrder: "lcv" }];
  for (const [line, method, expected] of [
    [STARTER, "forward-checking", [15, 12, 12]],
    [CLASSIC, "forward-checking", [516, 51, 51]],
    [CLASSIC, "arc-consistency", [51, 51, 51]],
    [INKALA, "forward-checking", [22_067, 10_101, 9264]],
    [INKALA, "arc-consistency", [635, 3366, 3709]],
  ]) {
    const placed = orders.map((order) => totalsOf(cellsOf(line), { method, ...order }).place);
    assert.deepEqual(placed, expected, method);
  }
});

test("a pruning takes one digit from one peer's domain, and never one of a solution that is still open", () => {
  let prunings = 0;
  for (const cells of [cellsOf(INKALA), cellsOf(CLASSIC), ...samples(2, [4, 4, 6, 6, 6])]) {
    const steps = stepsOf(cells, { method: "dancing-links", all: true });
    const solutions = [...replay(cells, steps)].flatMap(([{ kind }, board]) => (kind === "solved" ? [board] : []));
    for (const setting of EVERY_SETTING) {
      for (const { step, board, marks, before } of walk(cells, setting, 400)) {
        if (step.kind !== "prune") continue;
        const { cell, digit, by } = step;
        const open = solutions.filter((solution) => board.every((held, at) => !held || held === solution[at]));
        assert.ok(open.every((solution) => solution[cell] !== digit));
        assert.ok(by !== cell && sharedUnits(board, cell, by).length > 0);
        assert.ok(board[by] === digit || (setting.method === "arc-consistency" && before[by] === maskOf([digit])));
        assert.deepEqual(marks.pencil.with(cell, marks.pencil[cell] + maskOf([digit])), before);
        prunings += Number(open.length > 0);
      }
    }
  }
  assert.ok(prunings > 1000);
});

test("a backtrack restores the domains exactly, and says which digits came back", () => {
  let restored = 0;
  for (const cells of [cellsOf(INKALA), ...samples(3, [4, 6, 6, 9, 16, 25])]) {
    for (const setting of EVERY_SETTING) {
      const earlier = [];
      for (const { step, marks, before } of walk(cells, setting, 600)) {
        if (step.kind === "place") earlier.push(before);
        if (step.kind !== "backtrack") continue;
        assert.deepEqual(marks.pencil, earlier.pop());
        const gained = marks.pencil.map((mask, cell) => (cell === step.cell ? 0 : mask & ~before[cell]));
        assert.deepEqual(marks.propagation.restored, gained);
        restored += Number(gained.some(Boolean));
      }
    }
  }
  assert.ok(restored > 500);
});

test("domains start as the candidates, and one that is empty is a stuck at once", () => {
  for (const method of METHODS) {
    const cells = cellsOf(INKALA);
    let emptied = [];
    for (const [n, { step, board, marks, before }] of [...walk(cells, { method }, 500)].entries()) {
      if (n === 0)
        assert.deepEqual(
          before,
          cells.map((given, cell) => (given ? 0 : maskOf(candidatesOf(cells, cell)))),
        );
      assert.deepEqual(step.kind === "stuck" ? [step.need.cell] : [], emptied);
      emptied = step.kind === "stuck" ? [] : blanksOf(board).filter((cell) => !marks.pencil[cell]);
    }
    const noDigitFits = cellsOf("123....4........");
    assert.deepEqual(stepsOf(noDigitFits, { method }), [{ kind: "stuck", need: { cell: 3 } }, { kind: "exhausted" }]);
  }
});

test("arc consistency takes each pruning from the front of its queue, and stalls before each guess", () => {
  let latest = { marks: { propagation: { queue: [] } } };
  let guesses = 0;
  for (const now of walk(cellsOf(INKALA), { method: "arc-consistency", cellOrder: "mrv" }, 3000)) {
    const { kind, cell, by, guess } = now.step;
    assert.deepEqual(latest.marks.propagation.queue[0], kind === "prune" ? { cell, by } : undefined);
    assert.equal(latest.step?.kind === "stall", guess === true);
    guesses += Number(guess === true);
    latest = now;
  }
  assert.ok(guesses > 10);
  assert.ok(!stepsOf(cellsOf(CLASSIC), { method: "arc-consistency" }).some(({ kind }) => kind === "stall"));
});

test("the marks of a placement say why its cell and its digit were chosen", () => {
  const options = { method: "forward-checking", cellOrder: "mrv-degree", digitOrder: "lcv" };
  for (const { step, board, marks, before } of walk(cellsOf(INKALA), options, 1000)) {
    if (step.kind !== "place") continue;
    const [peers, domain] = [peersOf(board, step.cell), digitsIn(before[step.cell], board)];
    const cost = (digit) => peers.filter((peer) => before[peer] & maskOf([digit])).length;
    const ties = blanksOf(board).filter((cell) => digitsIn(before[cell], board).length === domain.length);
    const erased = domain.toSorted((a, b) => cost(a) - cost(b)).indexOf(step.digit);
    assert.deepEqual([step.options, step.guess, marks.erased], [domain.length, domain.length > 1, erased]);
    const expected = { degree: peers.length, rulesOut: cost(step.digit), ties: ties.length };
    assert.deepEqual(marks.propagation, { restored: [], queue: [], ...expected });
  }
});

test("counting moves passes over prunings", () => {
  const [cells, options] = [cellsOf(INKALA), { method: "arc-consistency" }];
  const moves = stepsOf(cells, options).flatMap(({ kind }, index) => (kind === "prune" ? [] : [index + 1]));
  const search = openSearch({ cells }, options);
  for (const n of [900, 1, 2, 40, moves.length]) {
    search.seek("moves", n, Infinity);
    assert.deepEqual([search.position(), search.count("moves")], [moves[n - 1], n]);
  }
  search.free();
});

// Links hold step numbers, so these never change.
test("the steps are fixed for every pair of orders", () => {
  const puzzles = [cellsOf(INKALA), ...samples(4, rules.SIZES)];
  const hashOf = (method) => {
    const runs = ORDERS.flatMap((orders) =>
      puzzles.map((cells) => stepsOf(cells, { method, ...orders, all: true }, 4000)),
    );
    return createHash("sha256").update(JSON.stringify(runs)).digest("hex").slice(0, 16);
  };
  assert.deepEqual(METHODS.map(hashOf), ["05162d9b7d342a1c", "290ad4efec288719"]);
});

test("an unknown order is refused by name, and the other methods ignore both options", () => {
  const cells = cellsOf(CLASSIC);
  const refusal = { code: "bad-argument", message: /cellOrder.*reading, mrv, mrv-degree.*MRV/ };
  assert.throws(() => new Run({ cells }, { method: "forward-checking", cellOrder: "MRV" }), refusal);
  assert.throws(() => new Run({ cells }, { method: "arc-consistency", digitOrder: 1 }), { code: "bad-argument" });
  for (const method of ["backtracking", "fewest-candidates", "cross-hatching", "dancing-links", "validate"]) {
    assert.deepEqual(
      stepsOf(cells, { method, cellOrder: "mrv", digitOrder: "any" }, 300),
      stepsOf(cells, { method }, 300),
    );
  }
});
