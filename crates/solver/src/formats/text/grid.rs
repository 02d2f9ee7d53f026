//! Lines as a rectangle of symbols.

use super::context::{Context, Fault};
use super::gaps;
use super::header::Size;
use super::line::{Line, Style};
use super::symbol::{Symbol, Token};
use crate::formats::source::{count, quote};
use crate::formats::{Assumption, Choice, GameKind, Order};
use crate::{jump, samegame};

/// A rectangle of symbols, in the order that they were written.
#[derive(Default)]
pub struct Grid {
    pub width: usize,
    pub tokens: Vec<Token>,
    /// Whether every character was a cell, as in the judge's form.
    pub is_packed: bool,
    /// Whether spaces were read as empty cells.
    pub has_gaps: bool,
    /// The header, and where it starts.
    pub header: Option<(usize, Size)>,
    pub assumptions: Vec<Assumption>,
    pub notices: Vec<String>,
}

impl Grid {
    pub fn new(context: Context, lines: &[Line]) -> Result<Self, Fault> {
        if let Some(line) = lines.iter().find(|line| line.width > line.tokens.len()) {
            let (samegame, jump) = (samegame::MAX_SIDE, jump::MAX_SIDE);
            let limits = format!("the limit is {samegame} for SameGame and {jump} for Jump");
            return Err(Fault::new(
                line.start(),
                format!("the board has {} columns; {limits}", line.width),
            ));
        }
        Self::by_separators(context, lines).or_else(|fault| {
            let spaced = (context.options.game != Some(GameKind::Jump)).then(|| gaps::grid(lines));
            spaced.flatten().ok_or(fault)
        })
    }

    pub fn height(&self) -> usize {
        self.tokens.len() / self.width
    }

    pub fn start(&self) -> usize {
        self.tokens[0].offset()
    }

    fn by_separators(context: Context, lines: &[Line]) -> Result<Self, Fault> {
        if let Some((line, bad)) = lines.iter().find_map(|line| Some((line, line.first_bad()?))) {
            return Err(Fault::new(
                bad.offset(),
                format!("{} is not a cell", quote(line.written(bad))),
            ));
        }
        let width = lines.iter().map(|line| line.width).max().unwrap_or_default();
        let are_columns = context.options.order == Some(Order::Columns)
            && !context.expects_jump()
            && width.max(lines.len()) <= samegame::MAX_SIDE;
        let slots = |line: &Line| line.width + line.padding;
        let is_padded = lines.iter().all(|line| slots(line) == slots(&lines[0]));
        if !(are_columns || is_padded || lines.iter().all(|line| line.width == width)) {
            return Err(ragged(context, lines));
        }
        // A frame or a spreadsheet's margin leaves blank fields before every row.
        let blanks = |line: &Line| line.symbols().take_while(|&it| it == Symbol::Blank).count();
        let margin = lines.iter().map(blanks).min().unwrap_or_default();
        let mut tokens = Vec::with_capacity(lines.len() * (width - margin));
        for line in lines {
            let padding = Token::new(line.body.end(), Symbol::Blank);
            tokens.extend(&line.tokens[margin..]);
            tokens.extend(std::iter::repeat_n(padding, width - line.width));
        }
        let is_packed = lines.iter().all(|line| line.style == Style::Packed);
        Ok(Self { width: width - margin, tokens, is_packed, ..Self::default() })
    }
}

/// Blames the first line that differs from the commonest width.
fn ragged(context: Context, lines: &[Line]) -> Fault {
    let is_padded = |line: &Line| line.padding > 0;
    let keeps_padding = !lines.iter().all(is_padded);
    let cells = |line: &Line| line.width + if keeps_padding { line.padding } else { 0 };
    // Boyer and Moore's vote finds the majority; a tie goes to the line above.
    let vote = |(usual, lead), line: &Line| match cells(line) {
        width if width == usual => (usual, lead + 1),
        width if lead == 0 => (width, 1),
        _ => (usual, lead - 1),
    };
    let (usual, _) = lines.iter().fold((0, 0), vote);
    let line = lines.iter().find(|line| cells(line) != usual).unwrap_or(&lines[0]);
    let offset = line.tokens.get(usual).map_or(line.body.end(), |extra| extra.offset());
    let how = if cells(line) < usual { "shorter" } else { "longer" };
    let cause = format!(
        "this row is {how} than the rest: it has {}, and they have {usual}",
        count(cells(line), "cell")
    );
    // Columns of a half-played board differ in length, and programs keep them in lists.
    let is_listed =
        context.source.text().text[..line.start()].trim_end().ends_with(['[', '{', '(']);
    let other = (is_listed && !context.expects_jump()).then_some(Choice::Order(Order::Columns));
    Fault { offset, cause, other }
}
