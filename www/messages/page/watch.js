export default {
  "verdict.checking": "Checking…",
  "verdict.clash": "The givens clash.",
  "verdict.none": "No solution.",
  "verdict.unique": "One solution.",
  "verdict.many": "Several solutions.",
  "verdict.unknown": "Too hard to tell how many solutions.",
};
