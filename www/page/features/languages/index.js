// The page's language: a menu, and the translation's files, loaded when the state first asks for them.
import { LANGUAGES, translationFor } from "../../../messages/languages.js";
import { loadScript } from "../../shell/load-script.js";
import { preferredLanguage } from "../../shell/preferred-language.js";
import { keep } from "../../shell/storage.js";
import { label, setLanguage, t } from "../../shell/text.js";
import { field, select } from "../../shell/widgets.js";

/** The page's half of each translation fills this global as it loads. */
const pageMessages = () => Reflect.get(globalThis, "sudokuStepsPageMessages") ?? {};

/** @param {import("../../shell/app.js").App} app */
export function addLanguages(app) {
  /** @type {[string, Node][]} */
  const translations = Object.entries(LANGUAGES).map(([code, { name }]) => [
    code,
    label(() => t("language.option", { name })),
  ]);
  const menu = select([["en", "English"], ...translations], (code) => {
    keep("language", code);
    // English is named only where it would not be chosen anyway.
    app.set({ lang: (code !== "en" || preferredLanguage()) && code });
  });
  for (const option of menu.options) option.lang = option.value;
  app.layout.add("options", 50, field(label("language.label"), menu));

  let wanted = "en";
  /** @param {string} code */
  async function speak(code) {
    const files = code === "en" || code in pageMessages() ? [] : [`lang/${code}.js`, `page/lang/${code}.js`];
    const arrived = await app.whenLoaded(Promise.all(files.map(loadScript)));
    if (code !== wanted) return;
    setLanguage(arrived ? code : "en", pageMessages()[code]);
    document.documentElement.lang = t.lang;
    app.reword();
  }
  app.watch(({ lang = "" }) => {
    const code = (menu.value = translationFor(lang) ?? "en");
    if (code !== wanted) app.views.waitFor(speak((wanted = code)));
  });
}
