import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { commandFor } from "../../scripts/lib/shell.js";

test("only npm on Windows gets a shell, and then no list of arguments, which Node 24 warns about", () => {
  assert.deepEqual(commandFor("npm", ["ci"], "linux"), { command: "npm", args: ["ci"], shell: false });
  assert.deepEqual(commandFor("cargo", ["test"], "win32"), { command: "cargo", args: ["test"], shell: false });
  assert.deepEqual(commandFor("npm", ["pack", "C:\\My files"], "win32"), {
    command: 'npm pack "C:\\My files"',
    args: [],
    shell: true,
  });
});

test("an argument with a space reaches npm whole through the shell", () => {
  const { command, args, shell } = commandFor("npm", ["config", "get", "message", "--message=two words"], "win32");
  assert.equal(spawnSync(command, args, { shell, encoding: "utf8" }).stdout.trim(), "two words");
});
