// The dialog in which a teacher writes one stop: its text, and what the student does there.
import { h } from "../../../../player/api.js";
import { MOST_MOVES, canTakeTurn } from "../../../shell/teaching/turn-moves.js";
import { t } from "../../../shell/text.js";
import { dialog, field, select, showOnce } from "../../../shell/widgets.js";
import { engineQuestions } from "../engine-questions.js";
import { EXERCISES } from "../format.js";
import { questionFields } from "./question-fields.js";
/** @import { Note, Question } from "../format.js" */

const USUAL_MOVES = 8;

/** @param {Note} note */
export const describeStop = ({ puzzle, method, step }) =>
  t("make.where", { size: puzzle.size, method: t(`method.${method}`), step });

/** @param {Note} note */
export const taskOf = ({ question, turn, yourCode }) =>
  question ? "question" : turn ? "turn" : yourCode ? "yourCode" : "none";

/**
 * @param {Note} note
 * @param {number} number
 * @param {(note: Note) => void} save
 */
export async function editStop(note, number, save) {
  const text = h("textarea", { required: true, rows: 3, autofocus: true }, note.text);
  const question = questionFields(note);
  if (note.question) question.fill(note.question);
  const moves = h("input", {
    type: "number",
    required: true,
    min: 1,
    max: MOST_MOVES,
    value: note.turn ?? USUAL_MOVES,
  });
  /** @type {[string, string][]} */
  const bugs = EXERCISES.map((number) => [`${number}`, t("make.exercise", { number })]);
  const exercise = select([["", t("make.ownSolver")], ...bugs]);
  exercise.value = `${note.yourCode?.exercise ?? ""}`;
  const parts = {
    question: question.element,
    turn: h("fieldset", {}, field(t("make.moves"), moves)),
    yourCode: h("fieldset", {}, field(t("make.codeTask"), exercise)),
  };

  /** @type {Question[]} They follow the other tasks in the menu, with their index as the value. */
  let readyMade = [];
  const kinds = ["none", "question", ...(canTakeTurn(note.method) ? ["turn"] : []), "yourCode"];
  const task = select(
    kinds.map((kind) => [kind, t(`make.task.${kind}`)]),
    showTask,
  );
  const kind = () => (kinds.includes(task.value) ? task.value : "question");
  function showTask() {
    if (kind() !== task.value) question.fill(readyMade[Number(task.value)]);
    for (const [name, part] of Object.entries(parts)) part.hidden = part.disabled = name !== kind();
  }
  task.value = taskOf(note);
  showTask();

  const form = h(
    "form",
    { class: "stop-form" },
    h("p", { class: "hint" }, describeStop(note)),
    field(t("make.text"), text),
    field(t("make.task"), task),
    ...Object.values(parts),
    h("div", { class: "row" }, h("button", { class: "primary" }, t("make.save"))),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    // The browser takes a field of spaces for a filled one.
    for (const each of [...form.querySelectorAll("textarea"), ...form.querySelectorAll("input")])
      each.value = each.value.trim();
    if (!form.reportValidity()) return;
    box.close();
    save({
      ...note,
      text: text.value,
      question: kind() === "question" ? question.read() : undefined,
      turn: kind() === "turn" ? moves.valueAsNumber : undefined,
      yourCode: kind() === "yourCode" ? { exercise: Number(exercise.value) || undefined } : undefined,
    });
  };
  const box = dialog(t("make.stop", { number }), form);
  const closing = new AbortController();
  box.onclose = () => closing.abort();
  showOnce(box);

  readyMade = await engineQuestions(note, closing.signal);
  const options = readyMade.map(({ text }, value) => h("option", { value }, text));
  if (options.length) task.append(h("optgroup", { label: t("make.readyMade") }, ...options));
}
