// The words and the drawing of the methods that prune domains. It needs no DOM.
import { METHOD_NAMES, takesStep } from "../../engine/methods.js";
import { english } from "../../messages/catalogue.js";
import messages from "../../messages/propagation.js";
import { LOOKS } from "../looks.js";
import { describe } from "./captions.js";
import { drawDomains } from "./domains.js";

const wordings = [
  ["guess.lead", "choice.degree", "choice.lcv"],
  ["deduce.lead", "choice.degree", "choice.only"],
  ["guess.lead", "choice.tie", "choice.lowest"],
  ["backtrack.lead", "backtrack", "restored"],
  ["prune.lead", "prune.arc"],
];

export function registerPruningLook() {
  Object.assign(english, messages);
  for (const method of METHOD_NAMES) {
    if (takesStep(method, "prune")) LOOKS[method] = { describe, drawNotes: drawDomains, wordings };
  }
}
