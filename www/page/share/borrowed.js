// In dist/share.js this stands in for the modules that the page has already: see scripts/lib/sharing.js.
import messages from "../../messages/page/share.js";

/** @type {import("./share.js").Bridge} */
export const bridge = Reflect.get(globalThis, "sudokuStepsSharing");
Object.assign(bridge.english, messages);

export const { UNITS, findClashes, homesOf, openSearch, playerOf, linkFieldsOf, t, setWords, wordsOf } = bridge;
