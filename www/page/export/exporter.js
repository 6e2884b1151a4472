// Runs one export at a time, with a progress bar, a way to cancel, and a line that says how it went.
import { openSearch } from "../../engine/search.js";
import { h } from "../../player/dom.js";
import { playerOf } from "../../player/element.js";
import { download } from "../shell/handover.js";
import { button } from "../shell/widgets.js";
import { inSlices } from "../shell/work.js";
import { t } from "../text.js";
/** @import { Clip, Work } from "./clip.js" */

/** @typedef {{ file: Blob | null, ending: string, remark?: string }} Made The ending is that of the file's name. */

/** @param {import("../../player/settings.js").Settings} settings */
const isDark = ({ theme }) =>
  theme === "dark" || (theme === "auto" && matchMedia("(prefers-color-scheme:dark)").matches);

/** @param {import("../share/dialog.js").Sharing} sharing */
export function exporter({ app, preview, closed }) {
  let running = new AbortController();
  const progress = h("progress", { "aria-label": t("export.progress") });
  const cancel = button(t("export.cancel"), () => running.abort());
  const busy = h("div", { class: "row", hidden: true }, progress, cancel);
  const outcome = h("p", { role: "status" });
  closed.addEventListener("abort", () => running.abort());

  /**
   * @param {Work<Made | Promise<Made>>} work
   * @param {AbortSignal} signal
   */
  const finish = (work, signal) =>
    inSlices((ms) => {
      const deadline = performance.now() + ms;
      let turn;
      do turn = work.next();
      while (!turn.done && performance.now() < deadline);
      if (turn.done) return turn.value;
      // While the end of the range is being sought, there is no share to show.
      if (turn.value) progress.value = turn.value;
      return null;
    }, signal);

  /** @param {(clip: Clip) => Work<Made | Promise<Made>>} make */
  async function run(make) {
    const { puzzle, settings, playback, hindsight, t: words } = playerOf(preview);
    if (!puzzle || !playback) return void (outcome.textContent = t("export.noRun"));
    running.abort();
    const { signal } = (running = new AbortController());
    const opener = document.activeElement;
    // A search of its own, so that the preview can play on.
    const search = openSearch(puzzle, settings);
    const length = playback.search.length() ?? app.player.playback?.search.length();
    progress.removeAttribute("value");
    [busy.hidden, outcome.textContent] = [false, ""];

    let report = t("export.cancelled");
    try {
      const made = await finish(
        make({ search, puzzle, settings, hindsight, length, t: words, dark: isDark(settings) }),
        signal,
      );
      if (made && !signal.aborted) report = save(made, settings.method);
    } catch (error) {
      report = t("export.failed", { reason: /** @type {Error} */ (error).message });
    }
    search.free();
    if (signal !== running.signal) return;
    if (document.activeElement === cancel && opener instanceof HTMLElement) opener.focus();
    [busy.hidden, outcome.textContent] = [true, report];
  }

  return { content: [busy, outcome], run };
}

/**
 * @param {Made} made
 * @param {string} method
 */
function save({ file, ending, remark = "" }, method) {
  if (!file) throw new Error(t("export.noPicture"));
  const name = `sudoku-${method}${ending}`;
  download(name, file);
  return `${t("export.saved", { name, size: Math.ceil(file.size / 1000) })} ${remark}`;
}
