// dist/sudoku-steps-full.js. Its panels are registered first, because defining the element starts the figures.
import "./editable/panel.js";
import { defineElement } from "./element.js";
import { registerPropagation } from "./propagation/index.js";
import { defineRace } from "./race/element.js";
import { addTreePanel } from "./tree/panel.js";

addTreePanel();
registerPropagation();
defineElement();
defineRace();
