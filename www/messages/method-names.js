// What the methods and their orders are called, in the page's menus and in the race.
export default {
  "method.backtracking": "Backtracking",
  "method.fewest-candidates": "Fewest candidates (MRV)",
  "method.forward-checking": "Forward checking",
  "method.arc-consistency": "Arc consistency (AC-3)",
  "method.cross-hatching": "Cross-hatching",
  "method.dancing-links": "Dancing links",
  "method.validate": "Check the rules",

  "cellOrder.reading": "Reading order",
  "cellOrder.mrv": "MRV",
  "cellOrder.mrv-degree": "MRV + degree",
  "digitOrder.rising": "Rising order",
  "digitOrder.lcv": "LCV",
};
