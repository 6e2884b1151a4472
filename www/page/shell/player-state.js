// The state as a player's attributes and children, and back.
import { PANELS, h, noteElement, registeredPanels } from "../../player/api.js";
import { ATTRIBUTE_FIELDS, SWITCHES, merged, panelsField, panelsOf } from "../state.js";
/** @import { Attributes, PlayerHandle } from "../../player/api.js" */
/** @import { State } from "../state.js" */

/**
 * @param {State} state
 * @returns {Attributes} False for each that the player must not have.
 */
export function attributesOf(state) {
  const values = ATTRIBUTE_FIELDS.map((name) => [
    name,
    SWITCHES.includes(name) ? name in state : (state[name] ?? false),
  ]);
  const panels = panelsOf(state).filter((name) => PANELS.includes(name) || registeredPanels.has(name));
  return { ...Object.fromEntries(values), panels: panels.join(" ") };
}

/** @param {Pick<State, "notes" | "messages">} state */
export const wordsOf = ({ notes, messages }) => [
  ...Object.entries(notes).map(([step, text]) => noteElement(Number(step), text)),
  ...Object.entries(messages).map(([key, text]) => h("span", { "data-message": key }, text)),
];

/**
 * The state with what the viewer has done in the player itself: its speed, its tick boxes and its step.
 * @param {State} state
 * @param {PlayerHandle} player
 */
export function followPlayer(state, player) {
  const values = ATTRIBUTE_FIELDS.map((name) => {
    const text = player.getAttribute(name);
    return [name, SWITCHES.includes(name) ? text !== null : text];
  });
  const { step, settings } = player;
  const samePanels = attributesOf(state).panels === player.getAttribute("panels");
  const pagePanels = panelsOf(state).filter((name) => !PANELS.includes(name));
  return merged(state, {
    ...Object.fromEntries(values),
    ...(!samePanels && { panels: panelsField([...settings.panels, ...pagePanels]) }),
    step: step !== settings.from && step,
  });
}
