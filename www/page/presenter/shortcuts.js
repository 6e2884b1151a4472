/**
 * Acts on a key that types a character, unless the viewer is typing or in a dialog.
 * @param {string} key In lower case.
 * @param {() => void} action
 */
export function onLetter(key, action) {
  addEventListener("keydown", (event) => {
    if (event.key?.toLowerCase() !== key || event.defaultPrevented || event.repeat) return;
    // AltGr, which some layouts need for "?", also sets Ctrl and Alt.
    if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) return;
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const typing = "input:not([type=checkbox],[type=range]),select,textarea,[contenteditable]";
    if (target.closest(typing) || document.querySelector("dialog:modal")) return;
    event.preventDefault();
    action();
  });
}
