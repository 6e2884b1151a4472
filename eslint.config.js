import { readdirSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const FEATURES = readdirSync(new URL("www/page/features", import.meta.url));

/** Forbids static and dynamic imports whose path matches one of the patterns. */
const forbid = (files, ...rules) => ({
  files: [files],
  rules: {
    "no-restricted-syntax": [
      "error",
      ...rules.map(([pattern, message]) => ({
        selector: `:matches(ImportDeclaration,ImportExpression,ExportNamedDeclaration,ExportAllDeclaration)[source.value=/${pattern.replaceAll("/", "\\x2F")}/]`,
        message,
      })),
    ],
  },
});

const ONLY_THE_API = ["/player/(?!api.js$)", "The page reaches the player through player/api.js alone."];
const NO_GLUE = ["^#", "Only www/engine imports the WebAssembly's glue."];
const NO_FEATURES = ["/features/", "Only main.js imports features."];

/** Imports run one way: features → shell → state → player → engine. */
const LAYERS = [
  forbid("www/engine/**", ["/(page|player)/", "The engine knows nothing of the player or the page."]),
  forbid("www/player/**", NO_GLUE, ["/page/", "The player knows nothing of the page."]),
  forbid("www/page/**", ONLY_THE_API, NO_GLUE, NO_FEATURES, ["^./shell/", "The state knows nothing of the shell."]),
  forbid("www/page/main.js", ONLY_THE_API, NO_GLUE),
  ...FEATURES.map((name) => {
    const others = FEATURES.filter((other) => other !== name).join("|");
    const message = "No feature imports another. Go through the state, or move what both need to the shell.";
    return forbid(`www/page/features/${name}/**`, ONLY_THE_API, NO_GLUE, [`(^(../)+|/features/)(${others})/`, message]);
  }),
  {
    files: ["www/page/**"],
    rules: {
      "no-restricted-properties": ["error", { property: "shadowRoot", message: ONLY_THE_API[1] }],
    },
  },
];

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**", "src/**"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**", "eslint.config.js"], languageOptions: { globals: globals.node } },
  // Tests and benchmarks run in Node, and hand functions to a browser.
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  ...LAYERS,
];
