// Whether the browser can run the player: Safari 16.4, Chrome 111, Firefox 115 and later can.
import { failure } from "../engine/arguments.js";
import { loadEngine } from "../engine/load.js";

/** A WebAssembly module that only declares a SIMD type. A content policy does not stop it from being validated. */
const SIMD_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

const browserIsTooOld = () =>
  !(
    globalThis.WebAssembly?.validate(SIMD_MODULE) &&
    "DecompressionStream" in globalThis &&
    "adoptedStyleSheets" in document &&
    "with" in Array.prototype &&
    CSS.supports("color", "color-mix(in srgb,red,red)")
  );

/** @returns {Promise<import("../engine/types.js").Failure | null>} Null once the engine runs, or else why it cannot. */
export async function tryToLoadEngine() {
  if (browserIsTooOld()) return failure("old-browser", "");
  try {
    await loadEngine();
    return null;
  } catch (cause) {
    return Object.assign(failure("wasm-blocked", ""), { cause });
  }
}
