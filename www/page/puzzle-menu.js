// The puzzle button, and its dialog: the presets, and a box for the viewer's own.
import { parse } from "../engine/parse.js";
import { readPlain } from "../engine/search.js";
import { describeError } from "../messages/catalogue.js";
import { h } from "../player/dom.js";
import { PRESETS } from "./presets.js";
import { button, chevron, dialog, field } from "./shell/widgets.js";
import { t } from "./text.js";

/** @param {import("./shell/app.js").App} app */
export function addPuzzleMenu(app) {
  /** @type {(...args: Parameters<typeof app.load>) => void} */
  const choose = (...args) => {
    menu.close();
    app.closeView();
    app.load(...args);
  };

  const presets = PRESETS.map(({ id, text, speed, all = false }) => {
    const card = button("", () => choose(readPlain(text), { speed, all }));
    card.append(h("b", {}, t(`preset.${id}`)), h("span", {}, t(`preset.${id}.why`)));
    return h("li", {}, card);
  });

  const box = h("textarea", { rows: 3, spellcheck: "false", placeholder: t("puzzles.ownHint") });
  const problem = h("p", { class: "problem", role: "alert" });
  const watchOwn = () => {
    try {
      problem.textContent = "";
      choose(parse(box.value)[0]);
    } catch (error) {
      problem.textContent = describeError(/** @type {import("../engine/types.js").Failure} */ (error), t);
    }
  };

  const menu = dialog(
    t("puzzles.title"),
    h("ul", { class: "cards" }, ...presets),
    field(t("puzzles.own"), box),
    problem,
    button(t("puzzles.watch"), watchOwn, { class: "primary" }),
  );
  const name = h("span");
  const opener = app.addTool("choosers", 10, "", () => menu.showModal());
  opener.append(name, chevron());
  opener.classList.add("puzzle");
  app.watch(() => {
    name.textContent = app.title;
    opener.ariaLabel = t("page.puzzle", { name: app.title });
  });
}
