import { translator } from "../messages/catalogue.js";
import "../messages/page.js";

/** The page's own text. The player inside it can speak another language. */
export const t = translator("en");
