// The page's sections of the catalogue. Importing this file adds them.
import { english } from "./catalogue.js";
import bring from "./page/bring.js";
import languages from "./page/languages.js";
import lessons from "./page/lessons.js";
import recursion from "./page/recursion.js";
import shell from "./page/shell.js";
import watch from "./page/watch.js";

Object.assign(english, shell, watch, bring, lessons, recursion, languages);
