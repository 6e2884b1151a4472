// Reading a player off the screen, as a viewer would.

export const control = (page, name) => page.locator("[part=player]").getByRole("button", { name, exact: true }).first();
export const caption = (page) => page.locator("[part=caption]").first().textContent();
export const status = (page) => page.locator("[part=status]").first().textContent();
export const untilStatus = (page, text) => page.locator("[part=status]").getByText(text, { exact: true }).waitFor();

/** The standing digits as they are drawn, in reading order, with "." for a blank. */
export const boardOnScreen = (page) =>
  page
    .locator("[part=board]")
    .first()
    .evaluate((board) => {
      const size = board.querySelectorAll("[role=row]").length;
      const cells = Array(size * size).fill(".");
      const slot = (text, axis) => Math.floor((text.getAttribute(axis) * size) / 900);
      for (const text of board.querySelectorAll("[data-key^=given], [data-key^=digit]")) {
        cells[slot(text, "y") * size + slot(text, "x")] = text.textContent;
      }
      return cells.join("");
    });

/** The cells whose centres lie inside a shape on the board. */
export const shape = (page, key) =>
  page.locator(`[data-key="${key}"]`).evaluate((path) => {
    const size = path.closest("[part=board]").querySelectorAll("[role=row]").length;
    const outline = new Path2D(path.getAttribute("d"));
    const context = document.createElement("canvas").getContext("2d");
    const centre = (index) => ((index + 0.5) * 900) / size;
    const inside = (cell) => context.isPointInPath(outline, centre(cell % size), centre(Math.floor(cell / size)));
    return [...Array(size * size).keys()].filter(inside);
  });
