// Reading the fixtures, and comparing with them in a way that allows additions.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inRoot } from "../../scripts/lib/shell.js";

export const fixturePath = (name) => inRoot("tests/release/fixtures", name);
export const fixture = (name) => readFileSync(fixturePath(name), "utf8");
export const jsonFixture = (name) => JSON.parse(fixture(name));

const isObject = (value) => typeof value === "object" && value !== null;

/** `actual` without the fields that `released` lacks, at any depth. A list keeps its length. */
function withoutAdditions(actual, released) {
  if (!isObject(actual) || !isObject(released)) return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => withoutAdditions(item, released[index]));
  return Object.fromEntries(Object.keys(released).map((key) => [key, withoutAdditions(actual[key], released[key])]));
}

/** Like `assert.deepEqual`, except that an object may have gained fields since the release. */
export const assertIncludes = (actual, released) => assert.deepEqual(withoutAdditions(actual, released), released);
