// The built-in lessons, in teaching order. Links name them by these keys, which are released.
import backtrack from "./library/backtrack.lesson.json";
import deduce from "./library/deduce.lesson.json";
import order from "./library/order.lesson.json";
import rules from "./library/rules.lesson.json";
import solutions from "./library/solutions.lesson.json";
import tree from "./library/tree.lesson.json";

/** @type {Map<string, { title: string, summary: string }>} */
export const LIBRARY = new Map(Object.entries({ rules, backtrack, tree, order, deduce, solutions }));
