// The list of keys.
import { h } from "../../player/dom.js";
import { dialog } from "../shell/widgets.js";
import { t } from "../text.js";
import { onLetter } from "./shortcuts.js";

/** For each group and action, its keys as they are printed on them. */
const KEYS = {
  run: { play: ["Space", "K"], step: ["→", "←"], ends: ["Home", "End"], lines: ["L"], stack: ["S"] },
  presenting: { present: ["P"], leave: ["Esc"], clicker: ["PageDown", "PageUp"], list: ["?"] },
  timeline: {
    one: ["→", "↑", "←", "↓"],
    stride: ["Shift →", "Shift ←"],
    leap: ["PageUp", "PageDown"],
    zoom: ["+", "-"],
    whole: ["0"],
  },
  board: { cells: ["←", "↑", "→", "↓"], row: ["Home", "End"], pick: ["Enter", "Space"] },
};

/**
 * @param {import("../shell/app.js").App} app
 * @returns {() => void} Shows the list.
 */
export function addKeyList(app) {
  const groups = Object.entries(KEYS).map(([group, actions]) => {
    const entries = Object.entries(actions).flatMap(([action, keys]) => [
      h("dt", {}, ...keys.flatMap((key) => [h("kbd", {}, key), " "])),
      h("dd", {}, t(`keys.${action}`)),
    ]);
    return h("section", {}, h("h3", {}, t(`keys.${group}`)), h("dl", {}, ...entries));
  });
  const list = dialog(t("keys.title"), h("div", {}, ...groups));
  list.className = "keys";
  const show = () => list.showModal();
  app.addTool("teach", 40, t("keys.title"), show);
  onLetter("?", show);
  return show;
}
