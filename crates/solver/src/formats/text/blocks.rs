//! Gathers lines into blocks. A blank line ends one, unless the same board seems to go on after it.

use super::context::Context;
use super::line::{Line, Look, Style};
use super::piece::Piece;
use crate::formats::limits::{MAX_BOARDS, TOO_MANY};
use crate::formats::{Choice, Gap, Problem, Result};
use crate::jump;

/// A block this long holds many boards, and ends at the next place between two.
const LONG: usize = 4096;

type Block<'a> = Vec<Line<'a>>;

#[derive(Default)]
pub struct Blocks<'a> {
    block: Block<'a>,
    /// The lines since the last gap, which may yet join the block.
    paragraph: Block<'a>,
    gap: Option<Line<'a>>,
    /// Where the block's lines last changed their shape.
    last_change: usize,
    is_double_spaced: bool,
}

impl<'a> Blocks<'a> {
    /// Takes a piece, and gives the blocks that it ends. Either may be empty.
    pub fn take(&mut self, piece: &Piece<'a>, context: &mut Context) -> Result<[Block<'a>; 2]> {
        let Piece::Line(line) = piece else {
            return Ok([self.end_paragraph(context), self.end()]);
        };
        let (mut ended, length) = (<[_; 2]>::default(), self.block.len() + self.paragraph.len());
        let last = self.paragraph.last().or(self.block.last()).filter(|_| length >= LONG);
        let parts_boards = |last: &Line| match line.look {
            Look::Row | Look::Sparse => line.size.is_some() && last.style != line.style,
            look => look == Look::Prose || !line.is_shaped_like(last),
        };
        if line.width == 0 {
            ended[0] = self.end_paragraph(context);
            self.gap = self.gap.filter(|gap| gap.slots >= line.slots).or(Some(*line));
        } else if last.is_some_and(parts_boards) {
            ended = [self.end_paragraph(context), self.end()];
        } else if length == MAX_BOARDS {
            let too_tall = Problem::Height { rows: MAX_BOARDS, most: jump::MAX_SIDE };
            return Err(if self.is_double_spaced { TOO_MANY } else { too_tall }.at(line.body.start));
        }
        self.paragraph.extend((line.width > 0 && !line.is_frame()).then_some(line));
        Ok(ended)
    }

    fn end(&mut self) -> Block<'a> {
        (self.last_change, self.is_double_spaced) = (0, false);
        std::mem::take(&mut self.block)
    }

    /// Gives the block, unless the paragraph joins it.
    fn end_paragraph(&mut self, context: &mut Context) -> Block<'a> {
        let gap = self.gap.take_if(|_| !self.paragraph.is_empty());
        let ends = gap.is_some_and(|gap| !self.block.is_empty() && !self.joins(&gap, context));
        let (ended, start) = (if ends { self.end() } else { Vec::new() }, self.block.len().max(1));
        self.block.append(&mut self.paragraph);
        let changes = |&at: &usize| !are_alike(&self.block[at - 1], &self.block[at]);
        self.last_change = (start..self.block.len()).rfind(changes).unwrap_or(self.last_change);
        ended
    }

    /// Whether the paragraph carries on the board before the gap.
    fn joins(&mut self, gap: &Line, context: &mut Context) -> bool {
        let (above, rest) = (&self.block[self.last_change..], &self.paragraph);
        let (last, first) = (&above[above.len() - 1], &rest[0]);
        let size = self.block[..self.last_change].last().and_then(|line| line.size);
        if let Some(promised) = size.and_then(|size| size.other(last.width)) {
            return above.len() < promised;
        } else if !are_alike(last, first) {
            return above.len() == 1 && last.size.is_some();
        }
        let below = &rest[..rest.iter().take_while(|line| are_alike(line, first)).count()];
        let is_word = |line: &Line| line.look == Look::Word && !self.is_double_spaced;
        let is_title = |lone: &[Line], rows: &[Line]| matches!(lone, [it] if it.is_foreign_to(rows) || (rows.len() > 1 && is_word(it)));
        let is_count = below.len() == 1 && rest.get(1).is_some_and(|next| next.look == Look::Row);
        let starts_board = is_count && (first.width < 3 || first.size.is_some());
        if starts_board || is_title(above, below) || is_title(below, above) {
            return false;
        }
        let is_empty_row = matches!(gap.style, Style::Fields(_));
        let was_double_spaced = self.is_double_spaced && below.len() == 1;
        self.is_double_spaced = was_double_spaced || above.len() + below.len() == 2;
        let height = above.len().min(below.len());
        // Boards of a set have one height, and are seldom much wider than they are high.
        let look_whole = above.len() == below.len() && height > 1 && 3 * height >= 2 * first.width;
        let has_lone_row = self.is_double_spaced || (height == 1 && first.width > 2);
        let seems_joined = has_lone_row || (is_empty_row && !look_whole);
        let is_open = !was_double_spaced && (is_empty_row || !look_whole) && last.bad == 0;
        if context.options.gap.is_none() && is_open {
            let choices = [Gap::Join, Gap::Split].map(Choice::Gap);
            // Each of two boards may be only a half.
            let rows = [first, last].into_iter().take(if seems_joined { 1 } else { 2 });
            rows.for_each(|row| context.remark(row, gap.span.start, seems_joined, choices));
        }
        context.options.gap.map_or(seems_joined, |gap| gap == Gap::Join)
    }
}

fn are_alike(a: &Line, b: &Line) -> bool {
    let is_prose = |it: &Line| it.look == Look::Prose && it.body.has(char::is_alphabetic);
    let is_text = |it: &Line| it.is_title() || is_prose(it);
    a.is_shaped_like(b) && (a.width == b.width || !a.is_pair()) && !is_text(a) && !is_text(b)
}
