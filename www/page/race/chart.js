// A race's result, as bars on log scales.
import { h } from "../../player/dom.js";
import { t } from "../text.js";

/** @typedef {import("./lane.js").Lane["result"]} Result */

/** @param {number} microseconds */
function duration(microseconds) {
  const unit = microseconds < 1e3 ? 0 : microseconds < 1e6 ? 1 : 2;
  const count = Number((microseconds / 1000 ** unit).toPrecision(2));
  return t(`race.${["microseconds", "milliseconds", "seconds"][unit]}`, { count });
}

/**
 * @param {string} title
 * @param {Result[]} results
 * @param {(result: Result) => number} valueOf
 * @param {(value: number) => string} format
 */
function bars(title, results, valueOf, format) {
  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(...results.map(valueOf)))));
  const rows = results.map((result) => {
    const value = valueOf(result);
    const bar = h("div", { class: "bar" });
    bar.style.width = value ? `max(2px, ${(100 * Math.log10(value)) / decades}%)` : "0";
    const text = result.cut ? t("race.atLeast", { value: format(value) }) : format(value);
    return h("li", {}, h("span", {}, result.name), h("b", {}, text), h("div", { class: "track" }, bar));
  });
  const axis = h(
    "p",
    { class: "axis hint", "aria-hidden": "true" },
    h("span", {}, format(1)),
    h("span", {}, format(10 ** decades)),
  );
  const figure = h("figure", {}, h("figcaption", {}, title), h("ul", {}, ...rows), axis);
  figure.style.setProperty("--decades", String(decades));
  return figure;
}

/** @param {Result[]} results */
export function raceChart(results) {
  const count = (/** @type {number} */ value) => value.toLocaleString(t.lang);
  return [
    h("h3", {}, t("race.result")),
    h(
      "div",
      { class: "charts" },
      bars(t("race.place"), results, ({ place }) => place, count),
      bars(t("race.backtrack"), results, ({ backtrack }) => backtrack, count),
      bars(t("race.time"), results, ({ ms }) => ms * 1000, duration),
    ),
    h("p", { class: "hint" }, t("race.scale"), " ", t("race.timeNote")),
  ];
}
