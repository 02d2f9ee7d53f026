//! One file a command.

mod show;

use anyhow::Result;

/// What to do.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Print each board as it was read
    Show(show::Args),
}

impl Command {
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        match self {
            Self::Show(args) => show::run(&args),
        }
    }
}
