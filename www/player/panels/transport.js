// The buttons that the controls and the bar have in common.
import { h, icon, setAttributes, setText } from "../dom.js";
import { button } from "../labels.js";
/** @import { Playback } from "../playback.js" */
/** @import { Player } from "../player.js" */

/** @type {Record<string, string>} */
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  stop: "M7 7h10v10H7z",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  restart: "M6 6v12M18 6l-7 6 7 6z",
  end: "M18 6v12M6 6l7 6-7 6z",
};

/**
 * A button that pauses, and then moves the run.
 * @param {Player} player
 * @param {string} key
 * @param {(playback: Playback) => unknown} move
 */
export function moveButton(player, key, move) {
  const action = () => {
    player.playback?.pause();
    if (player.playback) move(player.playback);
  };
  return button(key, action, ICONS[key]);
}

/** @param {Player} player */
export function transportButtons(player) {
  const [playIcon, playText] = [icon(ICONS.play), h("span")];
  const play = h("button", { class: "play", part: "button play" }, playIcon, playText);
  play.onclick = () => player.togglePlay();
  const back = moveButton(player, "back", (playback) => playback.stepAsShown(-1));
  const next = moveButton(player, "next", (playback) => playback.stepAsShown(1));

  function showPlayState() {
    const { playback, t } = player;
    const state = !playback ? "play" : playback.seeking !== null ? "stop" : playback.playing ? "pause" : "play";
    setText(playText, t(state));
    setAttributes(playIcon.children[0], { d: ICONS[state] });
    for (const control of play.parentElement?.querySelectorAll("button") ?? []) control.disabled = !playback;
  }
  return { play, playText, back, next, showPlayState };
}
