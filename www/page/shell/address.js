// Keeps the page's address and what is on screen the same, in both directions.
import { describeError } from "../../messages/catalogue.js";
import { PANELS } from "../../player/settings.js";
import { t } from "../text.js";
import { DEFAULT_PANELS } from "./app.js";
import { badLinkValue, fieldsOf, readLink } from "./link-format.js";
/** @import { App } from "./app.js" */

/** Browsers refuse to change the address much more often than this, in milliseconds. */
const WRITE_EVERY_MS = 350;

/**
 * The fields of a link to what is on screen.
 * @param {App} app
 */
export function linkFieldsOf(app) {
  const { element, player, panels } = app;
  const fields = fieldsOf(element);
  const seeking = player.playback?.seeking ?? Infinity;
  const step = seeking < Infinity ? seeking : (player.playback?.position ?? 0);
  if (app.name) fields.set("name", app.name);
  if (step !== player.settings.from) fields.set("step", String(step));
  if (String([...panels].sort()) !== String([...DEFAULT_PANELS].sort())) fields.set("panels", panels.join(" "));
  if (player.hindsight) fields.set("hindsight", "1");
  for (const [name, field] of app.linkFields) {
    const value = field.read();
    if (value !== null) fields.set(name, value);
  }
  return fields;
}

/** @param {App} app */
function restore(app) {
  try {
    const { fields, isOn, attributes, puzzle, panels, step } = readLink(location.hash);
    const unknown = panels?.find((name) => !PANELS.includes(name) && !app.offeredPanels.has(name));
    if (unknown) throw badLinkValue("panels", unknown);
    const hindsight = isOn("hindsight");

    app.closeView();
    app.player.hindsight = hindsight;
    app.panels = panels ?? DEFAULT_PANELS;
    app.load({ ...puzzle, name: fields.get("name") ?? undefined }, attributes);
    const { playback } = app.player;
    playback?.go("steps", step).then((arrived) => {
      if (arrived && playback.position < step) app.notify(t("error.link-step", { step, length: playback.position }));
    });
    for (const [name, field] of app.linkFields) field.write(fields.get(name));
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
  if (location.hash.length > 1) restore(app);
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
  addEventListener("beforeunload", writeNow);
  addEventListener("hashchange", () => {
    if (location.hash.length > 1) restore(app);
    written = `#${linkFieldsOf(app)}`;
  });
}
