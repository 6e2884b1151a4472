// The editor view: type a puzzle in, see at once what is wrong with it, then watch it or copy it.
import { readPlain } from "../../engine/search.js";
import { writePlain } from "../../engine/write.js";
import { h, setText } from "../../player/dom.js";
import { copyButton } from "../shell/handover.js";
import { badLinkValue } from "../shell/link-format.js";
import { button, field, select } from "../shell/widgets.js";
import { t } from "../text.js";
import { liveVerdict } from "../watch/verdict.js";
import { Draft, puzzleOf, stateOf } from "./draft.js";
import { GridInput } from "./grid-input.js";
import { inTextField } from "./intake.js";
import { asGrid, asLine } from "./writing.js";
/** @import { Puzzle } from "../../engine/types.js" */

/** @typedef {ReturnType<typeof addEditor>} Editor */

/** @type {(sizes: number[]) => [string, string][]} */
export const sizeChoices = (sizes) => sizes.map((size) => [String(size), t("bring.square", { size })]);

/** @type {(legend: string, source: () => Puzzle) => HTMLFieldSetElement} */
const copyButtons = (legend, source) =>
  h(
    "fieldset",
    { class: "row" },
    h("legend", {}, legend),
    copyButton(t("edit.asLine"), () => asLine(source())),
    copyButton(t("edit.asGrid"), () => asGrid(source())),
  );

/** @param {import("../shell/app.js").App} app */
export function addEditor(app) {
  const draft = new Draft();
  const grid = new GridInput(draft, refresh);
  const verdict = liveVerdict();
  /** @type {number[]} */
  let solution = [];
  let judged = "";

  const clues = h("span");
  const problem = h("p", { class: "problem", role: "alert" });
  const unkept = h("p", { class: "hint" }, t("edit.unkept"));
  const undo = button(t("edit.undo"), () => travel(-1));
  const redo = button(t("edit.redo"), () => travel(1));
  const clear = button(t("edit.clear"), () => take({ ...draft.puzzle, cells: draft.puzzle.cells.fill(0) }));
  const size = select(sizeChoices([4, 6, 9, 16, 25]), (value) => take(readPlain("0".repeat(Number(value) ** 2))));
  const symbols = h("input", { spellcheck: "false", autocapitalize: "off", autocomplete: "off" });
  symbols.onchange = () => {
    const words = symbols.value.trim().split(/\s+/);
    const named = words.length > 1 ? words : [...words[0]];
    const puzzle = puzzleOf([writePlain(draft.puzzle), ...named].join(" "));
    if (puzzle) take(puzzle);
    else problem.textContent = t("error.bad-symbols", { size: draft.puzzle.size });
  };
  const copySolution = copyButtons("", () => ({ ...draft.puzzle, cells: solution }));
  const element = h(
    "div",
    { class: "editor" },
    grid.element,
    h(
      "div",
      { class: "editor-tools" },
      h("p", {}, verdict.element, " ", clues),
      grid.pad,
      h("div", { class: "row" }, undo, redo, clear, button(t("puzzles.watch"), watch, { class: "primary" })),
      h("p", { class: "hint" }, t("edit.hint")),
      h("div", { class: "fields" }, field(t("bring.size"), size), field(t("edit.symbols"), symbols)),
      problem,
      h(
        "div",
        { class: "row copies" },
        copyButtons(t("edit.copyPuzzle"), () => draft.puzzle),
        copySolution,
      ),
      unkept,
    ),
  );

  async function refresh() {
    const { puzzle } = draft;
    const count = puzzle.cells.filter(Boolean).length;
    clues.textContent = t("edit.clues", { count });
    problem.textContent = "";
    size.value = String(puzzle.size);
    symbols.value = puzzle.symbols.join(" ");
    undo.disabled = !draft.canTravel(-1);
    redo.disabled = !draft.canTravel(1);
    clear.disabled = !count;
    unkept.hidden = draft.kept;
    app.changed();

    if (judged === String(puzzle.cells)) return;
    judged = String(puzzle.cells);
    copySolution.disabled = true;
    const result = await verdict.judge(puzzle);
    if (!result) return;
    solution = result.solution ?? [];
    copySolution.disabled = !result.solution;
    const several = result.solution && result.verdict !== "unique";
    setText(copySolution.children[0], t(several ? "edit.copySome" : "edit.copySolution"));
  }

  /** @param {Puzzle} puzzle It replaces the draft, as one change that can be undone. */
  function take(puzzle) {
    draft.change(puzzle);
    grid.moveTo(0);
    refresh();
  }

  /** @param {number} by */
  function travel(by) {
    const before = draft.puzzle.cells;
    draft.travel(by);
    const changed = draft.puzzle.cells.findIndex((digit, cell) => digit !== before[cell]);
    grid.moveTo(changed < 0 ? undefined : changed);
    refresh();
  }

  function watch() {
    draft.startFrom(draft.puzzle);
    app.closeView();
    if (draft.state !== stateOf(app.puzzle)) app.load(draft.puzzle);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const target = /** @type {Element} */ (event.target);
    if (inTextField(event) || target.closest("dialog")) return;
    const { key, altKey, shiftKey } = event;
    const command = event.ctrlKey || event.metaKey;
    if (command && !altKey) {
      const by = { z: shiftKey ? 1 : -1, y: 1 }[key.toLowerCase()];
      if (!by) return;
      travel(by);
    } else {
      // AltGr, which types letters, is reported as Ctrl and Alt together.
      const forControl = target.matches("select") || (target !== grid.element && (key === " " || key === "Enter"));
      if (forControl || altKey !== command || !grid.press(key)) return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {Puzzle} [puzzle] Without one, the draft goes on. */
  function open(puzzle) {
    app.openView({
      name: "editor",
      title: t("edit.title"),
      element,
      closed: () => removeEventListener("keydown", press, true),
    });
    addEventListener("keydown", press, true);
    if (puzzle) draft.change(puzzle);
    draft.startFrom(app.puzzle);
    grid.moveTo(0, true);
    refresh();
  }

  setText(copySolution.children[0], t("edit.copySolution"));
  app.watch(() => (grid.frame.dataset.theme = app.player.settings.theme));
  app.addTool("choosers", 30, t("edit"), () => {
    if (app.view?.name === "editor") return grid.moveTo(undefined, true);
    if (!draft.state) draft.recall();
    open(draft.origin === stateOf(app.puzzle) ? undefined : app.puzzle);
  });
  app.linkFields.set("edit", {
    read: () => (app.view?.name === "editor" ? draft.state : null),
    write(value) {
      if (value === null) return;
      const puzzle = puzzleOf(value);
      if (!puzzle) throw badLinkValue("edit", value);
      const fresh = !draft.state;
      if (fresh) draft.recall();
      // The address trails the typing a little, so after a reload storage knows best.
      const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
      open(fresh && visit?.type === "reload" && draft.states.includes(value) ? undefined : puzzle);
    },
  });
  return { take, puzzle: () => draft.puzzle };
}
