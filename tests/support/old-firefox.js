// Firefox 115, driven through Marionette, its own protocol. It is too old for Puppeteer.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { oldFirefoxPath } from "../../scripts/lib/browsers.js";
import { folderWith } from "./site.js";

/** Options for a test: skipped where the browser is absent, except in CI, where it then fails. */
export const NEEDS_OLD_FIREFOX = {
  skip: !existsSync(oldFirefoxPath()) && !process.env.CI && "Firefox 115 is not installed: see .ci/run",
};

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const [piece] of on(socket, "data", { close: ["close"] })) {
    bytes = Buffer.concat([bytes, piece]);
    const start = bytes.indexOf(":") + 1;
    const end = start + parseInt(bytes.toString("latin1", 0, start));
    if (!(bytes.length >= end)) continue;
    yield JSON.parse(bytes.subarray(start, end));
    bytes = bytes.subarray(end);
  }
}

/** One tab, for one call at a time. `evaluate` takes a function with no arguments, and `screenshot` gives a PNG. */
export async function openOldFirefox() {
  // With port 0, Firefox takes a free one and writes it into the profile.
  const profile = folderWith({ "user.js": 'user_pref("marionette.port", 0);' });
  const flags = ["--marionette", "--headless", "--no-remote", "--profile", profile];
  const firefox = spawn(oldFirefoxPath(), flags, { stdio: "ignore" });
  process.once("exit", () => firefox.kill());
  const exited = once(firefox, "exit");
  const portFile = join(profile, "MarionetteActivePort");
  const port = () => existsSync(portFile) && Number(readFileSync(portFile, "utf8"));
  while (!port()) {
    if (await Promise.race([exited, sleep(100)])) throw new Error("Firefox 115 ended before it could be driven.");
  }

  const socket = connect(port(), "127.0.0.1");
  const messages = messagesOf(socket);
  await messages.next();
  let id = 0;
  async function command(name, parameters = {}) {
    const json = JSON.stringify([0, ++id, name, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`Firefox 115: ${error.error}: ${error.message}`);
    return result;
  }

  const { capabilities } = await command("WebDriver:NewSession", { timeouts: { script: 120_000 } });
  return {
    version: capabilities.browserVersion,
    goto: (url) => command("WebDriver:Navigate", { url }),
    evaluate: async (action) =>
      (await command("WebDriver:ExecuteScript", { script: `return (${action})()`, args: [] })).value,
    screenshot: async () => Buffer.from((await command("WebDriver:TakeScreenshot")).value, "base64"),
    async close() {
      await command("Marionette:Quit");
      await exited;
    },
  };
}
