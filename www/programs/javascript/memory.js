// A browser gives a worker no limit on memory, and one that runs out can take the page with it. So the usual ways to
// take a lot of memory are counted here.

const LONGEST_COLLECTION = 1_000_000;
/** Smaller allocations are not counted: a solver makes millions of them, and they are soon freed. */
const LARGE = 10_000;

let bytesLeft = 0;
let installed = false;

/** @returns {never} */
function refuse() {
  throw new RangeError("Out of memory");
}

/** @type {(length: unknown, itemBytes: number) => void} */
function spend(length, itemBytes) {
  if (typeof length === "number" && length >= LARGE && (bytesLeft -= length * itemBytes) < 0) refuse();
}

/** @type {(owner: any, method: string, check: (self: any, first: any) => unknown) => void} */
function guard(owner, method, check) {
  const original = owner[method];
  owner[method] = function (/** @type {unknown[]} */ ...args) {
    check(this, args[0]);
    return original.apply(this, args);
  };
}

function install() {
  guard(Array.prototype, "fill", (array) => spend(array.length, 8));
  guard(Array.prototype, "concat", (array, other) => spend(array.length + (other?.length ?? 0), 8));
  guard(Array, "from", (_, items) => spend(items?.length, 8));
  guard(String.prototype, "repeat", (text, count) => spend(text.length * count, 2));
  guard(Array.prototype, "push", (array) => array.length >= LONGEST_COLLECTION && refuse());
  guard(Set.prototype, "add", (set) => set.size >= LONGEST_COLLECTION && refuse());
  guard(Map.prototype, "set", (map) => map.size >= LONGEST_COLLECTION && refuse());
}

/**
 * Starts the count again.
 * @param {number} megabytes
 * @returns {Record<string, unknown>} The constructors of typed arrays and buffers, for the program to use.
 */
export function limitMemory(megabytes) {
  bytesLeft = megabytes * 2 ** 20;
  if (!installed) install();
  installed = true;
  const names = Object.getOwnPropertyNames(globalThis).filter((name) => /(\d|Clamped)Array$|^ArrayBuffer$/.test(name));
  /** @type {ProxyHandler<any>} */
  const counted = {
    construct(Type, args) {
      spend(args[0], Type.BYTES_PER_ELEMENT ?? 1);
      return new Type(...args);
    },
  };
  return Object.fromEntries(names.map((name) => [name, new Proxy(Reflect.get(globalThis, name), counted)]));
}
