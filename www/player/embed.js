// dist/sudoku-steps.js. It has no race, so a <sudoku-race> names the file that has one.
import { describeError, translator } from "../messages/catalogue.js";
import { defineOnce, h } from "./dom.js";
import { Base, defineElement } from "./element.js";
import { needsFullFile } from "./settings.js";
import { languageOf } from "./surroundings.js";

class MissingRace extends Base {
  connectedCallback() {
    if (this.shadowRoot) return;
    const error = needsFullFile("<sudoku-race>");
    const message = describeError(error, translator(languageOf(this)));
    this.attachShadow({ mode: "open" }).append(h("p", { role: "alert" }, message));
    this.dispatchEvent(new CustomEvent("error", { detail: { code: error.code, message } }));
  }
}

defineElement();
defineOnce("sudoku-race", MissingRace);
