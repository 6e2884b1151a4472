import { METHODS, METHOD_NAMES } from "../../../engine/methods.js";
import { label } from "../../shell/text.js";
import { button } from "../../shell/widgets.js";

/** @param {import("../../shell/app.js").App} app */
export function addRace(app) {
  const race = METHOD_NAMES.filter((name) => METHODS[name].searches).join(" ");
  app.views.add("race", () => import("./race.js"));
  app.layout.add(
    "more",
    30,
    button(label("race"), () => app.go({ race })),
  );
}
