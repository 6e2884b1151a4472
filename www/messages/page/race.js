import { addMessages } from "../page.js";

addMessages({
  "race.title": "Race: {name}",
  "race.methods": "Methods (two or more)",
  "race.orders": "With heuristics",
  "race.ordersHint":
    "MRV (minimum remaining values) fills the cell with the smallest domain, and degree breaks a tie by the most " +
    "empty peers. LCV (least constraining value) first tries the digit that prunes the least.",
  "race.firstOnly": "“Find all solutions” does not apply here: each method stops at its first solution.",
  "race.clash": "The givens clash, so there is nothing to race on.",
});
