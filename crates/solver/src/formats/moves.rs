//! Moves as text: `x,y x,y …` for SameGame, and `U D L R` for Jump.
//!
//! Brackets, commas, semicolons, line ends and move numbers may stand between moves. After a label
//! `moves:`, as in JSON, only the list that follows is read.

use super::source::{Source, Span, quote};
use super::{GameKind, Puzzle, ReadError};
use crate::jump::{self, Direction};
use crate::samegame::{self, Cell};

/// Reads SameGame moves, without asking whether they are legal.
///
/// # Errors
/// If the text is not pairs of whole numbers.
pub fn samegame(text: &str) -> Result<Vec<Cell>, ReadError> {
    let cells = cells(&Source::new(text), list(Span::whole(text)))?;
    Ok(cells.into_iter().map(|(_, cell)| cell).collect())
}

/// Reads Jump moves, without asking whether they are legal.
///
/// # Errors
/// If the text is not directions.
pub fn jump(text: &str) -> Result<Vec<Direction>, ReadError> {
    let directions = directions(&Source::new(text), list(Span::whole(text)))?;
    Ok(directions.into_iter().map(|(_, direction)| direction).collect())
}

/// The puzzle with these moves, checked, in place of those after its first `kept`.
///
/// # Errors
/// If the text is not moves of the puzzle's game, or one of them is illegal.
pub fn play(puzzle: &Puzzle, kept: usize, text: &str) -> Result<Puzzle, ReadError> {
    play_span(&Source::new(text), puzzle, kept, list(Span::whole(text)))
}

/// Whether a text is surely moves of a game and not a board. A list of pairs could be either.
pub fn resembles(game: GameKind, text: &str) -> bool {
    let whole = Span::whole(text).trim();
    let is_one_line = whole.lines().count() == 1;
    match game {
        GameKind::SameGame => {
            let is_pair = |word: &str| {
                let mut word = Span::whole(word);
                word.eat_number().is_some()
                    && word.eat(",")
                    && word.eat_number().is_some()
                    && word.text.is_empty()
            };
            let pairs =
                |line: Span| line.text.split_whitespace().filter(|word| is_pair(word)).count();
            let is_list = is_one_line && whole.text.split_whitespace().all(is_pair);
            whole.text.starts_with(|c: char| c.is_ascii_digit())
                && (is_list || whole.lines().any(|line| pairs(line) > 1))
        }
        GameKind::Jump => directions(&Source::new(text), whole).is_ok_and(|all| !all.is_empty()),
    }
}

pub(super) fn play_span(
    source: &Source,
    puzzle: &Puzzle,
    kept: usize,
    list: Span,
) -> Result<Puzzle, ReadError> {
    let kept = kept.min(puzzle.move_count());
    match puzzle {
        Puzzle::SameGame { board, rules, moves } => {
            let game =
                samegame::Game::under(board.clone(), Default::default()).after(&moves[..kept]);
            let mut game = game.map_err(ReadError::whole)?;
            for (offset, cell) in cells(source, list)? {
                game.play(cell).map_err(|illegal| source.error(offset, illegal))?;
            }
            Ok(Puzzle::SameGame {
                board: board.clone(),
                rules: *rules,
                moves: game.moves().to_vec(),
            })
        }
        Puzzle::Jump { board, moves } => {
            let game = jump::Game::replay(board.clone(), &moves[..kept]);
            let mut game = game.map_err(ReadError::whole)?;
            for (offset, direction) in directions(source, list)? {
                game.play(direction).map_err(|illegal| source.error(offset, illegal))?;
            }
            Ok(Puzzle::Jump { board: board.clone(), moves: game.moves().to_vec() })
        }
    }
}

/// What follows a label `moves:`, or else the whole text.
fn list(text: Span) -> Span {
    let labelled = text.text.match_indices(['m', 'M']).find_map(|(at, _)| {
        let mut rest = text.skip(at);
        let is_label = rest.eat("moves");
        rest.eat_while(|c| matches!(c, '"' | '\'' | ' '));
        (is_label && (rest.eat(":") || rest.eat("="))).then_some(rest.trim())
    });
    let Some(list) = labelled else { return text };
    // The next label, or the end of a JSON object, ends the list.
    let end = list.text.find([':', '}']).unwrap_or(list.text.len());
    let is_label = |c: char| c.is_alphabetic() || matches!(c, '"' | '_');
    match list.text[end..].starts_with(':') {
        true => list.take(list.text[..end].trim_end_matches(is_label).len()),
        false => list.take(end),
    }
}

/// Moves past whatever may stand between two moves. False at the end of the list.
fn next_move(list: &mut Span) -> bool {
    fn is_gap(c: char) -> bool {
        c.is_whitespace() || ",;()[]\"'`\u{feff}".contains(c)
    }
    list.eat_while(is_gap);
    let mut numbered = *list;
    if numbered.eat_number().is_some() && numbered.eat(". ") {
        *list = numbered;
        list.eat_while(is_gap);
    }
    !list.text.is_empty()
}

fn cells(source: &Source, mut list: Span) -> Result<Vec<(usize, Cell)>, ReadError> {
    let mut cells = Vec::new();
    let mut with_comma = None;
    while next_move(&mut list) {
        let start = list;
        let x = list.eat_number();
        list.eat_while(|c| c == ' ' || c == '\t');
        let has_comma = list.eat(",");
        list.eat_while(char::is_whitespace);
        // One style throughout, or a lost number would pair the rest up wrongly.
        let is_alike = *with_comma.get_or_insert(has_comma) == has_comma;
        let (Some(x), Some(y), true) = (x, list.eat_number(), is_alike) else {
            return Err(not_a_move(source, start, "x,y, counted from 0 at the bottom left"));
        };
        cells.push((start.start, Cell { x, y }));
    }
    Ok(cells)
}

fn directions(source: &Source, mut list: Span) -> Result<Vec<(usize, Direction)>, ReadError> {
    const NAMES: [(Direction, [&str; 3]); 4] = [
        (Direction::Up, ["up", "u", "↑"]),
        (Direction::Down, ["down", "d", "↓"]),
        (Direction::Left, ["left", "l", "←"]),
        (Direction::Right, ["right", "r", "→"]),
    ];
    let mut directions = Vec::new();
    while next_move(&mut list) {
        let start = list;
        let named = NAMES.iter().find(|(_, names)| names.iter().any(|name| list.eat(name)));
        let (direction, _) = named.ok_or_else(|| not_a_move(source, start, "U, D, L or R"))?;
        directions.push((start.start, *direction));
    }
    Ok(directions)
}

fn not_a_move(source: &Source, mut rest: Span, expected: &str) -> ReadError {
    let word = rest.eat_while(|c| !c.is_whitespace());
    source.error(word.start, format!("{} is not a move; a move is {expected}", quote(word.text)))
}
