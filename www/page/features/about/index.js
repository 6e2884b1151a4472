// The line above the board: how many solutions the puzzle has, and what is special about it or about the method.
import { DEFAULT_METHOD } from "../../../engine/methods.js";
import { h, setText } from "../../../player/api.js";
import { presetWithText } from "../../presets.js";
import { label, t } from "../../shell/text.js";
import { liveVerdict } from "../../shell/verdict.js";
import { button } from "../../shell/widgets.js";

/** @param {import("../../shell/app.js").App} app */
export function addAbout(app) {
  const verdict = liveVerdict();
  const remark = h("span");
  app.layout.places.about.append(verdict.element, " ", remark);
  const glossary = () => app.whenLoaded(import("../../shell/glossary.js"));
  app.layout.add(
    "more",
    65,
    button(label("glossary"), async () => (await glossary())?.showGlossary()),
  );

  let [judged, remarked] = ["", ""];
  app.watch(async ({ puzzle, method = DEFAULT_METHOD }) => {
    if (judged !== puzzle) verdict.judge(app.puzzle);
    judged = puzzle;
    verdict.reword();
    const subject = String([puzzle, method, t.lang]);
    if (subject === remarked) return;
    remarked = subject;
    // A preset's line speaks of the default method.
    const preset = method === DEFAULT_METHOD && presetWithText(puzzle);
    if (preset) return setText(remark, t(`preset.${preset.id}.why`));
    const terms = await glossary();
    if (subject === remarked)
      remark.replaceChildren(...(terms?.withTerms(t(`about.${app.player.settings.method}`)) ?? []));
  });
}
