// The part of a stop's form in which a question is written.
import { h, placeOf } from "../../../../player/api.js";
import { t } from "../../../shell/text.js";
import { field, select } from "../../../shell/widgets.js";
import { MOST_CHOICES } from "../format.js";
/** @import { Note, Question } from "../format.js" */

/** @param {Note} note */
export function questionFields(note) {
  const { size } = note.puzzle;
  const [text, reason] = [h("input", { required: true }), h("textarea", { required: true, rows: 2 })];
  const choices = h("textarea", { rows: 4 });
  const right = h("select", { required: true });
  const numbers = () => select(Array.from({ length: size }, (_, index) => [`${index + 1}`, `${index + 1}`]));
  const [row, column] = [numbers(), numbers()];
  const rightChoice = field(t("make.rightChoice"), right);
  const rightCell = h("div", { class: "row" }, field(t("make.rightRow"), row), field(t("make.rightColumn"), column));
  /** @type {Question | undefined} */
  let filled;

  const listed = () => choices.value.split("\n").flatMap((line) => line.trim() || []);

  function followChoices() {
    const [list, chosen, place] = [listed(), right.value, right.selectedIndex];
    const wasAsLong = right.options.length === list.length + 1;
    right.replaceChildren(h("option"), ...list.map((choice) => h("option", { value: choice }, choice)));
    // The right answer stays right while it is reworded, and while others are added or moved.
    right.selectedIndex = list.indexOf(chosen) + 1 || (wasAsLong ? place : 0);
    rightChoice.hidden = right.disabled = !list.length;
    rightCell.hidden = Boolean(list.length);
    const areValid = list.length !== 1 && list.length <= MOST_CHOICES && new Set(list).size === list.length;
    choices.setCustomValidity(areValid ? "" : t("make.badChoices", { count: MOST_CHOICES }));
  }
  choices.oninput = followChoices;
  followChoices();

  return {
    element: h(
      "fieldset",
      {},
      field(t("make.question"), text),
      field(t("make.choices"), choices),
      rightChoice,
      rightCell,
      field(t("make.reason"), reason),
    ),
    /** @param {Question} question */
    fill(question) {
      [text.value, reason.value, filled] = [question.text, question.reason, question];
      choices.value = question.choices?.map((choice) => choice.replaceAll("\n", " ")).join("\n") ?? "";
      followChoices();
      const place = placeOf(question.choices ? 0 : question.answer, size);
      [row.value, column.value] = [`${place.row}`, `${place.column}`];
      right.selectedIndex = question.choices ? question.answer + 1 : 0;
    },
    /** @returns {Question} */
    read() {
      const written = {
        text: text.value.trim(),
        reason: reason.value.trim(),
        choices: listed().length ? listed() : undefined,
        answer: listed().length ? right.selectedIndex - 1 : row.selectedIndex * size + column.selectedIndex,
      };
      const isKept = Object.entries(written).every(([name, value]) => `${value}` === `${Object(filled)[name]}`);
      return { ...written, step: filled?.step ?? note.step, readyMade: isKept ? filled?.readyMade : undefined };
    },
  };
}
