// Guided lessons: the menu of them, a teacher's own file, and their part of the address.
import { failure } from "../../engine/arguments.js";
import { decodeText } from "../../engine/parse.js";
import { describeError } from "../../messages/catalogue.js";
import { h } from "../../player/dom.js";
import { DEFAULT_PANELS } from "../shell/app.js";
import { download } from "../shell/handover.js";
import { badLinkValue } from "../shell/link-format.js";
import { button, dialog } from "../shell/widgets.js";
import { t } from "../text.js";
import { MOST_BYTES, isMeantAsLesson, parseLesson, readLesson } from "./format.js";
import { LIBRARY } from "./library.js";
import { Reader } from "./reader.js";

const TEMPLATE = "backtrack";

/** @param {import("../shell/app.js").App} app */
export function addLessons(app) {
  const ids = [...LIBRARY.keys()];
  /** @type {{ id: string | null, reader: Reader } | undefined} A teacher's own has no id, and so no link. */
  let opened;
  const linked = () => (app.view?.name === "lesson" && opened?.id ? opened : null);

  /** @type {(id: string, index?: number) => void} */
  const openBuiltIn = (id, index) => {
    const next = ids[ids.indexOf(id) + 1];
    menu.close();
    const following = next ? () => openBuiltIn(next) : undefined;
    opened = { id, reader: new Reader(app, readLesson(LIBRARY.get(id)), { index, following }) };
    app.changed();
  };

  /** @type {(name: string | undefined, read: () => string | Promise<string>) => Promise<void>} */
  const openOwn = async (name, read) => {
    menu.close();
    try {
      opened = { id: null, reader: new Reader(app, parseLesson(await read())) };
      app.changed();
    } catch (error) {
      const reason = describeError(/** @type {import("../../engine/types.js").Failure} */ (error), t);
      app.notify(t(name ? "lesson.faultyFile" : "lesson.faulty", { name: name ?? "", reason }));
    }
  };

  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    // A mended file of the same name must count as a change.
    picker.value = "";
    if (!file) return;
    openOwn(file.name, async () => {
      if (file.size > MOST_BYTES) throw failure("lesson-big", "");
      return decodeText(new Uint8Array(await file.arrayBuffer()));
    });
  };
  const saveTemplate = () => {
    const text = `${JSON.stringify(LIBRARY.get(TEMPLATE), null, 2)}\n`;
    download("my.lesson.json", new Blob([text], { type: "application/json" }));
  };

  const cards = [...LIBRARY].map(([id, { title, summary }], index) => {
    const card = button("", () => openBuiltIn(id));
    card.append(h("b", {}, t("lessons.number", { number: index + 1, title })), h("span", {}, summary));
    return h("li", {}, card);
  });
  const menu = dialog(
    t("lessons"),
    h("ol", { class: "cards" }, ...cards),
    h(
      "div",
      { class: "own-lesson" },
      h("h3", {}, t("lessons.own")),
      h("p", { class: "hint" }, t("lessons.ownHint")),
      h(
        "div",
        { class: "row" },
        button(t("lessons.template"), saveTemplate),
        button(t("lessons.open"), () => picker.click()),
      ),
      picker,
    ),
  );
  app.addTool("teach", 10, t("lessons"), () => menu.showModal());

  app.addEventListener("text", (event) => {
    const { text, name } = /** @type {CustomEvent<{ text: string, name?: string }>} */ (event).detail;
    if (!isMeantAsLesson(text, name)) return;
    event.preventDefault();
    openOwn(name, () => text);
  });

  /** @type {string | null} Fields are restored in order, so the note is known by the time that the lesson opens. */
  let note = null;
  app.linkFields.set("note", {
    read: () => linked() && String((opened?.reader.index ?? 0) + 1),
    write: (value) => (note = value),
  });
  app.linkFields.set("lesson", {
    read: () => linked()?.id ?? null,
    write(id) {
      if (id === null) return;
      if (!LIBRARY.has(id)) throw badLinkValue("lesson", id);
      const index = Number(note ?? 1) - 1;
      if (!readLesson(LIBRARY.get(id)).notes[index]) throw badLinkValue("note", note ?? "");
      // The link's panels are the lesson's, and no choice of the viewer's to come back to.
      app.panels = DEFAULT_PANELS;
      app.player.hindsight = false;
      openBuiltIn(id, index);
    },
  });
}
