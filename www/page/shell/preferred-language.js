import { translationFor } from "../../messages/languages.js";
import { recall } from "./storage.js";

/** The translation that the viewer has chosen, or else the first that the browser asks for. Undefined for English. */
export function preferredLanguage() {
  const tags = [recall("language"), ...navigator.languages].filter((tag) => typeof tag === "string");
  const tag = tags.find((tag) => /^en\b/i.test(tag) || translationFor(tag));
  return tag && translationFor(tag);
}
