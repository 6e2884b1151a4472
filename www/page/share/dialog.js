// dist/share.js, the Share dialog: what to share, a live preview of it, and the ways to hand it over.
import { h } from "../../player/dom.js";
import { playerOf } from "../../player/element.js";
import { filesPane, gifPane } from "../export/panes.js";
import { dialog } from "../shell/widgets.js";
import { t } from "../text.js";
import { bridge } from "./borrowed.js";
import { choices } from "./choices.js";
import { wordsOf } from "./own-words.js";
import { iframePane, linkPane, tagPane } from "./panes.js";
import { publicAddress } from "./public-address.js";
/** @import { App } from "../shell/app.js" */

/**
 * What the parts of one open dialog have in common.
 * @typedef {object} Sharing
 * @property {App} app
 * @property {HTMLElement} preview
 * @property {ReturnType<typeof publicAddress>} address
 * @property {() => void} refresh Brings the pane on show up to date.
 * @property {AbortSignal} closed
 */

/**
 * One way to share.
 * @typedef {object} Pane
 * @property {Node[]} content
 * @property {() => void} show Called while it is the one on show, after any change.
 * @property {boolean} [needsAddress]
 */

const WAYS = { link: linkPane, tag: tagPane, iframe: iframePane, gif: gifPane, files: filesPane };

/** @param {App} app */
function previewOf({ element, player }) {
  const preview = /** @type {typeof element} */ (element.cloneNode());
  preview.append(...wordsOf(element).map((child) => child.cloneNode(true)));
  preview.seek(player.playback?.position ?? 0);
  playerOf(preview).hindsight = player.hindsight;
  return preview;
}

/**
 * It is built anew each time, so that its preview costs nothing while it is closed.
 * @param {App} app
 */
function openDialog(app) {
  app.hold();
  const preview = previewOf(app);
  const side = h("div", { class: "stack" });
  const previewArea = h(
    "section",
    { class: "preview", "aria-label": t("share.preview") },
    h("h3", {}, t("share.preview")),
    preview,
  );
  const element = dialog(t("share.title"), h("div", { class: "columns" }, side, previewArea));
  element.classList.add("share");

  const closing = new AbortController();
  const address = publicAddress(refresh);
  const sharing = { app, preview, address, refresh, closed: closing.signal };
  const ways = Object.entries(WAYS).map(([name, makePane], index) => {
    const pane = makePane(sharing);
    const radio = h("input", { type: "radio", name: "way", value: name, checked: !index });
    radio.onchange = refresh;
    const where = h("p", {}, t(`share.${name}.where`));
    return { pane, radio, area: h("div", { class: "stack", "data-way": name }, where, ...pane.content) };
  });

  function refresh() {
    for (const { pane, radio, area } of ways) {
      area.hidden = !radio.checked;
      if (!radio.checked) continue;
      address.element.hidden = !(address.local && pane.needsAddress);
      pane.show();
    }
  }

  const labels = ways.map(({ radio }) => h("label", {}, radio, t(`share.${radio.value}`)));
  const picker = h("div", { class: "ways", role: "radiogroup", "aria-label": t("share.ways") }, ...labels);
  const handover = h("fieldset", { class: "stack" }, picker, address.element, ...ways.map(({ area }) => area));
  side.append(
    choices(sharing, (usable) => (handover.disabled = !usable)),
    handover,
  );

  const observer = new MutationObserver(refresh);
  observer.observe(preview, { attributes: true });
  addEventListener("hashchange", () => element.close(), { signal: closing.signal });
  element.onclose = () => {
    closing.abort();
    observer.disconnect();
    element.remove();
  };
  element.showModal();
  refresh();
}

bridge.openDialog = openDialog;
