// The writes of one run, each with the call that made it, in six bytes a write.
import { unpackWrite } from "../engine/writes.js";

export class Recording {
  length = 0;
  /** @type {Uint32Array[]} */
  #writes = [];
  /** @type {Uint16Array[]} */
  #stacks = [];
  /** @type {import("./types.js").Call[]} */
  #calls = [[0, 0, ""]];

  /** @param {import("./types.js").Report} report */
  add({ writes, stacks, calls }) {
    this.#writes.push(writes);
    this.#stacks.push(stacks);
    for (const call of calls) this.#calls.push(call);
    this.length += writes.length;
  }

  get byteLength() {
    return [...this.#writes, ...this.#stacks].reduce((sum, piece) => sum + piece.byteLength, 0);
  }

  /** Every write, as the engine takes them. */
  packed() {
    joined(this.#stacks, Uint16Array, this.length);
    return joined(this.#writes, Uint32Array, this.length);
  }

  /**
   * The program's calls at a write, the outermost first. The top level has the name "".
   * @param {number} index Counted from 0.
   * @returns {{ name: string, line: number }[]}
   */
  stackAt(index) {
    const stack = [];
    let { line } = unpackWrite(this.packed()[index]);
    let call = this.#stacks[0][index];
    while (call > 0) {
      const [parent, callLine, name] = this.#calls[call];
      stack.push({ name: String(name), line });
      [call, line] = [Math.min(parent, call - 1), callLine];
    }
    // The top level has no line when the call was ours.
    if (line) stack.push({ name: "", line });
    return stack.reverse();
  }
}

/**
 * Replaces the pieces with one array, and returns it.
 * @template {Uint32Array | Uint16Array} T
 * @param {T[]} pieces
 * @param {new (length: number) => T} Type
 * @param {number} length
 */
function joined(pieces, Type, length) {
  if (pieces.length !== 1) {
    const whole = new Type(length);
    let offset = 0;
    for (const piece of pieces.splice(0, Infinity, whole)) {
      whole.set(piece, offset);
      offset += piece.length;
    }
  }
  return pieces[0];
}
