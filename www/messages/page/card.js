import { addMessages } from "../page.js";

addMessages({
  "card.next": "Next",
  "card.pick": "Pick a cell on the board.",
  "card.preparing": "Getting ready…",
  "card.right": "Right.",
  "card.wrong": "Not quite.",
  "card.rightCell": "A right answer",
  "card.wrongCell": "Your answer",
  "card.order": "Number {number} of the latest {count} choices",
  "card.score": "You got {right} of {count}.",
  "card.copyLink": "Copy class link",
  "handIn.name": "Your name, if your teacher wants a result code",
  "handIn.copy": "Copy the code",
});
