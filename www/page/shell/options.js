// The method menu, and the Options drop-down.
import { UNITS } from "../../engine/search.js";
import { h, setAttributes } from "../../player/dom.js";
import { METHODS } from "../../player/methods.js";
import { t } from "../text.js";
import { insertByRank } from "./app.js";
import { checkbox, field, select } from "./widgets.js";
/** @import { App } from "./app.js" */

const ELEMENT_PANELS = ["code", "counts", "stack", "timeline"];

/**
 * Call it once every feature has offered its panels.
 * @param {App} app
 */
export function addOptions(app) {
  const { player, places } = app;
  /** @type {(name: string, choices: [string, string][]) => HTMLSelectElement} The first choice is the default. */
  const attributeMenu = (name, choices) => {
    const menu = select(choices, (value) => player.setAttributes({ [name]: value !== choices[0][0] && value }));
    app.watch(() => (menu.value = app.element.getAttribute(name) ?? choices[0][0]));
    return menu;
  };

  const method = attributeMenu(
    "method",
    Object.keys(METHODS).map((name) => [name, t(`method.${name}`)]),
  );
  insertByRank(places.choosers, setAttributes(method, { "aria-label": t("page.method") }), 20);

  const orders = UNITS.flatMap((first) => {
    const others = UNITS.filter((unit) => unit !== first);
    return [others, others.toReversed()].map((rest) => [first, ...rest]);
  });
  const order = attributeMenu(
    "order",
    orders.map((units) => {
      const [first, second, third] = units.map((unit) => t(`unit.${unit}`));
      return [units.join(" "), t("order.option", { first, second, third })];
    }),
  );
  const theme = attributeMenu(
    "theme",
    ["auto", "light", "dark"].map((name) => [name, t(`theme.${name}`)]),
  );
  const [allLabel, all] = checkbox(t("options.all"), (checked) => player.setAttributes({ all: checked }));

  const panels = [...ELEMENT_PANELS, ...app.offeredPanels.keys()].map((name) => {
    const [label, box] = checkbox(t(`panel.${name}`), (checked) => {
      app.panels = checked ? [...app.panels, name] : app.panels.filter((other) => other !== name);
    });
    app.watch(() => {
      box.checked = app.panels.includes(name);
      label.hidden = app.offeredPanels.get(name)?.() === false;
    });
    return label;
  });

  app.watch(() => {
    player.sync();
    const { settings } = player;
    all.checked = settings.all;
    all.disabled = settings.method === "validate";
    order.disabled = !METHODS[settings.method].triesDigits;
    document.documentElement.dataset.theme = settings.theme;
  });
  const { panel } = places.options;
  insertByRank(panel, h("fieldset", {}, h("legend", {}, t("options.show")), ...panels), 10);
  insertByRank(panel, allLabel, 20);
  insertByRank(panel, field(t("options.order"), order), 30);
  insertByRank(panel, field(t("options.theme"), theme), 40);
}
