// The puzzle button, and its dialog: the presets, a box and a file picker for the viewer's own, and a new one.
import { readPlain } from "../../engine/search.js";
import { h } from "../../player/dom.js";
import { PRESETS } from "../presets.js";
import { button, chevron, dialog, field } from "../shell/widgets.js";
import { t } from "../text.js";
import { newPuzzleForm } from "./new-puzzle.js";
import { beginRead } from "./reading.js";
import { keep, recall } from "./storage.js";

/**
 * @param {import("./intake.js").Intake} intake
 * @param {HTMLElement} listShortcut
 */
function ownPuzzleForm(intake, listShortcut) {
  const box = h("textarea", { rows: 5, spellcheck: "false", placeholder: t("puzzles.ownHint") });
  const unkept = h("p", { class: "hint", hidden: true }, t("bring.unkept"));
  const typed = recall("text");
  if (typeof typed === "string") box.value = typed;
  box.oninput = () => (unkept.hidden = keep("text", box.value || undefined));

  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.onchange = () => {
    if (picker.files?.length) intake.takeFiles([...picker.files]);
    // So that the same file, once mended, can be picked again.
    picker.value = "";
  };
  return h(
    "div",
    {},
    field(t("puzzles.own"), box),
    intake.problem,
    unkept,
    h(
      "div",
      { class: "row" },
      button(t("puzzles.watch"), () => intake.takeText(box.value), { class: "primary" }),
      button(t("bring.pick"), () => picker.click()),
      listShortcut,
      picker,
    ),
    h("p", { class: "hint" }, t("bring.anywhere")),
  );
}

/**
 * @param {import("../shell/app.js").App} app
 * @param {import("./intake.js").Intake} intake
 * @param {HTMLElement} listShortcut
 */
export function addPuzzleMenu(app, intake, listShortcut) {
  /** @type {(...args: Parameters<typeof app.load>) => void} */
  const choose = (...args) => {
    beginRead();
    menu.close();
    app.closeView();
    app.load(...args);
  };

  const presets = PRESETS.map(({ id, text, speed, all = false }) => {
    const card = button("", () => choose(readPlain(text), { speed, all }));
    card.append(h("b", {}, t(`preset.${id}`)), h("span", {}, t(`preset.${id}.why`)));
    return h("li", {}, card);
  });
  const own = h("div", { class: "own" }, ownPuzzleForm(intake, listShortcut), newPuzzleForm(choose));
  // On a phone the presets fill the screen, and nothing else would show that there is more below.
  const jump = button(t("bring.jump"), () => own.querySelector("textarea")?.focus(), { class: "jump" });
  const menu = dialog(t("puzzles.title"), h("div", {}, jump, h("ul", { class: "cards" }, ...presets), own));
  menu.classList.add("puzzle-menu");

  const name = h("span");
  const opener = app.addTool("choosers", 10, "", () => menu.showModal());
  opener.append(name, chevron());
  opener.classList.add("puzzle");
  app.watch(() => {
    name.textContent = app.title;
    opener.ariaLabel = t("page.puzzle", { name: app.title });
  });
}
