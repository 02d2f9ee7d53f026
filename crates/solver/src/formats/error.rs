//! Refusals, and the places that they name.

use std::fmt;

use serde::Serialize;
use thiserror::Error;

use super::Choice;

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
}

/// Why some input was refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub struct ReadError {
    /// Where; `None` if the cause is the input as a whole.
    pub place: Option<Place>,
    /// The cause, in words.
    pub cause: String,
    /// Other ways to read the text, which may suit it.
    pub others: Vec<Choice>,
}

impl ReadError {
    pub(super) fn whole(cause: impl ToString) -> Self {
        Self { place: None, cause: cause.to_string(), others: Vec::new() }
    }

    pub(super) fn offering(mut self, other: Choice) -> Self {
        self.others.push(other);
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.cause)
    }
}
