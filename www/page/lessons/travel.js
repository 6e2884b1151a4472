// Puts the player where a note wants it, and puts it back when the lesson ends.
import { clamp } from "../../player/dom.js";
import { motionIsWelcome } from "../../player/surroundings.js";
import { presetOf } from "../presets.js";
import { t } from "../text.js";
/** @import { App } from "../shell/app.js" */
/** @import { Note } from "./format.js" */

/** A move of up to this many steps is played. A longer one is a jump. */
const LONGEST_WALK = 24;
const WALK_MS = 2500;
/** The least and the most time for a step. Any faster, and its effects would flash. */
const [QUICKEST_MS, SLOWEST_MS] = [170, 450];
/** The element's attributes that a lesson sets, apart from the puzzle and the panels. */
const SETTINGS = ["method", "all", "order", "speed", "duration", "from", "to", "loop", "skip-rejects"];

/**
 * @param {App} app
 * @param {Note} note
 */
export function showsRunOf(app, { puzzle, method, all }) {
  const { cells } = app.puzzle;
  const { settings } = app.player;
  return (
    String(cells) === String(puzzle.cells) && settings.method === method && settings.all === all && !settings.order
  );
}

/**
 * @param {App} app
 * @param {Note} note
 * @param {boolean} fresh Whether to load its run even if that is on show, to clear the viewer's settings.
 * @returns {boolean} Whether the run was loaded.
 */
export function setUp(app, note, fresh) {
  const { puzzle, method, all, panels, hindsight } = note;
  const load = fresh || !showsRunOf(app, note);
  if (load) {
    const cleared = Object.fromEntries(SETTINGS.map((name) => [name, false]));
    const speed = (method === "backtracking" && presetOf(puzzle)?.speed) ?? false;
    // A preset's own name, such as "No solution", would spoil the story.
    const name = t("lesson.puzzle", { size: puzzle.size });
    app.load({ ...puzzle, name }, { ...cleared, method, all, speed });
  }
  app.player.hindsight = hindsight;
  app.panels = ["controls", "caption", ...panels];
  return load;
}

/**
 * Goes to a step, showing those on the way if they are few. Any other move of the run ends it.
 * @param {App} app
 * @param {number} step
 * @param {boolean} walk
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether it went as far as it could.
 */
export async function travel({ player }, step, walk, signal) {
  const { playback } = player;
  if (!playback) return false;
  playback.stop();
  const distance = step - playback.position;
  if (walk && distance <= LONGEST_WALK && motionIsWelcome()) {
    for (let position = playback.position + 1; position < step; position++) {
      await playback.go("steps", position);
      await new Promise((done) => setTimeout(done, clamp(WALK_MS / distance, QUICKEST_MS, SLOWEST_MS)));
      if (signal.aborted || player.playback !== playback) return false;
      if (playback.playing || playback.position !== position) return false;
    }
  }
  return playback.go("steps", step);
}

/**
 * Notes how the viewer has the player.
 * @param {App} app
 * @returns {(keepPuzzle: boolean) => void} Puts it all back, or only the panels.
 */
export function remember(app) {
  const { element, player, panels, name } = app;
  const { hindsight } = player;
  const puzzle = { ...app.puzzle, name };
  const position = app.step;
  const attributes = Object.fromEntries(SETTINGS.map((key) => [key, element.getAttribute(key) ?? false]));
  // The line-by-line pace switches itself off with the code panel.
  const pace = app.linkFields.get("line");
  const line = pace?.read() ?? null;
  return (keepPuzzle) => {
    player.hindsight = hindsight;
    app.panels = panels;
    if (keepPuzzle) return;
    app.load(puzzle, attributes);
    player.playback?.go("steps", position);
    pace?.write(line);
  };
}
