// Says how many solutions a puzzle has, without blocking the page.
import { startCheck } from "../../engine/check.js";
import { h, setText } from "../../player/api.js";
import { finishInSlices } from "./tasks.js";
import { t } from "./text.js";
/** @import { Check } from "../../engine/check.js" */

/** An element that says the verdict, and a function that starts on a new puzzle and drops the one before. */
export function liveVerdict() {
  const element = h("b", { class: "verdict", role: "status" });
  let checking = new AbortController();
  const reword = () => element.dataset.verdict && setText(element, t(`verdict.${element.dataset.verdict}`));
  const say = (/** @type {string} */ verdict) => {
    element.dataset.verdict = verdict;
    reword();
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
  return { element, judge, reword };
}
