import assert from "node:assert/strict";
import { test } from "node:test";
import { compilerFlags } from "../../scripts/lib/wasm.js";

test("the builder's own flags are kept, and drop neither SIMD nor the path remapping", () => {
  const ours = compilerFlags({});
  assert.match(ours.join(" "), /^--remap-path-prefix=.+ -Ctarget-feature=\+simd128$/);
  assert.deepEqual(compilerFlags({ RUSTFLAGS: " -D  warnings" }), ["-D", "warnings", ...ours]);
  assert.deepEqual(compilerFlags({ CARGO_ENCODED_RUSTFLAGS: "-L\x1fa b", RUSTFLAGS: "-g" }), ["-L", "a b", ...ours]);
});
