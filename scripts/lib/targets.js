/** The oldest browsers that the page and the embed work in, as esbuild's `target` for all JavaScript and CSS. */
export const BROWSER_TARGETS = ["safari16.4", "ios16.4", "chrome111", "firefox115"];
