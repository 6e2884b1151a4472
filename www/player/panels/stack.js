// The call stack: a frame for each cell that the search is in the middle of, the latest on top.
import { nameCell } from "../caption.js";
import { h, setText } from "../dom.js";
import { label } from "../labels.js";
import { METHODS } from "../methods.js";
import { cssColour } from "../palette.js";

const FRAMES_SHOWN = 6;

/** @returns {import("../player.js").Panel} */
export function stackPanel() {
  const frames = h("ol");
  const rest = h("p");
  const element = h("div", { class: "stack", part: "stack" }, label("stack"), frames, rest);
  return {
    element,
    show({ calls, puzzle, method }, t) {
      const hidden = Math.max(0, calls.length - FRAMES_SHOWN);
      // Each depth keeps its element, and one more waits folded, so that a push or a pop can unfold or fold it.
      while (frames.children.length <= calls.length) frames.append(h("li", {}, h("span"), h("b"), h("span")));
      frames.querySelectorAll("li").forEach((frame, depth) => {
        const call = depth >= hidden && calls[depth];
        frame.className = call ? "open" : "";
        if (!call) return;
        const left = puzzle.symbols.slice(call.digit);
        const digits = left.length > 5 ? `${left[0]}…${left.at(-1)}` : left.join(" ");
        const toTry = left.length ? t("stack.left", { digits }) : t("stack.last");
        const remark = METHODS[method].triesDigits ? toTry : call.tone === "guess" ? t("stack.guess") : "";
        const texts =
          call.cell < 0
            ? [t("stack.noCell"), "", ""]
            : [nameCell(call.cell, puzzle.size, t), puzzle.symbols[call.digit - 1] ?? "", remark];
        texts.forEach((text, column) => setText(frame.children[column], text));
        frame.style.setProperty("--_tone", cssColour(call.tone));
      });
      setText(rest, hidden ? t("stack.more", { count: hidden }) : calls.length ? "" : t("stack.empty"));
    },
  };
}
