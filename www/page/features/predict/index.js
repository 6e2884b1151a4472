import { label } from "../../shell/text.js";
import { button } from "../../shell/widgets.js";

/** Short enough to read out to a class. */
export const newSeed = () => Math.floor(Math.random() * 1e6);

/** @param {import("../../shell/app.js").App} app */
export function addPredict(app) {
  app.views.add("predict", () => import("./predict.js"));
  // A student who looks at the player and comes back is still on the class's questions.
  const open = () => app.go({ predict: app.state.memory.quiz?.seed ?? newSeed() });
  app.layout.add("more", 20, button(label("predict"), open));
}
