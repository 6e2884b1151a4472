// Says how many solutions a puzzle has, without blocking the page.
import { startCheck } from "../../engine/check.js";
import { h } from "../../player/dom.js";
import { presetOf } from "../presets.js";
import { finishInSlices } from "../shell/work.js";
import { t } from "../text.js";
/** @import { Check } from "../../engine/check.js" */

/** An element that says the verdict, and a function that starts on a new puzzle and drops the one before. */
export function liveVerdict() {
  const element = h("b", { class: "verdict", role: "status" });
  let checking = new AbortController();
  const say = (/** @type {string} */ verdict) => {
    element.dataset.verdict = verdict;
    element.textContent = t(`verdict.${verdict}`);
  };
  /** @type {(puzzle: import("../../engine/types.js").PuzzleLike) => Promise<Check | null>} Null if dropped. */
  const judge = async (puzzle) => {
    checking.abort();
    checking = new AbortController();
    say("checking");
    const result = await finishInSlices(startCheck(puzzle), checking.signal);
    if (result) say(result.verdict);
    return result;
  };
  return { element, judge };
}

/** @param {import("../shell/app.js").App} app */
export function addVerdict(app) {
  const { element, judge } = liveVerdict();
  const why = h("span");
  app.places.about.append(element, " ", why);
  let judged = "";
  app.watch(() => {
    const { puzzle } = app;
    // A preset's line speaks of plain backtracking.
    why.hidden = app.player.settings.method !== "backtracking";
    if (judged === String(puzzle.cells)) return;
    judged = String(puzzle.cells);
    const preset = presetOf(puzzle);
    why.textContent = preset ? t(`preset.${preset.id}.why`) : "";
    judge(puzzle);
  });
}
