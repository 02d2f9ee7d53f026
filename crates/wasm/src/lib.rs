//! WebAssembly bindings: conversions and handles, nothing else.

mod convert;
mod formats;
mod jump;
mod picture;
mod samegame;

use wasm_bindgen::prelude::*;

/// Sends a panic's message to the console; it would otherwise show as "unreachable".
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
