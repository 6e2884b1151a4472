// The player's language: a menu, and the translation's file, loaded when the element first asks for it.
import { LANGUAGES, translationFor } from "../messages/languages.js";
import { h } from "../player/dom.js";
import { insertByRank } from "./shell/app.js";
import { field, select } from "./shell/widgets.js";
import { t } from "./text.js";

/** @param {import("./shell/app.js").App} app */
export function addLanguages(app) {
  /** @type {[string, string][]} */
  const translations = Object.entries(LANGUAGES).map(([code, { name }]) => [code, t("language.option", { name })]);
  const menu = select([["", t("language.english")], ...translations], (code) =>
    app.player.setAttributes({ lang: code || false }),
  );
  for (const option of menu.options) option.lang = option.value || "en";
  insertByRank(app.places.options.panel, field(t("language.label"), menu), 50);

  const loaded = new Set([""]);
  let wanted = "";
  app.watch(() => {
    const code = (menu.value = translationFor(app.element.lang) ?? "");
    if (code === wanted) return;
    wanted = code;
    if (loaded.has(code)) return;
    const file = `lang/${code}.js`;
    const script = h("script", { src: file });
    script.onload = () => loaded.add(code);
    script.onerror = () => app.notify(t("language.failed", { file }));
    document.head.append(script);
  });
}
