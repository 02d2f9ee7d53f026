//! One file or folder a command.

mod bench;
mod bot;
mod generate;
mod judge;
mod jump;
mod link;
mod parameters;
mod show;
mod solve;
mod train;
mod verify;

use anyhow::Result;

use crate::output::Status;

/// What to do.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Find the highest SameGame score
    Solve(solve::Args),
    /// Answer a Jump board: the most jumps, or -1 if the coin can jump for ever
    Jump(jump::Args),
    /// Print each board as it was read
    Show(show::Args),
    /// Make a board from a seed
    Generate(generate::Args),
    /// Replay a game, and print its score
    Verify(verify::Args),
    /// Print the fragment of a share link
    Link(link::Args),
    /// Test your own program: a BOJ 1103 solution or a CodinGame bot
    Judge(judge::Args),
    /// Play CodinGame's protocol on standard input and output
    Bot(bot::Args),
    /// Compare SameGame algorithms or settings on many boards
    Bench(bench::Args),
    /// List the constants of the search that --set changes
    Parameters(parameters::Args),
    /// Train the search's evaluation
    Train(train::Args),
}

impl Command {
    /// Runs the command.
    pub fn run(self) -> Result<Status> {
        let done = |()| Status::Done;
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Jump(args) => jump::run(&args),
            Self::Show(args) => show::run(&args).map(done),
            Self::Generate(args) => generate::run(&args).map(done),
            Self::Verify(args) => verify::run(&args),
            Self::Link(args) => link::run(&args).map(done),
            Self::Judge(args) => judge::run(&args),
            Self::Bot(args) => bot::run(&args).map(done),
            Self::Bench(args) => bench::run(&args).map(done),
            Self::Parameters(args) => parameters::run(&args).map(done),
            Self::Train(args) => train::run(&args).map(done),
        }
    }
}
