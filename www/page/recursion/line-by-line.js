// The line-by-line switch: when the pace applies, and its fields in the link.
import { METHODS } from "../../player/methods.js";
import { onLetter } from "../presenter/shortcuts.js";
import { badLinkValue } from "../shell/link-format.js";
import { checkbox } from "../shell/widgets.js";
import { t } from "../text.js";
import { LinePace } from "./pace.js";
import { showStop } from "./stops.js";

/**
 * @param {import("../shell/app.js").App} app
 * @returns {HTMLElement} The switch.
 */
export function lineByLine(app) {
  const { player } = app;
  /** @type {LinePace | null} */
  let pace = null;
  const [label, box] = checkbox(t("line.switch"), (checked) => {
    if (checked) app.panels = [...new Set([...app.panels, "code", "stack"])];
    app.changed();
  });

  /** Hands the pace to the run on show, or takes it away. Returns it while it applies. */
  function follow() {
    const { playback, puzzle, settings } = player;
    // A lesson or a quiz is pinned to the engine's steps.
    box.disabled = Boolean(app.view) || !METHODS[settings.method].triesDigits;
    if (!playback || !puzzle) return null;
    if (pace?.playback !== playback) pace = new LinePace(playback, puzzle, () => player.repaint());
    if (box.checked && !box.disabled && !pace.tooFast) {
      playback.pace = pace.move;
      return pace;
    }
    if (playback.pace === pace.move) playback.pace = null;
    pace.index = 0;
    return null;
  }

  player.amendments.add((moment) => {
    const current = follow();
    return current && !moment.fast ? showStop(moment, current.stop) : moment;
  });
  app.watch(() => {
    // The switch is in the code panel, and must not stay on out of sight.
    if (!app.panels.includes("code")) box.checked = false;
    follow();
    player.repaint();
  });
  onLetter("l", () => box.click());

  app.linkFields.set("line", {
    read: () => (box.checked ? String(follow()?.index ?? 0) : null),
    write(value) {
      if (value !== null && !/^\d+$/.test(value)) throw badLinkValue("line", value);
      box.checked = value !== null;
      const current = follow();
      if (current) current.index = Number(value);
      app.changed();
    },
  });
  return label;
}
