// How a viewer finds things in the page, by role and visible text. When the page's wording changes, only this follows.

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

export const openPuzzleMenu = (page) => page.getByRole("button", { name: /^Puzzle:/ }).click();
export const puzzleBox = (page) => page.getByRole("textbox", { name: /bring your own/i });
export const reopenList = (page, name) => page.getByRole("button", { name: `Open the list: ${name}` }).click();
export const listPage = (page) => page.getByRole("spinbutton", { name: /^Page/ });
export const turnList = (page, direction) => button(page, direction < 0 ? "Previous" : "Next").click();
export const backToList = (page) => button(page, "Back to the list").click();

export const openEditor = (page) => button(page, "Edit").click();
export const undo = (page) => button(page, "Undo");
export const redo = (page) => button(page, "Redo");

export const openShare = (page) => button(page, "Share").click();
export const publicAddress = (page) => page.getByRole("textbox", { name: /Public address/ });

/** The board as a screen reader is told it, in reading order, with "." for a blank. */
export async function board(page) {
  const cells = page.getByRole("grid").first().getByRole("gridcell");
  await cells.first().waitFor({ state: "attached" });
  const labels = await cells.evaluateAll((all) =>
    all.map((cell) => cell.getAttribute("aria-label") ?? cell.textContent),
  );
  return labels.map((label) => label.match(/: (\w)\b/)?.[1] ?? ".").join("");
}

export async function openFile(page, files) {
  await openPuzzleMenu(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file…").click()]);
  await chooser.setFiles(files);
}

export const seesStep = (page, step) => sees(page, new RegExp(`^Step ${step} of`));
export const nextNote = (page) => button(page, "Next").click();
export const showAnswer = (page) => button(page, "Show the answer").click();
