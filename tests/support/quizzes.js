// Predict's questions, chosen outside a browser.
import { importInternals } from "./internals.js";

const { chooseQuestions, openSearch, readPlain } = await importInternals("search.js", "../page/predict/questions.js");

export function quizOf(text, seed, { method = "backtracking", all = false, order } = {}) {
  const puzzle = readPlain(text);
  const search = openSearch(puzzle, { method, all, order });
  const choosing = chooseQuestions(search, { puzzle, method, all }, seed);
  let result;
  do result = choosing.next();
  while (!result.done);
  search.free();
  return result.value;
}
