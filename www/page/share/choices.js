// What to share: the range, the look and the author's own words. The preview holds them, and all else reads it.
import playerMessages from "../../messages/player.js";
import { h } from "../../player/dom.js";
import { playerOf } from "../../player/element.js";
import { PANELS } from "../../player/settings.js";
import { checkbox, field, select } from "../shell/widgets.js";
import { t } from "../text.js";
import { setWords } from "./own-words.js";
import { readWords, wordsLine, writeWords } from "./typed-words.js";
/** @import { Sharing } from "./dialog.js" */

/**
 * @param {Sharing} sharing
 * @param {(usable: boolean) => void} rangeChecked
 */
export function choices(sharing, rangeChecked) {
  const player = playerOf(sharing.preview);
  const { settings } = player;

  const from = h("input", { type: "number", min: 0, value: settings.from });
  const to = h("input", { type: "number", min: 0, value: settings.to < Infinity && settings.to });
  to.placeholder = t("share.to.end");
  const problem = h("p", { class: "problem", role: "alert" });
  from.oninput = to.oninput = () => {
    const [first, last] = [Number(from.value), to.value ? Number(to.value) : Infinity];
    const length = player.playback?.search.length() ?? Infinity;
    const whole = [from, to].every((input) => input.validity.valid && Number(input.value) < 1e15);
    const fault = !whole ? "whole" : last < first ? "order" : first > length && "past";
    problem.textContent = fault ? t(`share.range.${fault}`, { length }) : "";
    rangeChecked(!fault);
    if (!fault) player.setAttributes({ from: first || false, to: last < Infinity && last });
  };

  const theme = select(
    ["auto", "light", "dark"].map((name) => [name, t(`theme.${name}`)]),
    (name) => player.setAttributes({ theme: name !== "auto" && name }),
  );
  theme.value = settings.theme;

  const switches = /** @type {const} */ (["autoplay", "loop"]).map((name) => {
    const [label, box] = checkbox(t(`share.${name}`), (checked) => {
      player.setAttributes({ [name]: checked });
      if (name === "autoplay" && !checked) player.playback?.pause();
    });
    box.checked = settings[name];
    return label;
  });

  const panels = PANELS.map((name) => {
    const [label, box] = checkbox(t(`panel.${name}`), (checked) => {
      const shown = PANELS.filter((other) => (other === name ? checked : player.settings.panels.includes(other)));
      player.setAttributes({ panels: shown.join(" ") });
    });
    box.checked = settings.panels.includes(name);
    return label;
  });

  return h(
    "div",
    { class: "choices" },
    h(
      "div",
      { class: "fields" },
      field(t("share.from"), from),
      field(t("share.to"), to),
      field(t("options.theme"), theme),
    ),
    problem,
    h("div", { class: "row" }, ...switches),
    h(
      "details",
      {},
      h("summary", {}, t("share.more")),
      h("fieldset", { class: "row" }, h("legend", {}, t("options.show")), ...panels),
      ...wordsField(sharing),
    ),
  );
}

/**
 * The words go to the page's own player too, and so into its address, where a reload finds them.
 * @param {Sharing} sharing
 */
function wordsField({ app, preview, refresh }) {
  const player = playerOf(preview);
  const box = h("textarea", { rows: 3, placeholder: t("share.words.example") }, writeWords(player.settings));
  const problem = h("p", { class: "problem", role: "status" });
  const apply = () => {
    for (const element of [app.element, preview]) setWords(element, readWords(box.value).words);
    problem.textContent = readWords(box.value).problem;
    app.changed();
    refresh();
  };
  box.oninput = apply;

  const keys = Object.keys(playerMessages);
  const picker = select(
    [
      ["", t("share.words.pick")],
      ...keys.map((key) => /** @type {[string, string]} */ ([key, player.t(key).slice(0, 60)])),
    ],
    (key) => {
      box.value = `${box.value.trim()}\n${wordsLine(key, player.t(key))}`.trim();
      picker.value = "";
      apply();
    },
  );
  picker.ariaLabel = t("share.words.pick");
  return [field(t("share.words"), box), h("p", { class: "hint" }, t("share.words.hint")), problem, picker];
}
