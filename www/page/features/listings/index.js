// The row above the code: its language, the line-by-line switch, and the buttons that take the program elsewhere.
import "./code-tools.css";
import { METHODS } from "../../../engine/methods.js";
import { h, setAttributes } from "../../../player/api.js";
import { copyButton } from "../../shell/handover.js";
import { LISTINGS, languagesOf } from "../../shell/listings/languages.js";
import { fieldMenu } from "../../shell/options.js";
import { label, t } from "../../shell/text.js";
import { button, checkbox } from "../../shell/widgets.js";
import { panelsField, panelsOf, showingPanel, viewOf } from "../../state.js";

/** The languages that "Your code" runs. */
const RUNNABLE = ["python", "javascript"];

/** @param {import("../../shell/app.js").App} app */
export function addListings(app) {
  const { player } = app;
  const menu = fieldMenu(
    app,
    "code",
    LISTINGS.map((name) => [name, label(`listing.${name}`)]),
  );
  const [lineSwitch, box] = checkbox(label("line.switch"), (checked) =>
    app.set(checked ? { line: 0, panels: panelsField([...panelsOf(app.state), "code", "stack"]) } : { line: null }),
  );
  const copy = copyButton(label("listing.copy"), () => `${player.moment?.code.text}\n`);
  const open = button(label("listing.open"), async () => {
    // The listing may have been chosen a moment ago, and be on its way.
    const listings = await app.whenLoaded(import("../../shell/listings/listing.js"));
    const listing = listings?.writeListing(app.state.code, { ...player.settings, puzzle: app.puzzle });
    if (listing) app.go({ "your-code": 1, program: `${listing.text}\n` });
  });
  const row = h("div", { slot: "code", class: "code-tools" }, menu, lineSwitch, h("span", {}, open, copy));
  app.element.append(row);

  app.watch((state) => {
    if (!LISTINGS.includes(state.code ?? LISTINGS[0])) return app.refuse("code");
    if (!/^\d+$/.test(state.line ?? "0")) return app.refuse("line");
    // The switch is in the code panel, and must not stay on out of sight.
    if (state.line && !panelsOf(state).includes("code")) return app.set({ line: null });
    const { method } = player.settings;
    const { triesDigits } = METHODS[method];
    const offered = [LISTINGS[0], ...languagesOf(method)];
    row.hidden = offered.length < 2 || Boolean(player.error);
    for (const option of menu.options) option.disabled = option.hidden = !offered.includes(option.value);
    if (!offered.includes(menu.value)) menu.value = LISTINGS[0];
    const name = t("listing.open.name");
    setAttributes(open, { hidden: !RUNNABLE.includes(menu.value), "aria-label": name, title: name });
    lineSwitch.hidden = !triesDigits;
    menu.setAttribute("aria-label", t("listing.language"));
    box.checked = Boolean(state.line);
    // A lesson or a quiz is pinned to the engine's steps.
    box.disabled = Boolean(viewOf(state)) || !triesDigits;
  });
  app.startWhen(
    (state) => state.code || state.line || panelsOf(state).includes("stack"),
    () => import("./code-panel.js"),
  );
  app.keys.addLetter("l", () => box.click());
  app.keys.addLetter("s", () => {
    const { state } = app;
    if (!viewOf(state)) app.set(showingPanel(state, "stack", !panelsOf(state).includes("stack")));
  });
}
