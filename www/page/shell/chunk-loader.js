// What `import()` comes down to in dist/. The build splits the page into AMD modules, one in each classic script,
// and puts this at the start of page.js to define and load them.
import { loadScript } from "./load-script.js";

/** @type {Map<string, { needs: string[], build: (...needed: unknown[]) => void }>} */
const definitions = new Map();
/** @type {Map<string, Promise<object>>} */
const modules = new Map();

/** @type {(name: string, from: string) => string} Names are relative to the module that uses them. */
const resolve = (name, from) => new URL(name, `file:///${from}`).pathname.slice(1);

/**
 * @param {string} id
 * @returns {Promise<object>} What the module exports.
 */
function load(id) {
  const module = modules.get(id) ?? build(id);
  modules.set(id, module);
  // A file that did not come is asked for again the next time.
  module.catch(() => modules.delete(id));
  return module;
}

/** @param {string} id */
async function build(id) {
  if (!definitions.has(id)) await loadScript(`${id}.js`);
  const definition = /** @type {NonNullable<ReturnType<typeof definitions.get>>} */ (definitions.get(id));
  const exports = {};
  /** @type {(names: string[], loaded: (module: object) => void, failed: (error: Error) => void) => unknown} */
  const require = ([name], loaded, failed) => load(resolve(name, id)).then(loaded, failed);
  const needed = definition.needs.map((name) => ({ require, exports })[name] ?? load(resolve(name, id)));
  definition.build(...(await Promise.all(needed)));
  return exports;
}

/** @type {(id: string, ...rest: any[]) => void} The list of what a module needs is left out when it is empty. */
const define = (id, ...rest) => {
  definitions.set(id, { build: rest.pop(), needs: rest[0] ?? [] });
  if (id === "page") load(id);
};

Object.assign(globalThis, { sudokuStepsDefine: define });
