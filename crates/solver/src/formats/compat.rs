//! The first release's names, as conversions and wrappers. Its [`Puzzle`] knows six rule sets.

#![expect(deprecated)]

use serde::{Deserialize, Serialize};

use super::found::Symbols;
use super::link::{self, LinkError, Playback};
use super::write::{self, TooManyColours};
use super::{Answers, Choice, Content, Format, Found, GameKind, GameRecord, Guess, Header, Layout};
use super::{Order, Problem, ReadError, Zero};
use crate::jump;
use crate::samegame::{self, Board, Rules, UnknownRules};

/// How to read a text that can be read in more than one way. What is `None` is worked out from
/// the text, and reported as an [`Assumption`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(rename = "ReadOptions"))]
#[deprecated = "use `Answers`"]
pub struct Options {
    /// The game that every board must belong to.
    pub game: Option<GameKind>,
    /// The game to assume for a board that would suit either.
    pub prefer: Option<GameKind>,
    /// What 0 stands for.
    pub zero: Option<Zero>,
    /// Whether lines are rows or columns.
    pub order: Option<Order>,
    /// Whether the first line is a header.
    pub header: Option<Header>,
}

impl Options {
    /// Options that take only boards of one game.
    pub fn only(game: GameKind) -> Self {
        Self { game: Some(game), ..Self::default() }
    }
}

/// A board of either game, with any moves that came with it. The reader checks the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[deprecated = "use `GameRecord`"]
pub enum Puzzle {
    /// A SameGame board.
    SameGame {
        /// The board before the first move.
        board: samegame::Board,
        /// The rules, if the text names them.
        rules: Option<samegame::Rules>,
        /// The moves from the start.
        moves: Vec<samegame::Cell>,
    },
    /// A Jump board.
    Jump {
        /// The board.
        board: jump::Board,
        /// The jumps from the start.
        moves: Vec<jump::Direction>,
    },
}

impl Puzzle {
    /// Which game this is.
    pub fn game(&self) -> GameKind {
        match self {
            Self::SameGame { .. } => GameKind::SameGame,
            Self::Jump { .. } => GameKind::Jump,
        }
    }

    /// The number of moves.
    pub fn move_count(&self) -> usize {
        match self {
            Self::SameGame { moves, .. } => moves.len(),
            Self::Jump { moves, .. } => moves.len(),
        }
    }
}

impl From<samegame::Board> for Puzzle {
    fn from(board: samegame::Board) -> Self {
        Self::SameGame { board, rules: None, moves: Vec::new() }
    }
}

impl From<jump::Board> for Puzzle {
    fn from(board: jump::Board) -> Self {
        Self::Jump { board, moves: Vec::new() }
    }
}

/// A question that the text left open, and how the reader answered it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[deprecated = "use `Guess`"]
pub struct Assumption {
    /// The answer taken.
    pub taken: Choice,
    /// The other answers.
    pub others: Vec<Choice>,
    /// Whether something in the text speaks for another answer.
    pub doubtful: bool,
}

/// One board of a text, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[deprecated = "use `Found`"]
pub struct Reading {
    /// The board, with its rules and moves.
    pub puzzle: Puzzle,
    /// How many of the moves had been played. The rest were undone, or are still to be shown.
    pub position: usize,
    /// Whether the moves are a score to beat, and so not to be shown at once.
    pub challenge: bool,
    /// The form that it came in.
    pub format: Format,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// What the reader assumed.
    pub assumptions: Vec<Assumption>,
    /// What it changed or left out, in words.
    pub notices: Vec<String>,
    symbols: Option<Symbols>,
}

impl Reading {
    /// A reading with every move played and nothing assumed.
    pub fn new(puzzle: Puzzle, format: Format) -> Self {
        Self::of(Found::new((&puzzle).into(), format), puzzle)
    }

    fn of(found: Found, puzzle: Puzzle) -> Self {
        let Found { position, challenge, format, line, symbols, .. } = found;
        let assumptions = found.guesses.iter().map(Assumption::from).collect();
        let notices = found.notices.iter().map(ToString::to_string).collect();
        Self { puzzle, position, challenge, format, line, assumptions, notices, symbols }
    }

    /// The board's rows from the top, as [`Found::rows`] gives them.
    pub fn rows(&self) -> Vec<String> {
        write::rows(&(&self.puzzle).into(), self.symbols)
    }
}

impl From<&Guess> for Assumption {
    fn from(guess: &Guess) -> Self {
        Self { taken: guess.taken, others: guess.others(), doubtful: guess.doubtful }
    }
}

impl From<&Puzzle> for GameRecord {
    fn from(puzzle: &Puzzle) -> Self {
        match puzzle.clone() {
            Puzzle::SameGame { board, rules, moves } => {
                Self::SameGame { layout: (&board).into(), rules: rules.map(Into::into), moves }
            }
            Puzzle::Jump { board, moves } => Self::Jump { board, moves },
        }
    }
}

impl TryFrom<GameRecord> for Puzzle {
    type Error = UnknownRules;

    fn try_from(record: GameRecord) -> Result<Self, UnknownRules> {
        Ok(match record {
            GameRecord::SameGame { layout, rules, moves } => Self::SameGame {
                board: layout.board(Some(rules.unwrap_or_default())),
                rules: rules.map(Rules::try_from).transpose()?,
                moves,
            },
            GameRecord::Jump { board, moves } => Self::Jump { board, moves },
        })
    }
}

/// Reads every board of a text or file, in order. There is at least one.
///
/// # Errors
/// As [`read_boards`](super::read_boards), and if [`Rules`] cannot name a board's rules.
#[deprecated = "use `read_paste` or `read_boards`"]
pub fn read(bytes: &[u8], options: Options) -> Result<Vec<Reading>, ReadError> {
    let Options { game, prefer, zero, order, header } = options;
    let content = Some(Content::Board);
    let answers = Answers { game, prefer, zero, order, header, content, ..Answers::default() };
    let reading = |mut found: Found| {
        found.settle();
        let puzzle = found.record.clone().try_into().map_err(|unknown: UnknownRules| {
            Problem::Damaged { format: found.format, detail: unknown.to_string() }
        })?;
        Ok(Reading::of(found, puzzle))
    };
    super::read_boards(bytes, answers)?.into_iter().map(reading).collect()
}

/// The puzzle with these moves, checked, in place of those after its first `kept`.
///
/// # Errors
/// As [`GameRecord::with_moves`].
#[deprecated = "use `GameRecord::with_moves`"]
pub fn play(puzzle: &Puzzle, kept: usize, text: &str) -> Result<Puzzle, ReadError> {
    let record = GameRecord::from(puzzle).with_moves(kept, text)?;
    Ok(record.try_into().expect("a puzzle's rules have not changed"))
}

/// The fragment of a link, from `#` on.
///
/// # Errors
/// As [`link::encode`].
#[deprecated = "use `link::encode`"]
pub fn write_link(puzzle: &Puzzle, playback: Playback) -> Result<String, LinkError> {
    link::encode(&puzzle.into(), playback)
}

/// Reads a link of version 1.
///
/// # Errors
/// As [`link::decode`].
#[deprecated = "use `link::decode`"]
pub fn read_link(link: &str) -> Result<Reading, LinkError> {
    let (record, Playback { position, challenge }) = link::decode(link)?;
    let puzzle = record.try_into().map_err(|_| LinkError::Version)?;
    Ok(Reading { position, challenge, ..Reading::new(puzzle, Format::Link) })
}

/// A board as a JSON object.
#[deprecated = "use `write::as_json`"]
pub fn json(puzzle: &Puzzle) -> String {
    write::as_json(&puzzle.into())
}

/// A board in emoji.
#[deprecated = "use `write::as_emoji`"]
pub fn emoji(puzzle: &Puzzle) -> String {
    write::as_emoji(&match puzzle {
        Puzzle::SameGame { board, .. } => Layout::from(board).into(),
        Puzzle::Jump { .. } => puzzle.into(),
    })
}

/// A puzzle's moves, separated by spaces.
#[deprecated = "use `write::as_moves`"]
pub fn moves(puzzle: &Puzzle) -> String {
    write::as_moves(&puzzle.into())
}

/// A game ID for Simon Tatham's Same Game.
///
/// # Errors
/// If the board has more than nine colours.
#[deprecated = "use `write::as_tatham_id`"]
pub fn tatham_id(board: &Board, rules: Rules) -> Result<String, TooManyColours> {
    write::as_tatham_id(board, rules.into())
}
