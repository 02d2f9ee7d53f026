//! One line as cells, whatever separates them, and what it looks like on its own.

use super::literal::items;
use super::symbol::{Alphabet, Symbol, Token, is_quote, is_space};
use crate::formats::source::Span;

/// Separators, in the order that they outrank each other.
const SEPARATORS: [&str; 7] = [";", "|", "│", "&", ",", "\t", "，"];

/// Words that label a board or its answer.
const LABELS: [&str; 12] = [
    "board", "grid", "game", "level", "input", "output", "in", "out", "case", "map", "data", "edge",
];

/// How a line sets its cells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Not at all: every character is a cell.
    Packed,
    Spaced,
    /// With one of [`SEPARATORS`], so that a cell can be blank.
    Fields(u8),
    /// Each cell is an object with a colour.
    Objects,
}

/// What a line looks like before its neighbours are considered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Cells, or a size.
    Row,
    /// One word, which may be a title or a row of many colours.
    Word,
    /// Cells with spaces in odd places, which may stand for empty cells.
    Gappy,
    /// Mostly cells, but not all.
    Faulty,
    /// Dashes, which may be a rule or a row of empty cells.
    Dashes,
    Prose,
}

/// Two sides, in either order, as in `3 5`, `4 6 5` or `6x4`.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub first: usize,
    pub second: usize,
    /// Whether it was written with `x`, and so most likely as width by height.
    pub is_product: bool,
}

/// A line that may be a row. It keeps counts, not cells: most lines of a long text need no more.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// The whole line, with its indentation but without a row number such as `3:`.
    pub span: Span<'a>,
    /// The part that holds the cells.
    pub body: Span<'a>,
    pub style: Style,
    /// The number of cells, up to the last that is not blank.
    pub width: usize,
    /// The same, with the blank fields after them.
    pub slots: usize,
    pub good: usize,
    pub bad: usize,
    pub alphabet: Alphabet,
    pub size: Option<Size>,
    pub look: Look,
    pub is_numbered: bool,
}

impl<'a> Line<'a> {
    pub fn new(whole: Span<'a>) -> Self {
        let is_plain = whole.text.bytes().all(|c| c.is_ascii_alphanumeric());
        if is_plain {
            return Self::in_style(whole, Style::Packed);
        }
        let span = after_row_number(whole).unwrap_or(whole);
        let (body, style) = layout(span);
        Self { span, is_numbered: span.start > whole.start, ..Self::in_style(body, style) }
    }

    pub fn in_style(body: Span<'a>, style: Style) -> Self {
        let (mut width, mut slots, mut good, mut bad, mut alphabet) =
            (0, 0, 0, 0, Alphabet::default());
        for Token { symbol, .. } in cells(body, style) {
            slots += 1;
            width = if symbol == Symbol::Blank { width } else { slots };
            good += usize::from(!matches!(symbol, Symbol::Blank | Symbol::Bad));
            bad += usize::from(symbol == Symbol::Bad);
            alphabet = Alphabet::of([alphabet, symbol.into()]);
        }
        let size = (good + bad > 1).then(|| size(body, style)).flatten();
        let (span, look, is_numbered) = (body, Look::Row, false);
        let line =
            Self { span, body, style, width, slots, good, bad, alphabet, size, look, is_numbered };
        Self { look: line.look(), ..line }
    }

    /// The line as it reads if it is written like another.
    pub fn styled_like(&self, other: &Self) -> Self {
        match other.style {
            style if style == self.style => *self,
            style @ Style::Fields(_) => Self::in_style(self.span, style),
            style => Self::in_style(self.span.trim_by(is_space), style),
        }
    }

    pub fn start(&self) -> usize {
        self.body.start
    }

    pub fn cells(&self) -> impl Iterator<Item = Token> + use<'a> {
        cells(self.body, self.style).take(self.width)
    }

    /// The cell that starts at a token, as it was written.
    pub fn written(&self, token: Token) -> &'a str {
        let rest = self.body.skip(token.offset() - self.body.start);
        let length = match self.style {
            Style::Packed => rest.peek().map(char::len_utf8),
            Style::Spaced => rest.text.find(char::is_whitespace),
            Style::Fields(rank) => rest.find(SEPARATORS[usize::from(rank)]),
            Style::Objects => rest.text.find(|c| is_quote(c) || c == ',' || c == '}'),
        };
        rest.text[..length.unwrap_or(rest.text.len())].trim()
    }

    /// Whether two lines have as many cells, written the same way.
    pub fn is_shaped_like(&self, other: &Self) -> bool {
        self.style == other.style && (self.width == other.width || self.slots == other.slots)
    }

    /// The line's value if it is one whole number, as a count or an answer is.
    pub fn number(&self) -> Option<usize> {
        let mut text = self.body.trim_by(|c| is_space(c) || matches!(c, ',' | ';'));
        text.eat_number().filter(|_| text.is_empty())
    }

    /// Whether it is two numbers, as a SameGame move is.
    pub fn is_pair(&self) -> bool {
        self.width == 2 && self.size.is_some_and(|size| !size.is_product)
    }

    pub fn is_label(&self) -> bool {
        self.body.is_any(&LABELS)
    }

    pub fn is_capitalised(&self) -> bool {
        self.body.text.starts_with(char::is_uppercase) && self.body.has(char::is_lowercase)
    }

    pub fn is_sentence(&self) -> bool {
        self.is_capitalised() && self.cells().next().is_some_and(|it| it.symbol == Symbol::Bad)
    }

    fn look(&self) -> Look {
        let text = self.body.text;
        let is_rule = |mark| text.len() > 2 && text.bytes().all(|c| c == mark);
        let has_word = || text.split(|c: char| !c.is_ascii_alphabetic()).any(is_word);
        let is_gappy = || characters(self.body).all(|it| it.symbol != Symbol::Bad) && !has_word();
        let has_language = || self.body.has(|c| c.is_alphabetic() && !c.is_ascii_uppercase());
        match self.style {
            _ if is_rule(b'-') || is_rule(b'_') => Look::Dashes,
            _ if self.size.is_some() => Look::Row,
            Style::Packed if is_date(text) => Look::Prose,
            Style::Packed if self.alphabet.has_letters() && self.is_label() => Look::Word,
            Style::Packed if self.alphabet.has_letters() && has_word() => {
                if self.bad == 0 {
                    Look::Word
                } else {
                    Look::Prose
                }
            }
            _ if self.bad == 0 => Look::Row,
            Style::Spaced if is_gappy() => Look::Gappy,
            Style::Spaced if self.is_sentence() => Look::Prose,
            _ if self.good > self.bad || (self.good == self.bad && !has_language()) => Look::Faulty,
            _ => Look::Prose,
        }
    }
}

/// Every character of a text as a cell.
pub fn characters(text: Span<'_>) -> impl Iterator<Item = Token> {
    cells(text, Style::Packed)
}

fn cells(mut rest: Span<'_>, style: Style) -> impl Iterator<Item = Token> {
    let token = |word: Span| Token::new(word.start, Symbol::of_word(word));
    let (mut objects, mut is_done) = (items(rest), false);
    std::iter::from_fn(move || match style {
        Style::Packed => Some(Token::new(rest.start, Symbol::eat(&mut rest)?)),
        Style::Spaced => loop {
            let word = rest.words().next()?;
            rest = rest.skip(word.end() - rest.start);
            if let cell @ Token { symbol, .. } = token(word)
                && symbol != Symbol::Blank
            {
                break Some(cell);
            }
        },
        Style::Fields(_) if is_done => None,
        Style::Fields(rank) => {
            let separator = SEPARATORS[usize::from(rank)];
            let end = rest.find(separator);
            let field = rest.take(end.unwrap_or(rest.text.len()));
            (rest, is_done) =
                (rest.skip(end.map_or(0, |end| end + separator.len())), end.is_none());
            Some(token(field.trim()))
        }
        Style::Objects => objects.next().map(|item| token(item.cell().unwrap_or(item.value))),
    })
}

/// The part of a line that holds its cells, and their style. A frame, a trailing comma or a
/// spreadsheet's padding around a whole row is not a separator.
fn layout(mut text: Span<'_>) -> (Span<'_>, Style) {
    for (rank, separator) in (0..).zip(SEPARATORS) {
        if !text.text.as_bytes().contains(&separator.as_bytes()[0]) || !text.contains(separator) {
            continue;
        }
        let mut filled = text.split(separator).filter(|it| Symbol::of_word(*it) != Symbol::Blank);
        let (Some(only), None) = (filled.next(), filled.next()) else {
            return (text, Style::Fields(rank));
        };
        let is_cell = match Symbol::of_word(only) {
            Symbol::Bad => false,
            Symbol::Number(10..) => text.split(separator).count() > 3 && only.start > text.start,
            _ => true,
        };
        if is_cell {
            return (text, Style::Fields(rank));
        }
        text = only;
    }
    let body = text.trim_by(is_space);
    (body, if body.has(char::is_whitespace) { Style::Spaced } else { Style::Packed })
}

/// What follows `3: `, `Row 3: `, `3) `, `3. ` or `3 | `.
fn after_row_number(mut line: Span<'_>) -> Option<Span<'_>> {
    line.text.bytes().any(|c| b".:)|".contains(&c)).then_some(())?;
    line.eat_while(is_space);
    let is_named = line.eat("row");
    line.eat_while(|c| c == ' ');
    line.eat_number()?;
    let mut after_dot = line;
    if after_dot.eat(". ") {
        // In "1. 2. 3." the dots are decimal points.
        let is_decimal = after_dot.contains(". ") || after_dot.text.trim().len() < 3;
        return (!is_decimal).then_some(after_dot);
    }
    line.eat_while(|c| c == ' ');
    let is_margin = |rest: Span| {
        let row = rest.trim_by(|c| c == '|' || is_space(c));
        !row.contains("|") && Symbol::of_word(row) == Symbol::Bad
    };
    let found = line.eat(": ")
        || line.eat(") ")
        || line.eat(":\t")
        || (is_named && line.eat(":"))
        || (line.eat(":") && line.text.len() > 2 && !line.contains(":"))
        || (line.eat("|") && is_margin(line));
    found.then_some(line)
}

/// A third number, the colours, may follow the two sides.
fn size(body: Span, style: Style) -> Option<Size> {
    let is_gap = |c| is_space(c) || is_quote(c) || matches!(c, ',' | ';');
    let mut text = body.trim_by(is_gap);
    let first = text.eat_number()?;
    text.eat_while(is_gap);
    let is_product = text.eat("x") || text.eat("×");
    text.eat_while(is_gap);
    let second = text.eat_number()?;
    text.eat_while(is_gap);
    text.eat_number();
    (text.is_empty() && (is_product || style != Style::Packed)).then_some(Size {
        first,
        second,
        is_product,
    })
}

fn is_date(text: &str) -> bool {
    let is_mark = |at: usize| matches!(text.as_bytes()[at], b'-' | b'.');
    let is_year = |at| text.get(at..at + 2) == Some("20");
    text.len() == 10
        && (is_year(0) && is_mark(4) && is_mark(7) || is_year(6) && is_mark(2) && is_mark(5))
}

/// Whether some letters look more like language than like tiles.
fn is_word(letters: &str) -> bool {
    (3..=14).contains(&letters.len()) && {
        let alphabet = Alphabet::of_letters(letters);
        let is_varied = alphabet.len() * 2 > letters.len() && alphabet.len() > 2;
        is_varied && alphabet.shared(Alphabet::of_letters("AEIOU")) > 0 && !alphabet.is_usual()
    }
}
