//! One line as cells, whatever separates them.

use super::symbol::{Symbol, Token, is_space};
use crate::formats::source::Span;

/// Separators, in the order that they outrank each other.
const SEPARATORS: [&str; 7] = [";", "|", "│", "&", ",", "\t", "，"];

/// Enough cells for a board written on one line; the rest of a longer line is only counted.
const KEPT_CELLS: usize = 1 << 16;

/// How a line sets its cells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Not at all: every character is a cell.
    Packed,
    /// With spaces.
    Spaced,
    /// With a mark, so that a cell can be blank.
    Fields,
}

/// A line that may be a row.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    /// The whole line, with its indentation.
    pub span: Span<'a>,
    /// The part that holds the cells.
    pub body: Span<'a>,
    pub style: Style,
    /// The cells, up to the last that is not blank.
    pub tokens: Vec<Token>,
    /// The number of those cells, even if there are too many to keep.
    pub width: usize,
    /// The blank fields after them.
    pub padding: usize,
    /// Whether a row number such as `3:` was taken off.
    pub is_numbered: bool,
    pub is_comment: bool,
}

impl<'a> Line<'a> {
    pub fn new(span: Span<'a>) -> Self {
        let unnumbered = after_row_number(span);
        let (is_numbered, span) = (unnumbered.is_some(), unnumbered.unwrap_or(span));
        let (body, separator) = layout(span);
        let token = |word: Span| Token::new(word.start, Symbol::of_word(word));
        let mut line = Self {
            span,
            body,
            style: Style::Fields,
            tokens: Vec::new(),
            width: 0,
            padding: 0,
            is_numbered,
            is_comment: false,
        };
        if let Some(separator) = separator {
            line.fill(body.split(separator).map(|field| token(field.trim())));
        } else if body.has(char::is_whitespace) {
            line.style = Style::Spaced;
            line.fill(body.words().map(token).filter(|token| token.symbol != Symbol::Blank));
        } else {
            line.style = Style::Packed;
            line.fill(characters(body));
        }
        line
    }

    fn fill(&mut self, mut tokens: impl Iterator<Item = Token>) {
        self.tokens.extend(tokens.by_ref().take(KEPT_CELLS));
        let more = tokens.count();
        let filled = self.tokens.iter().rposition(|token| token.symbol != Symbol::Blank);
        self.width = filled.map_or(0, |last| last + 1);
        self.padding = self.tokens.len() - self.width;
        self.tokens.truncate(self.width);
        self.width += more;
    }

    pub fn start(&self) -> usize {
        self.body.start
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.tokens.iter().map(|token| token.symbol)
    }

    #[inline(never)]
    pub fn first_bad(&self) -> Option<Token> {
        self.tokens.iter().copied().find(|token| token.symbol == Symbol::Bad)
    }

    /// The cell that starts at a token, as it was written.
    pub fn written(&self, token: Token) -> &'a str {
        let mut rest = self.body.skip(token.offset() - self.body.start);
        let length = match self.style {
            Style::Packed => rest.peek().map_or(0, char::len_utf8),
            Style::Spaced => rest.text.find(char::is_whitespace).unwrap_or(rest.text.len()),
            Style::Fields => {
                layout(self.span).1.and_then(|it| rest.find(it)).unwrap_or(rest.text.len())
            }
        };
        rest = rest.take(length);
        rest.trim().text
    }

    /// Whether two lines have as many cells, written the same way.
    #[inline(never)]
    pub fn is_shaped_like(&self, other: &Self) -> bool {
        let slots = |line: &Self| line.width + line.padding;
        self.style == other.style && (self.width == other.width || slots(self) == slots(other))
    }

    /// The line's value if it is one whole number, as a count or an answer is.
    #[inline(never)]
    pub fn number(&self) -> Option<usize> {
        let mut text = self.body.trim_by(|c| is_space(c) || matches!(c, ',' | ';'));
        text.eat_number().filter(|_| text.text.is_empty())
    }
}

/// Every character of a text as a cell.
pub fn characters(mut text: Span<'_>) -> impl Iterator<Item = Token> {
    std::iter::from_fn(move || Some(Token::new(text.start, Symbol::eat(&mut text)?)))
}

/// The part of a line that holds its cells, and their separator. A frame, a trailing comma or a
/// spreadsheet's padding around a whole row is not a separator.
fn layout(mut text: Span<'_>) -> (Span<'_>, Option<&'static str>) {
    for separator in SEPARATORS {
        if !text.contains(separator) {
            continue;
        }
        let mut filled = text.split(separator).filter(|it| Symbol::of_word(*it) != Symbol::Blank);
        let (Some(only), None) = (filled.next(), filled.next()) else {
            return (text, Some(separator));
        };
        let is_cell = match Symbol::of_word(only) {
            Symbol::Bad => false,
            Symbol::Number(10..) => text.split(separator).count() > 3 && only.start > text.start,
            _ => true,
        };
        if is_cell {
            return (text, Some(separator));
        }
        text = only;
    }
    (text.trim_by(is_space), None)
}

/// What follows `3: `, `Row 3: `, `3) `, `3. ` or `3 | `.
fn after_row_number(mut line: Span<'_>) -> Option<Span<'_>> {
    line.eat_while(is_space);
    let is_named = line.eat("row");
    line.eat_while(|c| c == ' ');
    line.eat_number()?;
    let mut after_dot = line;
    if after_dot.eat(". ") {
        // In "1. 2. 3." the dots are decimal points.
        let is_decimal = line.text.matches(". ").count() > 1 || after_dot.text.trim().len() < 3;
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
