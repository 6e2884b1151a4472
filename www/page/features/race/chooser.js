// The tick boxes for who races: each method, and under "With heuristics" each of its other orders.
import { allEntrants, h, nameOrders } from "../../../player/api.js";
import { t } from "../../shell/text.js";
import { checkbox } from "../../shell/widgets.js";

/** @param {(names: string[]) => void} choose */
export function entrantChooser(choose) {
  const choices = allEntrants().map((entrant) => {
    const orders = nameOrders(entrant, t);
    const [label, box] = checkbox(orders || t(`method.${entrant.method}`), () =>
      choose(choices.filter(({ box }) => box.checked).map(({ name }) => name)),
    );
    return { ...entrant, label, box, hasOrders: Boolean(orders) };
  });
  /** @type {(legend: string, members: { label: HTMLElement }[]) => HTMLElement} */
  const group = (legend, members) =>
    h("fieldset", {}, h("legend", {}, legend), h("div", { class: "row" }, ...members.map(({ label }) => label)));

  const plain = choices.filter(({ hasOrders }) => !hasOrders);
  const ordered = choices.filter(({ hasOrders }) => hasOrders);
  const groups = [...new Set(ordered.map(({ method }) => method))].map((method) =>
    group(
      t(`method.${method}`),
      ordered.filter((choice) => choice.method === method),
    ),
  );
  const hint = h("p", { class: "hint" }, t("race.ordersHint"));
  const details = h("details", { hidden: !groups.length }, h("summary", {}, t("race.orders")), ...groups, hint);

  return {
    element: h("div", { class: "entrants" }, group(t("race.methods"), plain), details),
    /** @param {string[]} names Those that race now. */
    show(names) {
      for (const { name, box } of choices) {
        box.checked = names.includes(name);
        box.disabled = box.checked && names.length <= 2;
      }
      details.open ||= ordered.some(({ box }) => box.checked);
    },
  };
}
