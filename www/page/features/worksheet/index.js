import { label } from "../../shell/text.js";
import { button } from "../../shell/widgets.js";

/** @param {import("../../shell/app.js").App} app */
export function addWorksheet(app) {
  app.views.add("worksheet", () => import("./worksheet.js"));
  app.layout.add(
    "more",
    60,
    button(label("sheet.title"), () => app.go({ worksheet: true })),
  );
}
