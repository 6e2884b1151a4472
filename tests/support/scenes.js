// The shapes of a board, read the same way from a live player and from an SVG file.

/** Runs in a page. For each shape on show: its path or its text, its place, and its colours as they are painted. */
const sceneOf = (shapes) =>
  shapes.flatMap((shape) => {
    const { fill, stroke, visibility } = getComputedStyle(shape);
    const geometry = ["d", "x", "y", "font-size", "stroke-width"].map((name) => shape.getAttribute(name));
    return visibility === "visible" ? [[shape.textContent, ...geometry, fill, stroke].join("|")] : [];
  });

export const liveScene = (page) => page.locator("sudoku-steps .board svg > *").evaluateAll(sceneOf);

/** The page shows an SVG file by itself. */
export const fileScene = (page) => page.locator("g:first-of-type > *").evaluateAll(sceneOf);

export const showFile = (page, svg) => page.goto(`data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`);
