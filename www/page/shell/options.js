// The method menu, and the Options drop-down.
import { METHODS, METHOD_NAMES, ORDERS } from "../../engine/methods.js";
import { UNITS } from "../../engine/search.js";
import { h } from "../../player/api.js";
import { panelsOf, showingPanel } from "../state.js";
import { label, t } from "./text.js";
import { checkbox, field, select } from "./widgets.js";
/** @import { App } from "./app.js" */

const ELEMENT_PANELS = ["code", "counts", "stack", "timeline"];

/**
 * A menu that sets one field of the state.
 * @param {App} app
 * @param {import("../state.js").Field} name
 * @param {[value: string, text: string | Node][]} choices The first is the default.
 */
export function fieldMenu(app, name, choices) {
  const menu = select(choices, (value) => app.set({ [name]: value !== choices[0][0] && value }));
  app.watch((state) => (menu.value = state[name] ?? choices[0][0]));
  return menu;
}

/**
 * Call it once every feature has offered its panels.
 * @param {App} app
 */
export function addOptions(app) {
  const { player, layout } = app;
  /** @type {(name: import("../state.js").Field, values: readonly string[], topic?: string) => HTMLSelectElement} */
  const menuOf = (name, values, topic = name) =>
    fieldMenu(
      app,
      name,
      values.map((value) => [value, label(`${topic}.${value}`)]),
    );
  const method = layout.add("choosers", 20, menuOf("method", METHOD_NAMES));

  const checkOrders = UNITS.flatMap((first) => {
    const others = UNITS.filter((unit) => unit !== first);
    return [others, others.toReversed()].map((rest) => [first, ...rest]);
  });
  const wordOrder = (/** @type {string[]} */ units) => {
    const [first, second, third] = units.map((unit) => t(`unit.${unit}`));
    return t("order.option", { first, second, third });
  };
  const checkOrder = fieldMenu(
    app,
    "order",
    checkOrders.map((units) => [units.join(" "), label(() => wordOrder(units))]),
  );
  const [allLabel, all] = checkbox(label("options.all"), (checked) => app.set({ all: checked }));
  const [numbersLabel, numbers] = checkbox(label("options.coordinates"), (checked) =>
    app.set({ coordinates: checked }),
  );
  /** Each is offered only where it changes the method's steps. */
  const methodOptions = {
    all: allLabel,
    order: field(label("options.order"), checkOrder),
    cellOrder: field(label("options.cellOrder"), menuOf("cell-order", ORDERS.cellOrder, "cellOrder")),
    digitOrder: field(label("options.digitOrder"), menuOf("digit-order", ORDERS.digitOrder, "digitOrder")),
  };
  const advanced = h("details", {}, h("summary", {}, label("options.advanced")), methodOptions.order);

  const panels = [...ELEMENT_PANELS, ...app.offeredPanels.keys()].map((name) => {
    const [row, box] = checkbox(label(`panel.${name}`), (checked) => app.set(showingPanel(app.state, name, checked)));
    app.watch((state) => {
      box.checked = panelsOf(state).includes(name);
      row.hidden = app.offeredPanels.get(name)?.() === false;
    });
    return row;
  });

  app.watch((state) => {
    const { settings } = player;
    /** @type {readonly string[]} */
    const options = METHODS[settings.method].options;
    for (const [name, row] of Object.entries(methodOptions)) row.hidden = !options.includes(name);
    advanced.hidden = methodOptions.order.hidden;
    advanced.open ||= Boolean(state.order);
    all.checked = settings.all;
    numbers.checked = "coordinates" in state;
    method.setAttribute("aria-label", t("page.method"));
    document.documentElement.dataset.theme = settings.theme;
  });
  layout.add("options", 4, methodOptions.cellOrder);
  layout.add("options", 5, methodOptions.digitOrder);
  layout.add("options", 10, h("fieldset", {}, h("legend", {}, label("options.show")), ...panels, numbersLabel));
  layout.add("options", 20, allLabel);
  layout.add("options", 30, field(label("options.theme"), menuOf("theme", ["auto", "light", "dark"])));
  layout.add("options", 60, advanced);
  app.keys.add("menu", ({ key }) => key === "Escape" && layout.closeDropDowns());
}
