import { label } from "../../shell/text.js";
import { button } from "../../shell/widgets.js";

/** @param {import("../../shell/app.js").App} app */
export function addYourCode(app) {
  app.views.add("your-code", () => import("./view.js"));
  app.layout.add(
    "more",
    10,
    button(label("yourCode"), () => app.go({ "your-code": 1 })),
  );
  app.textOpeners.push(async (text) => Boolean((await app.whenLoaded(import("./arrivals.js")))?.claim(app, text)));
}
