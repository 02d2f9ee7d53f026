import { loadEngine } from "./engine/wasm.js";
import { loadLanguage } from "./i18n/i18n.js";
import { createExchange } from "./import/exchange.js";
import { jump } from "./jump/game.js";
import { embedded } from "./library/store.js";
import { keepOffline } from "./offline.js";
import { sameGame } from "./samegame/game.js";
import { startShell } from "./shell/shell.js";

const { dataset } = document.documentElement;
// In an unfit browser, preflight.js has said why nothing starts.
if (!("unfit" in dataset)) {
  await Promise.all([loadEngine(), loadLanguage()]);
  startShell({ samegame: sameGame, jump }, createExchange);
  dataset.started = "";
  if (!embedded) keepOffline();
}
