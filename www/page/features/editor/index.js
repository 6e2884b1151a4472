import { label } from "../../shell/text.js";
import { button } from "../../shell/widgets.js";

/** @param {import("../../shell/app.js").App} app */
export function addEditor(app) {
  const load = () => import("./editor.js");
  app.views.add("edit", load);
  app.layout.add(
    "choosers",
    30,
    button(label("edit"), async () => (await app.whenLoaded(load()))?.edit(app)),
  );
}
