import { label } from "../../shell/text.js";
import { button } from "../../shell/widgets.js";

/** @param {import("../../shell/app.js").App} app */
export function addPresenter(app) {
  const showKeys = async () => (await app.whenLoaded(import("./keys.js")))?.showKeys();
  /** @param {boolean} present */
  const setPresenting = (present) => {
    app.set({ present });
    // At once, while the click still allows it. Where full screen is refused or missing, the mode fills the window.
    if (present) document.documentElement.requestFullscreen?.().catch(() => {});
  };
  // The mode and full screen end together, even before the mode's script has come.
  const leaveFullScreen = () => {
    if (document.fullscreenElement && !app.state.present) document.exitFullscreen().catch(() => {});
  };
  app.watch(leaveFullScreen);
  document.onfullscreenchange = () => (document.fullscreenElement ? leaveFullScreen() : setPresenting(false));
  app.layout.add(
    "more",
    50,
    button(label("present.title"), () => setPresenting(true)),
  );
  app.layout.add("more", 70, button(label("keys.title"), showKeys));
  app.keys.addLetter("?", showKeys);
  app.keys.addLetter("p", () => (app.state.present || !app.layout.stage.hidden) && setPresenting(!app.state.present));
  app.startWhen(
    (state) => state.present,
    () => import("./presenter.js"),
  );
}
