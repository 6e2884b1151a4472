// Scanning, seeking and memory. It runs in Node and in a browser, and throws on a wrong answer.
import { tutorial } from "./baseline.js";
/** @typedef {typeof import("../www/engine/index.js")} Engine */
/** @typedef {import("../www/engine/run.js").Run} Run */

export const ANTI_BRUTE_FORCE = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
export const ANTI_BRUTE_FORCE_STEPS = 691_752_850;
const ENDLESS = "001000000200000000003000000400000005005000600600000040007103000800000000009020000";
/** The first three of Peter Norvig's 95 hard puzzles. */
const OTHERS = [
  "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......",
  "52...6.........7.13...........4..8..6......5...........418.........3..2...87.....",
  "6.....8.3.4.7.................5.4.7.3..2.....1.6.......2.....5.....8.6......1....",
];
const SEEKS = 1000;

/** @param {string} line */
const cellsOf = (line) => Array.from(line, (symbol) => Number(symbol) || 0);

/** @param {() => unknown} work */
function msOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** @type {(actual: unknown, expected: unknown, what: string) => void} */
function expect(actual, expected, what) {
  const [one, other] = [actual, expected].map((value) => JSON.stringify(value));
  if (one !== other) throw new Error(`${what} is ${one}, and should be ${other}.`);
}

/**
 * Imports the engine, catching its memory on the way, since it is not exported.
 * @param {string} url
 */
export async function loadEngine(url) {
  const { Instance } = WebAssembly;
  let bytes = () => NaN;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, [module, imports]) {
      const instance = new Instance(module, imports);
      bytes = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer.byteLength;
      return instance;
    },
  });
  const engine = /** @type {Engine} */ (await import(url));
  WebAssembly.Instance = Instance;
  return { engine, bytes };
}

/**
 * One solve by the baseline, and one scan of a new run, in slices as a page makes it.
 * @param {Engine} engine
 * @param {string} line
 */
function race(engine, line) {
  const solution = cellsOf(line);
  const baselineMs = msOf(() => tutorial(solution));
  const run = new engine.Run({ cells: cellsOf(line) });
  const scanMs = msOf(() => {
    while (!run.scan(8));
  });
  run.seek(Infinity);
  expect(run.board, solution, "The solution");
  return { run, figures: { steps: run.position, baselineMs, scanMs } };
}

/**
 * Seeks to positions spread over the run by the golden ratio, and steps back from each.
 * @param {Run} run
 */
function measureSeeks(run) {
  const state = () => [run.position, run.step, run.board, run.counts];
  const seeks = [];
  let backMs = 0;
  for (let n = 1; n <= SEEKS; n++) {
    const target = 100 + Math.floor(((n * 0.6180339887498949) % 1) * (run.scanned - 100));
    seeks.push(msOf(() => run.seek(target)));
    const reached = state();
    expect(run.position, target, "The position");
    backMs += msOf(() => {
      for (let step = 0; step < 100; step++) run.back();
    });
    for (let step = 0; step < 100; step++) run.next();
    expect(state(), reached, `The state at step ${target}`);
  }
  seeks.sort((a, b) => a - b);
  return { seekMs: seeks[SEEKS / 2], slowSeekMs: seeks[SEEKS * 0.95], backMs: backMs / SEEKS / 100 };
}

/** @param {Awaited<ReturnType<typeof loadEngine>>} loaded */
export function measureEngine({ engine, bytes }) {
  // First, so that the scan is cold: it pays for compiling, and for growing the memory.
  const { run, figures: scan } = race(engine, ANTI_BRUTE_FORCE);
  expect([scan.steps, run.counts.place], [ANTI_BRUTE_FORCE_STEPS, 69_175_316], "The count of steps and placements");
  const scanBytes = bytes();
  const seeks = measureSeeks(run);

  const endless = new engine.Run({ cells: cellsOf(ENDLESS) });
  while (endless.scanned < 10 * scan.steps) expect(endless.scan(8), false, "Whether the endless run ended");
  const endlessBytes = bytes();
  run.free();
  endless.free();

  // Slower methods leave keyframes more often, so these overrun the shared budget and are thinned.
  const crowd = Array.from({ length: 20 }, (_, n) => {
    const method = n % 2 ? "dancing-links" : "fewest-candidates";
    return new engine.Run({ cells: new Array(81).fill(0) }, { method, all: true });
  });
  for (const each of crowd) while (each.scanned < 1e6) each.scan(8);
  const crowdBytes = bytes();
  for (const each of crowd) each.free();

  const others = OTHERS.map((line) => {
    const { run, figures } = race(engine, line);
    run.free();
    return figures;
  });
  return { scan, ...seeks, scanBytes, endlessBytes, crowdBytes, others };
}
