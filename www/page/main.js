// dist/page.js: the full page, built on the same element that a blog gets.
import { readPlain } from "../engine/search.js";
import "../player/embed.js";
import { paletteRules } from "../player/palette.js";
import { STARTER } from "../player/settings.js";
import { FEATURES } from "./features.js";
import { keepAddress } from "./shell/address.js";
import { App } from "./shell/app.js";
import { addOptions } from "./shell/options.js";

async function start() {
  const colours = new CSSStyleSheet();
  colours.replaceSync(paletteRules(":root"));
  document.adoptedStyleSheets = [colours];

  const app = new App();
  await app.element.ready;
  // Without WebAssembly the player says why, and there is nothing more to offer.
  if (app.player.error) return;
  app.load(readPlain(STARTER));
  for (const add of FEATURES) add(app);
  addOptions(app);
  keepAddress(app);
  document.body.dataset.ready = "";
}

start();
