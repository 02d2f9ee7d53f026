//! What a line looks like before its neighbours are considered.

use super::header::Size;
use super::line::{Line, Style, characters};
use super::symbol::Symbol;
use crate::formats::palette;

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
pub const LABELS: [&str; 12] = [
    "board", "grid", "game", "level", "input", "output", "in", "out", "case", "map", "data", "edge",
];

pub fn of(line: &Line) -> Look {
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
    let is_gappy = || !has_word() && characters(line.body).all(|it| it.symbol != Symbol::Bad);
    let is_sentence = || is_capitalised(line) && line.tokens[0].symbol == Symbol::Bad;
    let has_language = || line.body.has(|c| c.is_alphabetic() && !c.is_ascii_uppercase());
    match line.style {
        Style::Packed if bad == 0 && has_word() => Look::Word,
        Style::Packed if has_word() => Look::Prose,
        _ if bad == 0 => Look::Row,
        Style::Spaced if is_gappy() => Look::Gappy,
        Style::Spaced if is_sentence() => Look::Prose,
        _ if good > bad || (good == bad && !has_language()) => Look::Faulty,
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
pub fn is_usual(letters: impl Iterator<Item = char> + Clone) -> bool {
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

pub fn is_capitalised(line: &Line) -> bool {
    line.body.text.starts_with(char::is_uppercase) && line.body.has(char::is_lowercase)
}
