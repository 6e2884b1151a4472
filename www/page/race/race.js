// The race view: which methods, one set of controls, the lanes, and the result.
import { h, setText } from "../../player/dom.js";
import { findClashes } from "../../engine/search.js";
import { METHODS } from "../../player/methods.js";
import { badLinkValue } from "../shell/link-format.js";
import { button, checkbox, select } from "../shell/widgets.js";
import { t } from "../text.js";
import { raceChart } from "./chart.js";
import { Contest } from "./contest.js";
/** @import { Method } from "../../engine/types.js" */

const SEARCHES = /** @type {Method[]} */ (Object.keys(METHODS).filter((name) => name !== "validate"));
const STEADY_RATES = [2, 20, 1000, 1e6];

/** @param {import("../shell/app.js").App} app */
export function addRace(app) {
  let methods = SEARCHES;
  /** @type {Contest | null} */
  let contest = null;

  const play = button(
    t("play"),
    () => {
      if (contest?.stage !== "racing") start();
      contest?.play(!contest.playing);
    },
    { class: "primary play" },
  );
  const step = button(t("next"), () => contest?.step());
  const finish = button(t("race.finish"), () => contest?.finish());
  const pace = select(
    [
      ["rising", t("race.speed.rising")],
      ...STEADY_RATES.map(
        (count) => /** @type {[string, string]} */ ([String(count), t("race.speed.steady", { count })]),
      ),
      ["Infinity", t("race.speed.max")],
    ],
    setPace,
  );
  pace.ariaLabel = t("speed");
  const boxes = SEARCHES.map((method) =>
    checkbox(t(`method.${method}`), (checked) => {
      methods = SEARCHES.filter((other) => (other === method ? checked : methods.includes(other)));
      start();
      app.changed();
    }),
  );
  const clock = h("span", { class: "hint" });
  const lanes = h("div", { class: "lanes" });
  const result = h("div", { class: "result", role: "status" });
  const element = h(
    "div",
    { class: "race" },
    h("p", { class: "hint" }, t("race.rule")),
    h(
      "div",
      { class: "row entrants", role: "group", "aria-label": t("race.methods") },
      ...boxes.map(([label]) => label),
    ),
    lanes,
    h("div", { class: "row" }, play, step, button(t("restart"), start), pace, finish, clock),
    result,
  );

  function setPace() {
    if (contest) contest.pace = pace.value === "rising" ? "rising" : Number(pace.value);
  }

  function start() {
    contest?.free();
    contest = new Contest(app.puzzle, methods, show);
    setPace();
    lanes.replaceChildren(...contest.lanes.map((lane) => lane.element));
    result.replaceChildren();
    boxes.forEach(([, box], index) => {
      box.checked = methods.includes(SEARCHES[index]);
      box.disabled = box.checked && methods.length <= 2;
    });
  }

  function show() {
    if (!contest) return;
    setText(play, t(contest.playing ? "pause" : "play"));
    setText(clock, t("race.clock", { count: contest.placements }));
    step.disabled = finish.disabled = contest.stage !== "racing";
    if (contest.stage !== "over" || result.hasChildNodes()) return;
    result.append(...raceChart(contest.lanes.map((lane) => lane.result)));
    result.scrollIntoView({ block: "nearest" });
  }

  function open() {
    // A lesson puts the viewer's own puzzle back as it closes.
    app.closeView();
    if (findClashes(app.puzzle.cells).length) return app.notify(t("race.clash"));
    app.openView({
      name: "race",
      title: t("race.title", { name: app.title }),
      element,
      closed() {
        contest?.free();
        contest = null;
      },
    });
    start();
  }

  app.addTool("tools", 10, t("race"), open);
  app.linkFields.set("race", {
    read: () => (app.view?.name === "race" ? methods.join(" ") : null),
    write(value) {
      if (value === null) return;
      const names = value.split(" ");
      const named = SEARCHES.filter((method) => names.includes(method));
      if (named.length < 2 || named.length !== names.length) throw badLinkValue("race", value);
      methods = named;
      open();
    },
  });
}
