import { addMessages } from "../page.js";

// The built-in lessons, by lesson and note. Their numbers are facts about the runs, which a test holds them to.
addMessages({
  "library.backtrack.title": "Try, fail, go back",
  "library.backtrack.summary": "Backtracking: how a simple program can solve any Sudoku.",
  "library.backtrack.1.text":
    "In a Sudoku, no digit may repeat in a row, a column or a box. Here is a simple plan to fill it in. Take the first empty cell. Try each digit in turn. Write down the first that breaks no rule, and move on.",
  "library.backtrack.2.text":
    "The 1 breaks no rule, so the search chooses it. It fits, but it may still be wrong. To find out, the search explores: it goes on to the next cell.",
  "library.backtrack.3.text":
    "In the next cell the search has tried 1, but the row already has that digit. Now it will try 2.",
  "library.backtrack.3.question": "Which cell blocks the 2?",
  "library.backtrack.3.reason": "It is in the same box. So the search just tries the next digit.",
  "library.backtrack.4.text":
    "The 4 went in, but in the next cell every digit has failed. This is a dead end, so some earlier digit must be wrong.",
  "library.backtrack.4.question": "Which cell does the search go back to?",
  "library.backtrack.4.reason":
    "It cannot tell which digit is to blame, so it always erases the latest. Choose, explore, unchoose: that is backtracking.",
  "library.backtrack.5.text":
    "That cell had no higher digit to try, so it is a dead end too. The search goes back again, and erases the 1.",
  "library.backtrack.5.question": "What does it try in this cell now?",
  "library.backtrack.5.choice1": "1 again",
  "library.backtrack.5.choice2": "2",
  "library.backtrack.5.choice3": "4",
  "library.backtrack.5.reason":
    "Each cell remembers how far it got, and carries on from there. If it started again, it would go round in circles for ever.",
  "library.backtrack.6.text":
    "How does it remember? The function solve() fills a cell, then calls itself for the rest. That is recursion. Each call waits on the call stack, with the digits that it has still to try. Going back means returning to the latest call.",
  "library.backtrack.7.text":
    "Solved, in 56 steps. The search placed 17 digits and erased 5 of them. Backtracking is not clever, but it misses nothing: if there is a solution, it will find it.",

  "library.recursion.title": "Recursion and its base case",
  "library.recursion.summary": "How a function can call itself, and how it knows when to stop.",
  "library.recursion.1.text":
    "Recursion means that a function calls itself. Look at solve() in the code. It fills a single cell, and then calls solve() to fill all the rest.",
  "library.recursion.2.text":
    "Choose: the first call puts 1 in its cell. Explore: it calls solve() again, and waits on the call stack for the answer. The new call has a smaller job, because there are fewer blanks.",
  "library.recursion.3.text": "The newest call has tried every digit, so it returns “dead end”.",
  "library.recursion.3.question": "Which call gets that answer?",
  "library.recursion.3.choice1": "The very first call",
  "library.recursion.3.choice2": "The call just before it",
  "library.recursion.3.reason":
    "A call always returns to its caller. Unchoose: the caller erases its 4, and carries on with its own loop.",
  "library.recursion.4.text": "Now you are solve(). Choose a cell and a digit, explore, and unchoose at a dead end.",
  "library.recursion.5.text": "Much later, the last blank is filled, and solve() is called again.",
  "library.recursion.5.question": "What does this call do?",
  "library.recursion.5.choice1": "It calls solve()",
  "library.recursion.5.choice2": "It returns “solved”",
  "library.recursion.5.choice3": "It erases",
  "library.recursion.5.reason":
    "There is no empty cell, so it answers without calling itself. This is the base case. Every recursion must have a base case, where the calls stop.",
  "library.recursion.6.text":
    "The answer “solved” now passes back through all 12 waiting calls, and none of them erases its digit. Choose, explore, unchoose, and a base case: the same pattern solves mazes and many other puzzles.",

  "library.tree.title": "The search tree",
  "library.tree.summary": "Depth-first search as a picture, and what an early mistake costs.",
  "library.tree.1.text":
    "A search is like a maze, and we can draw its map as a tree. The top circle is the puzzle. Each digit tried hangs below it. Here the 1 fits, so the search goes down a level, to the next cell.",
  "library.tree.2.text":
    "A digit that clashes is crossed out, and nothing grows below it. That saves a lot: every grid that starts that way is thrown out unseen. This is called pruning.",
  "library.tree.3.text": "Every digit on the bottom level is crossed out.",
  "library.tree.3.question": "Which way does the search move in the tree now?",
  "library.tree.3.choice1": "Up",
  "library.tree.3.choice2": "Down",
  "library.tree.3.choice3": "Sideways",
  "library.tree.3.reason":
    "It climbs back to the nearest fork with a branch not yet tried. Going as deep as possible before turning back is called depth-first search.",
  "library.tree.4.text":
    "Everything under the 1 has failed, so a new branch starts with 2. The blue path from the top shows the digits that are on the board now.",
  "library.tree.5.text":
    "A big tree would not fit, so the timeline draws it smaller. Time runs to the right, and depth runs down. Each bar is a digit, for as long as it stayed on the board. The solution is 12 levels deep, a level for each blank.",
  "library.tree.6.text":
    "Here is a harder puzzle. A cross marks each digit that will be erased later. We can see that, but the search cannot.",
  "library.tree.6.question": "Which digit on the board will take longest to be erased?",
  "library.tree.6.reason":
    "The oldest mistake goes last. Everything below it must fail first, so the 1 stays until step 101. Mistakes near the top of the tree cost the most.",

  "library.order.title": "Why the order matters",
  "library.order.summary": "The MRV heuristic: choose the next cell well, and most of the work goes away.",
  "library.order.1.text":
    "This puzzle was made to be slow for backtracking. It starts with only 17 digits, called givens. Its top row is empty, so almost anything fits there at first.",
  "library.order.2.text":
    "The search tries small digits first, so it has started with 2, 3, 5. The crosses show us that all of them are wrong. The search will take a very long time to find that out.",
  "library.order.3.text":
    "It takes 691,752,850 steps. Look at the top row: 9, 8, 7 and so on down. In each of those cells, the right digit is the very last that fits.",
  "library.order.4.text":
    "Now turn the puzzle upside down. It is the same puzzle: a person would find it no easier and no harder.",
  "library.order.4.question": "How many steps will backtracking take now?",
  "library.order.4.choice1": "Exactly the same",
  "library.order.4.choice2": "Far fewer",
  "library.order.4.choice3": "Far more",
  "library.order.4.reason":
    "Just 5,182,430, which is 133 times fewer. The top row now has givens, and small digits belong in its first blanks, so the early guesses are soon right.",
  "library.order.5.text":
    "Turning it over was luck. A heuristic is a rule of thumb that chooses on purpose. This search always fills the cell where the fewest digits fit. Textbooks call that MRV, for minimum remaining values.",
  "library.order.5.question": "Why should that help?",
  "library.order.5.choice1": "It never has to guess",
  "library.order.5.choice2": "Mistakes show sooner",
  "library.order.5.reason":
    "It still guesses: this 6 is the first of 3 digits that fit. But once a mistake leaves a cell with nothing that fits, the search goes straight there and finds out.",
  "library.order.6.text":
    "Solved in 452,360 steps, which is 1,529 times fewer than at the start. The puzzle and the checks are the same. Only the order of the cells has changed.",

  "library.deduce.title": "Deduce before you guess",
  "library.deduce.summary": "Solve as people do on paper, and guess only when logic runs out.",
  "library.deduce.1.text":
    "Backtracking guesses from the very start. On this easy puzzle it places 4,208 digits, just to fill 51 blanks. You would never work like that.",
  "library.deduce.2.text":
    "People ask instead: where can a 1 go? A constraint, or rule, keeps it out of any row, column or box that has it already. So strike those cells out. This is called cross-hatching.",
  "library.deduce.3.text": "Now every 1 has struck out its cells. Look at the box at the bottom right.",
  "library.deduce.3.question": "Where must its 1 go?",
  "library.deduce.3.reason":
    "It is the only spot left in that box. This is a deduction, not a guess: there is nothing else to try.",
  "library.deduce.4.text":
    "Each new 1 strikes out more cells, and that shows where the next must go. The search has placed 4 digits without a guess. Then it moves on to the next digit.",
  "library.deduce.5.text":
    "Solved, with 51 placements for 51 blanks. Nothing was erased. Each step took more thought, but none was wasted.",
  "library.deduce.6.text":
    "Here is a famously hard puzzle, by Arto Inkala. Cross-hatching has been through every digit, and has placed nothing at all.",
  "library.deduce.6.question": "What should the search do now?",
  "library.deduce.6.choice1": "Give up",
  "library.deduce.6.choice2": "Guess, then deduce again",
  "library.deduce.6.reason":
    "It guesses 3 in a cell where only 2 digits fit, and marks it with a “?”. If that leads to a dead end, it backtracks.",
  "library.deduce.7.text":
    "Solved, with 1,650 placements, where plain backtracking makes 49,558. Good solvers deduce all they can, and guess only when they must. So does dancing links, which treats Sudoku as an exact cover problem.",

  "library.solutions.title": "None, one or many",
  "library.solutions.summary": "How a search proves that a puzzle is impossible, or that its answer is the only one.",
  "library.solutions.1.text": "Nothing clashes in this puzzle, and the search starts well. But can it be finished?",
  "library.solutions.2.text": "Dead ends have driven the search all the way back. It has erased its very first digit.",
  "library.solutions.2.question": "Does that prove that there is no solution?",
  "library.solutions.2.choice1": "Yes",
  "library.solutions.2.choice2": "No",
  "library.solutions.2.reason":
    "It only proves that this cell is not 1. There are other digits to try here, starting with 3.",
  "library.solutions.3.text":
    "Now it is proved. The first cell has run out of digits, and there is nowhere to go back to. A depth-first search that ends like this has ruled out everything. Here that took 80 steps.",
  "library.solutions.4.text":
    "Here is a new puzzle, solved at step 47. Is this the only answer? To find out, the search treats it as a dead end: it unchooses its last digit, and keeps going.",
  "library.solutions.5.text":
    "Another solution! The ringed cells differ from the first. Both meet every constraint, so no logic could choose between them. A proper puzzle has a single solution, but here there are 3.",
  "library.solutions.6.text": "Suppose that you are making a puzzle, and the search has just found your solution.",
  "library.solutions.6.question": "When do you know that it is the only solution?",
  "library.solutions.6.choice1": "Right now",
  "library.solutions.6.choice2": "When all is tried",
  "library.solutions.6.reason":
    "Another could hide in any branch not yet tried. This search ends at step 97 with exactly 1 solution, so the puzzle is proper.",
  "library.solutions.7.text":
    "The fewer digits you start with, the more solutions there are. With none at all, even this little grid has 288.",

  "library.forward.title": "Forward checking",
  "library.forward.summary": "Keep a list of what each cell can still take, and see a dead end coming.",
  "library.forward.1.text":
    "Sudoku is a constraint satisfaction problem. Each empty cell is a variable. The small digits are its domain: the values that it can still take. The constraints say that no digit may repeat.",
  "library.forward.2.text":
    "The search guesses 1. Forward checking now prunes that digit from every domain in the same row, column and box.",
  "library.forward.2.question": "Which cell's domain becomes empty?",
  "library.forward.2.reason":
    "Its only digit was 1. A cell with an empty domain can never be filled, so the guess must be wrong.",
  "library.forward.3.text":
    "So the search unchooses the 1 at once, and the pruned digits come back. Plain backtracking would have gone on to fill another cell before it noticed.",
  "library.forward.4.text":
    "Carry on in the ringed cell. Try only digits from its domain, lowest first. The pruning is done for you.",
  "library.forward.5.text":
    "Solved, with 15 placements, where plain backtracking makes 17. On such a small grid, looking ahead saves only a little.",
  "library.forward.6.text": "On this bigger puzzle it makes 516 placements, in place of 4,208.",
  "library.forward.6.question": "Could pruning ever make it miss a solution?",
  "library.forward.6.choice1": "Yes",
  "library.forward.6.choice2": "No",
  "library.forward.6.reason":
    "It prunes only digits that clash with the board, and it puts them back when it backtracks.",

  "library.arcs.title": "Arc consistency and the orderings",
  "library.arcs.summary": "AC-3 prunes all that it can. MRV and LCV choose where to guess.",
  "library.arcs.1.text":
    "Forward checking prunes only after a digit is placed. But the ringed cell's domain holds only 1, so nothing else in its row, column or box can be 1. Arc consistency uses that at once.",
  "library.arcs.2.text":
    "An arc is a pair of cells that must differ. The algorithm AC-3 keeps a queue of arcs to check. The ringed cell is next.",
  "library.arcs.2.question": "Which digit leaves its domain?",
  "library.arcs.2.choice1": "1",
  "library.arcs.2.choice2": "4",
  "library.arcs.2.reason": "With that digit here, the last cell of the row would have nothing left.",
  "library.arcs.3.text":
    "A domain that shrinks to a single digit sets off more pruning. After 14 prunings, every domain is down to a single digit. This puzzle takes no guess at all.",
  "library.arcs.4.text": "Here every arc is consistent, but no cell is decided. The search must guess.",
  "library.arcs.4.question": "Where is a guess most likely to be right?",
  "library.arcs.4.choice1": "In the smallest domain",
  "library.arcs.4.choice2": "In the largest",
  "library.arcs.4.reason":
    "This heuristic is called MRV, for minimum remaining values. A wrong guess there also fails sooner.",
  "library.arcs.5.text":
    "Try it with forward checking. In reading order, this puzzle takes 22,067 placements. With MRV it takes 10,101.",
  "library.arcs.6.text":
    "Another heuristic orders the digits. LCV, the least constraining value, first tries the digit that prunes the fewest other domains. That brings it down to 9,264.",
  "library.arcs.7.text": "Arc consistency does far better: 635 placements, in plain reading order.",
  "library.arcs.7.question": "Will MRV bring that down too?",
  "library.arcs.7.choice1": "It must",
  "library.arcs.7.choice2": "Not always",
  "library.arcs.7.reason":
    "Here it goes up, to 3,366! A heuristic is only a rule of thumb. It helps on most puzzles, but not on all.",

  "library.rules.title": "The rules, checked in one pass",
  "library.rules.summary": "What makes a grid legal, and how a computer spots a repeat without looking back.",
  "library.rules.1.text":
    "Sudoku's rules, or constraints, all say the same: no digit may repeat in a row, in a column, or in a box with thick walls. This grid obeys them. You can see that at a glance, but a computer has to read cell by cell.",
  "library.rules.2.text": "Here is a grid that looks just as tidy. Its rows are fine, and so are its columns.",
  "library.rules.2.question": "Read it like a book. In which cell do you first meet a repeat?",
  "library.rules.2.reason": "Its box already has a 2, in row 1, column 2. Now see how the computer finds that out.",
  "library.rules.3.text":
    "The computer keeps “seen” tables, like tick lists, with a slot for each digit. It reads the 1, and stamps that digit's slot for the row, the column and the box.",
  "library.rules.4.text":
    "By the end of row 1, every slot in the row's table has a stamp. It has checked column 1 on the way, by reading the dashed cell too.",
  "library.rules.5.text":
    "Found it! This box had already stamped the slot for 2, so this is a repeat. The computer never had to look back at the other cells.",
  "library.rules.6.text": "It carries on to the end, and reports every repeat. It read all 16 cells in a single pass.",
  "library.rules.6.question": "How many cells would that pass visit on a 9×9 grid?",
  "library.rules.6.choice1": "27",
  "library.rules.6.choice2": "81",
  "library.rules.6.choice3": "729",
  "library.rules.6.reason": "It visits each cell and never goes back. Checking is quick, even where solving is slow.",
  "library.rules.7.text": "This puzzle passes the check: nothing repeats. Now look at the ringed cell.",
  "library.rules.7.question": "Which digit can go there?",
  "library.rules.7.choice1": "3",
  "library.rules.7.choice2": "4",
  "library.rules.7.choice3": "None of them",
  "library.rules.7.reason":
    "Its row has 1 and 2, and its column has 3 and 4, so its domain is empty. A grid can break no rule and still have no solution. Finding that out takes a search.",
});
