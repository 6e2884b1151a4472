import { initSync } from "#glue/glue.js";
import packed from "#glue/packed.js";

/** @type {Promise<WebAssembly.Memory> | undefined} */
let loading;

/**
 * Starts the WebAssembly, once: a second start would swap the memory under live runs.
 * Nothing else in this folder may be called before it resolves.
 */
export function loadEngine() {
  return (loading ??= start());
}

async function start() {
  const deflated = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  return initSync({ module }).memory;
}
