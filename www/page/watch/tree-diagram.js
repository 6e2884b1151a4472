// The textbook picture of the search: nodes and edges, growing as the run goes.
import { hierarchy, tree } from "d3-hierarchy";
import { nameCell } from "../../player/caption.js";
import { h, setAttributes, svg } from "../../player/dom.js";
import { t } from "../text.js";
import { lookAround, offerSidePanel, sizeDiagram } from "./side-panel.js";
import { treeNodes } from "./tree-nodes.js";
/** @import { TreeNode } from "./tree-nodes.js" */

/** A run up to this long is drawn whole. A longer one is drawn a page at a time, with the page before. */
const SMALL_RUN = 400;
const PAGE = 80;
/** Faster than this, pages would turn more than about once a second. */
const FASTEST = 100;
const [RADIUS, ACROSS, DOWN] = [11, 26, 30];
const SIGNS = { root: "", earlier: "⋮", stuck: "", solved: "✓", place: "", reject: "" };

/** @param {import("../shell/app.js").App} app */
export function addTreeDiagram(app) {
  const picture = svg("svg", { role: "img" });
  const tooFast = h("p", { class: "hint" }, t("tree.tooFast"));
  const element = h(
    "div",
    { class: "diagram tree", tabindex: 0, role: "group", "aria-label": t("panel.tree") },
    picture,
    tooFast,
  );
  /** @type {{ node: TreeNode, mark: SVGElement, edge: SVGElement }[]} In the order of their steps. */
  let drawn = [];
  /** @type {{ search?: object, from?: number, position?: number }} */
  let shown = {};

  /** @type {(root: TreeNode, puzzle: import("../../engine/types.js").Puzzle) => void} */
  const layOut = (root, { symbols, size }) => {
    /** @type {import("d3-hierarchy").TreeLayout<TreeNode>} */
    const layout = tree();
    layout.nodeSize([ACROSS, DOWN]).separation((a, b) => (a.parent === b.parent ? 1 : 1.3));
    const points = layout(hierarchy(root)).descendants();
    const left = Math.min(...points.map(({ x }) => x)) - ACROSS;
    const width = Math.max(...points.map(({ x }) => x)) + ACROSS - left;
    const height = Math.max(...points.map(({ y }) => y)) + 2 * ACROSS;
    sizeDiagram(picture, width, height);
    const at = (/** @type {{ x: number, y: number }} */ { x, y }) => [x - left, y + ACROSS];

    drawn = points.map((point) => {
      const [node, [x, y]] = [point.data, at(point)];
      const mark = svg("g", { transform: `translate(${x} ${y})`, "data-kind": node.kind, "data-node": node.step });
      const [text, title] = [svg("text", { y: 4.5 }), svg("title")];
      const digit = node.digit && symbols[node.digit - 1];
      text.textContent = SIGNS[node.kind] || digit || "";
      if (digit)
        title.textContent = t("tree.node", { digit, cell: nameCell(node.cell ?? 0, size, t), step: node.step });
      const cross = { reject: "M-7 7L7-7", stuck: "M-5 5L5-5M-5-5L5 5" }[String(node.kind)];
      mark.append(title, svg("circle", { r: RADIUS }), text, svg("path", { d: cross }));
      mark.onclick = () => {
        app.player.playback?.pause();
        app.player.playback?.go("steps", node.step);
      };
      return { node, mark, edge: svg("path", { d: `M${at(point.parent ?? point)}L${x} ${y}` }) };
    });
    drawn.sort((a, b) => a.node.step - b.node.step);
    picture.replaceChildren(...drawn.map(({ edge }) => edge), ...drawn.map(({ mark }) => mark));
  };

  /** @param {number} position */
  const light = (position) => {
    const touched = drawn.findLast(({ node }) => node.step === position || node.ended === position);
    const current = touched ?? drawn.findLast(({ node }) => node.step <= position && node.ended > position);
    for (const entry of drawn) {
      const { node, mark, edge } = entry;
      const leaf = node.kind === "reject" || node.kind === "stuck";
      const state = node.step > position ? "future" : leaf ? "failed" : node.ended <= position ? "erased" : "standing";
      for (const part of [mark, edge]) setAttributes(part, { class: entry === current ? `${state} current` : state });
    }
    picture.ariaLabel = t("tree.label", { position });
    if (!current) return;
    // Scrolls no more than it takes to keep the node, and its parent's row, in view.
    const [node, frame] = [current.mark, element].map((each) => each.getBoundingClientRect());
    /** @type {(before: number, after: number) => number} By how much each margin falls short. */
    const shortfall = (before, after) => Math.min(0, before - 2 * node.height) - Math.min(0, after - node.height);
    element.scrollBy(
      shortfall(node.left - frame.left, frame.right - node.right),
      shortfall(node.top - frame.top, frame.bottom - node.bottom),
    );
  };

  offerSidePanel(app, {
    name: "tree",
    element,
    applies: () => app.player.settings.method !== "validate",
    draw(playback, { position, puzzle }) {
      const { search } = playback;
      tooFast.hidden = playback.seeking === null && !(playback.moving && playback.speed > FASTEST);
      if (!tooFast.hidden) return;
      const small = (search.length() ?? Infinity) <= SMALL_RUN;
      const from = small ? 0 : Math.max(0, position - (position % PAGE) - PAGE);
      if (shown.search !== search || shown.from !== from) {
        const root = lookAround(search, () => treeNodes(search, from, from + (small ? SMALL_RUN : 2 * PAGE)));
        layOut(root, puzzle);
      } else if (shown.position === position) return;
      shown = { search, from, position };
      light(position);
    },
  });
}
