import { loadEngine } from "./engine.js";
import { mountExchange } from "./exchange/exchange.js";
import { createJumpView } from "./jump/view.js";
import { createSameGameView } from "./samegame/view.js";
import { startShell } from "./shell/shell.js";

await loadEngine();
const app = startShell({
  samegame: createSameGameView,
  jump: createJumpView,
});
mountExchange(app);
