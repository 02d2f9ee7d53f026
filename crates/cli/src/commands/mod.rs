//! One file a command.

mod generate;
mod jump;
mod show;

use anyhow::Result;

/// What to do.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Answer a Jump board: the most jumps, or -1 if the coin can jump for ever
    Jump(jump::Args),
    /// Print each board as it was read
    Show(show::Args),
    /// Make a board from a seed
    Generate(generate::Args),
}

impl Command {
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        match self {
            Self::Generate(args) => generate::run(&args),
            Self::Jump(args) => jump::run(&args),
            Self::Show(args) => show::run(&args),
        }
    }
}
