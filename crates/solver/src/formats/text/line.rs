//! One line as cells, whatever separates them, and what it looks like on its own.

use super::literal::{Item, Kind, is_opener, items};
use super::symbol::{Alphabet, HOLE, Symbol, of_name};
use crate::formats::{Fault, Problem, Span, excerpt, is_quote, is_space};
use crate::{jump, samegame};

/// Separators, in the order that they outrank each other.
const SEPARATORS: [&str; 7] = [";", "|", "│", "&", ",", "\t", "，"];

/// Words that label a board or its answer.
const LABELS: &str = "board grid game level input output in out case map data edge";

/// How a line sets its cells apart.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
    /// Not at all: every character is a cell.
    #[default]
    Packed,
    Spaced,
    /// With one of [`SEPARATORS`], so that a cell can be blank.
    Fields(u8),
    /// As the items of a literal.
    Items,
    /// The same, where any string, constant or number is a colour.
    Names,
}

/// What a line looks like before its neighbours are considered.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    /// Cells, or a size.
    Row,
    /// One word, which may be a title or a row of many colours.
    Word,
    /// Cells with spaces in odd places, which may stand for empty cells.
    Sparse,
    /// Mostly cells, but not all.
    Faulty,
    /// A line across the page. Dashes may also be a row of empty cells.
    Rule,
    #[default]
    Prose,
}

/// The likelier reading of `3 5`, `4 6 5` or `6x4`. The sides may also be the other way round.
#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
    /// Whether it was written with `x`, and so most likely as width by height.
    pub is_product: bool,
}

impl Size {
    /// Its other side, if one is `side`.
    pub fn other(self, side: usize) -> Option<usize> {
        (self.columns == side).then_some(self.rows).or((self.rows == side).then_some(self.columns))
    }
}

/// A line that may be a row. It keeps counts, not cells: most lines of a long text need no more.
#[derive(Clone, Copy, Default)]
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
        let span = after_row_number(whole).unwrap_or(whole);
        let (body, style) = layout(span);
        Self { span, is_numbered: span.start > whole.start, ..Self::cut(body, style) }
    }

    /// The inside of a list, in which `11` is one cell. A sole string of several cells is a row.
    pub fn of_list(list: Span<'a>) -> Self {
        let (_, style) = layout(list.trim());
        let is_bare = style != Style::Packed && !list.has(|c| is_quote(c) || is_opener(c));
        let line = Self::cut(list.trim(), if is_bare { style } else { Style::Items });
        let only = items(list).next().filter(|it| it.kind == Kind::String && line.slots == 1);
        let row = only.filter(|_| line.bad > 0).map(|string| Self::new(string.value));
        row.filter(|row| row.look == Look::Row).unwrap_or(line)
    }

    pub fn cut(body: Span<'a>, style: Style) -> Self {
        let mut line = Self { span: body, body, style, ..Self::default() };
        for (_, symbol) in cells(body, style) {
            line.slots += 1;
            line.width = if symbol == Symbol::Blank { line.width } else { line.slots };
            line.good += usize::from(!matches!(symbol, Symbol::Blank | Symbol::Bad));
            line.bad += usize::from(symbol == Symbol::Bad);
            line.alphabet |= symbol.into();
        }
        line.size = (line.good + line.bad > 1).then(|| size(body, style)).flatten();
        line.look = line.look();
        line
    }

    /// The line as it reads if it is written in another style.
    pub fn in_style(&self, style: Style) -> Self {
        let body = self.span.trim_by(|c| is_space(c) && !matches!(style, Style::Fields(_)));
        if style == self.style { *self } else { Self::cut(body, style) }
    }

    /// Each cell as it was written, and what it stands for.
    pub fn cells(&self) -> impl Iterator<Item = (Span<'a>, Symbol)> + use<'a> {
        cells(self.body, self.style).take(self.width)
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + use<'a> {
        self.cells().map(|(_, symbol)| symbol)
    }

    /// The refusal of its first word that is no cell.
    pub fn bad_cell(&self) -> Option<Fault> {
        let (bad, _) = self.cells().find(|&(_, symbol)| symbol == Symbol::Bad)?;
        let problem = Problem::NotACell { text: excerpt(bad.text) };
        Some(if bad.contains("\u{fffd}") { Problem::NotText } else { problem }.at(bad.start))
    }

    /// Whether two lines have as many cells, written the same way.
    pub fn is_shaped_like(&self, other: &Self) -> bool {
        self.style == other.style && (self.width == other.width || self.slots == other.slots)
    }

    /// The line's value if it is one whole number, as a count or an answer is.
    pub fn number(&self) -> Option<i32> {
        self.body.trim_by(|c| is_space(c) || matches!(c, ',' | ';')).text.parse().ok()
    }

    pub fn is_small_number(&self) -> bool {
        self.width < 5 && self.number().is_some()
    }

    /// Whether it is a table's frame, which may stand between any two rows.
    pub fn is_frame(&self) -> bool {
        let is_corner = |c| matches!(c, '+' | '\u{2500}'..='\u{257f}');
        let is_edge = |c| is_corner(c) || is_space(c) || matches!(c, '-' | '=' | ':' | '|');
        let has_edge = || ["--", "-+", "─"].iter().any(|edge| self.span.contains(edge));
        !self.span.has(|c| !is_edge(c)) && self.span.has(|c| is_corner(c) || c == '|') && has_edge()
    }

    /// Whether it has letters where the rows have none, or digits or emoji likewise.
    pub fn is_foreign_to(&self, rows: &[Self]) -> bool {
        let known = Alphabet::from_iter(rows.iter().take(samegame::MAX_SIDE).map(|it| it.alphabet));
        let kinds = [Alphabet::COLOUR_LETTERS, Alphabet::NUMBERS, Alphabet::GLYPHS];
        let mut allowed = Alphabet::from_iter(kinds.into_iter().filter(|&it| known.intersects(it)));
        allowed |= if known == HOLE.into() { Alphabet::all() - kinds[0] } else { HOLE.into() };
        let strange = self.symbols().filter(|&symbol| !allowed.contains(symbol.into())).count();
        let is_wholly = strange == self.width && rows.len() > 1 && self.width > 1;
        is_wholly || (self.width != rows[0].width && strange > 0 && strange * 3 >= self.width)
    }

    /// Whether it is two numbers, as a SameGame move is.
    pub fn is_pair(&self) -> bool {
        self.width == 2 && self.size.is_some_and(|size| !size.is_product)
    }

    /// Whether it is a rule, a label, or words with a capital and then small letters.
    #[inline]
    pub fn is_title(&self) -> bool {
        let is_named = || self.body.text.starts_with(char::is_uppercase) || self.body.is_in(LABELS);
        self.look == Look::Rule || (self.look != Look::Row && self.is_lowercase() && is_named())
    }

    pub fn has_letters(&self) -> bool {
        self.alphabet.intersects(Alphabet::COLOUR_LETTERS)
    }

    pub fn is_lowercase(&self) -> bool {
        self.body.has(char::is_lowercase)
    }

    pub fn is_sentence(&self) -> bool {
        self.is_title() && self.symbols().next() == Some(Symbol::Bad)
    }

    fn look(&self) -> Look {
        let Self { body, style, good, bad, .. } = *self;
        let is_rule = |&mark| body.text.len() > 2 && body.text.bytes().all(|c| c == mark);
        let has_word = || body.text.split(|c: char| !c.is_ascii_alphabetic()).any(is_word);
        let is_sparse = || cells(body, Style::Packed).all(|it| it.1 != Symbol::Bad) && !has_word();
        let is_language = |c: char| c == '\u{fffd}' || (c.is_alphabetic() && c > 'Z');
        let is_label = || self.is_lowercase() && body.is_in(LABELS);
        let is_wordy = style == Style::Packed && self.has_letters() && (is_label() || has_word());
        match style {
            _ if b"-_=*".iter().any(is_rule) => Look::Rule,
            _ if self.size.is_some() => Look::Row,
            _ if is_date(body.text) || (is_wordy && bad > 0) => Look::Prose,
            _ if is_wordy => Look::Word,
            _ if bad == 0 => Look::Row,
            Style::Spaced if is_sparse() => Look::Sparse,
            Style::Spaced if self.is_sentence() => Look::Prose,
            _ if good > bad || (good == bad && !body.has(is_language)) => Look::Faulty,
            _ => Look::Prose,
        }
    }
}

/// Whether the first line is a size that is written unlike the line after it.
pub fn has_header(lines: &[Line]) -> bool {
    matches!(lines, [first, next, ..] if first.size.is_some() && !first.is_shaped_like(next))
}

/// The rows, and any header, of a line that is a whole board, as `112/213` and `2 3 112 213` are.
pub fn unfold<'a>(line: &Line<'a>) -> Option<Vec<Line<'a>>> {
    let has_rows = line.bad > 0 || line.alphabet.contains(Symbol::Number(21).into());
    let text = has_rows.then_some(line.body)?;
    let separator = ["/", "|", ";", ",", " "].into_iter().find(|mark| text.contains(mark))?;
    let parts =
        text.split(separator).filter(|part| !part.trim().is_empty()).take(2 * jump::MAX_SIDE);
    let is_wide = |it: &Line| it.bad == 0 && !it.is_lowercase() && text.find("/") == Some(it.good);
    let is_row = |it: &Line| it.width > 0 && (it.look == Look::Row || is_wide(it));
    let mut lines =
        parts.map(|it| Some(Line::new(it)).filter(is_row)).collect::<Option<Vec<_>>>()?;
    // Where spaces part the rows, they also part the two numbers of a header.
    if let [first, second, rows @ ..] = &lines[..]
        && [first, second].iter().any(|it| it.number() == Some(rows.len().max(1) as i32))
    {
        lines.splice(..2, [Line::new(text.before(second.span.end()))]);
    }
    let rows = &lines[usize::from(has_header(&lines))..];
    let is_even = rows.iter().all(|row| row.is_shaped_like(&rows[0]) && row.width > 1);
    ((2..2 * jump::MAX_SIDE).contains(&lines.len()) && (is_even || separator == "/"))
        .then_some(lines)
}

fn cells(mut rest: Span<'_>, style: Style) -> impl Iterator<Item = (Span<'_>, Symbol)> {
    let separator = if let Style::Fields(rank) = style { SEPARATORS[rank as usize] } else { "" };
    let (mut words, mut fields, mut items) = (rest.words(), rest.split(separator), items(rest));
    let cell = |span| (span, Symbol::of_word(span));
    std::iter::from_fn(move || match style {
        Style::Packed => {
            let (start, symbol) = (rest, Symbol::eat(&mut rest)?);
            Some((start.before(rest.start), symbol))
        }
        Style::Spaced => words.by_ref().map(cell).find(|it| it.1 != Symbol::Blank),
        Style::Fields(_) => fields.next().map(|field| cell(field.trim())),
        Style::Items | Style::Names => items.next().map(|it| of_item(it.colour(), style)),
    })
}

/// A variable, a truth value or a fraction is no name of a colour.
fn of_item(Item { kind, value, .. }: Item, style: Style) -> (Span, Symbol) {
    let is_constant = value.text.starts_with(char::is_uppercase) && !value.is_in("true false");
    let is_name = || kind == Kind::String || is_constant || value.is_number();
    match Symbol::of_word(value) {
        Symbol::Bad if style == Style::Names && is_name() => (value, of_name(value.text.trim())),
        Symbol::Blank => (value, Symbol::Empty),
        symbol => (value, symbol),
    }
}

/// The part of a line that holds its cells, and their style. A frame, a trailing comma or a
/// spreadsheet's padding around a whole row is not a separator.
fn layout(whole: Span<'_>) -> (Span<'_>, Style) {
    let mut text = whole;
    let has_marks = whole.has(|c| matches!(c, ';' | '|' | '&' | ',' | '\t' | '│' | '，'));
    for (rank, separator) in (0..).zip(SEPARATORS).filter(|it| has_marks && whole.contains(it.1)) {
        let mut filled = text.split(separator).filter(|it| Symbol::of_word(*it) != Symbol::Blank);
        let is_row = |only: Span| match Symbol::of_word(only) {
            Symbol::Number(10..) => only.start == text.start || text.split(separator).count() < 4,
            symbol => symbol == Symbol::Bad || !text.contains(separator),
        };
        match (filled.next(), filled.next()) {
            (Some(only), None) if is_row(only) => text = only,
            _ => return (text, Style::Fields(rank)),
        }
    }
    let body = text.trim_by(is_space);
    (body, if body.has(char::is_whitespace) { Style::Spaced } else { Style::Packed })
}

/// What follows `3: `, `Row 3: `, `3) `, `3. ` or `3 | `.
fn after_row_number(mut line: Span<'_>) -> Option<Span<'_>> {
    line.has(|c| matches!(c, ':' | ')' | '.' | '|')).then(|| line.eat_while(is_space))?;
    line.eat("row");
    line.eat_while(|c| c == ' ');
    line.eat_number()?;
    // In "1. 2. 3." the dots are decimal points.
    if line.eat(". ") {
        return Some(line).filter(|row| !row.contains(". ") && row.text.trim().len() > 2);
    }
    line.eat_while(|c| c == ' ');
    let is_unframed = |row: Span| !row.contains("|") && Symbol::of_word(row) == Symbol::Bad;
    let found = [": ", ") ", ":\t"].iter().any(|mark| line.eat(mark))
        || (line.eat(":") && line.text.len() > 2 && !line.contains(":"))
        || (line.eat("|") && is_unframed(line.trim_by(|c| c == '|' || is_space(c))));
    found.then_some(line)
}

fn size(body: Span, style: Style) -> Option<Size> {
    let is_gap = |c| is_space(c) || is_quote(c) || matches!(c, ',' | ';');
    let number = |text: &mut Span| {
        text.eat_while(is_gap);
        text.eat_number().inspect(|_| _ = text.eat_while(is_gap))
    };
    let mut text = body;
    let (first, is_product) = (number(&mut text)?, text.eat("x") || text.eat("×"));
    let (second, _colours) = (number(&mut text)?, number(&mut text));
    let (rows, columns) = if is_product { (second, first) } else { (first, second) };
    let is_size = text.is_empty() && (is_product || style != Style::Packed);
    is_size.then_some(Size { rows, columns, is_product })
}

fn is_date(text: &str) -> bool {
    let lengths = || text.split(['-', '.']).map(str::len);
    let has_year = |at| text.get(at..at + 2) == Some("20");
    (has_year(0) && lengths().eq([4, 2, 2])) || (has_year(6) && lengths().eq([2, 2, 4]))
}

/// Whether some letters look more like language than like tiles.
fn is_word(letters: &str) -> bool {
    let alphabet = Alphabet::of(letters);
    let is_varied = alphabet.len() * 2 > letters.len().max(4) && letters.len() < 15;
    is_varied && alphabet.intersects(Alphabet::VOWELS) && !alphabet.is_usual()
}
