// Everything that sudoku-steps-full.js can say. A language's file in dist/lang holds these keys.
import editable from "./editable.js";
import methodNames from "./method-names.js";
import player from "./player.js";
import propagation from "./propagation.js";
import race from "./race.js";
import tree from "./tree.js";

/** @type {import("./catalogue.js").Messages} */
export default { ...player, ...editable, ...methodNames, ...propagation, ...race, ...tree };
