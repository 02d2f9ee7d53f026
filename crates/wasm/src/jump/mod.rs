//! Jump: boards, analysis and the recorded search.

mod analysis;
pub mod board;
mod trace;
