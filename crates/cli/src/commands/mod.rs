//! One file a command.

mod bench;
mod generate;
mod jump;
mod link;
mod show;
mod solve;
mod train;
mod verify;

use anyhow::Result;
pub use verify::IllegalGame;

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
    /// Compare the SameGame algorithms on many boards
    Bench(bench::Args),
    /// Train the search's evaluation
    Train(train::Args),
}

impl Command {
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        match self {
            Self::Bench(args) => bench::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Train(args) => train::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Jump(args) => jump::run(&args),
            Self::Show(args) => show::run(&args),
            Self::Verify(args) => verify::run(&args),
            Self::Link(args) => link::run(&args),
        }
    }
}
