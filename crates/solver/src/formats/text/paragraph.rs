//! Gathers lines into paragraphs, and finds the runs of rows in each.

use super::context::Context;
use super::decoration;
use super::fold::unfold;
use super::found::Found;
use super::header::Size;
use super::line::Line;
use super::look::{self, Look};
use super::piece::{Field, Piece};
use super::prose::Paragraph;
use super::run;
use crate::formats::ReadError;
use crate::formats::source::{Span, quote};

/// Far more than any board has, and few enough to hold in memory.
const MAX_PARAGRAPH_LINES: usize = 400_000;

/// What a text holds.
#[derive(Default)]
pub struct Contents<'a> {
    pub found: Vec<Found>,
    pub fields: Vec<Field<'a>>,
    /// Where lines start that were skipped although they look like rows.
    pub skipped: Vec<usize>,
    /// The first line that is not a row, and why, in case there turns out to be no board.
    pub first_fault: Option<(usize, String)>,
}

pub struct Collector<'a> {
    context: Context<'a>,
    lines: Vec<(Line<'a>, Look)>,
    /// The paragraph's last header, if its rows are still to come.
    header: Option<usize>,
    after_answer_label: bool,
    contents: Contents<'a>,
}

impl<'a> Collector<'a> {
    pub fn new(context: Context<'a>) -> Self {
        let (lines, contents) = Default::default();
        Self { context, lines, header: None, after_answer_label: false, contents }
    }

    pub fn push(&mut self, piece: Piece<'a>) -> Result<(), ReadError> {
        match piece {
            Piece::Line(span) => return self.push_line(span),
            Piece::End => self.end_paragraph(),
            Piece::Field(field) => self.contents.fields.push(field),
        }
        Ok(())
    }

    pub fn finish(mut self) -> Contents<'a> {
        self.end_paragraph();
        self.contents
    }

    fn push_line(&mut self, span: Span<'a>) -> Result<(), ReadError> {
        if look::is_frame(span.text.trim()) {
            return Ok(());
        }
        let mut line = Line::new(span);
        if line.width == 0 {
            if !self.awaits_rows() {
                self.end_paragraph();
            }
            return Ok(());
        }
        line.is_comment = decoration::is_comment(self.context.written(span).text);
        let look = look::of(&line);
        let is_full = self.lines.len() == MAX_PARAGRAPH_LINES;
        let is_in_prose =
            look == Look::Prose && self.lines.last().is_some_and(|(_, last)| *last == Look::Prose);
        if is_in_prose || (is_full && (look != Look::Row || line.is_comment)) {
            self.end_paragraph();
        }
        if self.lines.len() == MAX_PARAGRAPH_LINES {
            let cause = format!(
                "over {MAX_PARAGRAPH_LINES} rows follow each other, far past the limit of any board"
            );
            return Err(self.context.source.error(span.start, cause));
        }
        let is_new_shape = self.lines.last().is_none_or(|(last, _)| !last.is_shaped_like(&line));
        if is_new_shape && Size::of(&line).is_some() {
            self.header = Some(self.lines.len());
        }
        self.lines.push((line, look));
        Ok(())
    }

    /// Whether a header has promised more rows, so that a blank line does not end its board.
    fn awaits_rows(&self) -> bool {
        let Some([(header, _), rows @ ..]) = self.header.map(|at| &self.lines[at..]) else {
            return false;
        };
        let Some(size) = Size::of(header) else { return false };
        let Some((first, _)) = rows.first() else { return true };
        let promised = size.readings().into_iter().find(|&(_, columns)| columns == first.width);
        !first.is_shaped_like(header) && promised.is_some_and(|(promised, _)| rows.len() < promised)
    }

    fn end_paragraph(&mut self) {
        self.header = None;
        let mut lines = std::mem::take(&mut self.lines);
        self.drop_comments(&mut lines);
        let paragraph = Paragraph::new(&lines);
        let rows: Vec<_> = (0..lines.len()).map(|at| paragraph.is_row(at)).collect();
        let skipped = (0..lines.len()).filter(|&at| !rows[at] && paragraph.resembles_row(at));
        self.contents.skipped.extend(skipped.map(|at| lines[at].0.start()));

        let mut run = Vec::new();
        for ((line, _), is_row) in lines.into_iter().zip(rows) {
            if is_row {
                run.push(line);
            } else {
                self.end_run(std::mem::take(&mut run));
                self.skip(&line);
            }
        }
        self.end_run(run);
    }

    /// Comments are rows only where the whole board is commented.
    fn drop_comments(&mut self, lines: &mut Vec<(Line<'a>, Look)>) {
        let mut plain = lines.iter().filter(|(line, look)| *look == Look::Row && !line.is_comment);
        let Some((width, style)) = plain.nth(1).map(|(line, _)| (line.width, line.style)) else {
            return;
        };
        lines.retain_mut(|(line, look)| {
            if !line.is_comment {
                return true;
            }
            // The mark may stand where a row's first cell should, as in a spreadsheet's #REF!.
            let written = Line::new(self.context.written(line.span));
            if (written.width, written.style, look::of(&written)) == (width, style, Look::Faulty) {
                (*line, *look) = (written, Look::Faulty);
            } else if (line.width, line.style, *look) == (width, style, Look::Row) {
                self.contents.skipped.push(line.start());
                return false;
            } else {
                *look = Look::Prose;
            }
            true
        });
    }

    fn end_run(&mut self, mut run: Vec<Line<'a>>) {
        if run.is_empty() {
            return;
        }
        if let [line] = &run[..] {
            run = unfold(line).unwrap_or(run);
        }
        let is_answer = std::mem::take(&mut self.after_answer_label)
            && run.iter().all(|line| line.width < 3 || line.number().is_some_and(|it| it < 1000));
        let found = run::boards(self.context, run).into_iter();
        self.contents
            .found
            .extend(found.map(|found| Found { is_aside: found.is_aside || is_answer, ..found }));
    }

    fn skip(&mut self, line: &Line<'a>) {
        self.after_answer_label = look::is_answer_label(line.body.text);
        if let Some(rows) = unfold(line) {
            let found = run::boards(self.context, rows).into_iter();
            self.contents.found.extend(found.map(|found| Found { is_aside: true, ..found }));
        }
        self.contents.first_fault.get_or_insert_with(|| match line.first_bad() {
            Some(bad) => (bad.offset(), format!("{} is not a cell", quote(line.written(bad)))),
            None => (line.start(), format!("{} is not a row of cells", quote(line.body.text))),
        });
    }
}
