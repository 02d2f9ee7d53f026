//! Candidates for boards, and which of them count.

use super::context::{Context, Fault};
use super::grid::Grid;
use super::line::Line;

/// Something that may be a board. A fault counts only if it turns out to be one.
pub struct Found {
    pub start: usize,
    pub grid: Result<Grid, Fault>,
    /// Whether it gives way to any real board, as a lone line or an answer does.
    pub is_aside: bool,
    /// Whether it is worth a notice if it does give way.
    pub is_notable: bool,
}

impl Found {
    pub fn width(&self) -> Option<usize> {
        self.grid.as_ref().ok().map(|grid| grid.width)
    }
}

/// Some lines, all of them rows.
#[inline(never)]
pub fn plain(context: Context, lines: &[Line]) -> Found {
    let is_small_number =
        |line: &Line| line.body.text == "-1" || (line.width < 5 && line.number().is_some());
    Found {
        start: lines[0].start(),
        grid: Grid::new(context, lines),
        is_aside: lines.len() == 1,
        is_notable: !lines.iter().all(is_small_number),
    }
}

/// Parts the boards from what only stands beside them.
pub fn choose(found: Vec<Found>, is_needed: bool) -> (Vec<Found>, Vec<Found>) {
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
