// The open collection: its view, the ways back to it, and its place in storage and in the address.
import { writePlain } from "../../engine/write.js";
import { h, icon } from "../../player/dom.js";
import { button } from "../shell/widgets.js";
import { t } from "../text.js";
import { puzzleList } from "./list.js";
import { beginRead, loadSource, readSources } from "./reading.js";
import { keep, keepLarge, recall, recallLarge } from "./storage.js";
/** @import { Found, Source } from "./reading.js" */

/** @typedef {ReturnType<typeof addCollection>} Collection */

/**
 * @typedef {object} Bookmark
 * @property {string} id Ties the address and the stored files to this collection.
 * @property {string} name
 * @property {number} page
 * @property {string} [watched] The givens of the row that was opened last.
 */

/**
 * As blobs, which the browser stores off the main thread.
 * @type {(id: string, sources: Source[]) => Promise<boolean>}
 */
const keepSources = (id, sources) =>
  keepLarge({ id, sources: sources.map(({ name, text, content = new Blob([text]) }) => ({ name, content })) });

/**
 * @param {string} [id]
 * @returns {Promise<Source[]>} None if they are gone or damaged, or another collection's.
 */
async function recallSources(id) {
  try {
    /** @type {{ id: string, sources: { name: string, content: Blob }[] }} */
    const stored = await recallLarge();
    return stored.id === id
      ? await Promise.all(stored.sources.map((each) => loadSource(String(each.name), each.content)))
      : [];
  } catch {
    return [];
  }
}

/** @param {import("../shell/app.js").App} app */
export function addCollection(app) {
  const stored = recall("list");
  /** @type {Bookmark | null} */
  let bookmark = typeof stored?.id === "string" && typeof stored.name === "string" ? stored : null;
  /** @type {ReturnType<typeof puzzleList> | null} Null after a reload, until it is asked for. */
  let list = null;
  let restoring = false;

  const back = button(t("list.back"), show, { class: "back-to-list" });
  back.prepend(icon("M19 12H5m6-6l-6 6 6 6"));
  app.places.about.before(back);
  const reopen = h("span");
  const shortcut = button("", () => {
    shortcut.closest("dialog")?.close();
    show();
  });
  shortcut.append(reopen);

  /** Another tab may have stored another collection since. */
  const isStored = () => bookmark !== null && recall("list")?.id === bookmark.id;

  /** @param {Partial<Bookmark>} change */
  function mark(change) {
    bookmark &&= { ...bookmark, ...change };
    if (isStored()) keep("list", bookmark);
  }

  /** @type {(found: Found, page: number) => void} */
  function build(found, page) {
    list?.stop();
    list = puzzleList(found, {
      close,
      turned: (page) => mark({ page }),
      watch(puzzle) {
        mark({ watched: writePlain(puzzle) });
        app.closeView();
        app.load(puzzle);
        app.element.focus();
        scrollTo(0, 0);
      },
    });
    list.turnTo(page);
  }

  async function restore() {
    const signal = beginRead();
    restoring = true;
    const found = await readSources(await recallSources(bookmark?.id), signal);
    restoring = false;
    if (found?.puzzles.length) return build(found, Number(bookmark?.page));
    if (found) {
      close();
      app.notify(t("list.gone"));
    }
    app.changed();
  }

  async function show() {
    if (!list) await restore();
    if (!list || !bookmark) return;
    app.openView({ name: "list", title: bookmark.name, element: list.element });
    list.returnToRow();
  }

  function close() {
    if (isStored()) {
      keep("list", undefined);
      keepLarge(undefined);
    }
    list?.stop();
    list = bookmark = null;
    if (app.view?.name === "list") app.closeView();
  }

  app.watch(() => {
    app.player.sync();
    list?.solveWith(app.player.settings.method);
    back.hidden = Boolean(app.view) || bookmark?.watched !== writePlain(app.puzzle);
    shortcut.hidden = !bookmark;
    reopen.textContent = t("list.reopen", { name: bookmark?.name ?? "" });
  });
  app.linkFields.set("list", {
    read: () => (bookmark && (restoring || app.view?.name === "list") ? bookmark.id : null),
    write(value) {
      if (value === bookmark?.id) show();
      else if (value !== null) app.notify(t("list.gone"));
    },
  });

  return {
    /** A button that reopens the list, hidden while there is none. */
    shortcut,

    /** @type {(sources: Source[], found: Found) => Promise<void>} */
    async open(sources, found) {
      const name = sources.length > 1 ? t("list.files", { count: sources.length }) : sources[0].name;
      const id = Date.now().toString(36);
      bookmark = { id, name: name || t("list.pasted"), page: 1 };
      const marked = keep("list", bookmark);
      build(found, 1);
      const opened = list;
      show();
      const kept = marked && (await keepSources(id, sources));
      if (kept) opened?.element.setAttribute("data-kept", "");
      else opened?.warnUnkept();
    },
  };
}
