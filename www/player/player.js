// One player: the panels, and the run that they show. The element is its public face; the page may use all of it.
import { findClashes, openSearch, readPlain } from "../engine/search.js";
import { describeError, translator } from "../messages/catalogue.js";
import { announcer } from "./announcer.js";
import { Board } from "./board/board.js";
import { clamp, h, setAttributes, setText } from "./dom.js";
import { wake } from "./frames.js";
import { relabel } from "./labels.js";
import { FASTEST_EXPLAINED, captureMoment, stillMoment } from "./moment.js";
import { captionPanel } from "./panels/caption.js";
import { codePanel } from "./panels/code.js";
import { controlsPanel } from "./panels/controls.js";
import { countsPanel } from "./panels/counts.js";
import { stackPanel } from "./panels/stack.js";
import { stampsPanel } from "./panels/stamps.js";
import { Playback } from "./playback.js";
import { readSettings } from "./settings.js";
import { attachStyledShadow } from "./styles.js";
import { languageOf } from "./surroundings.js";
import { Timeline } from "./timeline/timeline.js";
/** @import { Failure, Puzzle } from "../engine/types.js" */
/** @import { Moment } from "./moment.js" */

/** @typedef {{ element: HTMLElement, show: (moment: Moment, t: ReturnType<typeof translator>) => void }} Panel */

/** In brisk play, an author's note stays up this long after its step. */
const NOTE_MS = 4000;

export class Player {
  /** @type {Playback | null} Null until the engine has loaded, and while there is an error. */
  playback = null;
  /** @type {Puzzle | null} */
  puzzle = null;
  /** @type {Failure | null} */
  error = null;
  /** @type {Moment | null} What was last painted. */
  moment = null;
  hindsight = false;
  /** Whether it is on screen in a visible tab. */
  seen = false;
  /** Whether the viewer has used it. */
  engaged = false;
  /** @type {Set<(moment: Moment) => Moment>} Each may change what is shown. */
  amendments = new Set();
  /** @type {Set<(moment: Moment) => void>} Each is called after a paint. */
  watchers = new Set();
  t = translator("en");
  board = new Board(() => this.repaint());
  timeline = new Timeline(this);

  /** @type {Record<string, Panel>} */
  #panels = {
    caption: captionPanel(),
    stamps: stampsPanel(),
    code: codePanel(),
    stack: stackPanel(),
    counts: countsPanel(),
    controls: controlsPanel(this),
    announcer: announcer(this),
  };
  #failure = { text: h("pre"), message: h("p", { role: "alert" }) };
  #failurePanel = h(
    "div",
    { class: "failure", part: "error", hidden: true },
    this.#failure.text,
    this.#failure.message,
  );
  #stale = true;
  #paintedScan = 0;
  #noteFades = 0;
  #frame;
  #layout;

  /**
   * @param {HTMLElement} host
   * @param {() => void} sync Applies any changes to the host's attributes at once.
   */
  constructor(host, sync) {
    this.host = host;
    this.sync = sync;
    this.settings = readSettings(h("div"));
    const { caption, stamps, code, stack, counts, controls, announcer } = this.#panels;
    const side = [caption, stamps, code, stack, counts].map((panel) => panel.element);
    this.#layout = h(
      "div",
      { class: "player", part: "player", role: "group", tabindex: 0, "data-name": "title" },
      this.#failurePanel,
      this.board.element,
      h("div", { class: "side", part: "side" }, ...side, h("slot", { name: "side" })),
      controls.element,
      this.timeline.element,
      announcer.element,
    );
    this.#layout.onkeydown = (event) => this.press(event);
    this.#layout.addEventListener("focusin", () => (this.engaged = true));
    this.#frame = h("div", { class: "frame" }, this.#layout);
    attachStyledShadow(host).append(this.#frame);
  }

  /** Where the run stands, in words. */
  get status() {
    const search = this.playback?.search;
    if (!search) return "";
    const length = search.length();
    return this.t(length ? "status" : "status.open", {
      position: search.position(),
      length: length ?? search.scanned(),
    });
  }

  /** @param {import("./dom.js").Attributes} attributes Set on the host, and applied together. */
  setAttributes(attributes) {
    setAttributes(this.host, attributes);
    this.sync();
  }

  /** Lays the panels out from the host's settings. It needs no engine, so that nothing shifts when that loads. */
  arrange() {
    const settings = (this.settings = readSettings(this.host));
    this.t = translator(languageOf(this.host), settings.messages);
    const shown = [...settings.panels, "announcer"];
    if (settings.method === "validate" && shown.includes("caption")) shown.push("stamps");
    for (const [name, { element }] of Object.entries({ ...this.#panels, timeline: this.timeline })) {
      element.hidden = !shown.includes(name);
    }
    setAttributes(this.#frame, { "data-theme": settings.theme, "data-panels": shown.join(" "), lang: this.t.lang });
    relabel(this.#frame, this.t);
    this.timeline.strip.forgetColours();
    this.playback?.configure(settings);
    this.repaint();
  }

  /** Starts a new run from the settings, or shows why there can be none. */
  open() {
    const { settings, playback: before } = this;
    this.close();
    this.puzzle = null;
    try {
      if (settings.error) throw settings.error;
      this.puzzle = readPlain(settings.text, settings.symbols);
      const search = openSearch(this.puzzle, settings);
      search.scan(0);
      this.playback = new Playback(search, settings, () => this.repaint());
      this.playback.pauseAtStall = before?.pauseAtStall ?? false;
      this.fail(null);
    } catch (error) {
      this.fail(/** @type {Failure} */ (error));
    }
  }

  /** Gives the run's memory back. */
  close() {
    this.playback?.stop();
    this.playback?.search.free();
    this.playback = null;
  }

  /** @param {Failure | null} error */
  fail(error) {
    this.error = error;
    // Givens that clash are shown on the board. Without a board, the puzzle's text stands in.
    this.board.element.hidden = Boolean(error && !this.puzzle);
    this.#failure.text.hidden = Boolean(this.puzzle);
    this.repaint();
  }

  togglePlay() {
    const { playback } = this;
    if (playback && (playback.playing || playback.seeking !== null)) playback.stop();
    else playback?.play();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { playback } = this;
    const target = /** @type {Element} */ (event.composedPath()[0]);
    if (!playback || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // A control keeps the keys that work it.
    const keeps = { " ": "button,summary,a,[type=checkbox]", k: "select" }[event.key] ?? "[type=range]";
    if (target.closest(`${keeps},input:not([type=checkbox],[type=range]),select,textarea,dialog,[contenteditable]`))
      return;
    const action = {
      " ": () => this.togglePlay(),
      k: () => this.togglePlay(),
      ArrowRight: () => playback.nudge(1),
      ArrowLeft: () => playback.nudge(-1),
      Home: () => playback.restart(),
      End: () => playback.go("steps", playback.settings.to),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    this.engaged = true;
    action();
  }

  /** Asks for a paint on the next frame. */
  repaint() {
    this.#stale = true;
    wake(this.#tick);
  }

  /** @type {import("./frames.js").Task} */
  #tick = (seconds, ms) => {
    const { playback, timeline, seen } = this;
    const state = () => `${playback?.position} ${playback?.playing} ${playback?.moving} ${playback?.seeking}`;
    const before = state();
    if (playback) playback.held = timeline.dragging;
    const busy = playback?.tick(seconds, ms, seen) ?? false;
    const scanned = playback?.search.scanned() ?? 0;
    const grew = scanned !== this.#paintedScan;
    this.#paintedScan = scanned;
    // A scan has had this frame's budget, and a tree made exact now would be out of date by the next.
    const treeMs = grew && busy ? 1 : ms;
    // While only the scan moves on, the board stays as it is, unless it shows what the scan finds out.
    if (this.#stale || state() !== before || (grew && (this.hindsight || !busy))) this.paint(treeMs);
    else if (seen && this.moment && (grew || timeline.rough)) {
      this.#panels.controls.show(this.moment, this.t);
      if (!timeline.element.hidden) timeline.show(this.moment, treeMs);
    }

    if (playback?.justEnded) {
      playback.justEnded = false;
      this.host.dispatchEvent(new CustomEvent("ended", { detail: { position: this.moment?.position } }));
    }
    return busy || (seen && timeline.rough && !timeline.element.hidden);
  };

  /** @param {number} ms How long the timeline may work on its tree. */
  paint(ms) {
    this.#stale = false;
    const { t, error, timeline, moment: before } = this;
    this.#failurePanel.hidden = !error || Boolean(this.puzzle && !this.#panels.caption.element.hidden);
    if (error) {
      setText(this.#failure.text, this.settings.text);
      setText(this.#failure.message, describeError(error, t));
    }
    const moment = this.#capture();
    if (!moment) return;
    this.moment = moment;

    if (moment.position !== before?.position) {
      const beat = clamp(700 / (this.playback?.playing ? this.playback.speed : 1), 100, 450);
      this.#layout.style.setProperty("--_beat", `${moment.fast ? 0 : beat}ms`);
    }
    this.board.show(moment, t, timeline.bar?.cell);
    for (const panel of Object.values(this.#panels)) if (!panel.element.hidden) panel.show(moment, t);
    if (timeline.element.hidden) timeline.rough = false;
    else timeline.show(moment, this.seen ? ms : 0);
    for (const watcher of this.watchers) watcher(moment);
    if (moment.position !== (before?.position ?? 0)) {
      this.host.dispatchEvent(new CustomEvent("step", { detail: { position: moment.position, step: moment.step } }));
    }
  }

  #capture() {
    const { playback, puzzle, error, settings, t, hindsight } = this;
    if (!puzzle) return null;
    const subject = { puzzle, method: settings.method, all: settings.all };
    if (!playback) {
      if (!error) return null;
      /** @type {import("./moment.js").Caption} */
      const caption = { lead: t("error.lead"), detail: describeError(error, t), tone: "fail" };
      return { ...stillMoment(subject, t), clashing: findClashes(puzzle.cells).flat(), caption };
    }
    const { moving, speed, position } = playback;
    const fast = (moving && speed > FASTEST_EXPLAINED) || playback.seeking !== null || this.timeline.dragging;
    let moment = captureMoment(playback.search, subject, t, { fast, hindsight });
    const noted = Math.max(...[...settings.notes.keys()].filter((step) => step <= position));
    const note = settings.notes.get(noted);
    const now = performance.now();
    if (noted === position || noted > (this.moment?.position ?? 0)) this.#noteFades = moving ? now + NOTE_MS : 0;
    const lingers = moving && (speed > 1 || settings.skipRejects) && now < this.#noteFades;
    if (note && (noted === position || lingers)) {
      moment.caption = {
        ...moment.caption,
        lead: position && noted === position && !fast ? moment.caption.lead : "",
        detail: note,
      };
    }
    for (const amend of this.amendments) moment = amend(moment);
    return moment;
  }
}
