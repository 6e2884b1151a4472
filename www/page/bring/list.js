// The list of a collection: its progress, its sum, its damaged puzzles and a page of its rows.
import { h, setAttributes, setText } from "../../player/dom.js";
import { download } from "../shell/handover.js";
import { button } from "../shell/widgets.js";
import { inSlices } from "../shell/work.js";
import { t } from "../text.js";
import { pager } from "./pager.js";
import { describeFault } from "./reading.js";
import { resultsCsv } from "./results-csv.js";
import { MOST_STEPS, Survey } from "./survey.js";
/** @import { Puzzle } from "../../engine/types.js" */

const ROWS_A_PAGE = 50;
const FAULTS_A_PAGE = 5;
/** Figures that change more often than this cannot be read. */
const REFRESH_MS = 200;
const HIDDEN_SLICE_MS = 20;

/**
 * Like `inSlices`, but it goes on in a hidden tab, which gets no frames and hardly any timers.
 * @param {(ms: number) => boolean} slice
 * @param {AbortSignal} signal
 */
function keepWorking(slice, signal) {
  const { port1, port2 } = new MessageChannel();
  const turn = () => document.hidden && !signal.aborted && !slice(HIDDEN_SLICE_MS) && port2.postMessage(null);
  port1.onmessage = turn;
  port2.postMessage(null);
  document.addEventListener("visibilitychange", turn, { signal });
  return inSlices(slice, signal).finally(() => port1.close());
}

/** @param {import("./reading.js").Fault[]} faults */
function damagedList(faults) {
  const items = h("ul");
  const pages = pager(t("list.damagedPages"), faults.length, FAULTS_A_PAGE, (indexes) =>
    items.replaceChildren(...indexes.map((index) => h("li", {}, describeFault(faults[index])))),
  );
  pages.turnTo(1);
  return h("div", { class: "damaged" }, h("h3", {}, t("list.damaged", { count: faults.length })), items, pages.element);
}

/**
 * @param {import("./reading.js").Found} found
 * @param {{ watch: (puzzle: Puzzle) => void, turned: (page: number) => void, close: () => void }} actions
 */
export function puzzleList({ puzzles, faults }, actions) {
  const survey = new Survey(puzzles);
  const count = puzzles.length;
  /** @type {AbortController | null} */
  let solving = null;
  let [cancelled, refreshed, watched] = [false, 0, -1];
  /** @type {{ index: number, opener: HTMLElement, cells: HTMLElement[] }[]} */
  let rows = [];

  const progress = h("progress", { max: count, "aria-label": t("list.progress") });
  const tally = h("span", { class: "tally" });
  const announcement = h("span", { class: "unseen", role: "status" });
  const toggle = button("", () => {
    cancelled = !cancelled;
    if (cancelled) stop();
    else solve();
  });
  const save = button(t("list.download"), async () => {
    if (save.ariaBusy) return;
    save.ariaBusy = "true";
    save.textContent = t("list.writing");
    download("sudoku-results.csv", await resultsCsv(survey, faults));
    save.ariaBusy = null;
    save.textContent = t("list.download");
  });
  const [sum, sumNote] = [h("b", { class: "sum" }), h("span", { class: "hint" })];
  const unkept = h("p", { class: "problem", role: "status" });
  const headings = ["name", "clues", "verdict", "hatched", "steps", "corner"].map((name) =>
    h("th", { scope: "col" }, t(`list.${name}`)),
  );
  const body = h("tbody");
  const pages = pager(t("list.rowPages"), count, ROWS_A_PAGE, (indexes, page) => {
    survey.urgent = indexes;
    body.replaceChildren();
    rows = indexes.map(addRow);
    refresh();
    actions.turned(page);
  });
  const element = h(
    "div",
    { class: "collection" },
    h("div", { class: "row" }, progress, tally, announcement, toggle, save, button(t("list.close"), actions.close)),
    h("p", {}, t("list.sum"), " ", sum, " ", sumNote),
    unkept,
    faults.length ? damagedList(faults) : "",
    pages.element,
    h("div", { class: "rows" }, h("table", {}, h("thead", {}, h("tr", {}, ...headings)), body)),
  );

  /** @param {number} index */
  function addRow(index) {
    const puzzle = puzzles[index];
    const name = puzzle.name || t("list.unnamed", { number: index + 1 });
    const opener = h("button", { type: "button", title: name }, name);
    const cells = [h("td", { class: "verdict" }), h("td"), h("td"), h("td")];
    const clues = h("td", {}, String(puzzle.cells.filter(Boolean).length));
    const row = h("tr", {}, h("th", { scope: "row" }, opener), clues, ...cells);
    row.onclick = () => {
      watched = index;
      actions.watch({ ...puzzle, name });
    };
    body.append(row);
    return { index, opener, cells };
  }

  /** @param {import("./survey.js").Result} result */
  function describe({ verdict, hatched, method, steps, corner }) {
    const cost = steps && t(steps > MOST_STEPS ? "list.cut" : "list.number", { count: Math.min(steps, MOST_STEPS) });
    const answer = t(hatched ? "list.yes" : "list.no");
    return [t(`list.${verdict}`), answer, method === survey.method ? cost || "–" : "…", String(corner ?? "–")];
  }

  function refresh() {
    refreshed = performance.now();
    const { done, finished, judged, summed } = survey;
    const state = finished ? "list.finished" : solving ? "list.solving" : "list.stopped";
    progress.value = done;
    progress.hidden = toggle.hidden = finished;
    setText(tally, t(state, { done, count }));
    setText(announcement, solving ? "" : tally.textContent);
    setText(toggle, t(solving ? "bring.cancel" : "list.resume"));
    setText(headings[4], t("list.steps", { method: t(`method.${survey.method}`) }));
    // Without separators, as Project Euler takes it.
    setText(sum, String(survey.sum));
    const total = count + faults.length;
    const scope = judged < count ? "list.sumSoFar" : summed < total ? "list.sumOfSome" : "list.sumOfAll";
    setText(sumNote, t(scope, { summed, count: total }));
    for (const { index, cells, opener } of rows) {
      const result = survey.results[index];
      const texts = result && describe(result);
      cells.forEach((cell, column) => setText(cell, texts?.[column] ?? "…"));
      setAttributes(cells[0], { "data-verdict": result?.verdict });
      setAttributes(opener, { "aria-current": index === watched && "true" });
    }
  }

  async function solve() {
    if (solving || cancelled || survey.finished) return refresh();
    const { signal } = (solving = new AbortController());
    refresh();
    const finished = await keepWorking((ms) => {
      if (element.isConnected && performance.now() - refreshed > REFRESH_MS) refresh();
      return survey.work(ms);
    }, signal);
    if (!finished || signal.aborted) return;
    stop();
    // The method may have changed since the last slice.
    solve();
  }

  function stop() {
    solving?.abort();
    solving = null;
    survey.drop();
    refresh();
  }

  return {
    element,
    stop,
    turnTo: pages.turnTo,
    warnUnkept: () => setText(unkept, t("list.unkept")),

    /** @param {import("../../engine/types.js").Method} method */
    solveWith(method) {
      survey.useMethod(method);
      solve();
    },

    /** Goes back to the row that was watched last. */
    returnToRow: () => rows.find(({ index }) => index === watched)?.opener.focus(),
  };
}
