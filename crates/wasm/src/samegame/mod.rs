//! SameGame: boards, play and search.

pub mod board;
mod history;
mod search;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
