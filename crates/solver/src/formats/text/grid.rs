//! Lines as a rectangle of symbols, or the first place where they are none.

use std::ops::Range;

use super::Context;
use super::line::{Line, Size, Style, characters};
use super::symbol::{Symbol, Token};
use crate::formats::refusal::Fault;
use crate::formats::source::excerpt;
use crate::formats::{Choice, Content, GameKind, Guess, Notice, Order, Problem};
use crate::{jump, samegame};

/// A rectangle of symbols, in the order that they were written.
#[derive(Clone, Default)]
pub struct Grid {
    /// Where it starts in the text, with any header.
    pub start: usize,
    pub width: usize,
    pub tokens: Vec<Token>,
    /// Whether every character was a cell, as in the judge's form.
    pub is_packed: bool,
    pub header: Option<Size>,
    /// Where its rows are, if each is two numbers.
    pub may_be_moves: Option<Range<usize>>,
    pub guesses: Vec<Guess>,
    pub notices: Vec<Notice>,
}

impl Grid {
    /// Rows that are `is_nested` lists may be a board's columns.
    pub fn new(context: &Context, lines: &[Line], is_nested: bool) -> Result<Self, Fault> {
        Self::expecting(context, lines, is_nested, None)
    }

    /// [`new`](Self::new), for rows whose header says how wide they should be.
    pub fn expecting(
        context: &Context,
        lines: &[Line],
        is_nested: bool,
        said: Option<usize>,
    ) -> Result<Self, Fault> {
        let (answers, first) = (context.answers, &lines[0]);
        let width = lines.iter().map(|line| line.width).max().unwrap_or_default();
        let most = if answers.game == Some(GameKind::SameGame) {
            samegame::MAX_SIDE
        } else {
            jump::MAX_SIDE
        };
        let are_columns = answers.order == Some(Order::Columns) && !answers.expects_jump();
        let is_even = lines.iter().all(|it| it.width == width)
            || lines.iter().all(|it| it.slots == first.slots);
        let fits = is_even || (are_columns && width.max(lines.len()) <= samegame::MAX_SIDE);
        if !fits || lines.iter().any(|line| line.bad > 0) {
            let spaced = (answers.game != Some(GameKind::Jump)).then(|| with_spaces_empty(lines));
            return spaced
                .flatten()
                .ok_or_else(|| blame(lines, said, is_nested && !answers.expects_jump()));
        }
        let are_pairs = lines.iter().all(Line::is_pair);
        if lines.len() > jump::MAX_SIDE {
            let fault = Problem::Height { rows: lines.len(), most }.at(first.start());
            return Err(fault.offering(are_pairs.then_some(Choice::Content(Content::Moves))));
        }
        if width == 0 || width > jump::MAX_SIDE.pow(2) / lines.len() {
            return Err(Problem::Width { columns: width, most }.at(first.start()));
        }
        // A frame or a spreadsheet's margin leaves blank fields before every row.
        let blanks = |line: &Line| line.cells().take_while(|it| it.symbol == Symbol::Blank).count();
        let filled = lines.iter().filter(|line| line.width > 0);
        let margin =
            if first.style == Style::Packed { 0 } else { filled.map(blanks).min().unwrap_or(0) };
        let mut tokens = Vec::with_capacity(lines.len() * (width - margin));
        for (line, rows) in lines.iter().zip(1..) {
            tokens.extend(line.cells().skip(margin));
            tokens.resize(rows * (width - margin), Token::new(line.body.end(), Symbol::Blank));
        }
        Ok(Self {
            start: first.start(),
            width: width - margin,
            tokens,
            is_packed: lines.iter().all(|line| line.style == Style::Packed),
            may_be_moves: are_pairs.then(|| first.start()..lines[lines.len() - 1].body.end()),
            ..Self::default()
        })
    }

    pub fn height(&self) -> usize {
        self.tokens.len() / self.width
    }
}

/// Whether any tile stands on an empty cell.
pub fn floats(tokens: &[Token], width: usize, is_empty: &dyn Fn(Symbol) -> bool) -> bool {
    let mut stacked = tokens.iter().zip(&tokens[width..]);
    stacked.any(|(above, below)| !is_empty(above.symbol) && is_empty(below.symbol))
}

/// Finds the first line that is unlike most, and what is wrong with it when it is read as they are.
fn blame(lines: &[Line], said: Option<usize>, may_be_columns: bool) -> Fault {
    let keeps_padding = lines.iter().any(|line| line.slots == line.width);
    let cells = |line: &Line| if keeps_padding { line.slots } else { line.width };
    // Boyer and Moore's vote finds the majority; a tie goes to the line above.
    let sound = lines.iter().filter(|line| line.bad == 0);
    let (voted, _) = sound.clone().fold((&lines[0], 0), |(usual, lead), line| match lead {
        0 => (line, 1),
        _ if cells(line) == cells(usual) => (usual, lead + 1),
        _ => (usual, lead - 1),
    });
    let model = sound.clone().find(|line| Some(line.width) == said).unwrap_or(voted);
    let usual = cells(model);
    let odd = lines.iter().find(|line| line.bad > 0 || cells(line) != usual).unwrap_or(&lines[0]);
    let restyled = odd.styled_like(model);
    let line = if restyled.good > odd.good { &restyled } else { odd };

    let first = |wanted: fn(Symbol) -> bool| line.cells().find(|token| wanted(token.symbol));
    if let Some(bad) = first(|it| it == Symbol::Bad) {
        return Problem::NotACell { text: excerpt(line.written(bad)) }.at(bad.offset());
    }
    if let Some(space) = first(|it| it == Symbol::Blank).filter(|_| line.style == Style::Packed) {
        return Problem::StraySpace.at(space.offset());
    }
    // In a short row, a lone number of two digits has lost its separator.
    let has = cells(line);
    let merged = first(|it| matches!(it, Symbol::Number(10..)))
        .filter(|_| has < usual && !model.alphabet.has(Symbol::Number(10)));
    let offset = merged.or(line.cells().nth(usual)).map_or(line.body.end(), Token::offset);
    // The columns of a half-played board differ in length, and programs keep them in lists.
    if may_be_columns {
        return Problem::UnevenLists { has, usual }
            .at(offset)
            .offering(Choice::Order(Order::Columns));
    }
    Problem::RowLength { has, usual }.at(offset)
}

/// The grid in which a tile's place on its line gives its column, if the spaces make sense as
/// empty cells. A row that is only short does not: it may as well have been cut.
fn with_spaces_empty(lines: &[Line]) -> Option<Grid> {
    /// Room for the widest board, spaced out and indented.
    const MAX_CHARACTERS: usize = 8 * samegame::MAX_SIDE;
    let has_names =
        |line: &Line| line.alphabet.has(Symbol::Glyph(0)) && line.body.has(char::is_alphabetic);
    let is_spaced =
        |line: &Line| matches!(line.style, Style::Packed | Style::Spaced) && !has_names(line);
    (lines.len() <= samegame::MAX_SIDE && lines.iter().all(is_spaced)).then_some(())?;
    let rows: Vec<Vec<_>> =
        lines.iter().map(|it| characters(it.span).take(MAX_CHARACTERS).collect()).collect();
    let is_unreadable = |row: &Vec<Token>| {
        row.len() == MAX_CHARACTERS || row.iter().any(|it| it.symbol == Symbol::Bad)
    };
    (!rows.iter().any(is_unreadable)).then_some(())?;

    let is_blank = |token: &Token| token.symbol == Symbol::Blank;
    let places = || rows.iter().flat_map(|row| (0..row.len()).filter(|&at| !is_blank(&row[at])));
    let (left, right) = (places().min()?, places().max()?);
    let pitch = places().fold(0, |pitch, place| gcd(pitch, place - left)).max(1);
    let mut tokens = Vec::new();
    for (row, line) in rows.iter().zip(lines) {
        let blank = Token::new(line.span.end(), Symbol::Blank);
        tokens
            .extend((left..=right).step_by(pitch).map(|at| row.get(at).copied().unwrap_or(blank)));
    }
    let width = tokens.len() / rows.len();

    let opens = |pair: &[Token]| is_blank(&pair[0]) && !is_blank(&pair[1]);
    let has_inner_gap = tokens.chunks(width).any(|row| row.windows(2).any(opens));
    let is_stacked = !floats(&tokens, width, &|symbol| symbol == Symbol::Blank);
    let is_padded = rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len());
    // A gap between full columns may as well part two boards.
    let has_empty_column = (0..width).any(|x| tokens[x..].iter().step_by(width).all(is_blank));
    let is_level =
        (0..width).all(|x| is_blank(&tokens[x]) == is_blank(&tokens[tokens.len() - width + x]));
    let makes_sense = match has_empty_column {
        true => is_stacked && !is_level,
        false => is_padded || (has_inner_gap && is_stacked),
    };
    let notices = vec![Notice::SpacesEmpty];
    makes_sense.then(|| Grid { start: lines[0].start(), width, tokens, notices, ..Grid::default() })
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
