//! Lines as a rectangle of symbols, or the first place where they are none.

use super::context::Context;
use super::line::{Line, Size, Style};
use super::symbol::{Alphabet, Symbol};
use crate::formats::{Assumption, Choice, Fault, GameKind, Notice, Order, Problem, Result, Span};
use crate::samegame;

/// A rectangle of symbols, in the order that they were written.
#[derive(Default)]
pub struct Grid<'a> {
    /// Where it starts in the text, with any header.
    pub start: usize,
    pub lines: Vec<Line<'a>>,
    pub width: usize,
    pub symbols: Vec<Symbol>,
    pub header: Option<Size>,
    pub assumptions: Vec<Assumption>,
    pub notices: Vec<Notice>,
}

impl<'a> Grid<'a> {
    pub fn new(lines: &[Line<'a>], context: &Context) -> Result<Self> {
        Self::fit(lines, context).ok_or_else(|| blame(lines, None, context))
    }

    pub fn fit(lines: &[Line<'a>], context: &Context) -> Option<Self> {
        let width = lines.iter().map(|line| line.width).max().filter(|&width| width > 0)?;
        let are_columns = context.order() == Order::Columns && !context.expects_jump();
        let fits = are_even(lines) || (are_columns && width.max(lines.len()) <= samegame::MAX_SIDE);
        if !fits || lines.iter().any(|line| line.bad > 0) {
            let is_jump = context.game() == Some(GameKind::Jump);
            return if is_jump { None } else { with_spaces_empty(lines) };
        }
        // A frame or a spreadsheet's margin leaves blank fields before every row.
        let indent = |line: &Line| line.symbols().position(|it| it != Symbol::Blank);
        let margin =
            if lines[0].good < width { lines.iter().filter_map(indent).min()? } else { 0 };
        Some(Self::fill(lines.to_vec(), margin, width - margin))
    }

    /// Takes `width` cells of each line, from the one at `left`.
    fn fill(lines: Vec<Line<'a>>, left: usize, width: usize) -> Self {
        let mut symbols = Vec::with_capacity(lines.len() * width);
        for (line, rows) in lines.iter().zip(1..) {
            symbols.extend(line.symbols().skip(left));
            symbols.resize(rows * width, Symbol::Blank);
        }
        Self { start: lines[0].body.start, lines, width, symbols, ..Self::default() }
    }

    pub fn height(&self) -> usize {
        self.symbols.len() / self.width
    }

    pub fn count(&self, wanted: impl Fn(Symbol) -> bool) -> usize {
        self.symbols.iter().filter(|&&symbol| wanted(symbol)).count()
    }

    pub fn column(&self, x: usize) -> impl Iterator<Item = Symbol> {
        self.symbols[x..].iter().step_by(self.width).copied()
    }

    /// Refuses a size that is not the grid's, either way round if it `may_swap`.
    pub fn check_size(&self, size: Size, may_swap: bool) -> Result {
        let (usual, swapped) = ((size.rows, size.columns), (size.columns, size.rows));
        let (rows, columns) = (self.height(), self.width);
        let likeness = |(height, width)| u8::from(height == rows) + u8::from(width == columns);
        let is_swapped = (may_swap || size.is_product) && likeness(swapped) > likeness(usual);
        let said @ (said_rows, said_columns) = if is_swapped { swapped } else { usual };
        let problem = Problem::HeaderSize { said_rows, said_columns, rows, columns };
        if said == (rows, columns) { Ok(()) } else { Err(problem.at(self.start)) }
    }

    /// Where a symbol is first written, and how. Blanks after a row's last cell are not written.
    pub fn find(&self, symbol: Symbol) -> Span<'a> {
        let found = self.lines.iter().flat_map(Line::cells).find(|it| it.1 == symbol);
        let short = self.lines.iter().find(|it| it.width < self.width).unwrap_or(&self.lines[0]);
        found.map_or(short.body.skip(short.body.text.len()), |(span, _)| span)
    }
}

/// Whether all have as many cells, with or without the blank ones at their ends.
pub fn are_even(lines: &[Line]) -> bool {
    lines.iter().all(|it| it.width == lines[0].width)
        || lines.iter().all(|it| it.slots == lines[0].slots)
}

/// Whether any tile stands on an empty cell.
pub fn floats(cells: &[Symbol], width: usize, is_empty: &dyn Fn(Symbol) -> bool) -> bool {
    cells.iter().zip(&cells[width..]).any(|(&above, &below)| !is_empty(above) && is_empty(below))
}

/// Finds the first line that is unlike most, and what is wrong with it when it is read as they are.
/// A header may have `said` how wide they should be.
pub fn blame(lines: &[Line], said: Option<usize>, context: &Context) -> Fault {
    let keeps_padding = lines.iter().any(|line| line.slots == line.width);
    let cells = |line: &Line| if keeps_padding { line.slots } else { line.width };
    // The first lines vote; a tie goes to the line above.
    let sound = || lines.iter().filter(|line| line.bad == 0).take(samegame::MAX_SIDE);
    let unlike = |line: &&Line| sound().filter(|other| cells(other) != cells(line)).count();
    let model = sound().min_by_key(|it| (Some(it.width) != said, unlike(it))).unwrap_or(&lines[0]);
    let usual = cells(model);
    let odd = lines.iter().find(|line| line.bad > 0 || cells(line) != usual).unwrap_or(&lines[0]);
    let restyled = odd.in_style(model.style);
    let line = if restyled.good > odd.good { &restyled } else { odd };

    let first = |wanted: fn(Symbol) -> bool| line.cells().find(|it| wanted(it.1));
    let space = first(|it| it == Symbol::Blank).filter(|_| line.style == Style::Packed);
    if let Some(fault) = line.bad_cell().or(space.map(|it| Problem::StraySpace.at(it.0.start))) {
        return fault;
    }
    // In a short row, a lone number of two digits has lost its separator.
    let (has, has_tens) = (cells(line), model.alphabet.contains(Symbol::Number(10).into()));
    let merged = first(|it| matches!(it, Symbol::Number(10..)));
    let cell = merged.filter(|_| has < usual && !has_tens).or(line.cells().nth(usual));
    let at = cell.map_or(line.body.end(), |it| it.0.start);
    // The columns of a half-played board differ in length, and programs keep them in lists.
    if context.scope.is_board.is_some() && line.style != Style::Packed && !context.expects_jump() {
        return Problem::UnevenLists { has, usual }.at(at).offering(Choice::Order(Order::Columns));
    }
    Problem::RowLength { has, usual }.at(at)
}

/// The grid in which a tile's place on its line gives its column, if the spaces make sense as
/// empty cells. A row that is only short does not: it may as well have been cut.
fn with_spaces_empty<'a>(lines: &[Line<'a>]) -> Option<Grid<'a>> {
    let by_character = |line: &Line<'a>| {
        let is_spaced = matches!(line.style, Style::Packed | Style::Spaced);
        let has_long_cells = line.body.contains(".0")
            || (line.alphabet.contains(Alphabet::GLYPHS) && line.body.has(char::is_alphabetic));
        let is_plain =
            is_spaced && !has_long_cells && line.span.text.len() < 16 * samegame::MAX_SIDE;
        is_plain.then(|| Line::cut(line.span, Style::Packed)).filter(|row| row.bad == 0)
    };
    (lines.len() <= samegame::MAX_SIDE).then_some(())?;
    let rows = lines.iter().map(by_character).collect::<Option<Vec<_>>>()?;

    let is_blank = |symbol| symbol == Symbol::Blank;
    let cells = rows.iter().flat_map(|row| row.symbols().enumerate());
    let places = Vec::from_iter(cells.filter(|it| !is_blank(it.1)).map(|(at, _)| at));
    let (left, right) = (*places.iter().min()?, places.iter().max()?);
    let pitch = (1..=4).rfind(|pitch| places.iter().all(|at| (at - left) % pitch == 0))?;
    let is_padded = rows.len() > 1 && rows.iter().all(|row| row.slots == rows[0].slots);
    let mut grid = Grid::fill(rows, left, right - left + pitch);
    grid.symbols = grid.symbols.into_iter().step_by(pitch).collect();
    grid.width /= pitch;

    let opens = |pair: &[Symbol]| is_blank(pair[0]) && !is_blank(pair[1]);
    let has_inner_gap = grid.symbols.chunks(grid.width).any(|row| row.windows(2).any(opens));
    let is_stacked = !floats(&grid.symbols, grid.width, &is_blank);
    // A gap between full columns may as well part two boards.
    let gaps = || (0..grid.width).map(|x| grid.column(x).filter(|&it| is_blank(it)).count());
    let is_parted = gaps().any(|gaps| gaps == lines.len());
    let has_gap = if is_parted { gaps().any(|gaps| gaps % lines.len() > 0) } else { has_inner_gap };
    let (start, notices) = (lines[0].body.start, vec![Notice::SpacesEmpty]);
    let makes_sense = (has_gap && is_stacked) || (is_padded && !is_parted);
    makes_sense.then_some(Grid { start, notices, ..grid })
}
