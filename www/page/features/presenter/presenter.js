// Presenter mode. It is a mode of the page and not a view, so a lesson or a quiz can be presented too.
import "./presenter.css";
import { h, setPresenting } from "../../../player/api.js";
import { isShortcut } from "../../shell/keys.js";
import { label } from "../../shell/text.js";
import { button } from "../../shell/widgets.js";
import { showKeys } from "./keys.js";

/** @type {Record<string, string>} A clicker sends these keys, which then step the run wherever the focus is. */
const CLICKER = { PageDown: "ArrowRight", PageUp: "ArrowLeft" };

/** @param {import("../../shell/app.js").App} app */
export function start(app) {
  const stop = () => app.set({ present: false });
  const tools = h(
    "div",
    { class: "presenter-tools" },
    button(label("keys.title"), showKeys),
    button(label("present.leave"), stop),
  );
  app.layout.stage.after(tools);

  app.watch(({ present }) => {
    if (Boolean(present) === document.body.hasAttribute("data-presenting")) return;
    document.body.toggleAttribute("data-presenting", Boolean(present));
    setPresenting(app.element, Boolean(present));
    app.player.repaint();
    // The focus may be on something that has just been hidden.
    if (document.activeElement?.closest("header,.presenter-tools")) app.element.focus({ preventScroll: true });
  });
  // Captions name cells by row and column, and nobody at the back of the room can count them in time.
  app.player.amend((moment) => (app.state.present ? { ...moment, coordinates: moment.coordinates ?? 1 } : moment));
  app.keys.add("mode", (event) => {
    if (!app.state.present || isShortcut(event)) return false;
    if (event.key === "Escape") stop();
    else if (event.key in CLICKER && !app.layout.stage.hidden) app.player.press(CLICKER[event.key]);
    else return false;
    return true;
  });
}
