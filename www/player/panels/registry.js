// Panels that only some scripts have, such as the tree diagram. Registering one makes `panels="NAME"` valid.
import { addStyles } from "../styles.js";
/** @import { Translator } from "../../messages/catalogue.js" */
/** @import { Moment } from "../moment.js" */
/** @import { Player } from "../player.js" */

/**
 * @typedef {object} Panel
 * @property {HTMLElement} element The player hides it when the panel is not asked for.
 * @property {(moment: Moment, t: Translator) => void} show
 * @property {() => void} [arrange] Called whenever the settings have been read again, even if the panel is hidden.
 */

/** @type {Map<string, (player: Player) => Panel>} */
export const registeredPanels = new Map();

/**
 * @param {string} name
 * @param {(player: Player) => Panel} create Called once for each player, when the panel is first asked for.
 * @param {string} [styles]
 */
export function registerPanel(name, create, styles = "") {
  registeredPanels.set(name, create);
  addStyles(styles);
}
