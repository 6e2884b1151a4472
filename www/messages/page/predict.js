import { addMessages } from "../page.js";

addMessages({
  "predict.activity": "Predict {seed}: {puzzle}, {method}",
  "predict.nothing": "This run has nothing to ask: it ends without placing a digit. Choose another puzzle.",
  "predict.nothing.clash": "The givens clash, so there is no search to predict. Choose another puzzle.",
  "predict.nothing.validate": "Checking the rules makes no choices, so there is nothing to ask. Choose another method.",
  "predict.progress": "Question {number} of {count}",
  "predict.progress.part": "Question {number} of {count}, part {part}",
  "predict.answer.fits": "It fits",
  "predict.answer.none": "None is left",

  "predict.cell": "Which cell does the search try next?",
  "predict.cell.first": "Backtracking always takes the first empty cell in reading order. That is {cell}.",
  "predict.cell.candidates":
    "The small digits are each cell's candidates. Which cell does the search take next? In a tie, it takes the first in reading order.",
  "predict.cell.fewest": "It takes {cell}, the first of the cells with the fewest candidates: {count}.",
  "predict.cell.spot":
    "{need}. Which of the ringed cells does the search put it in? If it fits in several, it takes the first in reading order.",
  "predict.cell.onlySpot": "It fits only in {cell}. In each other spot, the row, column or box already has it.",
  "predict.cell.firstSpot": "It fits in more than one spot, so the search guesses the first: {cell}.",

  "predict.domains.reading": "The search goes in reading order. Which cell does it take next?",
  "predict.domains.reading.reason": "It takes the first empty cell, whatever its domain. That is {cell}.",
  "predict.domains.mrv":
    "The small digits are the domains. Which cell does MRV take next? In a tie, it takes the first in reading order.",
  "predict.domains.mrv.reason":
    "It takes {cell}, the first of the cells with the fewest digits in their domain: {count}.",
  "predict.domains.mrv-degree":
    "Which cell does MRV take next? In a tie, it takes the one that shares a row, column or box with the most empty cells, and then the first.",
  "predict.domains.mrv-degree.reason":
    "It takes {cell}. No domain has fewer digits than its {count}, and it wins any tie.",

  "predict.prune": "The {digit} has just gone into {by}. Pick any cell whose domain loses the {digit} because of it.",
  "predict.prune.reason":
    "The {digit} is pruned from each ticked cell, because it shares a row, a column or a box with {by}.",
  "predict.prune.arc": "AC-3 checks the arc from {cell} to {by}. Which digit leaves the domain of {cell}?",
  "predict.prune.arc.reason": "Only {digit} is left for {by}, so {cell} cannot have it.",
  "predict.empty": "The {digit} has just gone into {by}. Pick a cell whose domain now becomes empty.",
  "predict.empty.arc": "Only {digit} is left for {by}. Pick a cell whose domain becomes empty because of that.",
  "predict.empty.reason":
    "The only digit left for {cell} was {digit}, and that is pruned. An empty domain is a dead end.",

  "predict.fit": "Does {digit} fit in {cell}? If not, pick a cell that blocks it.",
  "predict.fit.free": "Nothing blocks it.",
  "predict.fit.cross-hatching": "So cross-hatching rules it out without trying it.",
  "predict.fit.dancing-links": "So dancing links has already dropped that option.",
  "predict.fit.others": "Each ticked {digit} blocks it.",

  "predict.back.deadEnd": "Dead end: no digit is left for {cell}.",
  "predict.back.solved": "A solution! Now it looks for another.",
  "predict.back.tries": "Which cell does the search go back to?",
  "predict.back.tries.reason": "It always undoes its latest placement, so it erases the {digit} in {cell}.",
  "predict.back.guesses": "The search erases until it has undone a choice. In which cell?",
  "predict.back.guesses.reason":
    "Its latest guess was the {digit} in {cell}. Any digit placed since followed from that guess, so it goes too.",
  "predict.numbered": "The badges number its latest choices, oldest first.",

  "predict.then.tries": "The {digit} in {cell} is erased. Which digit is tried there next, whether it fits or not?",
  "predict.then.tries.reason": "It carries on where it left off: after {digit} comes {next}.",
  "predict.then.tries.none": "{digit} was the last digit, so none is left to try there.",
  "predict.then.guesses": "The guess of {digit} in {cell} is erased. Which digit does it guess there next?",
  "predict.then.guesses.reason": "It guesses in rising order, and the next digit after {digit} that fits is {next}.",
  "predict.then.guesses.none": "No digit after {digit} fits there, so none is left to guess.",
  "predict.then.lcv": "The guess of {digit} in {cell} is erased. Which digit does LCV guess there next?",
  "predict.then.lcv.reason":
    "Of the digits not yet tried there, {next} prunes the fewest other domains. In a tie, the lowest goes first.",
  "predict.then.lcv.none": "Every digit of its domain has been tried, so none is left to guess.",
  "predict.then.spot": "{need}, and {cell} has failed. In which cell does the search try it next?",
  "predict.then.spot.reason": "It takes the spots in reading order, and the next where {digit} fits is {spot}.",
  "predict.then.spot.none": "That was the last spot in reading order where {digit} fits.",
  "predict.then.further": "The search goes back further.",
  "predict.then.over": "With nothing more to erase, the search is over.",

  "predict.finish": "See your score",
  "predict.perfect": "Nothing missed. Try another method, or a harder puzzle.",
  "predict.missed.back": "Where does it go back to, and what does it try? Missed {wrong} of {count}.",
  "predict.missed.fit": "Does this digit fit? Missed {wrong} of {count}.",
  "predict.missed.cell": "Which cell is next? Missed {wrong} of {count}.",
  "predict.missed.prune": "Which digits are pruned? Missed {wrong} of {count}.",
  "predict.missed.empty": "Which domain becomes empty? Missed {wrong} of {count}.",
  "predict.again": "New questions",
});
