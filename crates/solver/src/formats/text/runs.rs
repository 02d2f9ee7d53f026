//! Runs of rows, and what a break between two of them means.

use super::collect::Collector;
use super::header;
use super::line::{Line, Look, Style};
use super::margins::{is_foreign, unfold};
use crate::formats::refusal::Fault;
use crate::formats::{Choice, Gap, MAX_BOARDS, Problem};
use crate::jump;

/// Far more lines than any board has, and few enough to hold in memory.
pub const MAX_LINES: usize = MAX_BOARDS;

/// A literal that holds rows.
#[derive(Clone, Copy)]
pub struct List {
    /// Whether even a single row in it is a board.
    pub is_board: bool,
    /// Whether its key says that it is one.
    pub is_named: bool,
    /// Whether its rows are lists too.
    pub is_nested: bool,
}

/// What stands between the last row and the next.
#[derive(Default)]
struct Break<'a> {
    start: Option<usize>,
    /// A spreadsheet's empty row, such as `,,,`.
    has_empty_row: bool,
    has_text: bool,
    /// Lines that would be faulty rows, if the same board goes on after them.
    slips: Vec<Line<'a>>,
    after_answer_label: bool,
}

pub struct Runs<'a> {
    pub boards: Collector<'a>,
    pub list: Option<List>,
    run: Vec<Line<'a>>,
    /// The place in the run of its last size that is written unlike the line before.
    header: Option<usize>,
    is_answer: bool,
    is_double_spaced: bool,
    gap: Break<'a>,
}

impl<'a> Runs<'a> {
    pub fn new(boards: Collector<'a>) -> Self {
        let (list, run, header, is_answer, is_double_spaced, gap) = Default::default();
        Self { boards, list, run, header, is_answer, is_double_spaced, gap }
    }

    pub fn blank(&mut self, line: &Line) {
        self.gap.start.get_or_insert(line.span.start);
        self.gap.has_empty_row |= matches!(line.style, Style::Fields(_));
    }

    /// Takes a line that is no row.
    pub fn other(&mut self, line: &Line<'a>, resembles_row: bool) -> Result<(), Fault> {
        if !std::mem::replace(&mut self.gap.has_text, true) {
            self.gap.start = Some(line.start());
        }
        self.gap.after_answer_label = is_answer_label(line.body.text);
        let slip = self.run.last().and_then(|row| as_slip(line, row));
        self.gap.slips.extend(slip.filter(|_| self.gap.slips.len() < jump::MAX_SIDE));
        if resembles_row || slip.is_some_and(|slip| slip.look != Look::Word) {
            self.boards.skip(line.start());
        }
        self.boards.not_a_row(line);
        if unfold(line).is_some() { self.boards.aside(*line, true) } else { Ok(()) }
    }

    /// Takes rows that follow each other.
    pub fn rows(&mut self, rows: &[Line<'a>]) -> Result<(), Fault> {
        let Some(first) = rows.first() else { return Ok(()) };
        let gap = std::mem::take(&mut self.gap);
        if !gap.slips.is_empty() && self.run.last().is_some_and(|it| it.is_shaped_like(first)) {
            self.boards.unskip(gap.slips[0].span.start, first.start());
            self.run.extend(gap.slips);
        } else if !self.joins(&gap, rows) {
            self.end()?;
            self.is_answer = gap.after_answer_label && self.boards.has_board();
            self.is_double_spaced = true;
        }
        self.is_double_spaced &= rows.len() == 1;
        for line in rows {
            if line.size.is_some() && self.run.last().is_none_or(|it| !it.is_shaped_like(line)) {
                self.header = Some(self.run.len());
            }
            self.run.push(*line);
        }
        match self.run.len() > MAX_LINES {
            true if self.is_double_spaced => {
                Err(Problem::TooManyBoards { most: MAX_BOARDS }.at(first.start()))
            }
            true => Err(too_tall(&self.run)),
            false => Ok(()),
        }
    }

    /// Ends the run, and gives the next stage.
    pub fn end(&mut self) -> Result<&mut Collector<'a>, Fault> {
        let mut run = std::mem::take(&mut self.run);
        let is_small = |line: &Line| line.width < 3 || line.number().is_some_and(|it| it < 1000);
        if self.is_answer && run.iter().all(is_small) {
            self.boards.answer(&run);
        } else if run.iter().any(|line| line.width > 0) {
            let folded = if let [line] = &run[..] { unfold(line) } else { None };
            header::split(folded.as_ref().unwrap_or(&run), self.list, &mut self.boards)?;
        }
        run.clear();
        (self.run, self.header, self.gap) = (run, None, Break::default());
        Ok(&mut self.boards)
    }

    /// Whether some rows carry on the board before the break.
    fn joins(&mut self, gap: &Break, rows: &[Line]) -> bool {
        let (Some(last), first) = (self.run.last(), &rows[0]) else { return false };
        let Some(start) = gap.start else { return true };
        match self.header.map(|at| &self.run[at..]) {
            Some([_]) if !gap.has_text && !last.is_shaped_like(first) => return true,
            Some(lines @ [_, _, ..]) if !gap.has_text && header::awaits_rows(lines) => return true,
            Some(lines) if header::heads(lines) => return false,
            _ if !last.is_shaped_like(first) || header::heads(rows) => return false,
            _ => {}
        }
        let context = self.boards.context;
        let (above, below) = (self.run.len(), rows.len());
        let is_lone =
            |lone: &[Line], others: &[Line]| lone.len() == 1 && !is_foreign(&lone[0], others);
        let is_spaced_on = self.is_double_spaced && below == 1;
        let has_lone_row = is_spaced_on
            || ((first.width > 2 || gap.has_empty_row)
                && (is_lone(rows, &self.run) || is_lone(&self.run, rows)));
        // Boards of a set have one height, and are seldom much wider than they are high.
        let look_whole = above == below && above > 1 && 3 * above >= 2 * first.width;
        let seems_joined = !gap.has_text && (has_lone_row || (gap.has_empty_row && !look_whole));
        let is_asked = is_spaced_on && above > 1 && seems_joined;
        let is_plain =
            !seems_joined && ((look_whole && !gap.has_empty_row) || above.min(below) == 1);
        if context.answers.gap.is_none() && !is_asked && !is_plain {
            let guess =
                context.doubt(start, seems_joined, [Gap::Join, Gap::Split].map(Choice::Gap));
            self.boards.guess(first.start(), guess);
            // Each of two boards may be only a half.
            if !seems_joined {
                self.boards.guess(last.start(), guess);
            }
        }
        context.answers.gap.map_or(seems_joined, |gap| gap == Gap::Join)
    }
}

pub fn too_tall(lines: &[Line]) -> Fault {
    Problem::Height { rows: lines.len(), most: jump::MAX_SIDE }.at(lines[0].start())
}

/// A line in the style of a row, if it then has the row's shape and is not a title.
fn as_slip<'a>(line: &Line<'a>, row: &Line<'a>) -> Option<Line<'a>> {
    if line.look == Look::Dashes || line.is_label() || line.span.text.len() < row.width / 2 {
        return None;
    }
    let styled = line.styled_like(row);
    let has_cells = match row.style {
        Style::Packed => {
            let is_known = 2 * styled.alphabet.shared(row.alphabet) > styled.alphabet.len();
            !line.body.has(char::is_alphabetic) || (is_known && !line.is_capitalised())
        }
        _ => styled.good > 0 && row.width > 2 && !(styled.is_sentence() && styled.good == 1),
    };
    (has_cells && styled.slots == row.slots).then_some(styled)
}

/// Whether a line announces an answer, so that the numbers after it are not a board.
fn is_answer_label(text: &str) -> bool {
    let labels = ["output", "answer", "return", "expected", "moves", "solution", "출력", "정답"];
    (6..40).contains(&text.len()) && {
        let text = text.to_ascii_lowercase();
        labels.iter().any(|label| text.contains(label)) && !text.contains("input")
    }
}
