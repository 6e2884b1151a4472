// What the page offers around the player. Each is a function that adds itself to the app.
import { addLanguages } from "./languages.js";
import { addPresenter } from "./presenter/presenter.js";
import { addBring } from "./bring/bring.js";
import { addLessons } from "./lessons/lessons.js";
import { addPredict } from "./predict/predict.js";
import { addRace } from "./race/race.js";
import { addMatrix } from "./watch/matrix.js";
import { addTreeDiagram } from "./watch/tree-diagram.js";
import { addShare } from "./share/share.js";
import { addVerdict } from "./watch/verdict.js";
import { addRecursion } from "./recursion/recursion.js";
import { addWorksheet } from "./worksheet/worksheet.js";

/** @type {((app: import("./shell/app.js").App) => void)[]} */
export const FEATURES = [
  // Watching
  addVerdict,
  addLanguages,
  addTreeDiagram,
  addMatrix,
  addRace,

  // Bringing a puzzle
  addBring,

  // Sharing
  addShare,

  // Teaching
  addRecursion,
  addPresenter,
  addWorksheet,
  addPredict,
  addLessons,
];
