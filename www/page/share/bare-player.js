// dist/player.html: one player and nothing else, set up from a link, for an iframe.
import { describeError, translator } from "../../messages/catalogue.js";
import { translationFor } from "../../messages/languages.js";
import shellMessages from "../../messages/page/shell.js";
import { h } from "../../player/dom.js";
import { PANELS } from "../../player/settings.js";
import { readLink } from "../shell/link-format.js";
import { backdropRules } from "./backdrop.js";

/** Below this scale nothing can be read, and scrolling is the lesser evil. */
const SMALLEST_SCALE = 0.4;
const SCALE_STEP = 0.98;

const t = translator("en", shellMessages);
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];
const main = h("main");
document.body.append(main);

function show() {
  sheet.replaceSync(backdropRules("auto"));
  try {
    const { fields, attributes, settings, words, panels, step, autoplay } = readLink(location.hash);
    // A link from the full page may name panels that only that page has.
    const shown = panels?.filter((name) => PANELS.includes(name)).join(" ");
    const element = h("sudoku-steps", { ...attributes, panels: shown, autoplay }, ...words);
    if (step !== settings.from) element.seek(step);
    loadLanguage(fields.get("lang") ?? "");
    document.title = fields.get("name") || t("page.title");
    sheet.replaceSync(backdropRules(settings.theme));
    main.replaceChildren(element);
    element.ready.then(fit);
  } catch (error) {
    const reason = describeError(/** @type {import("../../engine/types.js").Failure} */ (error), t);
    main.replaceChildren(h("p", { role: "alert" }, t("link.damaged", { reason })));
  }
}

/** @param {string} tag Where there is no translation for it, the player stays in English. */
function loadLanguage(tag) {
  const code = translationFor(tag);
  if (!code) return;
  const script = h("script", { src: `lang/${code}.js` });
  script.onload = () => requestAnimationFrame(fit);
  document.head.append(script);
}

/** A frame's height is fixed, so where the player needs more, it is laid out wider and scaled down. */
function fit() {
  if (parent === window) return;
  let scale = 1;
  const fitsAt = (/** @type {number} */ tried) => {
    main.style.width = `${innerWidth / tried}px`;
    return main.offsetHeight * tried <= innerHeight;
  };
  while (!fitsAt(scale) && scale * SCALE_STEP > SMALLEST_SCALE) scale *= SCALE_STEP;
  Object.assign(main.style, { position: "absolute", transformOrigin: "0 0", scale });
  document.documentElement.style.overflow = fitsAt(scale) ? "hidden" : "hidden auto";
}

show();
addEventListener("hashchange", show);
addEventListener("resize", fit);
// A click may have opened or closed the drawer of further controls.
addEventListener("click", fit);
