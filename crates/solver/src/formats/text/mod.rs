//! Rows of cells, however they are dressed.
//!
//! The text loses its [`decoration`], is cut into [`piece`]s, and gathered by [`paragraph`].
//! Each [`run`] of row-like [`line`]s becomes a [`grid`], and each grid a [`board`].

mod board;
mod decoration;
mod fields;
mod fold;
mod gaps;
mod grid;
mod header;
mod line;
mod literal;
mod paragraph;
mod piece;
mod prose;
mod ruler;
mod run;
mod symbol;
mod tiles;

use self::grid::Grid;
use self::paragraph::{Collector, Contents};
use self::run::Found;
use super::source::{Source, Span};
use super::{GameKind, Options, ReadError, Reading};

/// The most skipped lines that a notice lists.
const LISTED_LINES: usize = 5;

/// What every stage needs to know.
#[derive(Clone, Copy)]
struct Context<'a> {
    source: &'a Source<'a>,
    options: Options,
}

impl<'a> Context<'a> {
    fn expects_jump(self) -> bool {
        self.options.game.or(self.options.prefer) == Some(GameKind::Jump)
    }

    /// A span as it was written, with its decoration.
    #[inline(never)]
    fn written(self, span: Span) -> Span<'a> {
        self.source.text().take(span.end()).skip(span.start)
    }

    /// The character at an offset, as it was written.
    #[inline(never)]
    fn character(self, offset: usize) -> &'a str {
        let rest = self.source.text().skip(offset);
        rest.take(rest.peek().map_or(0, char::len_utf8)).text
    }
}

/// Reads the boards of `text`, which is the source with some parts blanked out. Unless a board
/// `is_needed`, because the source has no other, a lone line is not taken for one.
pub fn read(
    source: &Source,
    text: &str,
    options: Options,
    is_needed: bool,
) -> Result<Vec<Reading>, ReadError> {
    let context = Context { source, options };
    let text = decoration::strip(text);
    let mut collector = Collector::new(context);
    piece::cut(source, &text, &mut |piece| collector.push(piece))?;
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
    let mut near = vec![Vec::new(); readings.len()];
    for offset in skipped {
        let board = starts.partition_point(|&start| start <= offset).saturating_sub(1);
        if let Some(lines) = near.get_mut(board).filter(|lines| lines.len() <= LISTED_LINES) {
            let line = source.line(offset);
            lines.insert(lines.partition_point(|&other| other < line), line);
        }
    }
    for (reading, lines) in readings.iter_mut().zip(near).filter(|(_, lines)| !lines.is_empty()) {
        reading.notices.push(skip_notice(&lines));
    }
    Ok(readings)
}

/// Parts the boards from what only stands beside them.
fn choose(found: Vec<Found>, is_needed: bool) -> (Vec<Found>, Vec<Found>) {
    if !is_needed || found.iter().any(|found| !found.is_aside) {
        return found.into_iter().partition(|found| !found.is_aside);
    }
    let cells = |found: &Found| found.grid.as_ref().map_or(0, |grid| grid.tokens.len());
    let most = found.iter().map(cells).max().unwrap_or_default();
    let is_board =
        |found: &Found| found.grid.is_err() && found.is_notable || cells(found) * 3 > most;
    let (boards, asides) = found.into_iter().partition(|found| most == 0 || is_board(found));
    (join_lone_rows(boards), asides)
}

/// Some programs put a blank line after every line that is copied from them.
fn join_lone_rows(found: Vec<Found>) -> Vec<Found> {
    let row_width = |found: &Found| {
        found.grid.as_ref().ok().filter(|grid| grid.height() == 1).map(|grid| grid.width)
    };
    let width = found.first().and_then(row_width);
    let (Some(width), true) =
        (width, found.len() > 1 && found.iter().all(|it| row_width(it) == width))
    else {
        return found;
    };
    let start = found[0].start;
    let tokens =
        found.into_iter().flat_map(|found| found.grid).flat_map(|grid| grid.tokens).collect();
    let notices = vec!["the blank lines between the rows were left out".into()];
    let grid = Ok(Grid { width, tokens, notices, ..Grid::default() });
    vec![Found { start, grid, is_aside: false, is_notable: true }]
}

fn skip_notice(lines: &[usize]) -> String {
    if let [line] = lines {
        return format!("line {line} is not part of a board, and was left out");
    }
    let listed: Vec<_> = lines.iter().take(LISTED_LINES).map(usize::to_string).collect();
    let more = if lines.len() > LISTED_LINES { " and more" } else { "" };
    format!("lines {}{more} are not part of a board, and were left out", listed.join(", "))
}
