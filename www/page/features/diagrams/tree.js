import { addTreePanel } from "../../../player/api.js";

/** @param {import("../../shell/app.js").App} app */
export function start(app) {
  addTreePanel();
  // The state has asked for the panel already. Now the player can be told.
  app.set({});
}
