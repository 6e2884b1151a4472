import { label } from "../../shell/text.js";
import { button } from "../../shell/widgets.js";

/** @param {import("../../shell/app.js").App} app */
export function addShare(app) {
  const share = async () => (await app.whenLoaded(import("./dialog.js")))?.openDialog(app);
  app.layout.add("tools", 50, button(label("share.title"), share));
}
