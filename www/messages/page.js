// Each file in page/ holds the words of one feature, and arrives with that feature's script.
import { english } from "./catalogue.js";

/** @param {import("./catalogue.js").Messages} messages */
export const addMessages = (messages) => void Object.assign(english, messages);
