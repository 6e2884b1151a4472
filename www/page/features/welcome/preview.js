// The first view's board plays the opening of the run once, and then rests, like the poster of a video.
import { captureMoment, motionIsWelcome } from "../../../player/api.js";
import { t } from "../../shell/text.js";

/** By this step the starter has been filled, erased and filled again, and a check has just failed. */
const POSTER_STEP = 23;
/** Motion that is over within five seconds needs no button to stop it. */
const STEP_MS = 200;

/**
 * The playhead stays at the start, so Play begins there.
 * @param {import("../../shell/app.js").App} app
 * @param {() => boolean} hasMovedOn
 * @param {AbortSignal} signal Ends it.
 */
export function showPreview({ player, puzzle }, hasMovedOn, signal) {
  let position = motionIsWelcome() ? 0 : POSTER_STEP;
  const timer = setInterval(() => {
    if (position === POSTER_STEP) return clearInterval(timer);
    position++;
    player.repaint();
  }, STEP_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  player.amend(
    (moment) => {
      if (hasMovedOn()) return moment;
      const shown = player.look((cursor) => {
        cursor.seek("steps", position, Infinity);
        return captureMoment(cursor, { ...moment, puzzle }, player.t);
      });
      /** @type {import("../../../player/api.js").Caption} */
      const caption = { lead: t("welcome.lead"), detail: t("welcome"), tone: "ink" };
      return { ...(shown ?? moment), position: moment.position, caption };
    },
    { signal },
  );
}
