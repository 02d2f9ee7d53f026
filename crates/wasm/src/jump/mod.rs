//! Jump: boards, analysis, the recorded search and the judge's cases.

mod analysis;
pub mod board;
mod judge;
mod trace;
