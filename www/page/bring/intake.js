// Takes what is pasted, dropped, picked or typed, and sends it to the player, the editor or the list.
import { h } from "../../player/dom.js";
import { t } from "../text.js";
import { beginRead, describeFault, loadSource, readSources } from "./reading.js";
import { readOwnSymbols } from "./writing.js";
/** @import { App } from "../shell/app.js" */
/** @import { Source } from "./reading.js" */

/** The reader's own limit, applied before a file is loaded. */
const LIMIT_MB = 32;
const NOT_TEXT = /^image\/|pdf$|zip$|officedocument|opendocument/;

/** @typedef {ReturnType<typeof startIntake>} Intake */

/**
 * @param {App} app
 * @param {import("./editor.js").Editor} editor
 * @param {import("./collection.js").Collection} collection
 */
export function startIntake(app, editor, collection) {
  /** Shows why a read failed, while the dialog that holds it is open. */
  const problem = h("p", { class: "problem", role: "alert" });

  /** @param {string} message */
  function complain(message) {
    if (problem.closest("dialog[open]")) {
      problem.textContent = message;
      return problem.scrollIntoView({ block: "nearest" });
    }
    closeDialogs();
    app.notify(message);
    scrollTo(0, 0);
  }

  /** @type {(offered: Source[], signal: AbortSignal) => Promise<void>} */
  async function take(offered, signal) {
    problem.textContent = "";
    const before = openDialogs();
    // Another feature may claim a text, as lessons do their files.
    const sources = offered.filter(({ text, name }) =>
      app.dispatchEvent(new CustomEvent("text", { detail: { text, name }, cancelable: true })),
    );
    if (!sources.length) return closeDialogs(before);

    const editing = app.view?.name === "editor";
    const own = !sources[0].name && readOwnSymbols(sources[0].text, editing ? editor.puzzle() : app.puzzle);
    const found = own ? { puzzles: [own], faults: [] } : await readSources(sources, signal);
    if (!found) return;
    const { puzzles, faults } = found;
    if (!puzzles.length) {
      const reason = describeFault(faults[0]);
      return complain(faults.length > 1 ? t("bring.allDamaged", { reason, count: faults.length }) : reason);
    }
    closeDialogs();
    app.notify("");
    if (puzzles.length + faults.length > 1) return collection.open(sources, found);
    if (editing && !before.length && app.view?.name === "editor") return editor.take(puzzles[0]);
    app.closeView();
    app.load(puzzles[0]);
  }

  return {
    problem,

    /** @param {string} text */
    takeText: (text) => take([{ name: "", text }], beginRead()),

    /** @param {File[]} files */
    async takeFiles(files) {
      const signal = beginRead();
      const name = files.length > 1 ? t("list.files", { count: files.length }) : files[0].name;
      if (files.reduce((sum, file) => sum + file.size, 0) > LIMIT_MB << 20) {
        return complain(t("bring.inFile", { name, reason: t("error.too-large", { limit: LIMIT_MB }) }));
      }
      const sources = [];
      for (const file of files) {
        if (NOT_TEXT.test(file.type)) return complain(t("bring.notText", { name: file.name }));
        const source = await loadSource(file.name, file).catch(() => null);
        if (signal.aborted) return;
        if (!source) return complain(t("bring.unreadable", { name: file.name }));
        sources.push(source);
      }
      await take(sources, signal);
    },
  };
}

const openDialogs = () => [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
const closeDialogs = (dialogs = openDialogs()) => dialogs.forEach((dialog) => dialog.close());

/** @param {Event} event */
export function inTextField(event) {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches("textarea, :read-write, input[readonly]");
}

/**
 * Takes a paste or a drop anywhere on the page, but leaves text that goes into a field alone.
 * @param {Intake} intake
 */
export function listenForArrivals(intake) {
  addEventListener("paste", (event) => {
    if (!event.clipboardData || inTextField(event)) return;
    const text = event.clipboardData.getData("text/plain");
    // A spreadsheet copies a picture of its cells along with their text.
    const files = [...event.clipboardData.files].filter((file) => !text || !NOT_TEXT.test(file.type));
    if (files.length) intake.takeFiles(files);
    else if (text) intake.takeText(text);
    event.preventDefault();
  });

  const target = h("div", { class: "drop-target", popover: "manual" }, t("bring.drop"));
  document.body.append(target);
  let fromThisPage = false;
  /** Entering one element comes before leaving the last, so only a count tells when the drag has left the page. */
  let entered = 0;
  /** @param {DragEvent} event */
  const wanted = (event) => {
    const types = event.dataTransfer?.types ?? [];
    return types.includes("Files") || (types.includes("text/plain") && !fromThisPage && !inTextField(event));
  };
  addEventListener("dragstart", (event) => (fromThisPage = !event.defaultPrevented));
  addEventListener("dragend", () => (fromThisPage = false));
  addEventListener("dragenter", (event) => {
    entered++;
    target.togglePopover(wanted(event));
  });
  addEventListener("dragleave", () => {
    entered = Math.max(0, entered - 1);
    if (!entered) target.togglePopover(false);
  });
  addEventListener("dragover", (event) => wanted(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    entered = 0;
    target.togglePopover(false);
    if (!event.dataTransfer || !wanted(event)) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    if (files.length) intake.takeFiles(files);
    else intake.takeText(event.dataTransfer.getData("text/plain"));
  });
}
