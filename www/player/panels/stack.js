// The call stack: a frame for each cell that the search is in the middle of, the latest on top.
import { nameCell } from "../caption.js";
import { h, setText } from "../dom.js";
import { label } from "../labels.js";
import { cssColour } from "../palette.js";

const FRAMES_SHOWN = 6;

/** @returns {import("./registry.js").Panel} */
export function stackPanel() {
  const frames = h("ol");
  const rest = h("p");
  const element = h("div", { class: "stack", part: "stack" }, label("stack"), frames, rest);
  return {
    element,
    show(moment, t) {
      const { calls } = moment;
      const hidden = Math.max(0, calls.length - FRAMES_SHOWN);
      // Each depth keeps its element, and one more waits folded, so that a push or a pop can unfold or fold it.
      while (frames.children.length <= calls.length) frames.append(h("li", {}, h("span"), h("b"), h("span")));
      frames.querySelectorAll("li").forEach((frame, depth) => {
        const call = depth >= hidden && calls[depth];
        frame.className = call ? "open" : "";
        if (!call) return;
        describeCall(call, moment, t).forEach((text, column) => setText(frame.children[column], text));
        frame.style.setProperty("--_tone", cssColour(call.tone));
      });
      setText(rest, hidden ? t("stack.more", { count: hidden }) : calls.length ? "" : t("stack.empty"));
    },
  };
}

/**
 * The three columns of a frame: which call it is, its digit, and what it has left to do or has returned.
 * @param {import("../moment.js").Call} call
 * @param {import("../moment.js").Moment} moment
 * @param {import("../../messages/catalogue.js").Translate} t
 */
export function describeCall({ cell, digit, tone, variables, returned }, { puzzle, description }, t) {
  const left = puzzle.symbols.slice(digit);
  const digits = left.length > 5 ? `${left[0]}…${left.at(-1)}` : left.join(" ");
  let remark = tone === "guess" ? t("stack.guess") : "";
  if (description.triesDigits && cell >= 0) remark = left.length ? t("stack.left", { digits }) : t("stack.last");
  if (returned !== undefined) remark = t("stack.returned", { value: returned });
  if (variables) return [variables, "", remark];
  return [cell < 0 ? t("stack.noCell") : nameCell(cell, puzzle.size, t), puzzle.symbols[digit - 1] ?? "", remark];
}
