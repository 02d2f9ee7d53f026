//! Collects a text's boards, and gives each its own fields, moves, guesses and notices.

use std::iter::Peekable;

use super::grid::Grid;
use super::line::{Line, Look};
use super::runs::List;
use super::symbol::Symbol;
use super::{Context, board, header, margins};
use crate::formats::read::Tally;
use crate::formats::refusal::Fault;
use crate::formats::source::{Span, excerpt};
use crate::formats::{Choice, Content, Found, GameKind, GameRecord, Guess, Header, MAX_BOARDS};
use crate::formats::{Notice, Order, Paste, Problem, moves};
use crate::samegame::Variant;

/// The keys that say something of a board.
pub const FIELDS: [&str; 7] = ["game", "rules", "moves", "width", "w", "columns", "cols"];

/// The most lines that a notice lists, and the most guesses about lines that a board gets.
const LISTED_LINES: usize = 5;

const PAIRS: [Choice; 2] = [Choice::Content(Content::Board), Choice::Content(Content::Moves)];

/// What a text says of a board by name.
#[derive(Clone, Copy, Default)]
pub struct Fields<'a> {
    game: Option<GameKind>,
    rules: Option<Span<'a>>,
    moves: Option<Span<'a>>,
    /// Folds a flat list.
    width: Option<usize>,
    order: Option<Order>,
}

impl<'a> Fields<'a> {
    /// Takes the value of one of [`FIELDS`].
    pub fn set(&mut self, key: Span, value: Span<'a>) {
        let number = value.text.parse().ok();
        if key.is_any(&["game"]) {
            self.game = [GameKind::SameGame, GameKind::Jump]
                .into_iter()
                .find(|it| value.is_any(&[it.title()]));
        } else if key.is_any(&["rules"]) {
            self.rules = Some(value);
        } else if key.is_any(&["moves"]) {
            // "Moves: 12" gives their number.
            self.moves = Some(value).filter(|_| number.is_none());
        } else if number.is_some() {
            self.width = number;
        } else if key.is_any(&["columns", "cols"]) && value.has(|c| matches!(c, ',' | '[' | '"')) {
            self.order = Some(Order::Columns);
        }
    }

    fn or(self, other: Self) -> Self {
        Self {
            game: self.game.or(other.game),
            rules: self.rules.or(other.rules),
            moves: self.moves.or(other.moves),
            width: self.width.or(other.width),
            order: self.order.or(other.order),
        }
    }
}

/// The last board, which fields may still follow.
struct Open<'a> {
    board: Result<Found, Grid>,
    fields: Fields<'a>,
    /// Whether its moves had no label, so that they may be something else.
    has_loose_moves: bool,
}

pub struct Collector<'a> {
    pub context: Context<'a>,
    pub is_program: bool,
    tally: Tally,
    /// The boards of links and game IDs, which take their turn by their lines.
    coded: Peekable<std::vec::IntoIter<Found>>,
    boards: Vec<Found>,
    open: Option<Open<'a>>,
    /// The fields of the objects around this place.
    scope: Fields<'a>,
    /// Fields that came before their board. Where a text's first does, all of that name do.
    leading: Fields<'a>,
    do_moves_lead: bool,
    loose_moves: Option<Span<'a>>,
    /// Lone lines, which are boards only if the text has no other, and whether each is notable.
    asides: Vec<(Line<'a>, bool)>,
    skipped: Vec<u32>,
    /// Each with the line of a row of its board.
    guesses: Vec<(usize, Guess)>,
    first_fault: Option<Fault>,
}

impl<'a> Collector<'a> {
    pub fn new(context: Context<'a>, coded: Vec<Found>, tally: Tally, is_program: bool) -> Self {
        let (boards, open, scope, leading, do_moves_lead, loose_moves) = Default::default();
        let (asides, skipped, guesses, first_fault) = Default::default();
        let coded = coded.into_iter().peekable();
        Self {
            context,
            is_program,
            tally,
            coded,
            boards,
            open,
            scope,
            leading,
            do_moves_lead,
            loose_moves,
            asides,
            skipped,
            guesses,
            first_fault,
        }
    }

    pub fn has_board(&self) -> bool {
        self.open.is_some()
    }

    /// Notes a line that looks like a row but is left out.
    pub fn skip(&mut self, offset: usize) {
        self.skipped.push(offset as u32);
    }

    pub fn unskip(&mut self, from: usize, to: usize) {
        while self.skipped.pop_if(|&mut it| (from..to).contains(&(it as usize))).is_some() {}
    }

    pub fn guess(&mut self, row: usize, guess: Guess) {
        self.guesses.push((self.context.source.line(row), guess));
    }

    /// Notes why a line is no row, in case there turns out to be no board.
    pub fn not_a_row(&mut self, line: &Line) {
        self.first_fault.get_or_insert_with(|| {
            match line.cells().find(|it| it.symbol == Symbol::Bad) {
                Some(bad) if line.look == Look::Faulty => {
                    Problem::NotACell { text: excerpt(line.written(bad)) }.at(bad.offset())
                }
                _ => Problem::NotARow { text: excerpt(line.body.text) }.at(line.start()),
            }
        });
    }

    /// Takes the lines under a label such as "Output".
    pub fn answer(&mut self, lines: &[Line]) {
        lines.iter().filter(|line| !is_small_number(line)).for_each(|line| self.skip(line.start()));
    }

    /// Takes a line that stands alone. After a board it may be that board's moves.
    pub fn aside(&mut self, line: Line<'a>, is_notable: bool) -> Result<(), Fault> {
        self.catch_up(line.start())?;
        let is_notable = is_notable || !is_small_number(&line);
        if self.has_board()
            && (moves::is_pairs(line.body) || moves::resembles(GameKind::Jump, line.body.text))
        {
            return self.loose_moves(line.body);
        }
        if self.asides.len() == MAX_BOARDS {
            if !self.has_board() {
                return Err(Problem::TooManyBoards { most: MAX_BOARDS }.at(line.start()));
            }
            self.drop_asides();
        }
        self.asides.push((line, is_notable));
        Ok(())
    }

    pub fn board(&mut self, mut grid: Grid) -> Result<(), Fault> {
        self.catch_up(grid.start)?;
        let pairs = grid.may_be_moves.clone().filter(|_| self.context.answers.content.is_none());
        if let Some(pairs) = pairs.filter(|_| !self.context.answers.expects_jump()) {
            let list = self.context.source.text().take(pairs.end).skip(pairs.start);
            let is_moves = self.takes_moves(list);
            if is_moves {
                self.guess(grid.start, self.context.doubt(grid.start, false, PAIRS));
                return self.loose_moves(list);
            }
            grid.guesses
                .extend((grid.height() > 2).then(|| self.context.doubt(grid.start, true, PAIRS)));
        }
        self.open(Err(grid))
    }

    /// Takes a line such as `Rules: pairs`.
    pub fn field(&mut self, key: Span, value: Span<'a>) -> Result<(), Fault> {
        self.catch_up(key.start)?;
        let mut new = Fields::default();
        new.set(key, value);
        self.fields(new)
    }

    /// Takes moves with no label.
    pub fn loose_moves(&mut self, list: Span<'a>) -> Result<(), Fault> {
        self.catch_up(list.start)?;
        self.promote_aside(Fields { moves: Some(list), ..Fields::default() })?;
        match &mut self.open {
            Some(open) if open.fields.moves.is_none() && !self.is_program => {
                (open.fields.moves, open.has_loose_moves) = (Some(list), true);
            }
            _ => {
                self.loose_moves.get_or_insert(list);
                self.skip(list.start);
            }
        }
        Ok(())
    }

    /// Starts an object with some fields, and returns what [`leave`](Self::leave) needs.
    pub fn enter(&mut self, fields: Fields<'a>) -> (Fields<'a>, Option<Order>) {
        let (outer, order) = (self.scope, self.context.answers.order);
        self.scope = fields.or(outer);
        self.context.answers.order = order.or(fields.order);
        (outer, order)
    }

    /// Moves that no board in the object took, as in `solve`'s output, go to the board before it.
    pub fn leave(&mut self, (outer, order): (Fields<'a>, Option<Order>)) -> Result<(), Fault> {
        let inner = std::mem::replace(&mut self.scope, outer);
        self.context.answers.order = order;
        self.scope.moves = outer.moves.and(inner.moves);
        match inner.moves.filter(|_| outer.moves.is_none()) {
            Some(list) => self.loose_moves(list),
            None => Ok(()),
        }
    }

    pub fn finish(&mut self) -> Result<Paste, Fault> {
        self.catch_up(usize::MAX)?;
        if !self.has_board() {
            if let Some(list) =
                self.leading.moves.or(self.loose_moves).filter(|_| {
                    self.asides.iter().all(|it| is_small_number(&it.0)) && !self.is_program
                })
            {
                return moves::either(list).map(Paste::Moves);
            }
            self.read_asides()?;
        }
        self.drop_asides();
        self.close()?;
        if self.boards.is_empty() {
            let fault = self.first_fault.take().unwrap_or(Problem::NoBoard.at(0));
            return Err(if self.is_program { Problem::SourceCode.at(0) } else { fault });
        }
        self.report();
        Ok(Paste::Boards(std::mem::take(&mut self.boards)))
    }

    fn fields(&mut self, new: Fields<'a>) -> Result<(), Fault> {
        self.promote_aside(new)?;
        let leads = (new.game.is_some() && self.leading.game.is_some())
            || (new.rules.is_some() && self.leading.rules.is_some())
            || (new.moves.is_some() && self.do_moves_lead);
        match &mut self.open {
            _ if self.is_program && new.moves.is_some() => {}
            Some(open) if !leads && !open.has(new) => open.fields = new.or(open.fields),
            open => {
                self.do_moves_lead |= open.is_none() && new.moves.is_some();
                let unused =
                    new.moves.filter(|_| !self.do_moves_lead).or(self.leading.moves.and(new.moves));
                self.skipped.extend(unused.map(|list| list.start as u32));
                self.leading = Fields { moves: new.moves.filter(|_| self.do_moves_lead), ..new }
                    .or(self.leading);
            }
        }
        Ok(())
    }

    /// A lone row is a board if moves follow it that belong to no other.
    fn promote_aside(&mut self, new: Fields<'a>) -> Result<(), Fault> {
        let is_free = new.moves.is_some()
            && !self.is_program
            && self.open.as_ref().is_none_or(|open| open.has(new));
        let after = self.open.as_ref().and_then(|open| open.fields.moves).map_or(0, |it| it.start);
        match self.asides.pop_if(|(line, _)| is_free && line.start() >= after && line.width > 1) {
            Some((line, _)) => self.read_lone(line),
            None => Ok(()),
        }
    }

    /// Whether some pairs are legal moves on the last board, which is not made of pairs itself.
    fn takes_moves(&self, list: Span<'a>) -> bool {
        self.open.as_ref().is_some_and(|open| {
            let is_pairs = open.board.as_ref().is_err_and(|grid| grid.may_be_moves.is_some());
            let fields = Fields { moves: Some(list), ..open.fields };
            !is_pairs
                && open.fields.moves.is_none()
                && self.build(open.board.clone(), fields).is_ok_and(|(_, played)| played.is_ok())
        })
    }

    fn catch_up(&mut self, offset: usize) -> Result<(), Fault> {
        while let Some(found) = self.coded.next_if(|it| it.line <= self.context.source.line(offset))
        {
            self.open(Ok(found))?;
        }
        Ok(())
    }

    fn open(&mut self, board: Result<Found, Grid>) -> Result<(), Fault> {
        self.close()?;
        let fields = self.scope.or(self.leading);
        (self.scope.moves, self.leading.moves) = (None, None);
        self.open = Some(Open { board, fields, has_loose_moves: false });
        Ok(())
    }

    fn close(&mut self) -> Result<(), Fault> {
        let Some(Open { board, fields, has_loose_moves }) = self.open.take() else { return Ok(()) };
        let start = board.as_ref().err().map(|grid| grid.start);
        let (mut found, played) = self.build(board, fields)?;
        if let (Err(fault), Some(list)) = (played, fields.moves) {
            let is_sure =
                found.record.game() == GameKind::SameGame && moves::leading_pairs(list).0 > 1;
            if !has_loose_moves || is_sure {
                return Err(fault.offering(rules_that_allow(&mut found.record, list)));
            }
            self.skip(list.start);
        }
        if let Some(start) = start {
            self.tally.count(&found, start)?;
            found.notices.extend(self.is_program.then_some(Notice::InProgram { line: found.line }));
        }
        self.boards.push(found);
        Ok(())
    }

    /// A board as its fields say, and whether its moves could be played.
    fn build(
        &self,
        board: Result<Found, Grid>,
        fields: Fields,
    ) -> Result<(Found, Result<(), Fault>), Fault> {
        let mut context = self.context;
        context.answers.game = fields.game.or(context.answers.game);
        context.answers.order = context.answers.order.filter(|&order| Some(order) != fields.order);
        let mut found =
            board.or_else(|grid| board::read(&context, grid, fields.width, fields.order))?;
        if let (Some(name), GameRecord::SameGame { rules, moves, .. }) =
            (fields.rules, &mut found.record)
            && moves.is_empty()
        {
            match name.text.to_ascii_lowercase().parse() {
                Ok(named) => *rules = Some(named),
                Err(_) => found
                    .notices
                    .push(Notice::UnknownRules { line: context.source.line(name.start) }),
            }
        }
        let played = fields.moves.map_or(Ok(()), |list| {
            moves::play_on(&mut found.record, 0, list, context.answers.rules.unwrap_or_default())?;
            found.position = found.record.move_count();
            Ok(())
        });
        Ok((found, played))
    }

    /// With no other board in the text, the longer lone lines are boards.
    fn read_asides(&mut self) -> Result<(), Fault> {
        let length = |line: &Line| line.width.max(line.bad * 2);
        let most = self.asides.iter().map(|(line, _)| length(line)).max().unwrap_or_default();
        let is_board = |(line, _): &(Line, bool)| length(line) * 3 > most && !self.is_program;
        let boards: Vec<_>;
        (boards, self.asides) = self.asides.iter().partition(|it| is_board(it));
        boards.into_iter().try_for_each(|(line, _)| self.read_lone(line))
    }

    /// "1 2" may be a tiny board, but "15 15" is a header whose board was not copied.
    fn read_lone(&mut self, line: Line<'a>) -> Result<(), Fault> {
        let answers = self.context.answers;
        let is_judges = answers.expects_jump() && line.width == 2;
        if line.size.is_some_and(|it| is_judges || it.is_product || it.first.max(it.second) > 9)
            && answers.header != Some(Header::No)
        {
            return Err(Problem::HeaderAlone.at(line.start()).offering(Choice::Header(Header::No)));
        }
        let list = List { is_board: true, is_named: false, is_nested: false };
        header::split(&margins::unfold(&line).unwrap_or(vec![line]), Some(list), self)
    }

    /// A small number is a count or an answer, unless it is as wide as the board.
    fn drop_asides(&mut self) {
        let width =
            self.open.as_ref().and_then(|open| open.board.as_ref().err()).map(|grid| grid.width);
        let is_notable = |(line, is_notable): &(Line, bool)| {
            *is_notable || (line.width > 2 && Some(line.width) == width)
        };
        self.skipped
            .extend(self.asides.drain(..).filter(is_notable).map(|(line, _)| line.start() as u32));
    }

    /// Gives each guess and each skipped line to the board at or before it.
    fn report(&mut self) {
        let owner =
            |boards: &[Found], line| boards.partition_point(|it| it.line <= line).saturating_sub(1);
        for (row, guess) in self.guesses.drain(..) {
            let at = owner(&self.boards, row);
            let guesses = &mut self.boards[at].guesses;
            guesses.extend((guesses.len() < 2 * LISTED_LINES).then_some(guess));
        }
        self.skipped.sort_unstable();
        for line in self.skipped.iter().map(|&offset| self.context.source.line(offset as usize)) {
            let at = owner(&self.boards, line);
            match self.boards[at].notices.last_mut() {
                Some(Notice::Skipped { lines, .. }) if lines.contains(&line) => {}
                Some(Notice::Skipped { lines, more }) if lines.len() == LISTED_LINES => {
                    *more = true;
                }
                Some(Notice::Skipped { lines, .. }) => lines.push(line),
                _ => {
                    self.boards[at]
                        .notices
                        .push(Notice::Skipped { lines: vec![line], more: false });
                }
            }
        }
    }
}

impl Open<'_> {
    fn has(&self, new: Fields) -> bool {
        let own = self.fields;
        own.game.and(new.game).is_some()
            || own.rules.and(new.rules).is_some()
            || own.moves.and(new.moves).is_some()
    }
}

fn is_small_number(line: &Line) -> bool {
    line.body.text == "-1" || (line.width < 5 && line.number().is_some())
}

/// Rules under which some moves are legal on a board that names none.
fn rules_that_allow(record: &mut GameRecord, list: Span) -> Option<Choice> {
    let is_open = matches!(record, GameRecord::SameGame { rules: None, .. });
    let allows = |rules: &&Variant| is_open && moves::play_on(record, 0, list, **rules).is_ok();
    Variant::ALL.iter().find(allows).map(Choice::Rules)
}
