//! Tells rows from the titles, labels and rules that stand between them.

use super::line::{Line, characters};
use super::look::{LABELS, Look, is_capitalised, is_usual};
use super::symbol::{HOLE, Symbol, alphabet};
use crate::formats::palette;
use crate::formats::source::Span;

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
            Look::Gappy => self.has_only_tiles(line),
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

    /// Tells "R GG" from "by bob": every letter is one of the board's, or a colour's initial.
    fn has_only_tiles(&self, line: &Line) -> bool {
        let takes_initials = !is_capitalised(line) && self.known.iter().all(|it| it.is_letter());
        let is_initial = |letter: Symbol| letter.ascii().and_then(palette::by_sign).is_some();
        let mut letters = characters(line.body).map(|it| it.symbol).filter(|it| it.is_letter());
        letters.all(|letter| self.known.contains(&letter) || (takes_initials && is_initial(letter)))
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

fn has_capitals_only(line: &Line) -> bool {
    !line.body.has(char::is_lowercase)
}
