// One sitting of Predict: the questions one after another, then the score.
import { h } from "../../player/dom.js";
import { button } from "../shell/widgets.js";
import { inSlices } from "../shell/work.js";
import { t } from "../text.js";
import { bareMoment } from "./blinkers.js";
import { feedback } from "./card.js";
import { goTo } from "./probe.js";
import { chooseQuestions } from "./questions.js";
/** @import { Moment } from "../../player/moment.js" */
/** @import { Answer, Part, Question, Scene } from "./probe.js" */

/** @param {string} text */
const say = (text) => h("p", {}, text);

/** @param {Answer[]} answers */
const cellsAmong = (answers) => answers.filter((each) => each.startsWith("cell")).map((each) => Number(each.slice(5)));

export class Quiz {
  /** @type {Moment} What the board shows, wherever the run may be. */
  shown;
  /** @type {Map<string, () => void>} What each key does now, by its name in lower case. */
  keys = new Map();
  #stopped = new AbortController();
  #player;
  #card;

  /**
   * @param {import("../../player/player.js").Player} player
   * @param {import("./card.js").Card} card
   */
  constructor(player, card) {
    this.#player = player;
    this.#card = card;
    this.shown = bareMoment(player);
  }

  /** Leaves `sit` waiting for good. */
  stop() {
    this.#stopped.abort();
  }

  /**
   * @param {number} seed
   * @param {HTMLElement} again A button for the last card.
   */
  async sit(seed, again) {
    const { playback, settings } = this.#player;
    const card = this.#card;
    card.mark([]);
    if (!playback) return card.show({ words: [say(t("predict.nothing.clash"))] });
    if (settings.method === "validate") return card.show({ words: [say(t("predict.nothing.validate"))] });

    card.show({ words: [say(t("predict.preparing"))] });
    playback.stop();
    const choosing = chooseQuestions(playback.search, this.shown, seed);
    const questions = await this.#finish(choosing);
    if (!questions.length) return card.show({ words: [say(t("predict.nothing"))] });

    /** @type {Set<Question>} */
    const missed = new Set();
    for (const [index, question] of questions.entries()) {
      for (const [half, part] of question.parts.entries()) {
        const values = { number: index + 1, count: questions.length, part: half + 1 };
        const progress = t(question.parts.length > 1 ? "predict.progress.part" : "predict.progress", values);
        const given = await this.#ask(part, progress);
        if (!part.answers.includes(given)) missed.add(question);
        const last = question === questions.at(-1) && part === question.parts.at(-1);
        await this.#explain(part, given, progress, t(last ? "predict.finish" : "card.next"));
      }
    }
    card.mark([]);
    card.show({ words: scoreOf(questions, missed), actions: [again] });
  }

  /**
   * Runs work in slices, and never resolves once the quiz is stopped or its run has gone.
   * @template T
   * @param {import("./probe.js").Slices<T>} work
   * @returns {Promise<T>}
   */
  async #finish(work) {
    const { playback } = this.#player;
    const slice = (/** @type {number} */ ms) => {
      if (this.#player.playback !== playback) return void this.stop();
      for (const deadline = performance.now() + ms; ;) {
        const result = work.next();
        if (result.done) return result;
        if (performance.now() > deadline) return null;
      }
    };
    const result = await inSlices(slice, this.#stopped.signal);
    return result && !this.#stopped.signal.aborted ? result.value : new Promise(() => {});
  }

  /** @param {Scene} scene */
  async #draw(scene) {
    const player = this.#player;
    this.keys.clear();
    player.board.onPick = null;
    this.shown = await this.#finish(
      (function* () {
        if (player.playback) yield* goTo(player.playback.search, "steps", scene.position);
        return bareMoment(player, scene);
      })(),
    );
  }

  /**
   * @param {Part} part
   * @param {string} progress
   * @returns {Promise<Answer>}
   */
  async #ask({ scene, prompt, pick, otherwise }, progress) {
    await this.#draw(scene);
    const numbered = scene.numbered ?? [];
    this.#card.mark(
      numbered.map((cell, index) => {
        const name = t("predict.order", { number: index + 1, count: numbered.length });
        return { cell, text: String(index + 1), name, tone: "muted" };
      }),
    );
    return new Promise((answer) => {
      const symbols = pick === "digit" ? this.shown.puzzle.symbols : [];
      const actions = symbols.map((symbol, index) => {
        const choose = () => answer(`digit ${index + 1}`);
        this.keys.set(symbol.toLowerCase(), choose);
        return button(symbol, choose, { class: "digit" });
      });
      if (otherwise) actions.push(button(t(`predict.answer.${otherwise}`), () => answer(otherwise)));
      const words = [say(prompt)];
      const hint = numbered.length ? "predict.numbered" : pick === "cell" && !otherwise && "card.pick";
      if (hint) words.push(h("p", { class: "hint" }, t(hint)));
      const onPick = pick === "cell" ? (/** @type {number} */ cell) => answer(`cell ${cell}`) : undefined;
      this.#card.show({ progress, words, actions, onPick });
    });
  }

  /**
   * @param {Part} part
   * @param {Answer} given
   * @param {string} progress
   * @param {string} onward
   */
  async #explain({ answers, outcome, reason }, given, progress, onward) {
    await this.#draw(outcome);
    this.#card.markAnswer(cellsAmong(answers), cellsAmong([given])[0]);
    await new Promise((done) => {
      const next = () => done(null);
      this.keys.set("pagedown", next);
      const actions = [button(onward, next, { class: "primary" })];
      this.#card.show({ progress, words: [feedback(answers.includes(given), reason)], actions });
    });
  }
}

/**
 * @param {Question[]} questions
 * @param {Set<Question>} missed
 */
function scoreOf(questions, missed) {
  const score = h("h3", {}, t("predict.score", { right: questions.length - missed.size, count: questions.length }));
  if (!missed.size) return [score, say(t("predict.perfect"))];
  const kinds = ["back", "fit", "cell"].flatMap((kind) => {
    const asked = questions.filter((question) => question.kind === kind);
    const wrong = asked.filter((question) => missed.has(question)).length;
    return wrong
      ? h("li", {}, t("predict.missed", { kind: t(`predict.kind.${kind}`), wrong, count: asked.length }))
      : [];
  });
  return [score, h("ul", {}, ...kinds)];
}
