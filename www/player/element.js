// <sudoku-steps>: the public face of a player. docs/element.md is its reference.
import { demand, failure } from "../engine/arguments.js";
import { loadEngine } from "../engine/load.js";
import { describeError } from "../messages/catalogue.js";
import { Player } from "./player.js";
import { motionIsWelcome, watchSurroundings } from "./surroundings.js";
/** @import { Step } from "../engine/types.js" */
/** @import { Settings } from "./settings.js" */

/** @type {WeakMap<Element, Player>} */
const players = new WeakMap();

/**
 * The player behind an element, for the page's own use.
 * @param {Element} element
 */
export const playerOf = (element) => /** @type {Player} */ (players.get(element));

/** @param {Settings} settings What decides the steps of a run. */
const runKey = ({ text, method, all, order, error }) => JSON.stringify([text, method, all, order, error?.message]);

// A server that renders pages has no HTMLElement, and must still be able to import this file.
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

export class SudokuSteps extends Base {
  static observedAttributes = [
    ...["puzzle", "symbols", "method", "all", "order", "speed", "duration", "skip-rejects"],
    ...["autoplay", "loop", "from", "to", "panels", "lang", "theme"],
  ];

  #player = new Player(this, () => this.#sync());
  #loadBegun = false;
  #loaded = false;
  /** Attributes set one after another are applied together: on the next microtask, or sooner if anyone looks. */
  #outdated = false;
  /** @type {Settings | null} Those that the run was last made to follow. */
  #applied = null;
  /** @type {{ position?: number, playing?: boolean }} What to take up once there is a run. */
  #pending = {};
  /** @type {(() => void) | null} */
  #stopWatching = null;
  #becomeReady = () => {};

  /** @type {Promise<void>} Resolves once it shows its first position, or an error. */
  ready = new Promise((resolve) => (this.#becomeReady = resolve));

  constructor() {
    super();
    players.set(this, this.#player);
    // A key that the player or one of its controls uses must not also turn the page's slide.
    this.shadowRoot?.addEventListener("keydown", (event) => {
      const { target, key, defaultPrevented } = /** @type {KeyboardEvent & { target: Element }} */ (event);
      const used = defaultPrevented || key === " " || (target.matches("input") && !/^(Escape|Tab|Page)/.test(key));
      if (used && !this.contains(target)) event.stopPropagation();
    });
  }

  /** @returns {number} Steps taken. */
  get position() {
    return this.#playback?.position ?? this.#pending.position ?? 0;
  }

  /** @returns {number | null} Steps in the whole run; null until known. */
  get length() {
    return this.#playback?.search.length() ?? null;
  }

  /** @returns {Step | null} The latest step. */
  get step() {
    return this.#playback?.search.step() ?? null;
  }

  /** @returns {number[]} A copy of the cells. */
  get board() {
    return [...(this.#playback?.search.board() ?? this.#player.puzzle?.cells ?? [])];
  }

  /** @returns {boolean} */
  get playing() {
    return this.#playback?.playing ?? this.#pending.playing ?? false;
  }

  play() {
    if (this.#playback) this.#playback.play();
    else this.#pending.playing = !this.#player.error;
  }

  pause() {
    if (this.#playback) this.#playback.pause();
    else this.#pending.playing = false;
  }

  /** @returns {Step | null} The step taken. */
  next() {
    return this.#playback?.step(1) ?? null;
  }

  /** @returns {Step | null} The step undone. */
  back() {
    return this.#playback?.step(-1) ?? null;
  }

  /**
   * Goes to the state after `n` steps, without blocking the page. A later move ends it.
   * @param {number} n
   * @returns {Promise<void>}
   */
  async seek(n) {
    demand(typeof n === "number" && !Number.isNaN(n), `The position must be a number, not ${String(n)}.`);
    if (this.#playback) await this.#playback.go("steps", Math.floor(n));
    else if (!this.#player.error) {
      this.#pending.position = Math.max(0, Math.floor(n));
      await this.ready;
    }
  }

  connectedCallback() {
    const player = this.#player;
    this.#stopWatching ??= watchSurroundings(this, player.timeline.slider, {
      seen: (seen) => {
        player.seen = seen;
        // Also on hiding, so that a seek in progress goes on without frames.
        player.repaint();
      },
      resized: (size) => {
        player.timeline.strip.size = size;
        player.repaint();
      },
      changed: () => this.attributeChangedCallback(),
    });
    this.#outdated = true;
    this.#sync();
    if (!this.#loadBegun) this.#load();
  }

  disconnectedCallback() {
    // A move within the document connects it again at once, and should cost nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#stopWatching?.();
      this.#stopWatching = null;
      this.#player.seen = false;
      if (this.#player.playback) this.#pending = { position: this.position, playing: this.playing };
      this.#player.close();
    });
  }

  attributeChangedCallback() {
    this.#outdated = true;
    queueMicrotask(() => this.#sync());
  }

  get #playback() {
    this.#sync();
    return this.#player.playback;
  }

  async #load() {
    this.#loadBegun = true;
    // The parser connects an element before it reads its text, which may arrive in pieces.
    if (document.readyState === "loading" && !this.hasAttribute("puzzle")) {
      await new Promise((parsed) => document.addEventListener("readystatechange", parsed, { once: true }));
    }
    try {
      await loadEngine();
    } catch (cause) {
      this.#player.fail(Object.assign(failure("wasm-blocked", ""), { cause }));
      return this.#report();
    }
    this.#loaded = this.#outdated = true;
    this.#sync();
  }

  #sync() {
    if (!this.#outdated || !this.isConnected) return;
    this.#outdated = false;
    const player = this.#player;
    player.arrange();
    if (!this.#loaded) return;

    const [before, settings, old] = [this.#applied, player.settings, player.playback];
    this.#applied = settings;
    const sameRun = before !== null && runKey(before) === runKey(settings);
    const sameSymbols = String(before?.symbols) === String(settings.symbols);
    if (sameRun && sameSymbols && player.error) return;
    let { position, playing } = before && !sameRun ? {} : this.#pending;
    this.#pending = {};
    if (!old || !sameRun || !sameSymbols) {
      if (old && sameRun) ({ position, playing } = old);
      player.open();
      position ??= settings.from;
    }
    const { playback } = player;
    if (!playback) return this.#report();

    if (before && before.from !== settings.from) position = settings.from;
    if (!sameRun || before.from !== settings.from || before.to !== settings.to) player.timeline.reset(settings);
    const autoplay = settings.autoplay && !(sameRun && before.autoplay);
    if (position !== undefined) playback.go("steps", position).then(() => this.#show());
    if (playing ?? (autoplay && motionIsWelcome())) playback.play();
  }

  /** The first picture is drawn before `ready` resolves, so that a script finds it there. */
  #show() {
    if (!this.#player.moment) this.#player.paint(0);
    this.#becomeReady();
  }

  #report() {
    const { error, t } = this.#player;
    this.#player.paint(0);
    const detail = error && { code: error.code, message: describeError(error, t) };
    this.dispatchEvent(new CustomEvent("error", { detail }));
    this.#becomeReady();
  }
}
