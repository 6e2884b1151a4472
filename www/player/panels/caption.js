import { h, setAttributes, setText } from "../dom.js";
import { cssColour } from "../palette.js";

/** @returns {import("../player.js").Panel} */
export function captionPanel() {
  const [lead, detail] = [h("b"), h("span")];
  const element = h("p", { class: "caption", part: "caption" }, lead, " ", detail);
  return {
    element,
    show({ caption }) {
      lead.style.color = cssColour(caption.tone);
      setText(lead, caption.lead);
      setText(detail, caption.detail);
      // Its height is fixed, so a long note scrolls, and the keyboard must be able to scroll it.
      setAttributes(element, { tabindex: caption.detail.length > 90 && 0 });
    },
  };
}
