// Keeps the page's address and what is on screen the same, in both directions.
import { openSearch, readPlain } from "../../engine/search.js";
import { describeError } from "../../messages/catalogue.js";
import { PANELS } from "../../player/settings.js";
import { motionIsWelcome } from "../../player/surroundings.js";
import { setWords } from "../share/own-words.js";
import { t } from "../text.js";
import { DEFAULT_PANELS } from "./app.js";
import { badLinkValue, fieldsOf, readLink, wordFieldsOf } from "./link-format.js";
/** @import { App } from "./app.js" */

/** Browsers refuse to change the address much more often than this, in milliseconds. */
const WRITE_EVERY_MS = 350;

/**
 * The fields of a link to what is on screen.
 * @param {App} app
 * @param {Element} [element] Another player of the same run, to take the settings from.
 * @param {string[]} [panels]
 */
export function linkFieldsOf(app, element = app.element, panels = app.panels) {
  const { player, step } = app;
  const fields = fieldsOf(element);
  if (app.name) fields.set("name", app.name);
  if (step !== player.settings.from) fields.set("step", String(step));
  if (String([...panels].sort()) !== String([...DEFAULT_PANELS].sort())) fields.set("panels", panels.join(" "));
  if (element.hasAttribute("autoplay")) fields.set("autoplay", "1");
  if (player.hindsight) fields.set("hindsight", "1");
  if (player.playback?.pauseAtStall) fields.set("pause-at-stall", "1");
  for (const [name, field] of app.linkFields) {
    const value = field.read();
    if (value !== null) fields.set(name, value);
  }
  for (const [name, text] of wordFieldsOf(player.settings)) fields.set(name, text);
  return fields;
}

/**
 * @param {App} app
 * @param {string} hash
 */
function restore(app, hash) {
  try {
    const { fields, isOn, attributes, settings, words, panels, step, autoplay } = readLink(hash);
    const puzzle = readPlain(settings.text, settings.symbols);
    // Validation takes any givens, so only the order can be refused here.
    openSearch(puzzle, { method: "validate", order: settings.order }).free();
    const unknown = panels?.find((name) => !PANELS.includes(name) && !app.offeredPanels.has(name));
    if (unknown) throw badLinkValue("panels", unknown);
    const [hindsight, pauseAtStall] = [isOn("hindsight"), isOn("pause-at-stall")];

    app.closeView();
    app.player.hindsight = hindsight;
    app.panels = panels ?? DEFAULT_PANELS;
    app.load({ ...puzzle, name: fields.get("name") ?? undefined }, attributes);
    setWords(app.element, words);
    const { playback } = app.player;
    if (playback) playback.pauseAtStall = pauseAtStall;
    playback?.go("steps", step).then((arrived) => {
      // A field of the link may have opened another run, and freed this one.
      if (playback !== app.player.playback) return;
      if (arrived && playback.position < step) app.notify(t("error.link-step", { step, length: playback.position }));
    });
    for (const [name, field] of app.linkFields) field.write(fields.get(name));
    if (autoplay && !app.view && motionIsWelcome()) playback?.play();
  } catch (error) {
    const reason = describeError(/** @type {import("../../engine/types.js").Failure} */ (error), t);
    app.notify(t("link.damaged", { reason }));
  }
}

/**
 * Opens the address, then follows the page. Call it once every feature has added its fields.
 * @param {App} app
 */
export function keepAddress(app) {
  if (location.hash.length > 1) restore(app, location.hash);
  // Until something changes, the address stays as it came, so that a damaged one can be mended.
  let written = `#${linkFieldsOf(app)}`;
  let resting = false;
  const write = () => {
    const hash = `#${linkFieldsOf(app)}`;
    if (resting || hash === written) return;
    history.replaceState(null, "", (written = hash));
    resting = true;
    setTimeout(() => {
      resting = false;
      write();
    }, WRITE_EVERY_MS);
  };
  const writeNow = () => {
    resting = false;
    write();
  };
  app.addEventListener("change", () => queueMicrotask(write));
  app.player.watchers.add(() => resting || write());
  // The player's own tick boxes change no attribute.
  app.element.addEventListener("input", () => setTimeout(write));
  addEventListener("beforeunload", writeNow);
  addEventListener("hashchange", ({ newURL }) => {
    // Not the address as it is now, which a run in play may already have written over.
    const { hash } = new URL(newURL);
    if (hash.length > 1) restore(app, hash);
    written = `#${linkFieldsOf(app)}`;
  });
}
