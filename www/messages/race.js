// The words of <sudoku-race>, which the page and sudoku-steps-full.js add to the catalogue.
export default {
  "race.label": "A race between Sudoku methods",
  "race.allowed": "two or more of {names}, each once",
  "race.finish": "End the race",
  "race.speed.rising": "Ever faster",
  "race.speed.steady": "{count} a second",
  "race.clock": "Each tick, each method places one digit. Tick {count}.",
  "race.running": "{count} placed",
  "race.solved": "Solved in {count}",
  "race.exhausted": "No solution, in {count}",
  "race.cut": "Stopped at {count}",
  "race.result": "The result",
  "race.scale": "Log scale: each line is ten times the one before.",
  "race.place": "Placements (assignments)",
  "race.backtrack": "Backtracks",
  "race.time": "Computing time",
  "race.timeNote":
    "Times are this device's, without the animation. A cleverer placement costs more, and plain backtracking has a " +
    "tuned path that counts failed checks without visiting each.",
  "race.soFar": "{value} so far",
  "race.untimed": "did not finish",
  "race.microseconds": "{count} µs",
  "race.milliseconds": "{count} ms",
  "race.seconds": "{count} s",
};
