// The catalogue words every error of the reader, from the details that the reader gives.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/shell.js";
import { describeError, english } from "../../www/messages/catalogue.js";
import "../../www/messages/page.js";

const placeholders = (text) => [...new Set(text.match(/(?<!\\u)\{\w+\}/g))].sort();

test("each error of the reader has a message with the same placeholders", () => {
  const source = readdirSync(inRoot("src", "parse"), { recursive: true })
    .filter((file) => file.endsWith(".rs"))
    .map((file) => readFileSync(inRoot("src", "parse", file), "utf8"))
    .join("");
  const errors = [...source.matchAll(/let template =\s*"((?:[^"\\]|\\[^])*)";\s*Error::new\("([\w-]+)"/g)];
  assert.ok(errors.length > 0);
  assert.equal(errors.length, source.split("Error::new(").length - 1, "an error is made in a way that this misses");
  for (const [, template, code] of errors) {
    assert.ok(english[`error.${code}`], `error.${code} is missing`);
    const message = english[`error.${code}.line`] ?? english[`error.${code}`];
    assert.deepEqual(placeholders(message), placeholders(template), code);
  }
});

test("a digit too big with no line keeps the engine's words, which name none", () => {
  const error = { code: "digit-too-big", details: {}, message: "engine" };
  const t = () => "catalogue";
  assert.deepEqual([describeError(error, t), describeError({ ...error, line: 2 }, t)], ["engine", "catalogue"]);
});
