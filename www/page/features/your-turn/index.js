import { label } from "../../shell/text.js";
import { button } from "../../shell/widgets.js";

/** @param {import("../../shell/app.js").App} app */
export function addYourTurn(app) {
  app.views.add("turn", () => import("./your-turn.js"));
  // The student does a whole 4×4, and a stretch of a larger grid from the step on show.
  const start = () => (app.puzzle.size === 4 || app.element.position === app.element.length ? 0 : app.element.position);
  app.layout.add(
    "more",
    15,
    button(label("turn"), () => app.go({ turn: start() })),
  );
}
