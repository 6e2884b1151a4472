// Keeps the state in the address and the browser's history, and its memory in the tab's storage.
import { openSearch, readPlain } from "../../engine/search.js";
import { PANELS, motionIsWelcome } from "../../player/api.js";
import { FIRST_STATE, merged, panelsOf, viewOf } from "../state.js";
import { badLinkValue, readLink, writeLink } from "./link-format.js";
import { preferredLanguage } from "./preferred-language.js";
import { puzzleChanges } from "./puzzle-fields.js";
import { keepInTab, recallInTab } from "./storage.js";
import { t } from "./text.js";
/** @import { Failure, Unit } from "../../engine/types.js" */
/** @import { State } from "../state.js" */
/** @import { App } from "./app.js" */

/** Browsers refuse to change the address much more often than this, in milliseconds. */
const WRITE_EVERY_MS = 350;

/**
 * The state that an address names, with the checks that need the engine and the features.
 * @param {App} app
 * @param {string} hash
 */
function stateAt(app, hash) {
  if (hash.length < 2) return FIRST_STATE;
  const state = readLink(hash);
  const puzzle = readPlain(state.puzzle, state.symbols?.match(/\S+/g) ?? []);
  const order = /** @type {Unit[] | undefined} */ (state.order?.match(/\S+/g) ?? undefined);
  // On an empty grid only the order can be refused.
  openSearch(readPlain("0".repeat(16)), { order }).free();
  const unknown = panelsOf(state).find((name) => !PANELS.includes(name) && !app.offeredPanels.has(name));
  if (unknown) throw badLinkValue("panels", unknown);
  return merged(state, puzzleChanges({ ...puzzle, name: state.name }));
}

/**
 * @param {App} app
 * @param {string} hash
 * @param {State["memory"]} [memory] Given at the start, when a damaged address has no state on show to leave alone.
 */
function openAddress(app, hash, memory) {
  let state;
  try {
    state = stateAt(app, hash);
  } catch (error) {
    if (memory) app.replace(merged(FIRST_STATE, { lang: preferredLanguage(), memory }));
    return app.reportDamagedLink(/** @type {Failure} */ (error));
  }
  memory ??= app.state.memory;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const step = Number(state.step ?? state.from ?? 0);
  app.replace(merged(state, { autoplay: false, lang: state.lang ?? preferredLanguage(), memory })).then((arrived) => {
    const length = app.element.position;
    if (arrived && length < step) app.notify(t("error.link-step", { step, length }));
  });
  if (state.autoplay && !viewOf(state) && motionIsWelcome()) app.element.play();
  app.dispatchEvent(new Event("arrived"));
}

/** A reload takes its address before the page can write it once more, so the page keeps its last link in the tab. */
function takeUpLateLink() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const link = recallInTab("late-link");
  keepInTab("late-link", undefined);
  if (link && navigation?.type === "reload") history.replaceState(null, "", `#${link}`);
}

/**
 * Opens the address, and then keeps it up to date. Call it once every feature has been added.
 * @param {App} app
 */
export function keepHistory(app) {
  let written = "";
  /** Whether the page wrote the address, and not whoever made the link. */
  let isOurs = false;
  let resting = false;
  /** Whether the next address is a new entry of the history. */
  let leaving = false;
  /** Until something changes, the address stays as it came, so that a damaged one can be mended. */
  const acceptAddress = () => ([written, isOurs] = [writeLink(app.state), false]);

  function write() {
    const link = writeLink(app.state);
    if (link !== written) {
      history[leaving ? "pushState" : "replaceState"](null, "", `#${link}`);
      [written, isOurs] = [link, true];
    }
    leaving = false;
  }

  function writeSoon() {
    if (resting || writeLink(app.state) === written) return;
    write();
    resting = true;
    setTimeout(() => {
      resting = false;
      writeSoon();
    }, WRITE_EVERY_MS);
  }

  takeUpLateLink();
  openAddress(app, location.hash, Object(recallInTab("memory")));
  acceptAddress();

  app.addEventListener("refused", acceptAddress);
  app.addEventListener("leaving", () => {
    if (leaving) return;
    write();
    leaving = true;
    queueMicrotask(write);
  });
  let keptMemory = app.state.memory;
  app.addEventListener("change", () => {
    const { memory } = app.state;
    if (Object.keys(memory).some((name) => memory[name] !== keptMemory[name])) keepInTab("memory", memory);
    keptMemory = memory;
    queueMicrotask(writeSoon);
  });
  app.player.afterPaint(writeSoon);
  addEventListener("beforeunload", () => {
    write();
    // Also if the address is up to date, since it may have been written just after the reload took it.
    keepInTab("late-link", isOurs ? written : undefined);
  });
  addEventListener("hashchange", ({ newURL }) => {
    // Not the address as it is now, which a run in play may already have written over.
    openAddress(app, new URL(newURL).hash);
    acceptAddress();
  });
}
