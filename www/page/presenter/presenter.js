// Presenter mode. It is a state of the page and not a view, so a lesson or a quiz can be presented too.
import { h } from "../../player/dom.js";
import { badLinkValue } from "../shell/link-format.js";
import { button } from "../shell/widgets.js";
import { t } from "../text.js";
import { listenToClicker } from "./clicker.js";
import { addKeyList } from "./keys.js";
import playerRules from "./player-layout.css";
import { onLetter } from "./shortcuts.js";

/** @param {import("../shell/app.js").App} app */
export function addPresenter(app) {
  const presenting = () => document.body.hasAttribute("data-presenting");
  const shadow = /** @type {ShadowRoot} */ (app.element.shadowRoot);
  const layout = new CSSStyleSheet();
  layout.replaceSync(playerRules);
  layout.disabled = true;
  shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, layout];

  /** @param {boolean} on */
  function present(on) {
    if (on === presenting()) return;
    document.body.toggleAttribute("data-presenting", on);
    layout.disabled = !on;
    // Where full screen is refused or missing, the mode fills the window.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    // The focus may be on something that has just been hidden.
    if (document.activeElement?.closest("header,.presenter-tools")) app.element.focus({ preventScroll: true });
    app.changed();
  }

  const tools = h(
    "div",
    { class: "presenter-tools" },
    button(t("keys.title"), addKeyList(app)),
    button(t("present.leave"), () => present(false)),
  );
  document.querySelector("main")?.append(tools);
  app.addTool("teach", 20, t("present.title"), () => present(true));
  onLetter("p", () => (presenting() || !app.view || app.view.withPlayer) && present(!presenting()));
  listenToClicker(app, presenting);
  addEventListener("keydown", (event) => {
    const taken = event.defaultPrevented || document.querySelector("dialog:modal,:popover-open");
    if (event.key === "Escape" && !taken) present(false);
  });
  // In full screen the browser keeps Escape for itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));

  app.linkFields.set("present", {
    read: () => (presenting() ? "1" : null),
    write(value) {
      if (value !== null && value !== "0" && value !== "1") throw badLinkValue("present", value);
      present(value === "1");
    },
  });
}
