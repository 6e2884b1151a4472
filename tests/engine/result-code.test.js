import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/shell.js";
import { findCodes, fingerprint, writeCode } from "../../www/page/shell/teaching/result-code.js";
import { upTo } from "../support/rules.js";

const { codes, fingerprints } = JSON.parse(readFileSync(inRoot("tests", "fixtures", "teaching-1.json"), "utf8"));
const [{ code, result }] = codes;

test("codes of format 1 keep their meaning", () => {
  for (const { code, result } of codes) {
    assert.deepEqual(findCodes(code), { results: [result], badCodes: [] });
    assert.equal(writeCode(result), code);
  }
  for (const [value, expected] of fingerprints) assert.equal(fingerprint(value), expected);
});

test("30 codes are found in any text, and one that is there twice counts once", () => {
  const results = upTo(30).map((number) => ({ ...result, name: `Student ${number}`, score: number % 4 }));
  const wrappers = [
    (code) => `Hi! Mine is ${code}. Thanks`,
    (code) => `"2026-01-05","${code}",done`,
    (code) => `${code.toLowerCase()}thanks`,
    (code) => `${code.slice(0, 20)}\r\n${code.slice(20)}`,
    (code) => code.replaceAll("-", " – ").replaceAll("0", "O"),
  ];
  const text = [...results, results[0]].map((each, index) => wrappers[index % 5](writeCode(each))).join(" ");
  assert.deepEqual(findCodes(text), { results, badCodes: [] });
});

test("a wrong or missing character is named, and does not spoil the next code", () => {
  // The last character holds spare bits, which mean nothing.
  for (const index of upTo(code.length - 1).filter((index) => code[index] !== "-")) {
    for (const typed of [code[index] === "7" ? "8" : "7", ""]) {
      const { results, badCodes } = findCodes(
        `Hello\n${code.slice(0, index)}${typed}${code.slice(index + 1)}\n${codes[1].code}`,
      );
      assert.deepEqual([results, badCodes.map(({ line }) => line)], [[codes[1].result], [2]], `${index}`);
    }
  }
  assert.equal(findCodes(code.replace("SS1", "SS2")).badCodes[0].cause, "version");
});
