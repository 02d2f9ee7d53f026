//! Rows of cells, however they are dressed.
//!
//! The text loses its [`decoration`], is [`cut`] into lines, and gathered by [`paragraph`].
//! Each [`run`] of row-like [`line`]s becomes a [`grid`], and each grid a [`board`].

mod board;
mod context;
mod cut;
mod decoration;
mod fields;
mod fold;
mod found;
mod gaps;
mod grid;
mod header;
mod line;
mod literal;
mod look;
mod margins;
mod paragraph;
mod piece;
mod prose;
mod ruler;
mod run;
mod skipped;
mod symbol;
mod tiles;

use self::context::Context;
use self::found::{Found, choose};
use self::paragraph::{Collector, Contents};
use super::source::Source;
use super::{Options, ReadError, Reading};

/// Reads the boards of `text`, which is the source with some parts blanked out. Unless a board
/// `is_needed`, because the source has no other, a lone line is not taken for one.
pub fn read(
    source: &Source,
    text: &str,
    options: Options,
    is_needed: bool,
) -> Result<Vec<Reading>, ReadError> {
    if let Some(offset) = decoration::terminal_code(text) {
        return Err(source.error(offset, "this is a terminal's colour code; copy the plain text"));
    }
    let context = Context { source, options };
    let text = decoration::strip(text);
    let mut collector = Collector::new(context);
    cut::cut(source, &text, &mut |piece| collector.push(piece))?;
    let Contents { found, fields, mut skipped, first_fault } = collector.finish();

    let (boards, asides) = choose(found, is_needed);
    if boards.is_empty() && is_needed {
        return Err(match first_fault {
            Some((offset, why)) => source.error(offset, format!("no board was found: {why}")),
            None => ReadError::whole("there is no board in the text"),
        });
    }
    let board_width = boards.first().and_then(Found::width).filter(|&width| width > 2);
    let starts: Vec<_> = boards.iter().map(|board| board.start).collect();
    let read = |(found, fields): (Found, Vec<_>)| {
        let grid = found.grid.map_err(|fault| fault.place(context))?;
        Ok(Reading { line: source.line(found.start), ..fields::read(context, grid, &fields)? })
    };
    let boards = boards.into_iter().zip(fields::share(&starts, fields));
    let mut readings = boards.map(read).collect::<Result<Vec<_>, _>>()?;

    let is_notable = |aside: &&Found| {
        aside.is_notable || (board_width.is_some() && aside.width() == board_width)
    };
    skipped.extend(asides.iter().filter(is_notable).map(|aside| aside.start));
    skipped::report(source, skipped, &starts, &mut readings);
    Ok(readings)
}
