// Says why, when the app cannot start. It is a classic script in old syntax, so that it runs where
// modules do not: in an old browser, or from disk.
(() => {
  /** A module whose one function uses a SIMD instruction. */
  const SIMD = "\0asm\x01\0\0\0\x01\x05\x01`\0\x01{\x03\x02\x01\0\n\b\x01\x06\0A\0\xfd\x0f\v";

  function knownObstacle() {
    if (location.protocol === "file:") {
      return "Gridfall cannot run from a file on disk, because browsers load its solver only from a web server. Run “cargo xtask serve”, or “python3 -m http.server” in this folder, and open the address that it prints.";
    }
    const probe = Uint8Array.from(SIMD, (character) => character.charCodeAt(0));
    if (typeof WebAssembly !== "object" || !WebAssembly.validate(probe)) {
      return "Gridfall needs WebAssembly with SIMD, which this browser lacks or has turned off. Please use a current Chrome, Edge, Firefox or Safari.";
    }
    return "";
  }

  /** @param {string} message */
  function show(message) {
    const status = document.getElementById("status");
    const stage = document.getElementById("stage");
    // Once a game is on the stage, the app reports its own faults.
    if (!status || !stage || stage.hasChildNodes()) return;
    status.dataset.state = "error";
    status.textContent = message;
  }

  /** @param {Event} event */
  function report(event) {
    if (!(event instanceof ErrorEvent || event.target instanceof HTMLScriptElement)) return;
    const cause = event instanceof ErrorEvent ? event.message : "a script could not be fetched";
    show(knownObstacle() || `Gridfall could not start (${cause}). Reload the page to try again.`);
  }

  addEventListener("error", report, true);
  if (knownObstacle()) show(knownObstacle());
})();
