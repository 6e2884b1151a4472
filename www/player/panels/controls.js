// The buttons, the speed and the step counter, with the rarer controls one click away.
import { h, icon, setAttributes, setText } from "../dom.js";
import { button, label } from "../labels.js";
import { METHODS } from "../methods.js";
/** @import { Player } from "../player.js" */
/** @import { Playback } from "../playback.js" */

const SPEEDS = [0.5, 1, 2, 4, 6, 15, 30, 100, 300, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, Infinity];
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  stop: "M7 7h10v10H7z",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  restart: "M6 6v12M18 6l-7 6 7 6z",
  end: "M18 6v12M6 6l7 6-7 6z",
  more: "M4 8h16M4 16h16M9 5v6M15 13v6",
};

/**
 * @param {Player} player
 * @returns {import("../player.js").Panel}
 */
export function controlsPanel(player) {
  /** @type {(action: (playback: Playback) => unknown) => () => unknown} */
  const act = (action) => () => player.playback && action(player.playback);
  /** @type {(key: string, action: (playback: Playback) => unknown) => HTMLElement} It pauses, to show the result. */
  const jump = (key, action) =>
    button(
      key,
      act((playback) => (playback.pause(), action(playback))),
      ICONS[/** @type {keyof typeof ICONS} */ (key)],
    );

  /** @type {(key: string, change: (checked: boolean) => void) => [HTMLElement, HTMLInputElement]} */
  const toggle = (key, change) => {
    const box = h("input", { type: "checkbox" });
    box.onchange = () => change(box.checked);
    return [h("label", {}, box, label(key)), box];
  };

  /** @type {(key: string, limits: import("../dom.js").Attributes, submit: (value: number) => void) => HTMLElement} */
  const numberField = (key, limits, submit) => {
    const input = h("input", { type: "number", required: true, ...limits });
    // Not a form, because a sandboxed frame may not submit one.
    const go = () => input.reportValidity() && submit(input.valueAsNumber);
    input.onkeydown = (event) => void (event.key === "Enter" && go());
    return h("div", { class: "field" }, h("label", {}, label(key), input), button("go", go));
  };

  const playText = h("span");
  const playIcon = icon(ICONS.play);
  const play = h("button", { class: "play", part: "button play" }, playIcon, playText);
  play.onclick = () => player.togglePlay();

  const speed = h("input", { type: "range", min: 0, max: SPEEDS.length - 1, "data-name": "speed" });
  const speedText = h("span", { "aria-hidden": "true" });
  speed.oninput = () => {
    const chosen = SPEEDS[speed.valueAsNumber];
    player.setAttributes({ speed: chosen < Infinity ? chosen : "max", duration: false });
  };

  const [skipLabel, skip] = toggle("skipRejects", (checked) => player.setAttributes({ "skip-rejects": checked }));
  const [hindsightLabel, hindsight] = toggle("hindsight", (checked) => {
    player.hindsight = checked;
    player.repaint();
  });
  const [stallLabel, stall] = toggle("pauseAtStall", (checked) =>
    act((playback) => (playback.pauseAtStall = checked))(),
  );
  const solutions = [
    jump("previousSolution", (playback) => playback.goBy("solved", -1)),
    jump("nextSolution", (playback) => playback.goBy("solved", 1)),
  ];
  const drawer = h(
    "div",
    { class: "drawer", hidden: true },
    hindsightLabel,
    jump("reverse", (playback) => playback.play(-1)),
    jump("previousBacktrack", (playback) => playback.goBy("backtrack", -1)),
    jump("nextBacktrack", (playback) => playback.goBy("backtrack", 1)),
    jump("skipDeadEnd", (playback) => playback.skipDeadEnd()),
    ...solutions,
    numberField("goTo", { min: 0 }, (step) => act((playback) => (playback.pause(), playback.go("steps", step)))()),
    numberField("playIn", { min: 0.1, step: "any", value: 20 }, (duration) => {
      player.setAttributes({ duration });
      player.playback?.restart();
      player.playback?.play();
    }),
  );
  const more = button(
    "more",
    () => {
      drawer.hidden = !drawer.hidden;
      more.ariaExpanded = String(!drawer.hidden);
    },
    ICONS.more,
  );
  more.ariaExpanded = "false";

  const [back, next] = [jump("back", (playback) => playback.nudge(-1)), jump("next", (playback) => playback.nudge(1))];
  back.append(label("back"));
  next.prepend(label("next"));

  const status = h("span");
  const progress = h("progress", { "data-name": "seeking", hidden: true });
  const transport = h(
    "div",
    { class: "transport" },
    jump("restart", (playback) => playback.restart()),
    back,
    play,
    next,
    jump("end", (playback) => playback.go("steps", playback.settings.to)),
    more,
  );
  const element = h(
    "div",
    { class: "controls", part: "controls" },
    transport,
    h("div", { class: "speed" }, speed, speedText),
    h("div", { class: "option" }, skipLabel, stallLabel),
    h("div", { class: "status", part: "status" }, progress, status),
    drawer,
  );

  function show() {
    const { playback, settings, t } = player;
    const seeking = playback?.seeking ?? null;
    const state = seeking !== null ? "stop" : playback?.playing ? "pause" : "play";
    setText(playText, t(state));
    setAttributes(playIcon.children[0], { d: ICONS[state] });
    for (const control of transport.querySelectorAll("button")) control.disabled = !playback;

    const rate = playback?.speed ?? settings.speed;
    const rounded = Number(rate.toPrecision(3));
    const rateText = rate < Infinity ? t("speed.value", { count: rounded }) : t("speed.max");
    speed.valueAsNumber = SPEEDS.findIndex((stop) => stop >= rate);
    setAttributes(speed, { "aria-valuetext": rateText });
    setText(speedText, rateText);

    skip.checked = settings.skipRejects;
    hindsight.checked = player.hindsight;
    stall.checked = playback?.pauseAtStall ?? false;
    skipLabel.hidden = !METHODS[settings.method].triesDigits;
    stallLabel.hidden = settings.method !== "cross-hatching";
    for (const control of solutions) control.hidden = !settings.all;

    setText(status, player.status);
    progress.hidden = seeking === null;
    setAttributes(progress, { value: playback && seeking && seeking < Infinity ? playback.position / seeking : false });
  }

  return { element, show };
}
