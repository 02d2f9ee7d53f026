//! The fields of a link. Links are out in the world, so nothing here may change: the tables and
//! limits are the link's own, not the games'.

use super::bits::{Reader, Writer};
use super::{LinkError, MAX_JUMP_MOVES, MAX_JUMP_SIDE, Playback};
use crate::formats::{GameRecord, Layout};
use crate::jump::{self, Direction};
use crate::samegame::{Board, Cell, Game, Variant};

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
const SAMEGAME_SIDE: usize = 64;
const COLOURS: u8 = 20;

/// What differs between the versions of a link.
pub struct Version {
    pub prefix: &'static str,
    /// The last place in [`Variant::ALL`] that it can name.
    last_rules: usize,
    /// The fewest tiles that a move removes under any of those rules.
    smallest_group: usize,
}

pub const VERSIONS: [Version; 2] = [
    Version { prefix: "v1.", last_rules: 5, smallest_group: 2 },
    Version { prefix: "v2.", last_rules: 255, smallest_group: 1 },
];

impl Version {
    /// The earliest version that holds a game, so that older sites can open its link.
    pub fn holding(record: &GameRecord) -> &'static Self {
        let is_new = |rules| code(Variant::ALL, rules) > VERSIONS[0].last_rules;
        let is_new = matches!(record, GameRecord::SameGame { rules: Some(it), .. } if is_new(it));
        &VERSIONS[usize::from(is_new)]
    }

    pub fn write(&self, record: &GameRecord, playback: Playback) -> Result<Vec<u8>, LinkError> {
        let mut bits = Writer::default();
        bits.flag(matches!(record, GameRecord::Jump { .. }));
        match record {
            GameRecord::SameGame { layout, rules, moves } => {
                let game = Game::under(layout.board(None), rules.unwrap_or_default());
                self.write_samegame(&mut bits, game, moves)?;
            }
            GameRecord::Jump { board, moves } => write_jump(&mut bits, board, moves)?,
        }
        bits.number(playback.position.min(record.move_count()), record.move_count());
        bits.flag(playback.challenge);
        Ok(bits.finish())
    }

    pub fn read(&self, bytes: &[u8]) -> Result<(GameRecord, Playback), LinkError> {
        let mut bits = Reader::new(bytes);
        let record = match bits.flag() {
            Some(false) => {
                let rules = bits.number(self.last_rules).ok_or(LinkError::Invalid)?;
                self.read_samegame(&mut bits, *Variant::ALL.get(rules).ok_or(LinkError::Version)?)
            }
            _ => read_jump(&mut bits),
        };
        let with_playback = |record: GameRecord| {
            let (position, challenge) = (bits.number(record.move_count())?, bits.flag()?);
            bits.is_spent().then_some((record, Playback { position, challenge }))
        };
        record.and_then(with_playback).ok_or(LinkError::Invalid)
    }

    fn write_samegame(
        &self,
        bits: &mut Writer,
        mut game: Game,
        moves: &[Cell],
    ) -> Result<(), LinkError> {
        bits.number(code(Variant::ALL, &game.variant()), self.last_rules);
        write_tiles(bits, game.board());
        bits.number(moves.len(), game.board().tiles() / self.smallest_group);
        for &cell in moves {
            let before: usize = game.board().columns().iter().take(cell.x).map(Vec::len).sum();
            let tiles = game.board().tiles();
            game.play(cell)?;
            bits.number(before + cell.y, tiles - 1);
        }
        Ok(())
    }

    fn read_samegame(&self, bits: &mut Reader, rules: Variant) -> Option<GameRecord> {
        let mut game = Game::under(read_tiles(bits)?, rules);
        for _ in 0..bits.number(game.board().tiles() / self.smallest_group)? {
            let index = bits.number(game.board().tiles().checked_sub(1)?)?;
            game.play(nth_tile(game.board(), index)?).ok()?;
        }
        let (layout, moves) = (Layout::from(game.start()), game.moves().to_vec());
        Some(GameRecord::SameGame { layout, rules: Some(rules), moves })
    }
}

fn code<T: PartialEq>(table: &[T], value: &T) -> usize {
    table.iter().take_while(|&entry| entry != value).count()
}

/// Tiles are counted up each column, from the left.
fn nth_tile(board: &Board, mut y: usize) -> Option<Cell> {
    for (x, column) in board.columns().iter().enumerate() {
        if y < column.len() {
            return Some(Cell { x, y });
        }
        y -= column.len();
    }
    None
}

fn write_tiles(bits: &mut Writer, board: &Board) {
    bits.number(board.width() - 1, SAMEGAME_SIDE - 1);
    bits.number(board.height() - 1, SAMEGAME_SIDE - 1);
    let counts = board.colour_counts();
    let used: Vec<u8> = (0..COLOURS).filter(|&colour| counts[usize::from(colour)] > 0).collect();
    (0..COLOURS).for_each(|colour| bits.flag(used.contains(&colour)));

    let full = board.tiles() == board.width() * board.height();
    bits.flag(full);
    for x in (0..board.width()).filter(|_| !full) {
        bits.number(board.columns().get(x).map_or(0, Vec::len), board.height());
    }
    let digits = board.columns().iter().flatten().map(|colour| code(&used, colour) as u8);
    bits.digits(&digits.collect::<Vec<_>>(), used.len().max(2) as u64);
}

fn read_tiles(bits: &mut Reader) -> Option<Board> {
    let width = bits.number(SAMEGAME_SIDE - 1)? + 1;
    let height = bits.number(SAMEGAME_SIDE - 1)? + 1;
    let mut used = Vec::new();
    for colour in 0..COLOURS {
        used.extend(bits.flag()?.then_some(colour));
    }

    let full = bits.flag()?;
    let heights = (0..width).map(|_| if full { Some(height) } else { bits.number(height) });
    let heights = heights.collect::<Option<Vec<_>>>()?;
    let mut digits = bits.digits(heights.iter().sum(), used.len().max(2) as u64)?.into_iter();
    let mut cells = vec![None; width * height];
    for (x, &tiles) in heights.iter().enumerate() {
        for row in (height - tiles..height).rev() {
            cells[row * width + x] = Some(*used.get(usize::from(digits.next()?))?);
        }
    }
    Board::with_gaps(width, height, &cells).ok()
}

fn write_jump(
    bits: &mut Writer,
    board: &jump::Board,
    moves: &[Direction],
) -> Result<(), LinkError> {
    if board.rows().max(board.columns()) > MAX_JUMP_SIDE {
        return Err(LinkError::BoardTooLarge(board.rows(), board.columns()));
    }
    if moves.len() > MAX_JUMP_MOVES {
        return Err(LinkError::TooManyMoves(moves.len()));
    }
    jump::Game::replay(board.clone(), moves)?;
    bits.number(board.rows() - 1, MAX_JUMP_SIDE - 1);
    bits.number(board.columns() - 1, MAX_JUMP_SIDE - 1);
    bits.digits(board.cells(), 10);
    bits.number(moves.len(), MAX_JUMP_MOVES);
    for direction in moves {
        bits.number(code(&DIRECTIONS, direction), DIRECTIONS.len() - 1);
    }
    Ok(())
}

fn read_jump(bits: &mut Reader) -> Option<GameRecord> {
    let rows = bits.number(MAX_JUMP_SIDE - 1)? + 1;
    let columns = bits.number(MAX_JUMP_SIDE - 1)? + 1;
    let board = jump::Board::new(rows, columns, bits.digits(rows * columns, 10)?).ok()?;
    let mut game = jump::Game::new(board.clone());
    for _ in 0..bits.number(MAX_JUMP_MOVES)? {
        game.play(DIRECTIONS[bits.number(DIRECTIONS.len() - 1)?]).ok()?;
    }
    Some(GameRecord::Jump { board, moves: game.moves().to_vec() })
}
