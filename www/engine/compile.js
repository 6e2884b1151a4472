// From the text that the build puts into a script to running WebAssembly.

/** @param {string} packed WebAssembly, deflated and then written in base64. */
async function compile(packed) {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  // A plain loop is several times as fast as `Uint8Array.from`, and the first board waits for it.
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  const stream = /** @type {ReadableStream} */ (new Response(deflated).body).pipeThrough(
    new DecompressionStream("deflate"),
  );
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/**
 * A function that starts the WebAssembly only once, because a second start would swap the memory under live runs.
 * @param {string} packed
 * @param {(module: WebAssembly.Module) => Promise<{ memory: WebAssembly.Memory }>} start
 */
export function loaderOf(packed, start) {
  /** @type {Promise<WebAssembly.Memory> | undefined} */
  let loading;
  return () =>
    (loading ??= compile(packed)
      .then(start)
      .then(({ memory }) => memory));
}
