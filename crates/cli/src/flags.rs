//! The command line's names for the solver's choices.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridfall::formats::{Choice, Content, GameKind, Gap, Header, Order, Word, Zero};
use gridfall::samegame::Variant;
use gridfall::samegame::generate::Shape;
use gridfall::samegame::search::Method;

/// The values of one flag.
type Names<T> = &'static [(&'static str, T)];

/// The values of `--game`.
pub const GAMES: Names<GameKind> = &[("samegame", GameKind::SameGame), ("jump", GameKind::Jump)];
/// The values of `--zero`.
pub const ZEROS: Names<Zero> = &[("colour", Zero::Colour), ("empty", Zero::Empty)];
/// The values of `--header`.
pub const HEADERS: Names<Header> = &[("yes", Header::Yes), ("no", Header::No)];
/// The values of `--gap`.
pub const GAPS: Names<Gap> = &[("join", Gap::Join), ("split", Gap::Split)];
/// The values of `--word`.
pub const WORDS: Names<Word> = &[("row", Word::Row), ("title", Word::Title)];
/// The values of `--content`. Every command needs a board.
pub const CONTENTS: Names<Content> = &[("board", Content::Board)];
/// The values of `--order`.
pub const ORDERS: Names<Order> = &[
    ("rows", Order::Rows),
    ("rows-up", Order::RowsUp),
    ("columns", Order::Columns),
    ("columns-down", Order::ColumnsDown),
];

/// Parses a flag, and lists its values in `--help`.
pub fn one_of<T: Copy + Send + Sync>(names: Names<T>) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names.iter().map(|&(name, _)| name)).try_map(move |given| {
        names.iter().find(|(name, _)| *name == given).map(|&(_, value)| value).ok_or("unknown")
    })
}

/// Parses `--rules`, and lists the rule sets in `--help`.
pub fn rules() -> impl TypedValueParser<Value = Variant> {
    let names = Variant::ALL.iter().map(|rules| rules.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Variant>())
}

/// Parses `--algorithm`, and lists the algorithms in `--help`.
pub fn algorithm() -> impl TypedValueParser<Value = Method> {
    let names = Method::ALL.iter().map(|method| method.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Method>())
}

/// Parses the time that a judge gives a program.
pub fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("the time must be from 0.001 to 86400 seconds")
}

/// The board that `--size` and `--colours` ask for. What they leave out is as usual for the rules.
pub fn shape(rules: Variant, size: Option<(usize, usize)>, colours: Option<usize>) -> Shape {
    let usual = rules.usual_shape().unwrap_or(Shape { width: 15, height: 15, colours: 5 });
    let (width, height) = size.unwrap_or((usual.width, usual.height));
    Shape { width, height, colours: colours.unwrap_or(usual.colours) }
}

/// Parses `--size`.
pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let size = width.parse().ok().zip(height.parse().ok());
    size.ok_or("a size is the columns, an x and the rows, such as 20x15")
}

/// The flag that makes a choice, as a user would type it.
pub fn spell(choice: Choice) -> Option<String> {
    fn flag<T: PartialEq>(flag: &str, names: Names<T>, value: T) -> Option<String> {
        let (name, _) = names.iter().find(|(_, named)| *named == value)?;
        Some(format!("--{flag} {name}"))
    }
    match choice {
        Choice::Game(game) => flag("game", GAMES, game),
        Choice::Zero(zero) => flag("zero", ZEROS, zero),
        Choice::Order(order) => flag("order", ORDERS, order),
        Choice::Header(header) => flag("header", HEADERS, header),
        Choice::Gap(gap) => flag("gap", GAPS, gap),
        Choice::Word(word) => flag("word", WORDS, word),
        Choice::Content(content) => flag("content", CONTENTS, content),
        Choice::Rules(rules) => Some(format!("--rules {rules}")),
        _ => None,
    }
}
