// The ways to share that hand over a file.
import { h, setText } from "../../player/dom.js";
import { playerOf } from "../../player/element.js";
import { FASTEST_EXPLAINED } from "../../player/moment.js";
import { button, field, select } from "../shell/widgets.js";
import { t } from "../text.js";
import { MOST_FRAMES, lastStepOf, momentOf, seek } from "./clip.js";
import { MOST_ROWS, csvFile } from "./csv.js";
import { exporter } from "./exporter.js";
import { gifFile } from "./gif.js";
import { offlineFile } from "./offline.js";
import { composeSheet } from "./sheet.js";
import { pngFile, svgFile } from "./stills.js";
/** @import { Pane, Sharing } from "../share/dialog.js" */

const WIDTHS = [320, 480, 720, 960];
const SPEEDS = [0.5, 1, 2, 4, 10, 25];

/** @type {(sharing: Sharing) => Pane} */
export function gifPane(sharing) {
  const player = playerOf(sharing.preview);
  const { content, run } = exporter(sharing);
  const width = select(WIDTHS.map((pixels) => [String(pixels), t("export.pixels", { pixels })]));
  const speed = select(
    SPEEDS.map((count) => [String(count), t("speed.value", { count })]),
    show,
  );
  [width.value, speed.value] = ["480", "1"];
  const plan = h("p", { class: "hint" });

  function show() {
    const { settings, playback } = player;
    const length = playback?.search.length();
    const last = Math.min(lastStepOf(settings), length ?? Infinity);
    const steps = Math.max(0, last - settings.from);
    const values = { steps, last, most: MOST_FRAMES, seconds: Math.ceil(steps / Number(speed.value)) };
    const open = !length && settings.to === Infinity;
    const kind = open ? "open" : settings.skipRejects ? "moves" : steps >= MOST_FRAMES ? "sampled" : "whole";
    const fast = Number(speed.value) > FASTEST_EXPLAINED ? ` ${t("export.plan.fast")}` : "";
    setText(plan, t(`export.plan.${kind}`, values) + fast);
  }
  player.watchers.add(show);

  const save = () =>
    run(function* (clip) {
      const { file, frames, sampled } = yield* gifFile(clip, {
        width: Number(width.value),
        speed: Number(speed.value),
      });
      return { file, ending: ".gif", remark: t(sampled ? "export.sampled" : "export.frames", { count: frames }) };
    });
  const fields = h("div", { class: "fields" }, field(t("export.width"), width), field(t("speed"), speed));
  return { content: [fields, plan, button(t("export.gif"), save, { class: "primary" }), ...content], show };
}

/** @type {(sharing: Sharing) => Pane} */
export function filesPane(sharing) {
  const { app, preview } = sharing;
  const player = playerOf(preview);
  const { content, run } = exporter(sharing);
  const position = () => player.playback?.position ?? 0;

  /** @type {(kind: string, draw: typeof svgFile | typeof pngFile) => Parameters<typeof run>[0]} */
  const still = (kind, draw) =>
    function* (clip) {
      yield* seek(clip.search, position(), 0);
      const moment = momentOf(clip);
      const drawn = draw(composeSheet(moment, clip, { length: clip.length }));
      return Promise.resolve(drawn).then((file) => ({ file, ending: `-step-${moment.position}.${kind}` }));
    };

  /** @type {Record<string, Parameters<typeof run>[0]>} */
  const makers = {
    svg: still("svg", svgFile),
    png: still("png", pngFile),
    *csv(clip) {
      const { file, cutAt } = yield* csvFile(clip);
      return { file, ending: ".csv", remark: cutAt ? t("export.csv.cut", { most: MOST_ROWS, step: cutAt }) : "" };
    },
    *html() {
      yield 0;
      return offlineFile(preview, app.title).then((file) => ({ file, ending: ".html" }));
    },
  };
  const cards = Object.entries(makers).map(([kind, make]) => {
    const [card, about] = [button("", () => run(make)), h("span")];
    card.append(h("b", {}, t(`export.${kind}`)), about);
    return { kind, about, item: h("li", {}, card) };
  });

  function show() {
    for (const { kind, about } of cards)
      setText(about, t(`export.${kind}.about`, { step: position(), most: MOST_ROWS }));
  }
  player.watchers.add(show);
  return { content: [h("ul", { class: "cards" }, ...cards.map(({ item }) => item)), ...content], show };
}
