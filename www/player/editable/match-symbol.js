// Which digit a run of keys means, in any alphabet.

/**
 * @param {string} typed
 * @param {string[]} symbols
 * @returns {{ digit: number, open: boolean } | null} `digit` is 0 while the keys only begin a symbol, and `open` says
 *   that more keys could make a longer one. Null if no symbol begins so.
 */
export function matchSymbol(typed, symbols) {
  for (const fold of [String, (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase()]) {
    const [keys, names] = [fold(typed), symbols.map((symbol) => fold(symbol))];
    const digit = names.indexOf(keys) + 1;
    const open = names.some((name) => name !== keys && name.startsWith(keys));
    if (digit || open) return { digit, open };
  }
  // A symbol that a keyboard may lack is typed by its place in the alphabet: 1-9, then A-P.
  const digit = typed.length === 1 ? parseInt(typed, 26) : 0;
  return /[^ -~]/.test(symbols[digit - 1] ?? "") ? { digit, open: false } : null;
}
