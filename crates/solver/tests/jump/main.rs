//! Jump, against methods that share no code with the solver.

mod analysis;
mod generate;
mod oracle;
mod play;
mod solve;
mod trace;
