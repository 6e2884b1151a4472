// A lesson on show: one note at a time, beside the board.
import { describeError } from "../../messages/catalogue.js";
import { nameCell } from "../../player/caption.js";
import { h, setAttributes } from "../../player/dom.js";
import { Card, feedback } from "../predict/card.js";
import { button } from "../shell/widgets.js";
import { t } from "../text.js";
import { missingStep } from "./format.js";
import { remember, setUp, showsRunOf, travel } from "./travel.js";
/** @import { Moment } from "../../player/moment.js" */

export class Reader {
  /** Which note is on show, from 0. */
  index = 0;
  /** @type {Map<number, number | null>} The answer given to each note's question; null where it was just shown. */
  #answers = new Map();
  /** @type {AbortController | null} Set while the run is on its way to the note. */
  #journey = null;
  #return = button(t("lesson.return"), () => this.#show(false), { class: "return", hidden: true });
  #app;
  #lesson;
  #following;
  #card;

  /**
   * @param {import("../shell/app.js").App} app
   * @param {import("./format.js").Lesson} lesson
   * @param {{ index?: number, following?: () => void }} [options] The note to start at, and what opens the next lesson.
   */
  constructor(app, lesson, { index = 0, following } = {}) {
    this.#app = app;
    this.#lesson = lesson;
    this.#following = following;
    this.index = index;
    const { player } = app;
    app.closeView();
    const restore = remember(app);
    this.#card = new Card(app, {
      name: "lesson",
      title: lesson.title,
      press: (event) => {
        if (event.key !== "PageDown" && event.key !== "PageUp") return;
        event.preventDefault();
        if (event.key === "PageDown") this.#goOn();
        else this.#turn(-1);
      },
      closed: () => {
        this.#journey?.abort();
        player.amendments.delete(this.#amend);
        // A puzzle that the viewer has opened since must not be thrown away.
        restore(String(app.puzzle.cells) !== String(this.#note.puzzle.cells));
      },
    });
    this.#card.element.append(this.#return);
    player.amendments.add(this.#amend);
    this.#show(false, true);
  }

  get #note() {
    return this.#lesson.notes[this.index];
  }

  /** The note's question, while it waits for an answer. */
  get #asking() {
    return this.#answers.has(this.index) ? undefined : this.#note.question;
  }

  get #step() {
    const note = this.#note;
    return (this.#asking ? note : (note.question ?? note)).step;
  }

  /** @param {Moment} moment */
  #amend = (moment) => {
    const note = this.#note;
    const onRun = showsRunOf(this.#app, note);
    this.#return.hidden = Boolean(this.#journey) || (onRun && moment.position === this.#step);
    if (!onRun || moment.position !== note.step) return moment;
    // The caption's reason may well be the answer.
    const caption = this.#asking ? { ...moment.caption, detail: "" } : moment.caption;
    return { ...moment, caption, ringed: [...new Set([...moment.ringed, ...note.ring])] };
  };

  /** A clicker has only the one key, so it shows the answer before it turns the page. */
  #goOn() {
    if (this.#asking) this.#answer(null);
    else this.#turn(1);
  }

  /** @param {1 | -1} direction */
  #turn(direction) {
    if (!this.#lesson.notes[this.index + direction]) return;
    this.index += direction;
    this.#show(direction > 0);
  }

  /** @param {number | null} given */
  #answer(given) {
    this.#answers.set(this.index, given);
    this.#show(true);
  }

  /**
   * @param {boolean} walk
   * @param {boolean} [fresh]
   */
  async #show(walk, fresh = false) {
    const [app, step] = [this.#app, this.#step];
    this.#journey?.abort();
    const { signal } = (this.#journey = new AbortController());
    const loaded = setUp(app, this.#note, fresh);
    const journey = travel(app, step, walk && !loaded, signal);
    // The board's cells must be those of this puzzle before the card marks them or moves the focus to them.
    if (loaded) app.player.paint(0);
    this.#write();
    const arrived = await journey;
    if (signal.aborted) return;
    this.#journey = null;
    app.player.repaint();
    const position = app.player.playback?.position ?? step;
    if (arrived && position < step) app.notify(describeError(missingStep(this.index + 1, step, position), t));
  }

  #write() {
    const { index } = this;
    const [{ text, question, puzzle }, asking, count] = [this.#note, this.#asking, this.#lesson.notes.length];
    const given = this.#answers.get(index);
    const words = [h("p", {}, text)];
    /** @type {HTMLElement[]} */
    const actions = [button(t("lesson.back"), () => this.#turn(-1), { disabled: !index })];
    this.#card.mark([]);
    setAttributes(this.#card.element, { "data-size": puzzle.size, "data-asking": Boolean(asking) });

    if (asking) {
      words.push(h("p", { class: "question" }, asking.text));
      const choices = asking.choices?.map((choice, number) => button(choice, () => this.#answer(number)));
      if (choices) actions.unshift(h("div", { class: "choices" }, ...choices));
      else words.push(h("p", { class: "hint" }, t("card.pick")));
      actions.push(button(t("lesson.skip"), () => this.#answer(null)));
    } else {
      if (question) {
        const { choices, answer, reason } = question;
        const stated = t("lesson.answer", { answer: choices?.[answer] ?? nameCell(answer, puzzle.size, t) });
        const told = given === answer ? reason : `${stated} ${reason}`;
        words[0] = h("p", { class: "question" }, question.text);
        words.push(given === null ? h("p", { class: "feedback" }, told) : feedback(given === answer, told));
        if (!choices) this.#card.markAnswer([answer], given ?? undefined);
      }
      actions.push(...this.#waysOn(index + 1 === count));
    }
    const onPick = asking && !asking.choices ? (/** @type {number} */ cell) => this.#answer(cell) : undefined;
    this.#card.show({ progress: t("lesson.progress", { number: index + 1, count }), words, actions, onPick });
  }

  /** @param {boolean} last */
  #waysOn(last) {
    const primary = { class: "primary" };
    if (!last) return [button(t("card.next"), () => this.#turn(1), primary)];
    const following = this.#following;
    const finish = button(t("lesson.finish"), () => this.#app.closeView(), following ? {} : primary);
    return following ? [finish, button(t("lesson.following"), following, primary)] : [finish];
  }
}
