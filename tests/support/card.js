// Looking at the card on which Predict and the lessons speak, and answering it.
import assert from "node:assert/strict";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const buttonOn = (page, name) => page.locator(".card").getByRole("button", { name, exact: true });
export const cellOn = (page, cell) => page.getByRole("gridcell").nth(cell);
export const waitForCard = (page, hasText) => page.locator(".card", { hasText }).waitFor();
export const waitForStep = (page, step) =>
  page.waitForFunction((step) => document.querySelector("sudoku-steps").position === step, step);

/** Fails unless the whole board and the whole card are on the screen, with no scrolling. */
export async function assertInView(page) {
  const { width, height } = page.viewportSize();
  for (const part of [page.getByRole("grid"), page.locator(".card")]) {
    const box = await part.boundingBox();
    const inside = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    assert.ok(inside, `${JSON.stringify(box)}: ${await page.locator(".card").innerText()}`);
  }
}
