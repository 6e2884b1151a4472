// Each performance figure beside its baseline and its target, or only the parts named: npm run bench -- node chromium page
import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { measureCheck } from "../bench/check.js";
import { loadEngine, measureEngine } from "../bench/engine.js";
import { measurePage } from "../bench/page.js";
import { launchChromium } from "./lib/browsers.js";
import { buildAll } from "./lib/build.js";
import { serve } from "./lib/serve.js";
import { ROOT, fail, inRoot } from "./lib/shell.js";

const PARTS = ["node", "chromium", "page"];
const HARD_SET = inRoot("..", "shared", "puzzles", "tdoku-magictour-top1465.txt");

const ms = (/** @type {number} */ time) => `${Number(time.toPrecision(3))} ms`;

/** @type {(what: string, figure: string, beside: string, target?: string, met?: boolean) => void} */
function row(what, figure, beside, target, met) {
  const verdict = target ? `${target}: ${met ? "met" : "NOT MET"}` : "";
  console.log(`  ${what.padEnd(42)}${figure.padStart(11)}   ${beside.padEnd(36)}${verdict}`.trimEnd());
}

/** @type {(what: string, time: number, other: string, otherTime: number, least?: number) => void} */
function ratioRow(what, time, other, otherTime, least) {
  const ratio = otherTime / time;
  const target = least ? `at least ${least}x` : undefined;
  row(what, ms(time), `${other} ${ms(otherTime)}, ${ratio.toFixed(1)}x`, target, ratio >= (least ?? 0));
}

/** @type {(figures: ReturnType<typeof measureEngine>, check: ReturnType<typeof measureCheck>) => void} */
function report({ scan, slowSeekMs, seekMs, backMs, scanBytes, endlessBytes, crowdBytes, others }, check) {
  ratioRow("Scan, anti-brute-force", scan.scanMs, "baseline", scan.baselineMs, 8);
  for (const { steps, scanMs, baselineMs } of others) {
    ratioRow(`Scan, a run of ${steps.toLocaleString("en")} steps`, scanMs, "baseline", baselineMs);
  }
  ratioRow("Seek, 95th percentile", slowSeekMs, "scan", scan.scanMs, 500);
  ratioRow("Step back, mean", backMs, "median seek", seekMs, 1);
  const memory = { "the scan": scanBytes, "ten times as many steps": endlessBytes, "twenty more runs": crowdBytes };
  for (const [after, bytes] of Object.entries(memory)) {
    row(`Memory after ${after}`, `${(bytes / 1e6).toFixed(1)} MB`, "", "at most 32 MB", bytes <= 32e6);
  }
  ratioRow(`check, ${check.puzzles} puzzles`, check.oursMs, "@algorithm.ts", check.rivalMs, 2);
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = wanted.find((name) => !PARTS.includes(name));
if (unknown) fail(`There is no part "${unknown}". The parts are ${PARTS.join(", ")}.`);

await buildAll();
const loaded = await loadEngine(pathToFileURL(inRoot("dist", "engine.mjs")).href);
console.log(`${cpus()[0]?.model}, ${cpus().length} cores`);

function puzzlesToCheck() {
  if (existsSync(HARD_SET)) return readFileSync(HARD_SET, "utf8");
  console.log("The top1465 set is absent from ../shared, so check is timed on generated puzzles, which are easier.");
  return Array.from({ length: 200 }, (_, seed) => loaded.engine.generate({ size: 9, seed }).cells.join("")).join("\n");
}

if (wanted.includes("node")) {
  console.log(`\nNode ${process.version}`);
  report(measureEngine(loaded), measureCheck(loaded.engine, await import("@algorithm.ts/sudoku"), puzzlesToCheck()));
}

if (wanted.includes("chromium") || wanted.includes("page")) {
  const [browser, server] = await Promise.all([launchChromium(), serve(ROOT, 0)]);
  try {
    console.log(`\nChromium ${browser.version()}`);
    if (wanted.includes("chromium")) {
      const { build } = await import("esbuild");
      const contents = `
        import * as rival from "@algorithm.ts/sudoku";
        import { measureCheck } from "./bench/check.js";
        import { loadEngine, measureEngine } from "./bench/engine.js";
        globalThis.measure = async (text) => {
          const loaded = await loadEngine("/dist/engine.mjs");
          return [measureEngine(loaded), measureCheck(loaded.engine, rival, text)];
        };`;
      const { outputFiles } = await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false });
      const page = await browser.newPage();
      // Only an isolated page has a clock fine enough to time one seek.
      const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
      await page.route(server.address, (route) => route.fulfill({ headers, contentType: "text/html", body: "" }));
      await page.goto(server.address);
      if (!(await page.evaluate("crossOriginIsolated"))) throw new Error("The page is not isolated.");
      await page.addScriptTag({ content: outputFiles[0].text });
      const [figures, check] = await page.evaluate(
        (text) => Reflect.get(globalThis, "measure")(text),
        puzzlesToCheck(),
      );
      report(figures, check);
      await page.close();
    }
    if (wanted.includes("page")) {
      for (const { activity, ms: time, cpuMs } of await measurePage(browser, `${server.address}dist/`)) {
        row(`Longest task, ${activity}`, ms(time), `by processor time ${ms(cpuMs)}`, "at most 50 ms", time <= 50);
      }
    }
  } finally {
    await browser.close();
    server.close();
  }
}
