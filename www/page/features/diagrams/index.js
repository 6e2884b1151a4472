import { METHODS } from "../../../engine/methods.js";
import { panelsOf, showingPanel } from "../../state.js";

/** @param {import("../../shell/app.js").App} app */
export function addDiagrams(app) {
  const method = () => METHODS[app.player.settings.method];
  const hasMatrix = () => Boolean(method().usesExactCover) && app.puzzle.size === 4;
  app.offeredPanels.set("tree", () => Boolean(method().searches)).set("matrix", hasMatrix);
  app.startWhen(
    (state) => panelsOf(state).includes("tree"),
    () => import("./tree.js"),
  );
  app.startWhen(
    (state) => panelsOf(state).includes("matrix"),
    () => import("./matrix.js").then((matrix) => matrix.load()),
  );
  // The matrix is the point of its method, so it comes on with it.
  app.layout.places.choosers.addEventListener("change", () => {
    if (hasMatrix()) app.set(showingPanel(app.state, "matrix", true));
  });
}
