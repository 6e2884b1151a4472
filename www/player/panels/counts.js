import { h, setText } from "../dom.js";
import { label } from "../labels.js";

const NAMES = /** @type {const} */ (["place", "reject", "backtrack", "depth", "solved"]);

/** @returns {import("../player.js").Panel} */
export function countsPanel() {
  const entries = NAMES.map((name) => h("div", { "data-count": name }, h("dt", {}, label(`counts.${name}`)), h("dd")));
  return {
    element: h("dl", { class: "counts", part: "counts" }, ...entries),
    show({ counts, stack, all }, t) {
      const values = { ...counts, depth: stack.length };
      NAMES.forEach((name, index) => {
        entries[index].hidden = name === "solved" && !all;
        setText(entries[index].children[1], values[name].toLocaleString(t.lang));
      });
    },
  };
}
