import { loadEngine } from "./engine/wasm.js";
import { mountExchange } from "./exchange/exchange.js";
import { loadLanguage } from "./i18n/i18n.js";
import { createJumpView } from "./jump/view.js";
import { keepOffline } from "./offline.js";
import { mountPicture } from "./picture/picture.js";
import { createSameGameView } from "./samegame/view.js";
import { startShell } from "./shell/shell.js";

await Promise.all([loadEngine(), loadLanguage()]);
const app = startShell({
  samegame: createSameGameView,
  jump: createJumpView,
});
mountExchange(app, { onPicture: mountPicture(app) });
keepOffline();
