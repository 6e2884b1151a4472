// Bringing a puzzle to the page, as a viewer would.

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export const named = (scope, name) => scope.getByRole("button", { name, exact: true });
export const openMenu = (page) => page.getByRole("button", { name: /^Puzzle:/ }).click();
export const untilPuzzle = (page, name) => named(page, `Puzzle: ${name}`).waitFor();
export const notice = (page) => page.locator(".notice p").textContent();

export async function reload(page) {
  await page.reload();
  await page.waitForSelector("body[data-ready]");
}

/** Through the real clipboard, to wherever the focus is. The page must be opened with `CLIPBOARD`. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** Drops files on the title. Each has a `name` and a `text`, which may be repeated `times`, or else `bytes`. */
export async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const { name, text, times = 1, bytes, type } of files) {
      transfer.items.add(new File([bytes ? Uint8Array.from(bytes) : text.repeat(times)], name, { type }));
    }
    return transfer;
  }, files);
  for (const type of ["dragenter", "dragover", "drop"]) await page.dispatchEvent("h1", type, { dataTransfer });
}

/** From now on, and after a reload, the page is refused storage, as when cookies are blocked. */
export async function refuseStorage(page) {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await reload(page);
}
