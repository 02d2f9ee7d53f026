//! Finishes a game by taking the largest group each time.

use super::packed::{self, Column, MoveList, Position, Short, Tall};
use crate::samegame::Game;

pub fn complete(game: Game) -> Game {
    if Short::fits(game.board()) { play::<Short>(&game) } else { play::<Tall>(&game) }
}

fn play<C: Column>(game: &Game) -> Game {
    let mut position = Position::<C>::plain(game.board());
    let mut list = MoveList::default();
    let moves = std::iter::from_fn(|| {
        position.list_moves(&mut list);
        let cell = list.moves().iter().max_by_key(|group| group.greedy_rank())?.cell;
        position.play(cell);
        Some(cell)
    });
    packed::replay(game, &moves.collect::<Vec<_>>())
}
