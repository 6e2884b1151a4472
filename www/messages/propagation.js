// What the player says of forward checking and arc consistency. The small embed has neither.
export default {
  "start.forward-checking": "Forward checking keeps each empty cell's domain: the digits that it may still take.",
  "start.arc-consistency": "AC-3 prunes the domains, shown as small digits, until every arc is consistent.",

  "choice.first": "The first empty cell is {cell}.",
  "choice.smallest": "MRV takes {cell}: it has the smallest domain.",
  "choice.tie": "MRV takes {cell}: the first with the smallest domain.",
  "choice.degree": "MRV ties, and {cell} has the most empty peers ({count}).",
  "choice.again": "Try again in {cell}.",
  "choice.cell": "It goes into {cell}.",
  "choice.only": "Only the {digit} is in its domain.",
  "choice.last": "The {digit} is its last digit to try.",
  "choice.lowest": "Of {count} digits to try, {digit} is the lowest.",
  "choice.lcv": "LCV picks {digit}, which prunes the fewest peers ({count}).",
  "choice.any": "Its domain has {count} digits.",

  "prune.lead": "Prune {digit}.",
  prune: "It leaves the domain of {cell}, a peer of the {digit} in {by}.",
  "prune.arc": "It leaves the domain of {cell}: its arc leads to {by}, which can only be {digit}.",
  "emptied.lead": "Empty domain.",
  emptied: "No digit is left for {cell}, so there is no need to search any deeper.",
  "consistent.lead": "Every arc is consistent.",
  consistent: "AC-3 can prune nothing more, so it is time to guess.",
  restored: "That restores {count} pruned digits.",
  "restored.one": "That restores one pruned digit.",
  skipPrunings: "Skip prunings",

  queue: "AC-3 queue",
  "queue.hint": "Each arc leads from a cell that may lose a digit to a peer that has only that digit.",
  "queue.arc": "r{row}c{column} → r{otherRow}c{otherColumn}",
  "queue.inHand": "In hand: {arc}",
  "queue.count": "{count} arcs waiting",
  "queue.count.one": "1 arc waiting",

  "code.forward-checking":
    "solve():\n  if a domain is empty: dead end\n  if the board is full: return solved\n" +
    "  for digit in next cell's domain:\n    put digit in cell\n    prune digit from each peer\n" +
    "    if solve(): return solved\n    erase cell, restore domains\n  return dead end",
  "code.arc-consistency":
    "solve():\n  AC-3: prune along each queued arc\n  if a domain is empty: dead end\n" +
    "  if the board is full: return solved\n  for digit in next cell's domain:\n    put it in cell, queue its arcs\n" +
    "    if solve(): return solved\n    erase cell, restore domains\n  return dead end",
};
