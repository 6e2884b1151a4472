// What a host page can observe of a player. These functions run in the browser, and recorded the fixtures too.

/** Adds a tag to the page, seeks if asked, and gives its properties, its visible parts and the errors that it fired. */
export async function observeTag({ tag, seek }) {
  const errors = [];
  const holder = document.createElement("div");
  holder.addEventListener("error", ({ detail }) => errors.push(detail), true);
  document.body.replaceChildren(holder);
  holder.innerHTML = tag;
  const player = holder.querySelector("sudoku-steps");
  await player.ready;
  if (seek !== undefined) await player.seek(seek);
  while (errors.length === 0 && player.length === null) await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);

  const all = [...player.shadowRoot.querySelectorAll("*")];
  const visible = all.filter((element) => element.getClientRects().length > 0);
  const { position, length, step, board, playing } = player;
  return {
    properties: { position, length, step, board: board.join(""), playing },
    parts: [...new Set(visible.flatMap((element) => [...element.part]))].sort(),
    errors,
    words: [
      player.shadowRoot.textContent,
      ...all.flatMap(({ attributes }) => [...attributes].map(({ value }) => value)),
    ].join("\n"),
  };
}

/** Every colour that the players on the page use, in styles or on a canvas, as "red, green, blue". */
export function coloursInUse() {
  const found = new Set();
  for (const player of document.querySelectorAll("sudoku-steps")) {
    for (const element of player.shadowRoot.querySelectorAll("*")) {
      if (element.getClientRects().length === 0) continue;
      const { color, backgroundColor, borderTopColor, fill, stroke } = getComputedStyle(element);
      for (const colour of [color, backgroundColor, borderTopColor, fill, stroke]) found.add(colour.slice(4, -1));
      if (!(element instanceof HTMLCanvasElement) || !element.width || !element.height) continue;
      const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
      for (let at = 0; at < data.length; at += 4) found.add(`${data[at]}, ${data[at + 1]}, ${data[at + 2]}`);
    }
  }
  return [...found];
}
