// The lesson that a teacher is making. It is kept in the browser as a lesson file's data, which carries its version.
import "../../../../messages/page/make.js";
import { keep, recall } from "../../../shell/storage.js";
import { t } from "../../../shell/text.js";
import { readLesson, writeLesson } from "../format.js";
/** @import { App } from "../../../shell/app.js" */
/** @import { Lesson } from "../format.js" */

const KEY = "lesson-draft";

/** @returns {Lesson} */
export const emptyDraft = () => ({ title: t("make.untitled"), copy: true, notes: [] });

/** @param {App} app */
export function readDraft(app) {
  try {
    return readLesson(app.state.memory.unkeptLesson ?? recall(KEY), { isDraft: true });
  } catch {
    return emptyDraft();
  }
}

/**
 * Changes the draft as it is in storage now, so that what another tab has added is not lost.
 * @param {App} app
 * @param {(draft: Lesson) => Partial<Lesson>} change
 */
export function changeDraft(app, change) {
  const draft = readDraft(app);
  const data = writeLesson({ ...draft, ...change(draft) });
  const isKept = keep(KEY, data);
  app.set({ memory: { unkeptLesson: isKept ? null : data } });
  if (!isKept) app.notify(t("make.unkept"));
}
