// While Predict asks, the player shows the board and no more. predict.css hides every panel.
import { captureMoment, stillMoment } from "../../player/moment.js";
/** @import { Moment } from "../../player/moment.js" */
/** @import { Player } from "../../player/player.js" */
/** @import { Scene } from "./probe.js" */

/**
 * What to paint for a scene, which the player's run must stand at. With no scene it is the puzzle alone.
 * @param {Player} player
 * @param {Scene} [scene]
 * @returns {Moment}
 */
export function bareMoment({ playback, puzzle, settings: { method, all }, t }, scene) {
  const subject = { puzzle: /** @type {Moment["puzzle"]} */ (puzzle), method, all };
  /** @type {Moment} An empty caption also keeps the player's live region quiet. */
  const bare = { ...stillMoment(subject, t), caption: { lead: "", detail: "", tone: "ink" } };
  if (!scene || !playback) return bare;

  const { board, stack } = captureMoment(playback.search, subject, t, { fast: true });
  const { position, step = null, trial, pencil = [], ringed = [] } = scene;
  const moment = { ...bare, position, step, board, stack, ringed, marks: { ...bare.marks, pencil } };
  if (!trial) return moment;
  const proposal = { ...trial, guess: true };
  const bar = { ...proposal, level: stack.length, began: position, ended: null, sound: null };
  return { ...moment, step: { kind: "place", ...proposal }, stack: [...stack, bar] };
}

/**
 * Stops a key that would move the run. The board's own arrows, and Space on a button, still work.
 * @param {KeyboardEvent} event
 */
export function blockStepping(event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (event.key === " " && target.closest("button,summary,a")) return;
  if (/^( |k|Arrow(Left|Right)|Home|End|Page(Up|Down))$/.test(event.key)) event.preventDefault();
}
