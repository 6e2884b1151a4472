// Every way to bring a puzzle: the menu, the editor, a paste or a drop, and the list of a collection.
import { addCollection } from "./collection.js";
import { addEditor } from "./editor.js";
import { listenForArrivals, startIntake } from "./intake.js";
import { addPuzzleMenu } from "./puzzle-menu.js";

/** @param {import("../shell/app.js").App} app */
export function addBring(app) {
  const editor = addEditor(app);
  const collection = addCollection(app);
  const intake = startIntake(app, editor, collection);
  addPuzzleMenu(app, intake, collection.shortcut);
  listenForArrivals(intake);
}
