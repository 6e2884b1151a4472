// Somebody else's web site, and temporary folders to build one in.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inRoot } from "../../scripts/lib/shell.js";

const temporary = [];
process.once("exit", () => temporary.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export const builtFile = (path) => readFileSync(inRoot("dist", path), "utf8");

/** A folder with these files in it, which is removed when the tests end. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "sudoku-steps-")));
  temporary.push(folder);
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Serves texts on loopback until the test ends, and names no charset. A function writes its own response. */
export async function hostFiles(context, files, headers = {}) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    const file = files[url.slice(1)];
    if (url !== "/favicon.ico") requests.push(url);
    response.writeHead(file === undefined ? 404 : 200, {
      "content-type": url.endsWith(".js") ? "text/javascript" : "text/html",
      ...headers,
    });
    if (typeof file === "function") file(response);
    else response.end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}/`, requests };
}
