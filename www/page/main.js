// dist/page.js: the full page, built on the same element that a blog gets.
import { addAbout } from "./features/about/index.js";
import { addDiagrams } from "./features/diagrams/index.js";
import { addEditor } from "./features/editor/index.js";
import { addLanguages } from "./features/languages/index.js";
import { addLessons } from "./features/lessons/index.js";
import { addListings } from "./features/listings/index.js";
import { addPredict } from "./features/predict/index.js";
import { addPresenter } from "./features/presenter/index.js";
import { addPuzzles } from "./features/puzzles/index.js";
import { addRace } from "./features/race/index.js";
import { addShare } from "./features/share/index.js";
import { addWelcome } from "./features/welcome/index.js";
import { addWorksheet } from "./features/worksheet/index.js";
import { addYourCode } from "./features/your-code/index.js";
import { addYourTurn } from "./features/your-turn/index.js";
import { App } from "./shell/app.js";
import { ignoreStraySecondClicks } from "./shell/double-click.js";
import { showFirstBoard } from "./shell/first-board.js";
import { keepHistory } from "./shell/history.js";
import { addOptions } from "./shell/options.js";
import { nextFrame, nextTask } from "./shell/tasks.js";

/** Each adds a feature's buttons, and says when to load the rest of it. */
const FEATURES = [
  addAbout,
  addDiagrams,
  addEditor,
  addLanguages,
  addLessons,
  addListings,
  addPredict,
  addPresenter,
  addPuzzles,
  addRace,
  addShare,
  addWelcome,
  addWorksheet,
  addYourCode,
  addYourTurn,
];

/** Each stage is a task of its own, so that none blocks the page for long. */
async function start() {
  const element = await showFirstBoard();
  // In a browser that cannot run it, the player says why, and there is nothing more to offer.
  if (!element) return;

  ignoreStraySecondClicks();
  const app = new App(element);
  for (const add of FEATURES) add(app);
  addOptions(app);
  await nextTask();
  keepHistory(app);
  app.layout.showHeader();
  await nextFrame();
  element.removeAttribute("class");
  app.player.fitToWindow();
  await app.settled();
  document.body.dataset.ready = "";
}

start();
