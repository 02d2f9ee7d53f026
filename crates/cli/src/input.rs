//! Reads the boards of a file for every command, and reports what the reader assumed.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use gridfall::formats::{self, Choice, GameKind, Header, Options, Order, Puzzle, Reading, Zero};
use gridfall::{jump, samegame};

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
    pub fn samegames(&self, given: Option<samegame::Variant>) -> Result<Batch<samegame::Game>> {
        self.batch(Some(GameKind::SameGame), |reading| match reading.puzzle {
            Puzzle::SameGame { board, rules, .. } => Some(samegame::Game::under(
                board,
                given.or(rules.map(Into::into)).unwrap_or_default(),
            )),
            Puzzle::Jump { .. } => None,
        })
    }

    /// Every Jump board.
    pub fn jumps(&self) -> Result<Batch<jump::Board>> {
        self.batch(Some(GameKind::Jump), |reading| match reading.puzzle {
            Puzzle::Jump { board, .. } => Some(board),
            Puzzle::SameGame { .. } => None,
        })
    }

    /// Every board, of the given game or of whichever it seems to be.
    pub fn boards(&self, game: Option<GameKind>) -> Result<Batch<Reading>> {
        self.batch(game, Some)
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
        convert: impl Fn(Reading) -> Option<T>,
    ) -> Result<Batch<T>> {
        let named = |source: &Source| -> Result<Batch<T>> {
            let readings = self.read(source, game)?;
            let count = readings.len();
            let name = |at: usize| match count {
                1 => source.name(),
                _ => format!("{}#{}", source.name(), at + 1),
            };
            let values = readings.into_iter().filter_map(&convert).enumerate();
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

    fn read(&self, source: &Source, game: Option<GameKind>) -> Result<Vec<Reading>> {
        let readings = self.parse(source, game).with_context(|| source.to_string())?;
        for reading in &readings {
            let board = match readings.len() {
                1 => source.to_string(),
                _ => format!("{source}, board on line {}", reading.line),
            };
            for remark in remarks(reading) {
                output::notice(format_args!("{board}: {remark}"));
            }
        }
        Ok(readings)
    }

    fn parse(&self, source: &Source, game: Option<GameKind>) -> Result<Vec<Reading>> {
        let bytes = source.bytes()?;
        if picture::is_picture(&bytes) {
            return Ok(vec![picture::read(&bytes, game)?]);
        }
        let Self { zero, order, header, .. } = *self;
        formats::read(&bytes, Options { game, prefer: None, zero, order, header })
            .map_err(|error| anyhow!("{error}{}", offer(&error.others)))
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

/// The doubtful assumptions and the notices of a reading.
fn remarks(reading: &Reading) -> impl Iterator<Item = String> {
    let doubts = reading.assumptions.iter().filter(|assumption| assumption.doubtful);
    let doubts =
        doubts.map(|doubt| format!("read {}{}", doubt.taken.phrase(), offer(&doubt.others)));
    doubts.chain(reading.notices.iter().cloned())
}

/// The flag for the likeliest other reading, to follow a message.
fn offer(others: &[Choice]) -> String {
    let offer = |&other| Some(format!(" ({} reads {})", flags::spell(other)?, other.phrase()));
    others.first().and_then(offer).unwrap_or_default()
}
