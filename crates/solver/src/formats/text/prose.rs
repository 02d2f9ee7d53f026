//! Tells rows from the titles, labels and rules that stand between them.

use super::header::Size;
use super::line::{Line, Style, characters};
use super::symbol::{HOLE, Symbol, alphabet};
use crate::formats::palette;
use crate::formats::source::Span;

/// What a line looks like on its own.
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

/// Words that label a board or its answer, and so are never a row.
const LABELS: [&str; 12] = [
    "board", "grid", "game", "level", "input", "output", "in", "out", "case", "map", "data", "edge",
];

pub fn look(line: &Line) -> Look {
    let text = line.body.text;
    if text.len() > 2 && (text.bytes().all(|c| c == b'-') || text.bytes().all(|c| c == b'_')) {
        return Look::Dashes;
    }
    if Size::of(line).is_some() {
        return Look::Row;
    }
    if is_date(text) {
        return Look::Prose;
    }
    if line.body.is_any(&LABELS) {
        return Look::Word;
    }
    let bad = line.symbols().filter(|&symbol| symbol == Symbol::Bad).count();
    let good = line.symbols().filter(|&it| it.is_tile() || it == Symbol::Empty).count();
    let has_word = || text.split(|c: char| !c.is_ascii_alphabetic()).any(is_word);
    match line.style {
        Style::Packed if bad == 0 && has_word() => Look::Word,
        Style::Packed if has_word() => Look::Prose,
        _ if bad == 0 => Look::Row,
        Style::Spaced
            if !has_word() && characters(line.body).all(|it| it.symbol != Symbol::Bad) =>
        {
            Look::Gappy
        }
        Style::Spaced if is_capitalised(line) && line.tokens[0].symbol == Symbol::Bad => {
            Look::Prose
        }
        _ if good > bad
            || (good == bad
                && !line.body.has(|c| c.is_alphabetic() && !c.is_ascii_uppercase())) =>
        {
            Look::Faulty
        }
        _ => Look::Prose,
    }
}

/// Whether a line is a table's frame, which may stand between any two rows.
pub fn is_frame(text: &str) -> bool {
    let is_corner = |c| matches!(c, '+' | '\u{2500}'..='\u{257f}');
    let is_edge = |c| is_corner(c) || matches!(c, '-' | '=' | ':' | '|' | ' ');
    text.chars().all(is_edge)
        && (text.contains("--") || text.contains("-+") || text.contains('─'))
        && text.contains(|c| is_corner(c) || c == '|')
}

/// Whether a line announces an answer, so that the numbers after it are not a board.
pub fn is_answer_label(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let labels = ["output", "answer", "return", "expected", "moves", "solution", "출력", "정답"];
    text.len() < 40 && labels.iter().any(|label| text.contains(label)) && !text.contains("input")
}

fn is_date(text: &str) -> bool {
    let lengths: Vec<_> = text.splitn(4, ['-', '.']).map(str::len).collect();
    let year = if lengths == [4, 2, 2] { text.get(..2) } else { text.get(6..8) };
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4]) && year == Some("20")
}

/// Whether boards commonly use just these letters: colours' initials, or the first few of all.
fn is_usual(letters: impl Iterator<Item = char> + Clone) -> bool {
    letters.clone().all(|c| palette::by_sign(c).is_some()) || letters.into_iter().all(|c| c <= 'J')
}

/// Whether some letters look more like language than like tiles.
fn is_word(letters: &str) -> bool {
    if !(3..=14).contains(&letters.len()) {
        return false;
    }
    let capitals = letters.chars().map(|c| c.to_ascii_uppercase());
    let different = capitals.clone().fold(0u32, |set, c| set | 1 << (c as u8 - b'A')).count_ones();
    let is_varied = different as usize * 2 > letters.len() && different > 2;
    is_varied && capitals.clone().any(|c| "AEIOU".contains(c)) && !is_usual(capitals)
}

fn is_capitalised(line: &Line) -> bool {
    line.body.text.starts_with(char::is_uppercase) && line.body.has(char::is_lowercase)
}

fn has_capitals_only(line: &Line) -> bool {
    !line.body.has(char::is_lowercase)
}

/// A paragraph's lines, and what its sure rows are made of.
pub struct Paragraph<'p, 'a> {
    lines: &'p [(Line<'a>, Look)],
    known: Vec<Symbol>,
    /// Whether its letters are too many or too odd for a word among them to stand out.
    has_odd_letters: bool,
    has_dashed_cells: bool,
}

impl<'p, 'a> Paragraph<'p, 'a> {
    pub fn new(lines: &'p [(Line<'a>, Look)]) -> Self {
        let looking =
            |wanted| lines.iter().filter(move |(_, look)| *look == wanted).map(|(line, _)| line);
        let known = alphabet(looking(Look::Row).flat_map(|line| &line.tokens));
        let letters = known.iter().filter(|symbol| symbol.is_letter()).filter_map(|it| it.ascii());
        let words =
            looking(Look::Word).filter(|line| !is_capitalised(line) && !line.body.is_any(&LABELS));
        // Two words in small letters are still likelier to be a greeting than a board.
        let weight: usize = words.map(|line| if has_capitals_only(line) { 3 } else { 2 }).sum();
        let has_digits_only = !known.is_empty() && letters.clone().all(|letter| letter == 'H');
        let has_no_repeats =
            !known.is_empty() && known.len() == looking(Look::Row).map(|line| line.width).sum();
        let has_odd_letters =
            !is_usual(letters) || (!has_digits_only && (weight >= 6 || has_no_repeats));
        let has_dashed_cells = looking(Look::Row)
            .any(|line| line.body.has(|c| matches!(c, '-' | '_')) && line.body.text != "-1");
        Self { lines, known, has_odd_letters, has_dashed_cells }
    }

    /// Whether a line belongs to a board. A faulty one does if it resembles the rows beside it, so
    /// that a slip is refused and not skipped.
    pub fn is_row(&self, at: usize) -> bool {
        let (line, look) = &self.lines[at];
        let count = |wanted: Look, slack: usize| {
            let is_near = |other: &Line| {
                other.style == line.style && other.width.abs_diff(line.width) <= slack
            };
            self.beside(at).filter(|(other, look)| *look == wanted && is_near(other)).count()
        };
        let is_between_rows = count(Look::Row, 0) == 2;
        match look {
            Look::Row => true,
            Look::Dashes => {
                self.has_dashed_cells && count(Look::Row, 0) + count(Look::Dashes, 0) > 0
            }
            Look::Word if is_capitalised(line) => is_between_rows,
            Look::Word => {
                is_between_rows
                    || (self.has_odd_letters && count(Look::Row, 1) + count(Look::Word, 1) > 0)
            }
            Look::Gappy => characters(line.body).all(|token| {
                let is_initial = token.symbol.ascii().and_then(palette::by_sign).is_some();
                !token.symbol.is_letter()
                    || self.known.contains(&token.symbol)
                    || (is_initial
                        && !is_capitalised(line)
                        && self.known.iter().all(|it| it.is_letter()))
            }),
            // Lines with slashes may each be a whole board.
            Look::Faulty => {
                count(Look::Row, 2) > 0 || (count(Look::Faulty, 0) > 0 && !line.body.contains("/"))
            }
            Look::Prose => is_between_rows && !line.body.has(char::is_alphabetic),
        }
    }

    /// Whether a line that is no row looks enough like one for a notice.
    pub fn resembles_row(&self, at: usize) -> bool {
        let (line, look) = &self.lines[at];
        let is_lettered_alike = |other: &Line| {
            let has_letters = other.symbols().any(|it| it.is_letter() && it != HOLE);
            has_letters && has_capitals_only(other) == has_capitals_only(line)
        };
        let is_like = |other: &Line| match look {
            Look::Dashes => false,
            Look::Word => other.is_shaped_like(line) || is_lettered_alike(other),
            _ => {
                (other.is_shaped_like(line) && line.symbols().any(Symbol::is_tile))
                    || self.has_row_at_edge(line, other)
            }
        };
        self.beside(at).any(|(other, look)| *look == Look::Row && is_like(other))
    }

    /// Whether some words start or end with a row like another, as a chat message's first line may.
    fn has_row_at_edge(&self, line: &Line, row: &Line) -> bool {
        let (text, length) = (line.body.text, row.body.text.len());
        let edges = [text.get(..length), text.get(text.len().saturating_sub(length)..)];
        let is_known = |symbol: Symbol| symbol == Symbol::Empty || self.known.contains(&symbol);
        row.width > 2
            && edges.into_iter().flatten().any(|edge| {
                let edge = Line::new(Span::whole(edge));
                edge.is_shaped_like(row) && edge.symbols().all(is_known)
            })
    }

    fn beside(&self, at: usize) -> impl Iterator<Item = &(Line<'a>, Look)> {
        [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| self.lines.get(at))
    }
}
