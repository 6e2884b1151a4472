// Writes the code that calls one of a program's functions on a puzzle, in each way that its author may have meant.

/** @typedef {import("../types.js").Routine} Routine */
/** @typedef {import("../types.js").Outline} Outline */
/** @typedef {{ python: boolean, size: number, hasLiteral: boolean }} Setting */

/**
 * @typedef {object} Way
 * @property {string} call Code that leaves the result in `__result__`. The puzzle is in `__board__`.
 * @property {"value" | "file" | "nothing"} takes How it is given the puzzle.
 * @property {boolean} isSure Whether the function has all that it needs, so that its failure is the program's.
 * @property {boolean} [isIndirect] Whether the puzzle passes through another function, which may be the wrong one.
 * @property {boolean} [isGuess] Whether an argument was made up.
 */

const BOARD = /board|grid|puzzle|sudoku|matrix|table|cells/i;
const FILE = /file|path/i;
const POSITION =
  /^([rcijkxyp]|start|(start|cur\w*?)?_?(row|col|column|pos|position|index|idx|cell|depth|step)_?(index|idx|num)?)$/i;
const SIZE = /^(n|side|width|size|\w+_?size|dim\w*|len\w*)$/i;
const LOADER = /^(load|read|parse|import|set_?(up|board|grid|puzzle|sudoku)|init[a-z]*)(_?\w+)?$/i;

export const isConstructor = (/** @type {Routine} */ { name }) => name === "__init__" || name === "constructor";

/**
 * @param {Routine | undefined} routine
 * @param {number} size
 * @returns {{ values: string[], takes: Way["takes"] }} `__unknown__` stands where the name does not say what is wanted.
 */
function argumentsFor(routine, size) {
  const { parameters = [], required = 0 } = routine ?? {};
  const isBoard = (/** @type {string} */ name) => (BOARD.test(name) || FILE.test(name)) && !SIZE.test(name);
  const wanted = parameters.slice(0, required || Number(isBoard(parameters[0] ?? "")));
  const [board] = [
    ...wanted.filter(isBoard),
    ...wanted.filter((name) => routine?.writesTo.includes(name)),
    ...wanted.filter((name) => !POSITION.test(name) && !SIZE.test(name)),
  ];
  const hasPosition = wanted.some((name) => POSITION.test(name));
  const values = wanted.map((name) => {
    if (name === board) return "__board__";
    // Beside a row and a column, `n` is the size. Alone, it counts the cells.
    if (POSITION.test(name) || (name === "n" && !hasPosition && !(routine && isConstructor(routine)))) return "0";
    return SIZE.test(name) ? String(size) : "__unknown__";
  });
  return { values, takes: board === undefined ? "nothing" : FILE.test(board) ? "file" : "value" };
}

/** @type {(setting: Setting) => string[]} A counter, a list to collect in, the digits, and a window. */
function guesses({ python, size }) {
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  return ["0", "[]", `[${digits}]`, JSON.stringify(digits.map(String)), ...(python ? ["__window__"] : [])];
}

/**
 * The calls that may load a puzzle into an object of this class or, with no class, into the program's variables.
 * @type {(owner: string | undefined, holder: string, outline: Outline, size: number) => Pick<Way, "call" | "takes">[]}
 */
function loaders(owner, holder, { routines }, size) {
  return routines.flatMap((routine) => {
    const { values, takes } = argumentsFor(routine, size);
    const loads = routine.owner === owner && LOADER.test(routine.name) && takes !== "nothing";
    return loads ? { call: `${holder}${routine.name}(${values})`, takes } : [];
  });
}

/**
 * The variable that a routine with no board among its arguments writes to.
 * @type {(routine: Routine, outline: Outline) => { variable?: string, isOnly: boolean }}
 */
function boardVariable(routine, { routines, globals }) {
  const variables = routines
    .filter((each) => each === routine || routine.calls.includes(each.name))
    .flatMap(({ writesTo }) => writesTo)
    .filter((each) => globals.includes(each) || /^(self|this)\.\w+$/.test(each));
  return {
    variable: variables.find((each) => BOARD.test(each)) ?? variables[0],
    isOnly: new Set(variables).size === 1,
  };
}

/** @type {(routine: Routine, outline: Outline, setting: Setting) => Way[]} The likeliest first. */
export function waysToCall(routine, outline, setting) {
  const { python, size, hasLiteral } = setting;
  const { name, owner, needsInstance } = routine;
  const [keep, make, wait, between] = python ? ["", "", "", "\n"] : ["globalThis.", "new ", "await ", ";"];
  const constructors = outline.routines.filter(isConstructor);
  const constructor = constructors.find((each) => needsInstance && each.owner === owner);
  const [made, passed] = [constructor, routine].map((each) => argumentsFor(each, size));
  const holder = needsInstance ? "__solver__." : owner ? `${owner}.` : "";
  /** @type {(...preparation: string[]) => string} */
  const callAfter = (...preparation) =>
    [
      ...(needsInstance ? [`${keep}__solver__ = ${make}${owner}(${made.values})`] : []),
      ...preparation,
      `${keep}__result__ = ${wait}${holder}${name}(${passed.values})`,
    ].join(between);

  /** @type {Way} */
  const plain = { call: callAfter(), takes: made.takes === "nothing" ? passed.takes : made.takes, isSure: true };
  /** @type {Way[]} For a function that wants the puzzle as an object of one of the program's classes. */
  const wrapped = constructors.flatMap((each) => {
    const { values, takes } = argumentsFor(each, size);
    if (each.owner === owner || values.includes("__unknown__")) return [];
    const fillings = takes === "nothing" ? loaders(each.owner, "__object__.", outline, size) : [{ call: "", takes }];
    return fillings.map(({ call, takes }) => ({
      call: [
        `${keep}__object__ = ${make}${each.owner}(${values})`,
        call,
        callAfter().replace("__board__", "__object__"),
      ].join(between),
      takes,
      isSure: true,
      isIndirect: true,
    }));
  });
  /** @type {Way[]} For a function that wants another to have loaded the puzzle. */
  const loaded = loaders(owner, holder, outline, size).map(({ call, takes }) => ({
    call: callAfter(call),
    takes,
    isSure: true,
    isIndirect: true,
  }));
  /** @type {Way[]} With no puzzle of its own to replace, the puzzle goes into the variable that it writes to. */
  const assigned = [];
  const { variable, isOnly } = boardVariable(routine, outline);
  if (variable) {
    const target = variable.replace(/^(self|this)\./, holder);
    const assignment = `${target} = __board__`;
    // A constant cannot be assigned to, but it can be filled.
    const code = python ? assignment : `try { ${assignment} } catch { Object.assign(${target}, __board__) }`;
    // Whatever would have loaded the puzzle may have set up more than the board.
    assigned.push({ call: callAfter(code), takes: "value", isSure: isOnly && target === variable });
  }

  const withoutBoard = hasLiteral ? [plain, ...loaded] : [...loaded, ...(variable ? assigned : [plain])];
  return (plain.takes === "nothing" ? withoutBoard : [plain, ...wrapped]).flatMap((way) =>
    way.call.includes("__unknown__")
      ? guesses(setting).map((guess) => ({
          ...way,
          call: way.call.replaceAll("__unknown__", guess),
          isSure: false,
          isGuess: true,
        }))
      : way,
  );
}
