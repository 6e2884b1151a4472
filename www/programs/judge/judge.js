// Has the engine judge a recording or a log, without holding up the page.
import { failure } from "../../engine/arguments.js";
import { reviewPacked } from "../../engine/review.js";
import { homesOf } from "../../engine/search.js";
import { unpackWrite } from "../../engine/writes.js";
import { reviewLog } from "./review-log.js";

/** @typedef {import("../../engine/review.js").FullReview} FullReview */
/** @typedef {import("../sandbox/sandbox.js").Sandbox} Sandbox */
/** @typedef {FullReview & { ifHarmless?: FullReview }} Judgement With the review that holds if its finding is no fault. */

/** Up to this many writes are judged in about the time that a worker takes to start. */
const SHORT = 1_000_000;
/** The same for the characters of a log, which must be read first. */
const SHORT_LOG = 200_000;

/** @param {Sandbox} sandbox Offline, the worker's file may not be at hand, and a late verdict is better than none. */
const startWorker = (sandbox) => sandbox.connect("judge").catch(() => undefined);

/** @type {(sandbox: Sandbox, ...args: Parameters<typeof reviewPacked>) => Promise<FullReview>} */
async function reviewAside(sandbox, puzzle, packed, ending) {
  const worker = packed.length > SHORT ? await startWorker(sandbox) : undefined;
  const reply = await worker?.request("review", [puzzle, packed, ending], {});
  return reply?.value ?? reviewPacked(puzzle, packed, ending);
}

/**
 * @param {Sandbox} sandbox
 * @param {string} text
 * @param {import("../types.js").Grid} assumed The puzzle of a log that does not begin with one.
 * @param {AbortSignal} signal Gives the work up, and the promise then rejects.
 * @returns {Promise<import("./review-log.js").LogReview>}
 */
export async function judgeLogAside(sandbox, text, assumed, signal) {
  const ask = async () => (await startWorker(sandbox))?.request("reviewLog", [text, assumed], { signal });
  const { value } = (text.length > SHORT_LOG && (await sandbox.exclusively(ask))) || {};
  signal.throwIfAborted();
  if (value?.refusal) throw failure(value.refusal.code, value.refusal.message, value.refusal.details);
  return value ?? reviewLog(text, assumed);
}

/**
 * Whether a right answer would show that the finding is no fault. A solver may turn its board and turn it back, which
 * moves the givens. It may also fill several cells in one call, and only then look for a clash.
 * @param {FullReview["finding"]} finding
 * @param {import("../recording.js").Recording} recording
 */
function mayBeHarmless(finding, recording) {
  const { code, step = 0 } = finding ?? {};
  if (code !== "illegal" || step >= recording.length) return code === "given-changed";
  return recording.stackAt(step).length <= recording.stackAt(step - 1).length;
}

/**
 * Whether all that the solver did while this clash stood was to complete one row, column or box. That is how it looks
 * when a solver fills a whole unit, and then tests it.
 * @param {FullReview["finding"]} finding
 * @param {import("../recording.js").Recording} recording
 * @param {import("../types.js").Grid} puzzle
 */
function onlyCompletedAUnit(finding, recording, { size, cells }) {
  if (finding?.code !== "illegal") return false;
  const { cell: clashing = 0, step = 0 } = finding;
  const writes = recording.packed();
  const before = new Set(writes.subarray(0, step).map((write) => unpackWrite(write).cell));
  const since = new Set();
  for (const write of writes.subarray(step)) {
    const { cell } = unpackWrite(write);
    if (cell === clashing) break;
    if (since.add(cell).size >= size) return false;
  }
  return Object.values(homesOf(size)).some((homes) =>
    cells.every((given, cell) =>
      homes[cell] === homes[clashing] ? given || before.has(cell) || since.has(cell) : !since.has(cell),
    ),
  );
}

/**
 * The engine sees only writes, so some of its findings are weighed against the calls and the answer.
 * @param {Sandbox} sandbox
 * @param {import("../types.js").Grid} puzzle
 * @param {import("../recording.js").Recording} recording
 * @param {import("../../engine/review.js").Ending} ending
 * @returns {Promise<Judgement>}
 */
export async function judge(sandbox, puzzle, recording, ending) {
  const review = await reviewAside(sandbox, puzzle, recording.packed(), ending);
  if (!mayBeHarmless(review.finding, recording)) return review;
  const lenient = await reviewAside(sandbox, puzzle, recording.packed(), { ...ending, inferred: true });
  if (lenient.verdict === "correct") return lenient;
  if (lenient.verdict !== "unfinished") return review;
  // It was stopped, so it has no answer to clear it.
  return onlyCompletedAUnit(review.finding, recording, puzzle) ? lenient : { ...review, ifHarmless: lenient };
}
