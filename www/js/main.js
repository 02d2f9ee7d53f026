import { loadEngine } from "./engine.js";
import { createJumpView } from "./jump/view.js";
import { createSameGameView } from "./samegame/view.js";
import { startShell } from "./shell/shell.js";

await loadEngine();
startShell({
  samegame: createSameGameView,
  jump: createJumpView,
});
