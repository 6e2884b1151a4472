// The worksheet view: a preview of the pages, and a button that prints them.
import { findClashes } from "../../engine/search.js";
import { h } from "../../player/dom.js";
import { METHODS } from "../../player/methods.js";
import { badLinkValue } from "../shell/link-format.js";
import { button } from "../shell/widgets.js";
import { t } from "../text.js";
import { writeSheets } from "./sheets.js";

/** @param {import("../shell/app.js").App} app */
export function addWorksheet(app) {
  const isOpen = () => app.view?.name === "worksheet";
  const printButton = button(t("sheet.print"), () => print(), { class: "primary" });
  const remark = h("p", { class: "hint", role: "status" });
  const sheets = h("div", { class: "sheets" });
  const element = h("div", { class: "worksheet" }, h("div", { class: "row" }, printButton, remark), sheets);
  const open = () => app.openView({ name: "worksheet", title: t("sheet.title"), element });

  app.watch(() => {
    if (!isOpen()) return;
    const { puzzle } = app;
    const { method, all, order } = app.player.settings;
    const traceable = METHODS[method].triesDigits;
    const clash = findClashes(puzzle.cells).length > 0;
    printButton.disabled = clash;
    remark.textContent = t(clash ? "sheet.clash" : traceable ? "sheet.hint" : "sheet.otherMethod");
    const pages = clash
      ? []
      : writeSheets({ puzzle, all, order, method: traceable ? method : "backtracking" }, app.title);
    sheets.replaceChildren(...pages);
  });
  app.addTool("teach", 30, t("sheet.title"), open);
  app.linkFields.set("worksheet", {
    read: () => (isOpen() ? "1" : null),
    write(value) {
      if (value === "1") open();
      else if (value !== null && value !== "0") throw badLinkValue("worksheet", value);
    },
  });
}
