// Runs the code panel's programs with whatever this machine has.
import { execFile, spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** For each language: its file, the tools that it needs, and the commands that docs/listings.md gives. */
export const TOOLCHAINS = {
  python: { file: "sudoku.py", tools: ["python3"], commands: [["python3", "sudoku.py"]] },
  javascript: { file: "sudoku.js", tools: [process.execPath], commands: [[process.execPath, "sudoku.js"]] },
  java: { file: "Main.java", tools: ["javac", "java"], commands: [["java", "Main.java"]] },
  cpp: {
    file: "sudoku.cpp",
    tools: ["g++"],
    commands: [["g++", "-Wall", "-Werror", "-o", "sudoku", "sudoku.cpp"], ["./sudoku"]],
  },
  csharp: {
    file: "sudoku.cs",
    tools: ["mcs", "mono"],
    commands: [
      ["mcs", "-warnaserror", "sudoku.cs"],
      ["mono", "sudoku.exe"],
    ],
  },
  rust: { file: "sudoku.rs", tools: ["rustc"], commands: [["rustc", "-Dwarnings", "sudoku.rs"], ["./sudoku"]] },
};

/** Why a language's tests are skipped, or false. In CI, only Java and C# may be. */
export function skipWithout(language) {
  if (process.env.CI && language !== "java" && language !== "csharp") return false;
  const missing = TOOLCHAINS[language].tools.find((tool) => spawnSync(tool, ["--version"]).status !== 0);
  return missing ? `this machine has no ${missing}` : false;
}

/** What a program prints. */
export async function runProgram(language, source) {
  const { file, commands } = TOOLCHAINS[language];
  const cwd = await mkdtemp(join(tmpdir(), "sudoku-listing-"));
  try {
    await writeFile(join(cwd, file), source);
    let stdout = "";
    for (const [tool, ...args] of commands) ({ stdout } = await promisify(execFile)(tool, args, { cwd }));
    return stdout.replaceAll("\r\n", "\n");
  } finally {
    await rm(cwd, { recursive: true });
  }
}
