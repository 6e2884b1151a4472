// The element's attributes, and a writable property for each: `skipRejects` for `skip-rejects`, and so on.
import { setAttributes } from "./dom.js";

const SWITCHES = ["all", "skip-rejects", "hindsight", "pause-at-stall", "autoplay", "loop", "clip", "editable"];
const NUMBERS = ["speed", "duration", "from", "to", "coordinates"];
const TEXTS = ["puzzle", "symbols", "method", "order", "cell-order", "digit-order", "panels", "theme", "highlight"];

/** `lang` has the property of every element, and `position` one that follows the run. */
export const ATTRIBUTES = [...SWITCHES, ...NUMBERS, ...TEXTS, "lang", "position"];

/** @param {string} attribute */
const propertyOf = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * @param {object} prototype
 * @param {string[]} [attributes]
 */
export function defineProperties(prototype, attributes = [...SWITCHES, ...NUMBERS, ...TEXTS]) {
  for (const name of attributes) {
    Object.defineProperty(prototype, propertyOf(name), {
      configurable: true,
      /** @this {Element} */
      get() {
        const text = this.getAttribute(name);
        if (SWITCHES.includes(name)) return text !== null;
        if (name === "coordinates" && text === "") return 1;
        return NUMBERS.includes(name) && text && !isNaN(Number(text)) ? Number(text) : text;
      },
      /** @this {Element} */
      set(value) {
        // A framework passes a bare attribute as an empty string.
        if (SWITCHES.includes(name)) value = value === "" || Boolean(value);
        setAttributes(this, { [name]: Array.isArray(value) ? value.join(" ") : (value ?? false) });
      },
    });
  }
}

/**
 * A property that was set before the script arrived hides the class's own. This sets it again, through the class.
 * @param {object} element
 * @param {string[]} [attributes]
 */
export function adoptEarlyProperties(element, attributes = ATTRIBUTES) {
  for (const [name, value] of Object.entries(element)) {
    if (!attributes.map(propertyOf).includes(name)) continue;
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
