// What a student and a teacher hand each other: the class link, and the result code.
import { h } from "../../../player/api.js";
import { merged } from "../../state.js";
import { copyButton } from "../handover.js";
import { writeLink } from "../link-format.js";
import { t } from "../text.js";
import { field } from "../widgets.js";
import { LONGEST_NAME, writeCode } from "./result-code.js";
/** @import { App } from "../app.js" */
/** @import { Changes } from "../../state.js" */

/**
 * A button that copies the link to what is on show, less the teacher's own place and presenter mode.
 * @param {App} app
 * @param {() => Changes} [changes]
 */
export const classLinkButton = (app, changes = () => ({})) =>
  copyButton(t("card.copyLink"), () => {
    const link = writeLink(merged(app.state, { step: null, present: null, ...changes() }));
    return new URL(`#${link}`, location.href).href;
  });

/**
 * Asks for the student's name, and then shows the code of their result.
 * @param {App} app
 * @param {Omit<import("./result-code.js").Result, "name">} result
 */
export function handInForm(app, result) {
  const input = h("input", { autocomplete: "name", maxlength: LONGEST_NAME });
  const code = h("code");
  const copy = copyButton(t("handIn.copy"), () => code.textContent ?? "");
  const codeRow = h("div", { class: "result-code" }, code, copy);

  function showCode() {
    const name = input.value.trim().replace(/\s+/g, " ").normalize();
    codeRow.hidden = !name;
    code.textContent = name && writeCode({ ...result, name });
  }
  input.value = app.state.memory.studentName ?? "";
  input.oninput = () => {
    app.set({ memory: { studentName: input.value } });
    showCode();
  };
  // The field lies inside the player, which would take its spaces and arrows for its own keys.
  input.onkeydown = (event) => event.stopPropagation();
  showCode();
  return h("div", { class: "hand-in" }, field(t("handIn.name"), input), codeRow);
}
