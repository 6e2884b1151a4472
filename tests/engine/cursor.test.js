import assert from "node:assert/strict";
import { test } from "node:test";
import { importInternals } from "../support/internals.js";

const { METHOD_NAMES, openSearch, readPlain } = await importInternals("methods.js", "search.js");
const puzzle = readPlain("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
const stateOf = (search) => [search.position(), search.step(), search.board(), search.stack(), search.marks()];

for (const method of METHOD_NAMES) {
  test(`a cursor on ${method} moves alone, shares the scan, and outlives its run`, () => {
    const [search, twin] = [openSearch(puzzle, { method }), openSearch(puzzle, { method })];
    search.seek("steps", 40, Infinity);
    const before = stateOf(search);
    const cursor = search.cursor();
    assert.deepEqual(stateOf(cursor), before);

    cursor.seek("steps", Infinity, Infinity);
    assert.deepEqual(stateOf(search), before);
    assert.equal(search.length(), cursor.position());

    search.free();
    for (const each of [cursor, twin]) each.seek("steps", 70, Infinity);
    assert.deepEqual(stateOf(cursor), stateOf(twin));
    for (const each of [cursor, twin]) each.free();
  });
}
