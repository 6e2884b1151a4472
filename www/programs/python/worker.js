// The worker that runs Python: CPython by Pyodide, with the modules beside this file to record the program.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json";
import { serve } from "../sandbox/serve.js";
import absent from "./absent.py";
import batches from "./batches.py";
import boards from "./boards.py";
import instrument from "./instrument.py";
import outline from "./outline.py";
import run from "./run.py";
import surroundings from "./surroundings.py";
import tracer from "./tracer.py";

const MODULES = { absent, batches, boards, instrument, outline, run, surroundings, tracer };
const SIGINT = 2;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;

/**
 * @param {string[]} parts A gzipped file in base64.
 * @param {string} [type]
 */
function unpack(parts, type = "") {
  const bytes = parts.map((part) => {
    const text = atob(part);
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  });
  const stream = new Blob(bytes).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": type } });
}

/**
 * Python raises MemoryError when its WebAssembly memory refuses to grow.
 * @param {number} megabytes
 */
function limitMemory(megabytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > megabytes * 2 ** 20) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** @type {(files: Record<string, string[]>, megabytes: number) => Promise<void>} */
async function startPython(files, megabytes) {
  limitMemory(megabytes);
  // Pyodide asks for its files by address, and refuses a worker that has importScripts.
  const fetch = async (/** @type {URL} */ { pathname }) => unpack(files[pathname.slice(1)], "application/wasm");
  Object.assign(self, { fetch, importScripts: undefined });
  const ignore = () => {};
  pyodide = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: JSON.stringify({ ...lockFile, packages: {} }),
    createPyodideModule,
    jsglobals: {},
    // A fixed seed gives sets the same order, and so the program the same steps, at each run.
    env: { PYTHONHASHSEED: "0" },
    stdout: ignore,
    stderr: ignore,
  });
  const folder = `${pyodide.runPython("import site; site.getsitepackages()[0]")}/sudoku_steps`;
  pyodide.FS.mkdirTree(folder);
  for (const [name, text] of Object.entries(MODULES)) pyodide.FS.writeFile(`${folder}/${name}.py`, text);
}

/** @type {(module: string, name: string, ...args: unknown[]) => any} Calls a function that returns JSON. */
const callPython = (module, name, ...args) => JSON.parse(pyodide.pyimport(`sudoku_steps.${module}`)[name](...args));

serve({
  async install(name, files, megabytes) {
    if (name === "python") await startPython(files, megabytes);
    else pyodide.unpackArchive(await unpack(files.wheel).arrayBuffer(), "wheel");
  },
  outline: (source) => callPython("outline", "outline", source),
  async run(job, recorder) {
    // Python polls this buffer for a signal as it runs, which gives the recorder its turn without slowing each line.
    let polls = 0;
    const signals = {
      get 0() {
        return ++polls % 16 === 0 && recorder.isDue() ? SIGINT : 0;
      },
      set 0(_) {},
    };
    const listen = (/** @type {boolean} */ on) => pyodide.setInterruptBuffer(/** @type {any} */ (on && signals));
    return callPython("run", "run", JSON.stringify(job), recorder, listen);
  },
});
