//! The flags of the commands that take a game: a board with its rules and moves.

use anyhow::{Context, Result};
use gridfall::formats::{Found, GameKind, GameRecord, moves};
use gridfall::samegame::Variant;

use crate::flags;
use crate::input::{Batch, Input, Named};

/// A file of boards, and the rules and moves to play on them.
#[derive(clap::Args)]
pub struct Replay {
    /// The game; worked out from the moves or the board if left out
    #[arg(long, value_parser = flags::one_of(flags::GAMES))]
    game: Option<GameKind>,
    /// The moves: "x,y …" from 0 at the bottom left, or "U D L R" [default: those of the link or save]
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    /// SameGame's rule set [default: the file's rules, or standard]
    #[arg(long, value_parser = flags::rules())]
    rules: Option<Variant>,
    #[command(flatten)]
    pub input: Input,
}

impl Replay {
    /// Every board, with the flags' rules and moves in place of its own. Those moves are unchecked.
    pub fn read(&self) -> Result<Batch<Found>> {
        let mut boards =
            self.input.boards(self.game.or_else(|| self.implied_game()), self.rules)?;
        for Named { value: found, .. } in boards.iter_mut().flatten() {
            let Some(text) = &self.moves else { continue };
            match &mut found.record {
                GameRecord::SameGame { moves, .. } => {
                    *moves = moves::samegame(text).context("--moves")?;
                }
                GameRecord::Jump { moves, .. } => *moves = moves::jump(text).context("--moves")?,
            }
            found.position = found.record.move_count();
        }
        Ok(boards)
    }

    fn implied_game(&self) -> Option<GameKind> {
        match self.moves.as_deref().map(moves::jump) {
            Some(Ok(jumps)) if !jumps.is_empty() => Some(GameKind::Jump),
            Some(_) => Some(GameKind::SameGame),
            None => None,
        }
    }
}
