import { label } from "../../shell/text.js";
import { button } from "../../shell/widgets.js";

/** @param {import("../../shell/app.js").App} app */
export function addLessons(app) {
  const load = () => app.whenLoaded(import("./lesson-menu.js"));
  app.views.add("lesson", () => import("./lessons.js"));
  app.views.add("make", () => import("./maker/overview.js"));
  app.views.add("results", () => import("./results/results.js"));
  app.startWhen(
    (state) => state.memory.makingLesson,
    () => import("./maker/bar.js"),
  );
  app.layout.add(
    "more",
    10,
    button(label("lessons"), async () => (await load())?.showLessonMenu(app)),
  );
  app.textOpeners.push(async (text, fileName) => {
    const mayBeLesson = /\.lesson\.json$/i.test(fileName) || /^\s*\{|lesson/.test(text.slice(0, 1000));
    return mayBeLesson && Boolean((await load())?.takeText(app, text, fileName));
  });
}
