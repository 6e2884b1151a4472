// The Share button. Its dialog is a script of its own, dist/share.js, which is loaded when it is first wanted.
import { UNITS, findClashes, homesOf, openSearch } from "../../engine/search.js";
import { english } from "../../messages/catalogue.js";
import { playerOf } from "../../player/element.js";
import { linkFieldsOf } from "../shell/address.js";
import { t } from "../text.js";
import { loadScript } from "./load-script.js";
import { keepNotesWithTheirRun, setWords, wordsOf } from "./own-words.js";

const DIALOG_FILE = "share.js";

/** What has state, and so must not be bundled twice. The dialog's script finds it through borrowed.js. */
const lent = { UNITS, findClashes, homesOf, openSearch, english, playerOf, linkFieldsOf, t, setWords, wordsOf };

/** @typedef {typeof lent & { openDialog?: (app: import("../shell/app.js").App) => void }} Bridge */

/** @param {import("../shell/app.js").App} app */
export function addShare(app) {
  /** @type {Bridge} */
  const bridge = { ...lent };
  Object.assign(globalThis, { sudokuStepsSharing: bridge });
  keepNotesWithTheirRun(app);
  let loading = false;
  app.addTool("tools", 50, t("share.title"), async () => {
    if (loading) return;
    if (!bridge.openDialog) {
      loading = true;
      await loadScript(DIALOG_FILE);
      loading = false;
    }
    if (bridge.openDialog) bridge.openDialog(app);
    else app.notify(t("share.missingFile", { name: DIALOG_FILE }));
  });
}
