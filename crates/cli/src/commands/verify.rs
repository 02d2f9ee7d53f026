//! `gridfall verify`: replays a game on the plain rules.

use std::fmt;

use anyhow::Result;
use gridfall::formats::{Format, Puzzle, Reading};
use gridfall::{jump, samegame};
use serde::Serialize;

use crate::output::Output;
use crate::replay::Replay;

const EXAMPLES: &str = "\
Examples:
  gridfall verify board.txt --moves \"0,0 2,1 0,0\"
  gridfall verify board.txt --moves \"0,0\" --rules pairs --json
  gridfall verify input.txt --moves \"R D L\"
  gridfall verify game.sav

The bonus and the penalty count only once no group is left. An illegal move exits with 1.";

/// The arguments of `verify`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    replay: Replay,
}

/// A game with an illegal move, which is a verdict and not bad input.
#[derive(Debug)]
pub struct IllegalGame(String);

impl fmt::Display for IllegalGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for IllegalGame {}

/// A game as far as its moves are legal.
#[derive(Serialize)]
struct Verdict {
    score: i64,
    /// The tiles left; a Jump game has none to count.
    left: Option<usize>,
    over: bool,
    played: usize,
    illegal: Option<String>,
}

/// Prints each board's score.
pub fn run(args: &Args) -> Result<()> {
    let readings = args.replay.read()?;
    let mut faults = Vec::new();
    for reading in &readings {
        let verdict = judge(reading);
        if verdict.illegal.is_none() || args.output.json {
            args.output.print(verdict.score, &verdict)?;
        }
        faults.extend(verdict.illegal.map(|illegal| match readings.len() {
            1 => illegal,
            _ => format!("board on line {}: {illegal}", reading.line),
        }));
    }
    if faults.is_empty() { Ok(()) } else { Err(IllegalGame(faults.join("; ")).into()) }
}

fn judge(reading: &Reading) -> Verdict {
    // A save's later moves were undone, while a link's are only still to be shown.
    let count = if reading.format == Format::TathamSave { reading.position } else { usize::MAX };
    match &reading.puzzle {
        Puzzle::SameGame { board, rules, moves } => {
            let mut game = samegame::Game::under(board.clone(), rules.unwrap_or_default().into());
            let illegal = moves.iter().take(count).find_map(|&cell| game.play(cell).err());
            Verdict {
                score: game.score().into(),
                left: Some(game.board().tiles()),
                over: game.is_over(),
                played: game.moves().len(),
                illegal: illegal.map(|illegal| illegal.to_string()),
            }
        }
        Puzzle::Jump { board, moves } => {
            let mut game = jump::Game::new(board.clone());
            let illegal = moves.iter().find_map(|&direction| game.play(direction).err());
            Verdict {
                score: game.moves().len() as i64,
                left: None,
                over: game.is_over(),
                played: game.moves().len(),
                illegal: illegal.map(|illegal| illegal.to_string()),
            }
        }
    }
}
