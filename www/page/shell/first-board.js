// The board of the address, on its own, before the rest of the page is built around it.
import { loadEngine } from "../../engine/load.js";
import { PlayerHandle, defineElement, h } from "../../player/api.js";
import { FIRST_STATE, panelsOf } from "../state.js";
import { readLink } from "./link-format.js";
import { attributesOf } from "./player-state.js";
import { nextFrame } from "./tasks.js";

/** The codes of the errors after which nothing can run. */
const FATAL = ["old-browser", "wasm-blocked"];

function linkedState() {
  try {
    return location.hash ? readLink(location.hash) : FIRST_STATE;
  } catch {
    // history.js will say what is wrong with the link.
    return FIRST_STATE;
  }
}

/** Resolves to the player once its board is on screen, or to null if this browser cannot run it. */
export async function showFirstBoard() {
  // The engine compiles while the player is built. The player asks for it too, and reports any failure.
  const engine = loadEngine().catch(() => {});
  defineElement();
  const state = linkedState();
  const element = h("sudoku-steps", { ...attributesOf(state), panels: "", class: "first-board" });
  element.classList.toggle("above-code", state !== FIRST_STATE && panelsOf(state).includes("code"));
  if (state.step) element.seek(Number(state.step));
  await engine;
  document.body.append(h("main", {}, h("div", { class: "stage" }, element)));
  await element.ready;
  if (FATAL.includes(new PlayerHandle(element).error?.code ?? "")) {
    element.className = "";
    document.body.prepend(h("header", {}, h("h1", {}, document.title)));
    return null;
  }
  await nextFrame();
  return element;
}
