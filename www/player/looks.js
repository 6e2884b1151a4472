// The words and the drawing of methods that only some scripts have. Each registers itself here under its name.
/** @import { Step } from "../engine/types.js" */
/** @import { Translate } from "../messages/catalogue.js" */
/** @import { Pen } from "./board/scene.js" */
/** @import { Context } from "./caption.js" */
/** @import { Caption } from "./moment.js" */

/**
 * @typedef {object} Look
 * @property {(step: Step, context: Context, t: Translate) => Caption} describe Takes the place of the usual caption.
 * @property {(pen: Pen) => void} drawNotes Takes the place of the usual pencil marks.
 * @property {string[][]} wordings Its longest captions, each as the keys of its lead and its sentences.
 */

/** @type {Record<string, Look | undefined>} */
export const LOOKS = {};
