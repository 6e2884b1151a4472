// The row above the code: its language, the line-by-line switch and the copy button.
import { h, setAttributes } from "../../player/dom.js";
import { METHODS } from "../../player/methods.js";
import { onLetter } from "../presenter/shortcuts.js";
import { copyButton } from "../shell/handover.js";
import { badLinkValue } from "../shell/link-format.js";
import { select } from "../shell/widgets.js";
import { t } from "../text.js";
import { lineByLine } from "./line-by-line.js";
import { TEMPLATES, writeProgram } from "./programs.js";

const PSEUDOCODE = "pseudocode";
const LANGUAGES = [PSEUDOCODE, ...Object.keys(TEMPLATES)];

/** @param {import("../shell/app.js").App} app */
export function addRecursion(app) {
  const { player } = app;
  const menu = select(
    LANGUAGES.map((name) => [name, t(`listing.${name}`)]),
    () => app.changed(),
  );
  const row = h(
    "div",
    { slot: "code", class: "code-tools" },
    setAttributes(menu, { "aria-label": t("listing.language") }),
    lineByLine(app),
    copyButton(t("listing.copy"), () => `${player.moment?.code.text}\n`),
  );
  app.element.append(row);

  /** @type {ReturnType<typeof writeProgram> | null} */
  let program = null;
  app.watch(() => {
    const { puzzle } = app;
    const { method, all } = player.settings;
    row.hidden = !METHODS[method].triesDigits || Boolean(player.error);
    program = row.hidden || menu.value === PSEUDOCODE ? null : writeProgram(menu.value, { puzzle, method, all });
    row.toggleAttribute("data-program", Boolean(program));
    player.repaint();
  });
  player.amendments.add((moment) => ({
    ...moment,
    code: program ? { text: program.text, line: program.lines[moment.code.line] ?? -1 } : moment.code,
  }));

  // A program is longer than the panel, which opens on solve().
  const listing = /** @type {HTMLElement} */ (app.element.shadowRoot?.querySelector("[part=listing]"));
  const showSolve = () => {
    const first = /** @type {HTMLElement | undefined} */ (listing.children[program?.lines[0] ?? 0]);
    const lit = /** @type {HTMLElement | null} */ (listing.querySelector("[aria-current]"));
    const litInView = lit ? lit.offsetTop + lit.offsetHeight - listing.clientHeight : 0;
    listing.scrollTop = Math.max(program && first ? first.offsetTop : 0, litInView);
  };
  new ResizeObserver(showSolve).observe(listing);
  new MutationObserver(showSolve).observe(listing, { childList: true });

  onLetter("s", () => {
    const others = app.panels.filter((name) => name !== "stack");
    if (!app.view) app.panels = others.length < app.panels.length ? others : [...others, "stack"];
  });
  app.linkFields.set("code", {
    read: () => (menu.value === PSEUDOCODE ? null : menu.value),
    write(value) {
      if (value !== null && !LANGUAGES.includes(value)) throw badLinkValue("code", value);
      menu.value = value ?? PSEUDOCODE;
      app.changed();
    },
  });
}
