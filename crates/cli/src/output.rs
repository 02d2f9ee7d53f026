//! Results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

/// The choice between text and JSON.
#[derive(clap::Args, Clone, Copy)]
pub struct Output {
    /// Print JSON: one object a line, one line a board
    #[arg(long)]
    pub json: bool,
}

impl Output {
    /// Prints one board's result, in the chosen form.
    pub fn print(self, text: impl Display, json: &impl Serialize) -> Result<()> {
        if self.json { line(serde_json::to_string(json)?) } else { line(text) }
    }
}

/// Prints a line of results. Unlike `println!`, it does not panic when the pipe is closed.
pub fn line(text: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout().lock(), "{text}")?)
}

/// Prints a remark or an error.
pub fn notice(text: impl Display) {
    // With standard error closed, there is nowhere left to complain.
    let _ = io::stderr().write_all(format!("gridfall: {text}\n").as_bytes());
}

/// Whether the reader of the results has left, as `head` does. That is no failure.
pub fn is_closed(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
