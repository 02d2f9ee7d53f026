//! Tells rows from the titles, labels and rules that stand between them.

use super::header::Size;
use super::line::{Line, Style, characters};
use super::symbol::{Symbol, alphabet};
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
        _ if good > bad || (good == bad && !has_word()) => Look::Faulty,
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

/// Which lines of a paragraph belong to boards. A faulty line does if it resembles the rows beside
/// it, so that a slip is refused and not skipped.
pub fn rows(lines: &[(Line, Look)]) -> Vec<bool> {
    let sure = || lines.iter().filter(|(_, look)| *look == Look::Row).map(|(line, _)| line);
    let known = alphabet(sure().flat_map(|line| &line.tokens));
    let letters = known.iter().filter(|symbol| symbol.is_letter()).filter_map(|it| it.ascii());
    let capitals = lines.iter().filter(|(line, look)| {
        *look == Look::Word
            && !line.body.text.contains(char::is_lowercase)
            && !line.body.is_any(&LABELS)
    });
    let has_odd_letters =
        known.iter().any(|it| it.is_letter()) && (!is_usual(letters) || capitals.count() > 1);
    let words = lines.iter().filter(|(_, look)| *look == Look::Word).count();
    let has_dashed_cells =
        sure().any(|line| line.body.text.contains(['-', '_']) && line.body.text != "-1");

    let is_row = |at: usize| {
        let (line, look) = &lines[at];
        let beside = || [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| lines.get(at));
        let alike = |wanted: Look| {
            beside().filter(|(other, look)| *look == wanted && other.is_shaped_like(line)).count()
        };
        let is_capitalised = line.body.text.starts_with(char::is_uppercase)
            && line.body.text.contains(char::is_lowercase);
        match look {
            Look::Row => true,
            Look::Dashes => has_dashed_cells && alike(Look::Row) + alike(Look::Dashes) > 0,
            Look::Word if is_capitalised => alike(Look::Row) == 2,
            Look::Word => {
                let is_upper = !line.body.text.contains(char::is_lowercase);
                let among_words =
                    alike(Look::Word) > 0 && (is_upper || words > 2 || has_odd_letters);
                among_words || alike(Look::Row) == 2 || (has_odd_letters && alike(Look::Row) == 1)
            }
            Look::Gappy => characters(line.body).all(|token| {
                !token.symbol.is_letter()
                    || known.contains(&token.symbol)
                    || (!is_capitalised
                        && token.symbol.ascii().and_then(palette::by_sign).is_some())
            }),
            Look::Faulty => {
                let is_near = |other: &Line| {
                    other.style == line.style && other.width.abs_diff(line.width) <= 2
                };
                let is_folded = line.body.text.contains('/');
                beside().any(|(other, look)| *look == Look::Row && is_near(other))
                    || (!is_folded && alike(Look::Faulty) > 0)
            }
            Look::Prose => alike(Look::Row) == 2 && !line.body.text.contains(char::is_alphabetic),
        }
    };
    (0..lines.len()).map(is_row).collect()
}
