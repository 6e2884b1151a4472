// Jumps to a step that has to be looked for. A cursor looks, so the viewer moves only if there is such a step.
// Each look is bounded by a count of steps and never by time, so a jump lands in the same place on any device.
/** @import { Search } from "../engine/types.js" */
/** @import { Playback } from "./playback.js" */

/** @typedef {Promise<boolean>} Jump False if there is no such step. A jump that the viewer stops has nothing to say. */

/**
 * To the next or the previous step of a kind.
 * @param {Playback} playback
 * @param {"backtrack" | "solved"} kind
 * @param {1 | -1} direction
 * @returns {Jump}
 */
export const jumpToKind = (playback, kind, direction) =>
  jump(playback, async (cursor) => {
    const count = playback.countAfter(kind, direction);
    if (!(await playback.move(cursor, kind, count, playback.range))) return;
    return cursor.step()?.kind === kind && cursor.counts()[kind] === count ? cursor.position() : null;
  });

/**
 * To where the oldest doomed digit is erased. If none is doomed, the same is done at the next dead end.
 * @param {Playback} playback
 * @returns {Jump}
 */
export const skipDeadEnd = (playback) =>
  jump(playback, async (cursor) => {
    const last = Math.min(playback.position + playback.description.horizon, playback.range[1]);
    for (;;) {
      const [position, stack, counts] = [cursor.position(), cursor.stack(), cursor.counts()];
      // A digit is doomed if it is erased before the next solution, and was no part of an earlier one.
      if (!(await playback.move(cursor, "solved", counts.solved, [0, position]))) return;
      const solvedAt = cursor.position();
      if (!(await playback.move(cursor, "solved", counts.solved + 1, [0, last]))) return;
      const later = cursor.stack();
      const doomed = stack.find(({ level, began }) => began > solvedAt && began !== later[level]?.began);
      if (doomed) return cursor.barAt(position, doomed.level, Infinity)?.ended ?? null;

      if (!(await playback.move(cursor, "backtrack", counts.backtrack + 1, [0, last]))) return;
      if (cursor.counts().backtrack === counts.backtrack) return null;
      if (cursor.position() > position + 1) cursor.back();
    }
  });

/**
 * @param {Playback} playback
 * @param {(cursor: Search) => Promise<number | null | undefined>} find Gives null for none, and nothing if stopped.
 * @returns {Jump}
 */
async function jump(playback, find) {
  const cursor = playback.search.cursor();
  const position = await find(cursor).finally(() => cursor.free());
  if (typeof position === "number") playback.go("steps", position);
  return position !== null;
}
