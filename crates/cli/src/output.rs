//! Results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

/// How a command ends: its exit status. Of several, the worst counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// A verdict against a game or a program.
    Failed = 1,
    BadInput = 2,
}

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

/// A board's JSON, with its name first.
#[derive(Serialize)]
pub struct WithName<'a, T> {
    pub name: &'a str,
    #[serde(flatten)]
    pub result: &'a T,
}

/// Does each board of a batch. A faulty one is reported in its place, and the others go on.
pub fn each<T>(
    batch: impl IntoIterator<Item = Result<T>>,
    mut work: impl FnMut(T) -> Result<Status>,
) -> Result<Status> {
    batch.into_iter().try_fold(Status::Done, |worst, board| {
        Ok(worst.max(board.map_or_else(|error| Ok(refuse(&error)), &mut work)?))
    })
}

/// Reports bad input.
pub fn refuse(error: &anyhow::Error) -> Status {
    notice(format_args!("{error:#}"));
    Status::BadInput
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
