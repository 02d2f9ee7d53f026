//! One file a command.

mod generate;
mod jump;
mod link;
mod show;
mod verify;

use anyhow::Result;
pub use verify::IllegalGame;

/// What to do.
#[derive(clap::Subcommand)]
pub enum Command {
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
}

impl Command {
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        match self {
            Self::Generate(args) => generate::run(&args),
            Self::Jump(args) => jump::run(&args),
            Self::Show(args) => show::run(&args),
            Self::Verify(args) => verify::run(&args),
            Self::Link(args) => link::run(&args),
        }
    }
}
