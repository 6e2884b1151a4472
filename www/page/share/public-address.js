// The warning that this page's address reaches nobody, and the field for one that does.
import { h } from "../../player/dom.js";
import { field } from "../shell/widgets.js";
import { t } from "../text.js";
import { reachOf, readPublicAddress } from "./reach.js";

const STORAGE_KEY = "sudoku-steps-public-address";

/** @param {() => void} changed */
export function publicAddress(changed) {
  const here = new URL(location.href.replace(/[?#].*/, ""));
  const local = reachOf(here) !== "everyone";
  const input = h("input", { inputmode: "url", spellcheck: "false", placeholder: "https://example.org/sudoku/" });
  const warning = h("p", { role: "status" });
  const element = h("div", { class: "reach" }, warning, field(t("share.address"), input));
  const typed = () => (local ? readPublicAddress(input.value) : null);
  /** The page that links should point at. */
  const page = () => typed() ?? here;

  function warn() {
    const unusable = input.value.trim() && !typed();
    const reach = reachOf(page());
    warning.textContent = t(unusable ? "share.address.bad" : `share.reach.${reach}`);
    input.ariaInvalid = String(Boolean(unusable));
    element.classList.toggle("warning", reach !== "everyone");
  }

  ifStorageAllowed(() => (input.value = localStorage.getItem(STORAGE_KEY) ?? ""));
  input.oninput = () => {
    ifStorageAllowed(() => localStorage.setItem(STORAGE_KEY, input.value));
    warn();
    changed();
  };
  warn();
  return { element, local, page };
}

/** @param {() => unknown} action */
function ifStorageAllowed(action) {
  try {
    action();
  } catch {
    // The address then lasts only as long as the page.
  }
}
