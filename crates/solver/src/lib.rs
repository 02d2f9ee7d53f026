//! Rules, solvers and formats for two grid puzzles: [SameGame](samegame) and [Jump](jump).
//!
//! The crate has no clock, thread or I/O, so it behaves the same natively and in WebAssembly.

pub mod formats;
pub mod jump;
pub mod samegame;

mod random;
