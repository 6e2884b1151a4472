/**
 * Adds rules to the page. The build turns each style sheet that a script of the page imports into a call of this.
 * @param {string} rules
 */
export function addStyles(rules) {
  // A browser this old gets no further than the player's message that says so.
  if (!document.adoptedStyleSheets) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
