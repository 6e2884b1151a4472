// A clicker sends PageDown and PageUp. While presenting they step the run, wherever the focus is.

/**
 * @param {import("../shell/app.js").App} app
 * @param {() => boolean} presenting
 */
export function listenToClicker(app, presenting) {
  const { player } = app;
  /** @param {KeyboardEvent} event */
  const step = (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    player.engaged = true;
    player.playback?.nudge(event.key === "PageDown" ? 1 : -1);
  };

  /** @param {KeyboardEvent} event */
  const notice = (event) => {
    if (!presenting() || (event.key !== "PageDown" && event.key !== "PageUp") || event.defaultPrevented) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog:modal") || (app.view && !app.view.withPlayer)) return;
    if (event.composedPath()[0] === player.timeline.slider) {
      // The slider would leap. Send the key from the page instead, where a lesson can still take it.
      event.preventDefault();
      event.stopImmediatePropagation();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: event.key, bubbles: true, cancelable: true }));
    } else {
      // Added only now, it comes after every other listener, so a lesson or a quiz has the first say.
      addEventListener("keydown", (later) => later === event && step(event), { once: true });
    }
  };
  addEventListener("keydown", notice, { capture: true });
}
