// The engine's figures in Node.
import * as rival from "@algorithm.ts/sudoku";
import { measureCheck } from "./check.js";
import { loadEngine, measureEngine } from "./engine.js";
import { BUILT_ENGINE, puzzlesToCheck, reportEngine } from "./engine-parts.js";

export async function measure() {
  console.log(`  Node ${process.version}`);
  // The query makes it a fresh engine, even if another part has used one.
  const loaded = await loadEngine(`${BUILT_ENGINE}?fresh`);
  reportEngine(measureEngine(loaded), measureCheck(loaded.engine, rival, puzzlesToCheck(loaded.engine)));
}
