// The ways to share that hand over text: the link, the tag and the iframe.
import { translationFor } from "../../messages/languages.js";
import { h } from "../../player/dom.js";
import { playerOf } from "../../player/element.js";
import { embedSource, languageScript } from "../export/offline.js";
import { linkFieldsOf } from "../shell/address.js";
import { copyButton, download } from "../shell/handover.js";
import { button, checkbox, dialog, field, select } from "../shell/widgets.js";
import { t } from "../text.js";
import { frameHeight } from "./frame-height.js";
import { qrCode } from "./qr.js";
import { reachOf } from "./reach.js";
import { iframeSnippet, tagSnippet } from "./snippets.js";
/** @import { Pane, Sharing } from "./dialog.js" */

/** @type {Record<string, [number, number]>} The narrowest width at which each is shown at full size, and the widest. */
const FRAME_SHAPES = { column: [280, 480], wide: [720, 720] };

/**
 * @param {string} way
 * @param {number} rows
 */
function textToCopy(way, rows) {
  const box = h("textarea", { readonly: true, rows, spellcheck: "false", "aria-label": t(`share.${way}.text`) });
  box.onfocus = () => box.select();
  const copy = copyButton(t(`share.${way}.copy`), () => box.value);
  copy.classList.add("primary");
  return { box, copy };
}

/** @type {(sharing: Sharing) => Pane} */
export function linkPane({ app, preview, address, refresh }) {
  const { box, copy } = textToCopy("link", 3);
  const step = Number(linkFieldsOf(app).get("step") ?? app.player.settings.from);
  const [atStepLabel, atStep] = checkbox(t("share.link.atStep", { step }), refresh);
  atStep.checked = true;
  const code = h("div", { class: "square" });
  let drawing = 0;
  const enlarge = button(t("share.qr.large"), () => {
    const large = dialog(t("share.qr"), qrCode(box.value) ?? "");
    large.classList.add("large-qr");
    large.onclose = () => large.remove();
    large.showModal();
  });
  const actions = h("div", { class: "stack" }, atStepLabel, copy, enlarge);

  function show() {
    const { from, to, panels } = playerOf(preview).settings;
    const fields = linkFieldsOf(app, preview, [...panels, ...app.pagePanels]);
    // A list of puzzles is kept in this browser, where nobody else can open it.
    fields.delete("list");
    atStepLabel.hidden = step <= from || step > to;
    if (atStep.checked && !atStepLabel.hidden) fields.set("step", String(step));
    else fields.delete("step");
    box.value = `${address.page()}#${fields}`;
    // In a task of its own: together with opening the dialog, it would block the page.
    code.replaceChildren();
    clearTimeout(drawing);
    drawing = window.setTimeout(drawCode);
  }

  function drawCode() {
    const picture = qrCode(box.value);
    code.replaceChildren(picture ?? h("p", { class: "hint" }, t("share.qr.tooLong")));
    enlarge.hidden = !picture;
  }
  return { content: [box, h("div", { class: "beside" }, actions, code)], show, needsAddress: true };
}

/** @type {(sharing: Sharing) => Pane} */
export function tagPane({ preview, address }) {
  const { box, copy } = textToCopy("tag", 6);
  const code = translationFor(preview.lang);
  const hint = h("p", { class: "hint" });
  const problem = h("p", { class: "problem", role: "alert" });
  /** @type {(name: string, script: () => string | Promise<string>) => HTMLElement} */
  const saver = (name, script) =>
    button(t("share.tag.save", { name }), async () => {
      try {
        problem.textContent = "";
        download(name, new Blob([await script()], { type: "text/javascript" }));
      } catch (error) {
        problem.textContent = /** @type {Error} */ (error).message;
      }
    });
  const savers = [saver("sudoku-steps.js", embedSource)];
  if (code) savers.push(saver(`${code}.js`, () => languageScript(playerOf(preview).t.lang)));

  function show() {
    const published = reachOf(address.page()) === "everyone";
    box.value = tagSnippet(preview, published ? address.page() : null);
    hint.textContent = t(published ? "share.tag.published" : "share.tag.beside");
  }
  return { content: [box, h("div", { class: "row" }, copy, ...savers), hint, problem], show };
}

/** @type {(sharing: Sharing) => Pane} */
export function iframePane({ app, preview, address, refresh }) {
  const { box, copy } = textToCopy("iframe", 5);
  const shape = select(
    Object.keys(FRAME_SHAPES).map((name) => [name, t(`share.iframe.${name}`)]),
    refresh,
  );
  let latest = 0;

  async function show() {
    const [turn, [narrowest, width]] = [++latest, FRAME_SHAPES[shape.value]];
    [box.ariaBusy, copy.disabled] = ["true", true];
    const height = await frameHeight(preview, narrowest, width);
    if (turn !== latest) return;
    const title = `${playerOf(preview).t("title")}: ${app.title}`;
    box.value = iframeSnippet(preview, address.page(), { width, height, title });
    [box.ariaBusy, copy.disabled] = ["false", false];
  }
  return {
    content: [box, h("div", { class: "fields" }, copy, field(t("share.iframe.shape"), shape))],
    show,
    needsAddress: true,
  };
}
