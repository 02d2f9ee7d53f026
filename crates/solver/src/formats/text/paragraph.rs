//! Gathers lines into paragraphs, and tells their rows from titles, labels and rules.

use super::Context;
use super::collect::Collector;
use super::decoration::{is_comment, is_frame};
use super::line::{Line, Look, Style, characters};
use super::runs::{List, MAX_LINES, Runs, too_tall};
use super::symbol::Alphabet;
use crate::formats::refusal::Fault;
use crate::formats::source::Span;
use crate::formats::{Choice, Word};

/// A paragraph this long holds many boards, and is passed on at the next place between two.
const LONG: usize = 4096;

pub struct Paragraphs<'a> {
    lines: Vec<Line<'a>>,
    runs: Runs<'a>,
}

impl<'a> Paragraphs<'a> {
    pub fn new(runs: Runs<'a>) -> Self {
        Self { lines: Vec::new(), runs }
    }

    pub fn context(&self) -> &Context<'a> {
        &self.runs.boards.context
    }

    pub fn is_in_list(&self) -> bool {
        self.runs.list.is_some()
    }

    pub fn push(&mut self, line: Line<'a>) -> Result<(), Fault> {
        if line.width == 0 && !self.runs.list.is_some_and(|list| list.is_nested) {
            self.pass_on()?;
            self.runs.blank(&line);
            return Ok(());
        }
        if is_frame(line.span.text.trim()) {
            return Ok(());
        }
        let starts_board = |last: &Line| line.size.is_some() && last.style != line.style;
        if self.lines.len() >= LONG && self.lines.last().is_some_and(starts_board) {
            self.end()?;
        } else if self.lines.len() >= LONG && (line.look != Look::Row || self.is_comment(&line)) {
            self.pass_on()?;
        } else if self.lines.len() == MAX_LINES {
            return Err(too_tall(&self.lines));
        }
        self.lines.push(line);
        Ok(())
    }

    /// Takes the lines of a string, whose line ends may be written `\n`.
    pub fn push_escaped(&mut self, string: Span<'a>) -> Result<(), Fault> {
        if !string.text.contains('\\') {
            return self.push(Line::new(string));
        }
        let string = string.take(string.text.strip_suffix("\\n").unwrap_or(string.text).len());
        let bare = |line: Span<'a>| Line::new(line.take(line.text.trim_end_matches("\\r").len()));
        string.split("\\n").try_for_each(|line| self.push(bare(line)))
    }

    /// Takes the rows that `fill` pushes as a whole list, which nothing around it can join.
    pub fn list(
        &mut self,
        list: List,
        fill: &mut dyn FnMut(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.end()?;
        self.runs.list = Some(list);
        fill(self)?;
        self.end()?;
        self.runs.list = None;
        Ok(())
    }

    /// Ends any board, and gives the last stage.
    pub fn end(&mut self) -> Result<&mut Collector<'a>, Fault> {
        self.pass_on()?;
        self.runs.end()
    }

    fn is_comment(&self, line: &Line) -> bool {
        is_comment(self.context().written(line.span).text)
    }

    fn pass_on(&mut self) -> Result<(), Fault> {
        if self.lines.is_empty() {
            return Ok(());
        }
        let mut lines = std::mem::take(&mut self.lines);
        self.drop_comments(&mut lines);
        let paragraph = Paragraph::new(&lines, self.runs.list);
        let mut first = 0;
        for (at, line) in lines.iter().enumerate() {
            let is_row = match paragraph.is_row(at) {
                Verdict::Sure(is_row) => is_row,
                Verdict::Doubtful(is_row, beside) => self.ask(line, is_row, beside),
            };
            if !is_row {
                self.runs.rows(&lines[first..at])?;
                self.runs.other(line, paragraph.resembles_row(at))?;
                first = at + 1;
            }
        }
        self.runs.rows(&lines[first..])?;
        lines.clear();
        self.lines = lines;
        Ok(())
    }

    /// Whether a word is a row: as the user says, or else as it seems, with a doubt.
    fn ask(&mut self, word: &Line, seems_row: bool, beside: usize) -> bool {
        let context = *self.context();
        context.answers.word.map(|word| word == Word::Row).unwrap_or_else(|| {
            let guess =
                context.doubt(word.start(), seems_row, [Word::Row, Word::Title].map(Choice::Word));
            self.runs.boards.guess(beside, guess);
            seems_row
        })
    }

    /// Comments are rows only where the whole board is commented.
    fn drop_comments(&mut self, lines: &mut Vec<Line<'a>>) {
        let mut plain =
            lines.iter().filter(|line| line.look == Look::Row && !self.is_comment(line));
        let Some(&row) = plain.nth(1) else { return };
        let is_like =
            |line: &Line, look| (line.width, line.style, line.look) == (row.width, row.style, look);
        lines.retain_mut(|line| {
            if !self.is_comment(line) {
                return true;
            }
            // The mark may stand where a row's first cell should, as in a spreadsheet's #REF!.
            let written = Line::new(self.context().written(line.span));
            if is_like(&written, Look::Faulty) {
                *line = written;
            } else if is_like(line, Look::Row) {
                self.runs.boards.skip(line.start());
                return false;
            } else {
                line.look = Look::Prose;
            }
            true
        });
    }
}

enum Verdict {
    Sure(bool),
    /// What a word seems to be, and where a row beside it starts.
    Doubtful(bool, usize),
}

/// A paragraph's lines, and what its sure rows are made of.
struct Paragraph<'p, 'a> {
    lines: &'p [Line<'a>],
    list: Option<List>,
    known: Alphabet,
    /// Whether its letters are too many or too odd for a word among them to stand out.
    has_odd_letters: bool,
    has_many_words: bool,
    has_dashed_cells: bool,
}

impl<'p, 'a> Paragraph<'p, 'a> {
    fn new(lines: &'p [Line<'a>], list: Option<List>) -> Self {
        let rows = || lines.iter().filter(|line| line.look == Look::Row);
        let known = Alphabet::of(rows().map(|line| line.alphabet));
        let words = lines
            .iter()
            .filter(|it| it.look == Look::Word && !it.is_capitalised() && !it.is_label());
        // Two words in small letters are still likelier to be a greeting than a board.
        let weight: usize = words.map(|line| if is_small(line) { 2 } else { 3 }).sum();
        let has_many_words = weight >= 6 && (known.len() == 0 || known.has_colour_letters());
        let has_no_repeats =
            known.has_colour_letters() && known.len() == rows().map(|it| it.width).sum();
        let has_odd_letters = !known.is_usual() || has_many_words || has_no_repeats;
        let is_dashed =
            |line: &Line| line.body.has(|c| matches!(c, '-' | '_')) && line.body.text != "-1";
        let has_dashed_cells =
            lines.iter().any(|it| it.look == Look::Dashes) && rows().any(is_dashed);
        Self { lines, list, known, has_odd_letters, has_many_words, has_dashed_cells }
    }

    /// A faulty line is a row if it resembles one beside it, so that a slip is refused, not skipped.
    fn is_row(&self, at: usize) -> Verdict {
        let line = &self.lines[at];
        let is_beside = |look, slack| self.near(at, &[look], slack).is_some();
        Verdict::Sure(match line.look {
            Look::Row => true,
            _ if self.list.is_some_and(|list| list.is_named && !list.is_nested)
                && self.lines.len() == 1 =>
            {
                line.bad == 0
            }
            Look::Word => return self.is_word_a_row(at),
            Look::Dashes => {
                let is_likely = self.has_dashed_cells || self.list.is_some();
                is_likely && (is_beside(Look::Row, 0) || is_beside(Look::Dashes, 0))
            }
            Look::Gappy => self.has_only_tiles(line),
            // Lines with slashes may each be a whole board.
            Look::Faulty if is_beside(Look::Row, 2) => true,
            Look::Faulty if is_beside(Look::Faulty, 0) && !line.body.contains("/") => true,
            // A slip may itself look like a separator.
            Look::Faulty | Look::Prose => self.beside(at).any(|row| {
                row.look == Look::Row && matches!(row.style, Style::Fields(_)) && {
                    let styled = line.styled_like(row);
                    styled.look == Look::Faulty && styled.slots == row.slots
                }
            }),
        })
    }

    fn is_word_a_row(&self, at: usize) -> Verdict {
        let word = &self.lines[at];
        let is_plain = !word.is_capitalised() && !word.is_label();
        let near = |slack| self.near(at, &[Look::Row, Look::Word], slack);
        let is_between =
            self.beside(at).filter(|it| it.look == Look::Row && it.is_shaped_like(word)).count()
                == 2;
        let is_listed = self.list.is_some_and(|list| list.is_named);
        match near(0).filter(|_| self.known.has_colour_letters()) {
            _ if (is_between && self.known.has_colour_letters())
                || (is_listed && near(0).is_some()) =>
            {
                Verdict::Sure(true)
            }
            Some(row) if !(word.is_label() || is_plain && self.has_many_words) => {
                let is_known = 2 * word.alphabet.shared(self.known) > word.alphabet.len();
                let is_alike = is_plain && is_small(word) == is_small(row) && is_known;
                Verdict::Doubtful(is_alike || (is_plain && self.has_odd_letters), row.start())
            }
            _ => Verdict::Sure(is_plain && self.has_odd_letters && near(1).is_some()),
        }
    }

    /// Whether a line that is no row looks enough like one for a notice.
    fn resembles_row(&self, at: usize) -> bool {
        let line = &self.lines[at];
        let is_like = |row: &Line| match line.look {
            Look::Dashes => false,
            Look::Word if row.alphabet.has_colour_letters() => {
                (is_small(row) == is_small(line) || row.is_shaped_like(line))
                    && (line.is_label() || !row.is_shaped_like(line))
            }
            Look::Word => row.is_shaped_like(line),
            _ if self.list.is_some_and(|list| list.is_nested) => true,
            _ => (row.is_shaped_like(line) && line.good > 0) || self.has_row_at_edge(line, row),
        };
        let is_mostly_cells =
            line.look == Look::Faulty && line.good > 2 * line.bad && line.good > 3;
        is_mostly_cells || self.beside(at).any(|row| row.look == Look::Row && is_like(row))
    }

    /// Tells "R GG" from "by bob": every letter is one of the board's, or a colour's initial.
    fn has_only_tiles(&self, line: &Line) -> bool {
        let takes_initials = !line.is_capitalised() && self.known.letters() == self.known;
        let initials = if takes_initials { Alphabet::INITIALS } else { Alphabet::default() };
        let letters = Alphabet::of(characters(line.body).map(|it| it.symbol.into())).letters();
        letters.is_within(Alphabet::of([self.known, initials]))
    }

    /// Whether some words start or end with a row like another, as a chat message's first line may.
    fn has_row_at_edge(&self, line: &Line, row: &Line) -> bool {
        let (text, length) = (line.body.text, row.body.text.len());
        let edges = [text.get(..length), text.get(text.len().saturating_sub(length)..)];
        let is_row = |edge: Line| {
            edge.is_shaped_like(row) && edge.bad == 0 && edge.alphabet.is_within(self.known)
        };
        row.width > 2
            && edges.into_iter().flatten().any(|edge| is_row(Line::new(Span::whole(edge))))
    }

    /// A neighbour in the same style, whose width is at most `slack` away.
    fn near(&self, at: usize, looks: &[Look], slack: usize) -> Option<&Line<'a>> {
        let Line { style, width, .. } = self.lines[at];
        self.beside(at).find(|it| {
            looks.contains(&it.look) && it.style == style && it.width.abs_diff(width) <= slack
        })
    }

    fn beside(&self, at: usize) -> impl Iterator<Item = &Line<'a>> {
        [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| self.lines.get(at))
    }
}

fn is_small(line: &Line) -> bool {
    line.body.has(char::is_lowercase)
}
