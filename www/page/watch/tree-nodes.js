// A stretch of a run as a tree of nodes: one for each digit tried.
/** @import { Search } from "../../engine/types.js" */

/**
 * @typedef {object} TreeNode
 * @property {"root" | "earlier" | "place" | "reject" | "stuck" | "solved"} kind "earlier" is a root cut from above.
 * @property {number} step The step that made it.
 * @property {number} ended The step that took it back, or Infinity.
 * @property {number} [cell]
 * @property {number} [digit]
 * @property {TreeNode[]} children
 */

/**
 * The nodes that the steps after `from`, up to `to`, make or stand on. It moves the run.
 * @param {Search} search
 * @param {number} from
 * @param {number} to
 * @returns {TreeNode}
 */
export function treeNodes(search, from, to) {
  search.seek("steps", from, Infinity);
  /** @type {TreeNode[]} */
  const path = [{ kind: "root", step: 0, ended: Infinity, children: [] }];
  /** @type {(kind: TreeNode["kind"], step: number, tried?: { cell: number, digit: number }) => void} */
  const grow = (kind, step, tried) => {
    const node = { kind, step, ended: Infinity, cell: tried?.cell, digit: tried?.digit, children: [] };
    path[path.length - 1].children.push(node);
    if (kind === "place") path.push(node);
  };
  for (const bar of search.stack()) grow("place", bar.began, bar);

  let shallowest = path.length - 1;
  for (let number = from + 1; number <= to; number++) {
    const step = search.forward();
    if (step?.kind === "place" || step?.kind === "reject") grow(step.kind, number, step);
    if (step?.kind === "stuck" || step?.kind === "solved") grow(step.kind, number);
    if (step?.kind === "backtrack") /** @type {TreeNode} */ (path.pop()).ended = number;
    shallowest = Math.min(shallowest, path.length - 1);
  }
  // Above the shallowest point there is only a long, bare stem.
  return shallowest > 1 ? { ...path[shallowest - 1], kind: "earlier" } : path[0];
}
