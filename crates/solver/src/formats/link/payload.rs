//! The fields of a version 1 link. Links are out in the world, so nothing here may change: the
//! tables and limits are the link's own, not the games'.

use super::bits::{Reader, Writer};
use super::{LinkError, MAX_JUMP_MOVES, MAX_JUMP_SIDE, Playback};
use crate::formats::Puzzle;
use crate::jump::{self, Direction};
use crate::samegame::{Board, Cell, Game, Rules};

const RULES: [Rules; 6] =
    [Rules::Standard, Rules::Codingame, Rules::Tatham, Rules::TathamS1, Rules::Pairs, Rules::Clear];
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
const SAMEGAME_SIDE: usize = 64;
const COLOURS: u8 = 20;

pub fn write(puzzle: &Puzzle, playback: Playback) -> Result<Vec<u8>, LinkError> {
    let mut bits = Writer::default();
    bits.flag(matches!(puzzle, Puzzle::Jump { .. }));
    match puzzle {
        Puzzle::SameGame { board, rules, moves } => {
            write_samegame(&mut bits, board, rules.unwrap_or_default(), moves)?;
        }
        Puzzle::Jump { board, moves } => write_jump(&mut bits, board, moves)?,
    }
    bits.number(playback.position.min(puzzle.move_count()), puzzle.move_count());
    bits.flag(playback.challenge);
    Ok(bits.finish())
}

pub fn read(bytes: &[u8]) -> Option<(Puzzle, Playback)> {
    let mut bits = Reader::new(bytes);
    let puzzle = if bits.flag()? { read_jump(&mut bits)? } else { read_samegame(&mut bits)? };
    let position = bits.number(puzzle.move_count())?;
    let challenge = bits.flag()?;
    bits.is_spent().then_some((puzzle, Playback { position, challenge }))
}

fn code<T: PartialEq>(table: &[T], value: &T) -> usize {
    table.iter().take_while(|&entry| entry != value).count()
}

fn write_samegame(
    bits: &mut Writer,
    board: &Board,
    rules: Rules,
    moves: &[Cell],
) -> Result<(), LinkError> {
    bits.number(code(&RULES, &rules), RULES.len() - 1);
    write_tiles(bits, board);
    bits.number(moves.len(), board.tiles() / 2);
    let mut game = Game::under(board.clone(), rules.into());
    for &cell in moves {
        let before: usize = game.board().columns().iter().take(cell.x).map(Vec::len).sum();
        let tiles = game.board().tiles();
        game.play(cell)?;
        bits.number(before + cell.y, tiles - 1);
    }
    Ok(())
}

fn read_samegame(bits: &mut Reader) -> Option<Puzzle> {
    let rules = RULES[bits.number(RULES.len() - 1)?];
    let board = read_tiles(bits)?;
    let mut game = Game::under(board.clone(), rules.into());
    for _ in 0..bits.number(board.tiles() / 2)? {
        let index = bits.number(game.board().tiles().checked_sub(1)?)?;
        game.play(nth_tile(game.board(), index)?).ok()?;
    }
    Some(Puzzle::SameGame { board, rules: Some(rules), moves: game.moves().to_vec() })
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
    Board::new(width, height, &cells).ok()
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

fn read_jump(bits: &mut Reader) -> Option<Puzzle> {
    let rows = bits.number(MAX_JUMP_SIDE - 1)? + 1;
    let columns = bits.number(MAX_JUMP_SIDE - 1)? + 1;
    let board = jump::Board::new(rows, columns, bits.digits(rows * columns, 10)?).ok()?;
    let mut game = jump::Game::new(board.clone());
    for _ in 0..bits.number(MAX_JUMP_MOVES)? {
        game.play(DIRECTIONS[bits.number(DIRECTIONS.len() - 1)?]).ok()?;
    }
    Some(Puzzle::Jump { board, moves: game.moves().to_vec() })
}
