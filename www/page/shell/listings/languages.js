// Which methods have a listing in which languages. The names are those of a link's `code` field.
import { METHODS, takesStep } from "../../../engine/methods.js";

export const LANGUAGES = ["python", "javascript", "java", "cpp", "csharp", "rust"];

/** @param {import("../../../engine/types.js").Method} method */
export const languagesOf = (method) =>
  METHODS[method].triesDigits ? LANGUAGES : takesStep(method, "prune") ? ["python"] : [];
