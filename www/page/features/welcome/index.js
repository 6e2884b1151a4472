// The first view, for someone who came by no link: the board, one sentence, Play, and three ways on.
import "./welcome.css";
import { h } from "../../../player/api.js";
import { label } from "../../shell/text.js";
import { FIELDS, FIRST_STATE, keyOf } from "../../state.js";
import { showPreview } from "./preview.js";

/** A change to any other field is the viewer moving on. */
const MOVING_ON = FIELDS.filter((field) => field !== "lang" && field !== "theme");

/** @param {import("../../shell/app.js").App} app */
export function addWelcome(app) {
  /** @type {(name: string, element: HTMLElement) => HTMLElement} */
  const way = (name, element) => {
    element.append(h("b", {}, label(`welcome.${name}`)), h("span", {}, label(`welcome.${name}.about`)));
    return element;
  };
  /** @param {import("../../state.js").Changes} changes */
  const opener = (changes) => Object.assign(h("button", { type: "button" }), { onclick: () => app.go(changes) });
  const ways = h(
    "nav",
    { class: "ways-on", slot: "side" },
    way("learn", opener({ lesson: "backtrack" })),
    way("code", opener({ "your-code": 1 })),
    way("post", h("a", { href: "example.html" })),
  );

  /** @type {AbortController | null} */
  let welcoming = null;
  const hasMovedOn = () => app.element.playing || keyOf(app.state, MOVING_ON) !== keyOf(FIRST_STATE, MOVING_ON);

  /** @param {boolean} on */
  function welcome(on) {
    if (on === Boolean(welcoming)) return;
    welcoming?.abort();
    welcoming = on ? new AbortController() : null;
    app.player.setSparse(on);
    document.body.toggleAttribute("data-welcome", on);
    (on ? app.element : app.layout.places.below).append(ways);
    if (!welcoming) return;
    const { signal } = welcoming;
    const endIfMovedOn = () => hasMovedOn() && welcome(false);
    showPreview(app, hasMovedOn, signal);
    app.addEventListener("change", endIfMovedOn, { signal });
    app.player.afterPaint(endIfMovedOn, signal);
  }
  app.addEventListener("arrived", () => welcome(location.hash.length < 2 && !hasMovedOn()));
}
