import { clamp, h } from "../dom.js";
import { cssColour } from "../palette.js";

/** @returns {import("../player.js").Panel} */
export function codePanel() {
  const listing = h("pre", { tabindex: 0, role: "group", "data-name": "code", part: "listing" });
  const element = h("div", { class: "code", part: "code" }, h("slot", { name: "code" }), listing);
  let shown = { text: "", line: -1 };
  return {
    element,
    show({ code, caption }) {
      listing.style.setProperty("--_tone", cssColour(caption.tone));
      if (code.text === shown.text && code.line === shown.line) return;
      if (code.text !== shown.text)
        listing.replaceChildren(...code.text.split("\n").map((line) => h("div", {}, line || " ")));
      listing.querySelector("[aria-current]")?.removeAttribute("aria-current");
      shown = code;
      const lit = /** @type {HTMLElement | undefined} */ (listing.children[code.line]);
      if (!lit) return;
      lit.ariaCurrent = "step";
      // Not scrollIntoView, which would scroll the page around the player too.
      const top = lit.offsetTop;
      listing.scrollTop = clamp(listing.scrollTop, top + lit.offsetHeight - listing.clientHeight, top);
    },
  };
}
