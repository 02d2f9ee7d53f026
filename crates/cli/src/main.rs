//! The command line. It owns the clocks, threads and files that the solver does without.

mod commands;
mod effort;
mod flags;
mod input;
mod output;
mod picture;
mod progress;
mod replay;
mod team;

use std::process::ExitCode;

use clap::Parser;

const EXAMPLES: &str = "\
Examples:
  gridfall solve board.txt                  the best SameGame found in 4.5 seconds
  gridfall jump - < input.txt               the answer to BOJ 1103
  gridfall show board.txt                   the board as it was read
  gridfall verify board.txt --moves \"0,0 2,1\"
  gridfall generate samegame --size 15x15 --seed 1 | gridfall link -

Exit status: 0 on success, 1 for an illegal move in `verify`, 2 for bad input.";

/// Solve SameGame and Jump (BOJ 1103) boards.
#[derive(Parser)]
#[command(name = "gridfall", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if output::is_closed(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::notice(format_args!("{error:#}"));
            ExitCode::from(if error.is::<commands::IllegalGame>() { 1 } else { 2 })
        }
    }
}
