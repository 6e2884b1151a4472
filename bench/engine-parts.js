// What the engine's two parts, in Node and in Chromium, have in common.
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inRoot } from "../scripts/lib/shell.js";
import { ratioRow, row } from "./report.js";

export const BUILT_ENGINE = pathToFileURL(inRoot("dist", "engine.mjs")).href;
const HARD_SET = inRoot("..", "shared", "puzzles", "tdoku-magictour-top1465.txt");

/** @param {typeof import("../www/engine/index.js")} engine */
export function puzzlesToCheck(engine) {
  if (existsSync(HARD_SET)) return readFileSync(HARD_SET, "utf8");
  console.log("The top1465 set is absent from ../shared, so check is timed on generated puzzles, which are easier.");
  return Array.from({ length: 200 }, (_, seed) => engine.generate({ size: 9, seed }).cells.join("")).join("\n");
}

/** @type {(what: string, rate: number, other: string, otherRate: number, least?: number) => void} In steps a second. */
function rateRow(what, rate, other, otherRate, least) {
  const [ratio, millions] = [rate / otherRate, (/** @type {number} */ steps) => `${(steps / 1e6).toFixed(1)} M/s`];
  const target = least ? `at least ${least}x` : undefined;
  row(what, millions(rate), `${other} ${millions(otherRate)}, ${ratio.toFixed(2)}x`, target, ratio >= (least ?? 0));
}

/** @type {(figures: ReturnType<typeof import("./engine.js").measureEngine>, check: ReturnType<typeof import("./check.js").measureCheck>) => void} */
export function reportEngine(
  { scan, slowSeekMs, seekMs, backMs, scanBytes, endlessBytes, crowdBytes, others, rates, matrixRunBytes },
  check,
) {
  ratioRow("Scan, anti-brute-force", scan.scanMs, "baseline", scan.baselineMs, 8);
  for (const { steps, scanMs, baselineMs } of others) {
    ratioRow(`Scan, a run of ${steps.toLocaleString("en")} steps`, scanMs, "baseline", baselineMs);
  }
  ratioRow("Scan, empty 9×9", rates.emptyGridMs, "Classic", rates.classicMs);
  for (const { name, rate } of rates.pruning) rateRow(name, rate, "fewest candidates", rates.fewestCandidates, 0.5);
  ratioRow("Seek, 95th percentile", slowSeekMs, "scan", scan.scanMs, 500);
  ratioRow("Step back, mean", backMs, "median seek", seekMs, 1);
  const memory = { "the scan": scanBytes, "ten times as many steps": endlessBytes, "twenty more runs": crowdBytes };
  for (const [after, bytes] of Object.entries(memory)) {
    row(`Memory after ${after}`, `${(bytes / 1e6).toFixed(1)} MB`, "", "at most 32 MB", bytes <= 32e6);
  }
  row(
    "Memory of dancing links, a 25×25 run",
    `${Math.round(matrixRunBytes / 1e3)} KB`,
    "",
    "at most 200 KB",
    matrixRunBytes <= 200e3,
  );
  ratioRow(`check, ${check.puzzles} puzzles`, check.oursMs, "@algorithm.ts", check.rivalMs, 2);
}
