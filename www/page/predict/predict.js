// Predict mode: the run stops and asks what happens next.
import { linkFieldsOf } from "../shell/address.js";
import { copyButton } from "../shell/handover.js";
import { badLinkValue } from "../shell/link-format.js";
import { button } from "../shell/widgets.js";
import { t } from "../text.js";
import { blockStepping } from "./blinkers.js";
import { Card } from "./card.js";
import { Quiz } from "./quiz.js";
/** @import { Moment } from "../../player/moment.js" */

const newSeed = () => Math.floor(Math.random() * 1e6);

/** @param {import("../shell/app.js").App} app */
export function addPredict(app) {
  const { player } = app;
  let seed = 0;

  /** Without the step, which would be that of whichever question is up. */
  function classLink() {
    const fields = linkFieldsOf(app);
    fields.delete("step");
    return new URL(`#${fields}`, location.href).href;
  }

  /** @param {number} chosen */
  function open(chosen) {
    app.closeView();
    let { playback } = player;
    const left = { playback, position: app.step };
    /** @type {Quiz} */
    let quiz;
    // Other panels read the run at the moment's position, so that stays the true one.
    const blinker = (/** @type {Moment} */ { position }) => ({ ...quiz.shown, position });

    const card = new Card(app, {
      name: "predict",
      title: t("predict"),
      press(event) {
        blockStepping(event);
        const action = quiz.keys.get(event.key.toLowerCase());
        if (action) event.preventDefault();
        action?.();
      },
      closed() {
        quiz.stop();
        player.amendments.delete(blinker);
        player.playback?.go("steps", player.playback === left.playback ? left.position : player.settings.from);
      },
    });
    // The second half of a double click on Next would land on an answer to the next question.
    card.element.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
    const share = copyButton(t("predict.copy"), classLink);
    share.className = "share";
    card.element.append(share);

    /** @param {number} from */
    function start(from) {
      quiz?.stop();
      [seed, playback, quiz] = [from, player.playback, new Quiz(player, card)];
      quiz.sit(
        seed,
        button(t("predict.again"), () => start(newSeed()), { class: "primary" }),
      );
      app.changed();
    }
    start(chosen);
    player.amendments.add(blinker);
    // Another method is another run, with questions of its own.
    const follow = () => {
      player.sync();
      if (player.playback !== playback) start(seed);
    };
    app.addEventListener("change", follow, { signal: card.signal });
  }

  app.addTool("tools", 20, t("predict"), () => open(newSeed()));
  app.linkFields.set("predict", {
    read: () => (app.view?.name === "predict" ? String(seed) : null),
    write(value) {
      if (value === null) return;
      if (!/^\d{1,9}$/.test(value)) throw badLinkValue("predict", value);
      open(Number(value));
    },
  });
}
