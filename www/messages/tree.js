// The words of the tree diagram, which the page and sudoku-steps-full.js add to the catalogue.
export default {
  "tree.label": "The search tree up to step {position}. Click a node to go to its step.",
  "tree.node": "{digit} in {cell}, step {step}",
  "tree.tooFast": "Pause or slow down to see the tree here.",
};
