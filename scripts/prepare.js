// npm runs this to pack the package, and to install it from git or a folder: those need dist/.
// It also runs it after installing this checkout's own dependencies, as it does first for git: that needs nothing.
import { spawnSync } from "node:child_process";
import { relative } from "node:path";
import { inRoot, ROOT } from "./lib/shell.js";

const { npm_command: command = "", npm_config_local_prefix: project, npm_config_global: global } = process.env;
const inThisCheckout = project !== undefined && relative(project, ROOT) === "" && global !== "true";
if (!inThisCheckout || ["pack", "publish", "link", "run", "run-script"].includes(command)) {
  // All that the build prints goes to stderr, because scripts read the stdout of `npm pack`.
  process.exitCode = spawnSync(process.execPath, [inRoot("scripts/build.js")], { stdio: [0, 2, 2] }).status ?? 1;
}
