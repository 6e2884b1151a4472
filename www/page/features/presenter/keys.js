// The list of keys.
import "./keys.css";
import "../../../messages/page/keys.js";
import { h } from "../../../player/api.js";
import { dialog, showOnce } from "../../shell/widgets.js";
import { t } from "../../shell/text.js";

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

export function showKeys() {
  const groups = Object.entries(KEYS).map(([group, actions]) => {
    const entries = Object.entries(actions).flatMap(([action, keys]) => [
      h("dt", {}, ...keys.flatMap((key) => [h("kbd", {}, key), " "])),
      h("dd", {}, t(`keys.${action}`)),
    ]);
    return h("section", {}, h("h3", {}, t(`keys.${group}`)), h("dl", {}, ...entries));
  });
  const list = dialog(t("keys.title"), h("div", {}, ...groups));
  list.className = "keys";
  showOnce(list);
}
