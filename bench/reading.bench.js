// The file readers' time and memory must follow the size of the text, whatever is in it.
import { BUILT_ENGINE } from "./engine-parts.js";
import { loadEngine } from "./engine.js";
import { ms, row } from "./report.js";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const ROWS = PUZZLE.match(/.{9}/g) ?? [];
const BYTES = 250_000;
/** Four times the text may cost this many times as much. Quadratic growth would be 16. */
const MOST_GROWTH = 6;

/** @type {(piece: string, bytes: number) => string} */
const filled = (piece, bytes) => piece.repeat(bytes / piece.length);

/** @type {Record<string, (bytes: number) => string>} */
const TEXTS = {
  "a puzzle a line": (bytes) => filled(`${PUZZLE}\n`, bytes),
  "blocks of rows": (bytes) => filled(`${ROWS.join("\n")}\n\n`, bytes),
  CSV: (bytes) => `name,puzzle\n${filled(`One,${PUZZLE}\n`, bytes)}`,
  JSON: (bytes) => `[${filled(`{"name":"One","grid":"${PUZZLE}"},`, bytes)}0]`,
  "a program": (bytes) => filled(`board = ${JSON.stringify(ROWS)}\nsolve(board)\n`, bytes),
  "a long collection name": (bytes) =>
    `<opensudoku><name>${filled("a", bytes / 16)}</name>${filled('<game data="3000000200001004"/>', bytes)}`,
  "lines of 80 spaces": (bytes) => filled(`${" ".repeat(80)}\n`, bytes),
  "open brackets": (bytes) => filled("[1,", bytes),
};

let imports = 0;

/** @param {string} text The time to read it, and the memory that a fresh reader then has. */
async function cost(text) {
  const { engine, memories } = await loadEngine(`${BUILT_ENGINE}?reading${imports++}`);
  const times = [1, 2, 3].map(() => {
    const start = performance.now();
    engine.parseAll(text);
    return performance.now() - start;
  });
  return { time: Math.min(...times), memory: Math.max(...memories.map(({ buffer }) => buffer.byteLength)) };
}

export async function measure() {
  for (const [name, write] of Object.entries(TEXTS)) {
    const [short, long] = [await cost(write(BYTES)), await cost(write(4 * BYTES))];
    const [time, memory] = [long.time / short.time, long.memory / short.memory];
    const target = `at most ${MOST_GROWTH}x`;
    const megabytes = `${(long.memory / 1e6).toFixed(1)} MB`;
    row(`Reading 1 MB: ${name}`, ms(long.time), `${time.toFixed(1)}x that of 250 KB`, target, time <= MOST_GROWTH);
    row("  its memory", megabytes, `${memory.toFixed(1)}x that of 250 KB`, target, memory <= MOST_GROWTH);
  }
}
