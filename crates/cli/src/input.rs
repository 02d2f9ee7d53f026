//! Reads the boards of a file for every command, and reports what the reader assumed.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use gridfall::formats::{self, Choice, GameKind, Header, Options, Order, Puzzle, Reading, Zero};
use gridfall::{jump, samegame};

use crate::{flags, output, picture};

/// A file, and the flags that settle how to read it.
#[derive(clap::Args, Default)]
pub struct Input {
    /// The file that holds the boards, - for standard input, or a share link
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

impl Input {
    /// Every SameGame board at its start. The rules are those given, else those that came with
    /// the board, else the standard ones.
    pub fn samegames(&self, given: Option<samegame::Rules>) -> Result<Vec<samegame::Game>> {
        let game = |reading: Reading| match reading.puzzle {
            Puzzle::SameGame { board, rules, .. } => {
                Some(samegame::Game::under(board, given.or(rules).unwrap_or_default().into()))
            }
            Puzzle::Jump { .. } => None,
        };
        Ok(self.read(Some(GameKind::SameGame))?.into_iter().filter_map(game).collect())
    }

    /// Every Jump board.
    pub fn jumps(&self) -> Result<Vec<jump::Board>> {
        let board = |reading: Reading| match reading.puzzle {
            Puzzle::Jump { board, .. } => Some(board),
            Puzzle::SameGame { .. } => None,
        };
        Ok(self.read(Some(GameKind::Jump))?.into_iter().filter_map(board).collect())
    }

    /// Every board, of the given game or of whichever it seems to be. There is at least one.
    pub fn read(&self, game: Option<GameKind>) -> Result<Vec<Reading>> {
        let readings = self.parse(game).with_context(|| self.name())?;
        for reading in &readings {
            let board = match readings.len() {
                1 => self.name(),
                _ => format!("{}, board on line {}", self.name(), reading.line),
            };
            for remark in remarks(reading) {
                output::notice(format_args!("{board}: {remark}"));
            }
        }
        Ok(readings)
    }

    fn parse(&self, game: Option<GameKind>) -> Result<Vec<Reading>> {
        let bytes = self.bytes()?;
        if picture::is_picture(&bytes) {
            return Ok(vec![picture::read(&bytes, game)?]);
        }
        let Self { zero, order, header, .. } = *self;
        formats::read(&bytes, Options { game, prefer: None, zero, order, header })
            .map_err(|error| anyhow!("{error}{}", offer(&error.others)))
    }

    /// Stops just past the limit, so that an endless input is refused too.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        if let Some(link) = self.link() {
            return Ok(link.into());
        }
        let mut source: Box<dyn Read> =
            if self.is_stdin() { Box::new(io::stdin()) } else { Box::new(File::open(&self.file)?) };
        let mut bytes = Vec::new();
        source.by_ref().take(formats::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > formats::MAX_BYTES && picture::is_picture(&bytes) {
            source.take(picture::MAX_BYTES as u64).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    /// A share link given in place of a file's name.
    fn link(&self) -> Option<&str> {
        self.file.to_str().filter(|name| name.contains("#v") && !self.file.exists())
    }

    fn is_stdin(&self) -> bool {
        self.file == Path::new("-")
    }

    fn name(&self) -> String {
        match self.link() {
            Some(_) => "the link".into(),
            None if self.is_stdin() => "standard input".into(),
            None => self.file.display().to_string(),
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
