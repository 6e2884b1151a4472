// The public puzzle sets lie beside the checkout, and are no part of it.
import { existsSync } from "node:fs";
import { inRoot } from "../../scripts/lib/shell.js";

export const inShared = (...parts) => inRoot("..", "shared", ...parts);

/** Options for a test that reads them: skipped where they are absent, except in CI, where it then fails. */
export const needsShared = { skip: !existsSync(inShared()) && !process.env.CI && "../shared is absent" };
