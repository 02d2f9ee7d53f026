//! Reads the boards of a file for every command, and reports what the reader guessed.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use gridfall::formats::{self, Answers, Choice, Content, Found, GameKind, GameRecord};
use gridfall::formats::{Gap, Header, Order, Word, Zero};
use gridfall::jump;
use gridfall::samegame::{Game, Variant};

use crate::{flags, output, picture};

/// A file, and the flags that settle how to read it.
#[derive(clap::Args, Default)]
pub struct Input {
    /// The file or folder that holds the boards, - for standard input, or a share link
    file: PathBuf,
    /// What 0 stands for on a SameGame board
    #[arg(long, value_parser = flags::one_of(flags::ZEROS), help_heading = "Reading")]
    zero: Option<Zero>,
    /// What each line or list holds: a row (top or bottom first) or a column (bottom or top first)
    #[arg(long, value_parser = flags::one_of(flags::ORDERS), help_heading = "Reading")]
    order: Option<Order>,
    /// Whether the first line of a board is a header
    #[arg(long, value_parser = flags::one_of(flags::HEADERS), help_heading = "Reading")]
    header: Option<Header>,
    /// Whether an empty line between rows of equal width starts another board
    #[arg(long, value_parser = flags::one_of(flags::GAPS), help_heading = "Reading")]
    gap: Option<Gap>,
    /// What a word is that is as wide as the board beside it
    #[arg(long, value_parser = flags::one_of(flags::WORDS), help_heading = "Reading")]
    word: Option<Word>,
    /// Read pairs of numbers as a board, not as moves
    #[arg(long, value_parser = flags::one_of(flags::CONTENTS), help_heading = "Reading")]
    content: Option<Content>,
}

impl From<&Path> for Input {
    fn from(file: &Path) -> Self {
        Self { file: file.to_owned(), ..Self::default() }
    }
}

/// A board, or what was made of it, and the name that results give it.
pub struct Named<T> {
    /// The file's name, followed by `#2` for the second board of several.
    pub name: String,
    pub value: T,
}

/// The boards of a file or a folder, in order. A folder's faulty file is an error in its place, so
/// that it need not hide the others.
pub type Batch<T> = Vec<Result<Named<T>>>;

impl Input {
    /// Every SameGame board at its start. The rules are those given, else those that came with
    /// the board, else the standard ones.
    pub fn samegames(&self, given: Option<Variant>) -> Result<Batch<Game>> {
        self.batch(Some(GameKind::SameGame), given, |found| match found.record {
            GameRecord::SameGame { layout, rules, .. } => {
                Some(Game::under(layout.board(None), rules.unwrap_or_default()))
            }
            GameRecord::Jump { .. } => None,
        })
    }

    /// Every Jump board.
    pub fn jumps(&self) -> Result<Batch<jump::Board>> {
        self.batch(Some(GameKind::Jump), None, |found| match found.record {
            GameRecord::Jump { board, .. } => Some(board),
            GameRecord::SameGame { .. } => None,
        })
    }

    /// Every board, settled under any rules given. With neither those nor a game, each is of
    /// whichever game it seems to be.
    pub fn boards(&self, game: Option<GameKind>, rules: Option<Variant>) -> Result<Batch<Found>> {
        self.batch(game.or(rules.map(|_| GameKind::SameGame)), rules, Some)
    }

    /// Whether results need their names to be told apart.
    pub fn is_folder(&self) -> bool {
        self.file.is_dir()
    }

    /// What goes before a board's line of text: in a folder, its name.
    pub fn label(&self, name: &str) -> String {
        if self.is_folder() { format!("{name}: ") } else { String::new() }
    }

    fn batch<T>(
        &self,
        game: Option<GameKind>,
        rules: Option<Variant>,
        convert: impl Fn(Found) -> Option<T>,
    ) -> Result<Batch<T>> {
        let named = |source: &Source| -> Result<Batch<T>> {
            let boards = self.read(source, game, rules)?;
            let count = boards.len();
            let name = |at: usize| match count {
                1 => source.name(),
                _ => format!("{}#{}", source.name(), at + 1),
            };
            let values = boards.into_iter().filter_map(&convert).enumerate();
            Ok(values.map(|(at, value)| Ok(Named { name: name(at), value })).collect())
        };
        match Source::of(&self.file) {
            Source::File(folder) if folder.is_dir() => {
                let files = files_in(folder).with_context(|| folder.display().to_string())?;
                let batches = files.iter().map(|file| named(&Source::File(file)));
                Ok(batches.flat_map(|it| it.unwrap_or_else(|error| vec![Err(error)])).collect())
            }
            source => named(&source),
        }
    }

    fn read(
        &self,
        source: &Source,
        game: Option<GameKind>,
        given: Option<Variant>,
    ) -> Result<Vec<Found>> {
        let mut boards = self.parse(source, game, given).with_context(|| source.to_string())?;
        let is_alone = boards.len() == 1;
        for found in &mut boards {
            if let GameRecord::SameGame { rules, .. } = &mut found.record {
                *rules = given.or(*rules);
            }
            found.settle();
            for remark in remarks(found) {
                let board = if is_alone {
                    String::new()
                } else {
                    format!(", board on line {}", found.line)
                };
                output::notice(format_args!("{source}{board}: {remark}"));
            }
        }
        Ok(boards)
    }

    fn parse(
        &self,
        source: &Source,
        game: Option<GameKind>,
        rules: Option<Variant>,
    ) -> Result<Vec<Found>> {
        let bytes = source.bytes()?;
        if picture::is_picture(&bytes) {
            return Ok(vec![picture::read(&bytes, game)?]);
        }
        let mut answers = Answers::default();
        (answers.game, answers.rules, answers.content) = (game, rules, self.content);
        (answers.zero, answers.order, answers.header) = (self.zero, self.order, self.header);
        (answers.gap, answers.word) = (self.gap, self.word);
        formats::read_boards(&bytes, answers)
            .map_err(|error| anyhow!("{error}{}", offer(error.others.first())))
    }
}

/// A folder's files in name order, without the hidden ones.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if entry.path().is_file() && !entry.file_name().as_encoded_bytes().starts_with(b".") {
            files.push(entry.path());
        }
    }
    ensure!(!files.is_empty(), "the folder has no files");
    files.sort();
    Ok(files)
}

/// What `FILE` stands for.
enum Source<'a> {
    File(&'a Path),
    StandardInput,
    Link(&'a str),
}

impl<'a> Source<'a> {
    fn of(file: &'a Path) -> Self {
        match file.to_str() {
            Some("-") => Self::StandardInput,
            Some(link) if link.contains("#v") && !file.exists() => Self::Link(link),
            _ => Self::File(file),
        }
    }

    /// Stops just past the limit, so that an endless input is refused too.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut source: Box<dyn Read> = match self {
            Self::File(file) => Box::new(File::open(file)?),
            Self::StandardInput => Box::new(io::stdin()),
            Self::Link(link) => Box::new(link.as_bytes()),
        };
        let mut bytes = Vec::new();
        source.by_ref().take(formats::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > formats::MAX_BYTES && picture::is_picture(&bytes) {
            source.take(picture::MAX_BYTES as u64).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    fn name(&self) -> String {
        match self {
            Self::File(file) => file.file_name().unwrap_or_default().display().to_string(),
            Self::StandardInput => "-".into(),
            Self::Link(_) => "link".into(),
        }
    }
}

/// How a message refers to it.
impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(file) => file.display().fmt(f),
            Self::StandardInput => f.write_str("standard input"),
            Self::Link(_) => f.write_str("the link"),
        }
    }
}

/// The doubtful guesses and the notices of a board.
fn remarks(found: &Found) -> impl Iterator<Item = String> {
    let doubts = found.guesses.iter().filter(|guess| guess.doubtful);
    let doubts = doubts.map(|doubt| format!("{doubt}{}", offer(Some(&doubt.other))));
    doubts.chain(found.notices.iter().map(ToString::to_string))
}

/// The flag for another reading, to follow a message.
fn offer(other: Option<&Choice>) -> String {
    let offer = |&other| Some(format!(" ({} reads {})", flags::spell(other)?, other.phrase()));
    other.and_then(offer).unwrap_or_default()
}
