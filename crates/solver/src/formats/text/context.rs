//! The text and the options, and refusals that point into that text.

use crate::formats::source::{Source, Span};
use crate::formats::{Choice, GameKind, Options, ReadError};

/// What every stage needs to know.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub source: &'a Source<'a>,
    pub options: Options,
}

impl<'a> Context<'a> {
    pub fn expects_jump(self) -> bool {
        self.options.game.or(self.options.prefer) == Some(GameKind::Jump)
    }

    /// A span as it was written, with its decoration.
    #[inline(never)]
    pub fn written(self, span: Span) -> Span<'a> {
        self.source.text().take(span.end()).skip(span.start)
    }

    /// The character at an offset, as it was written.
    #[inline(never)]
    pub fn character(self, offset: usize) -> &'a str {
        let rest = self.source.text().skip(offset);
        rest.take(rest.peek().map_or(0, char::len_utf8)).text
    }
}

/// A refusal whose line and column are not worked out yet.
pub struct Fault {
    pub offset: usize,
    pub cause: String,
    pub other: Option<Choice>,
}

impl Fault {
    pub fn new(offset: usize, cause: String) -> Self {
        Self { offset, cause, other: None }
    }

    pub fn place(self, context: Context) -> ReadError {
        let error = context.source.error(self.offset, self.cause);
        self.other.into_iter().fold(error, ReadError::offering)
    }
}
