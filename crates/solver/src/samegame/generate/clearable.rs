//! Boards that can surely be cleared. The search plays no part, so tuning it changes no board.

use super::{Shape, backwards};
use crate::random::Random;
use crate::samegame::{Board, BoardError, Cell};

/// Random play is given this many tiles, on one board or many, before each try at building one.
const TRIAL_TILES: usize = 2000;
/// Whether random play clears a board is settled in about this many last tiles.
const ENDING_TILES: usize = 60;
const ENDINGS: usize = 20;

/// A full board, and a game that clears it.
///
/// # Errors
/// If the shape is past the limits, or is one tile.
pub fn clearable(shape: Shape, seed: u64) -> Result<(Board, Vec<Cell>), BoardError> {
    shape.check()?;
    let area = shape.width * shape.height;
    if area == 1 {
        return Err(BoardError::SingleTile);
    }
    // With few colours a group can seldom be pushed in without touching its own colour, but
    // random play often clears. With many it is the other way round.
    let trials = if shape.colours <= 3 { TRIAL_TILES.div_ceil(area) } else { 0 };
    let mut random = Random::new(seed);
    loop {
        for _ in 0..trials {
            let board = super::random(shape, random.bits())?;
            if let Some(moves) = clear_by_luck(board.clone(), &mut random) {
                return Ok((board, moves));
            }
        }
        if shape.colours >= 3
            && let Some(built) = backwards::build(shape, &mut random)
        {
            return Ok(built);
        }
    }
}

fn clear_by_luck(mut board: Board, random: &mut Random) -> Option<Vec<Cell>> {
    let opening = play_down_to(ENDING_TILES, &mut board, random)?;
    let ending = (0..ENDINGS).find_map(|_| play_down_to(0, &mut board.clone(), random))?;
    Some([opening, ending].concat())
}

/// Random moves that leave at most this many tiles, unless the game ends first.
fn play_down_to(tiles: usize, board: &mut Board, random: &mut Random) -> Option<Vec<Cell>> {
    let mut moves = Vec::new();
    while board.tiles() > tiles {
        let groups = board.groups();
        let cell = groups.get(random.below(groups.len()))?[0];
        board.take_group(cell);
        moves.push(cell);
    }
    Some(moves)
}
