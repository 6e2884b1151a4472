// What the page adds to the code and stack panels: a program in place of the pseudocode, the line-by-line pace,
// and the variables and answers of the calls.
import "../../../messages/page/line-by-line.js";
import { METHODS } from "../../../engine/methods.js";
import { LinePace } from "../../../player/api.js";
import { languagesOf } from "../../shell/listings/languages.js";
import { RUN_FIELDS, keyOf, viewOf } from "../../state.js";
import { describeCalls, withReturningCall } from "./frames.js";
import { showStop, stopsAfter } from "./stops.js";

/** @param {import("../../shell/app.js").App} app */
export function start(app) {
  const { player } = app;
  const pace = new LinePace(app.element, stopsAfter);
  let isPaced = false;
  /** @type {typeof import("../../shell/listings/listing.js") | undefined} Loaded when a language is first chosen. */
  let listings;
  /** @type {{ key?: string, listing?: import("../../shell/listings/listing.js").Listing | null }} */
  let written = {};

  function currentListing() {
    const { state, puzzle } = app;
    const key = keyOf(state, [...RUN_FIELDS, "code"]);
    if (listings && key !== written.key) {
      written = { key, listing: listings.writeListing(state.code, { ...player.settings, puzzle }) };
    }
    return written.listing;
  }

  app.watch((state) => {
    isPaced = Boolean(state.line && !viewOf(state) && METHODS[player.settings.method].triesDigits);
    pace.apply(isPaced);
    if (isPaced) pace.index = Number(state.line);
    player.repaint();
  });
  app.readFromPlayer("line", () => (isPaced ? pace.index : undefined));
  app.startWhen(
    (state) => state.code,
    async () => {
      listings = await import("../../shell/listings/listing.js");
      return { start: () => player.repaint() };
    },
  );

  player.amend((moment) => {
    const stop = pace.apply(isPaced);
    const listing = currentListing();
    app.element.toggleAttribute("data-program", Boolean(listing));
    if (!languagesOf(moment.method).length) return moment;
    if (!moment.fast) {
      // Line by line, the return from a dead end has had stops of its own before the backtrack.
      const hasReturned = stop && moment.step?.kind === "backtrack";
      if (!hasReturned) moment = withReturningCall(moment, player);
      if (stop) moment = showStop(moment, stop);
    }
    moment = { ...moment, calls: describeCalls(moment, listing?.language) };
    return listings && listing ? listings.showListing(moment, listing, stop?.line) : moment;
  });
}
