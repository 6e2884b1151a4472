// Whether the browser can run the player: Safari 16.4, Chrome 111, Firefox 115 and later can.

/** A WebAssembly module that only declares a SIMD type. A content policy does not stop it from being validated. */
const SIMD_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

export const browserIsTooOld = () =>
  !(
    globalThis.WebAssembly?.validate(SIMD_MODULE) &&
    "DecompressionStream" in globalThis &&
    "adoptedStyleSheets" in document &&
    "with" in Array.prototype &&
    CSS.supports("color", "color-mix(in srgb,red,red)")
  );
