//! Jump: boards, analysis and the recorded search.

mod analysis;
pub mod board;
mod trace;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
