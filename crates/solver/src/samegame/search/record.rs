//! What all the algorithms of one search share.

use super::packed::Spot;
use crate::samegame::{Board, Cell, Game, Rules};

/// The best game so far, the bound on all games, and the budget.
pub struct Record {
    /// Always a finished game, played on the plain board.
    best: Game,
    score: i32,
    bound: i32,
    pub nodes: u64,
    /// The node count at which the search is expected to be stopped.
    pub last_node: u64,
}

impl Record {
    /// `first_game` must run to the end.
    pub fn new(start: Game, first_game: &[Spot]) -> Self {
        let bound = match start.is_over() {
            true => start.score(),
            false => ceiling(start.rules(), &start.board().colour_counts()),
        };
        let mut best = start;
        for &spot in first_game {
            best.play(spot.into()).expect("the packed boards follow the plain rules");
        }
        Self { score: best.score(), best, bound, nodes: 0, last_node: 0 }
    }

    pub fn start(&self) -> &Board {
        self.best.start()
    }

    pub fn rules(&self) -> Rules {
        self.best.rules()
    }

    pub fn best(&self) -> &Game {
        &self.best
    }

    /// The best game, as it stood after some of its moves.
    pub fn best_after(&self, moves: usize) -> Game {
        let mut game = Game::new(self.start().clone(), self.rules());
        for &cell in &self.best.moves()[..moves] {
            game.play(cell).expect("the moves of a game are legal");
        }
        game
    }

    pub fn score(&self) -> i32 {
        self.score
    }

    pub fn bound(&self) -> i32 {
        self.bound
    }

    pub fn is_proved(&self) -> bool {
        self.score == self.bound
    }

    pub fn nodes_left(&self) -> u64 {
        self.last_node.saturating_sub(self.nodes)
    }

    /// Records a proof that no game scores more than this.
    pub fn lower_bound_to(&mut self, bound: i32) {
        self.bound = self.bound.min(bound);
    }

    /// Keeps a game if it is finished and better.
    pub fn consider(&mut self, game: Game) {
        if game.is_over() && game.score() > self.score {
            self.score = game.score();
            self.best = game;
        }
    }

    /// Takes a game from a packed board. Its moves are only asked for if it claims to be better,
    /// and it is then replayed on the plain board, whose score is the one that counts.
    pub fn submit(&mut self, score: i32, moves: impl FnOnce() -> Vec<Spot>) {
        if score > self.score {
            let cells: Vec<Cell> = moves().into_iter().map(Cell::from).collect();
            let game = Game::replay(self.start().clone(), self.rules(), &cells);
            debug_assert_eq!(game.as_ref().map(Game::score), Ok(score));
            game.into_iter().for_each(|game| self.consider(game));
        }
    }
}

/// The most that these tiles can still bring. Under every rule set one group is worth at least
/// its parts, so each colour counts as one group; a colour's only tile stays to the end.
pub fn ceiling(rules: Rules, counts: &[u16]) -> i32 {
    let groups: i32 = counts.iter().map(|&tiles| rules.points(tiles.into())).sum();
    match counts.iter().filter(|&&tiles| tiles == 1).count() as i32 {
        0 => groups + rules.bonus(),
        stranded => groups - stranded * rules.penalty(1),
    }
}

/// An algorithm, cut into steps short enough to stop between.
pub trait Strategy: Send {
    /// Searches at least one node. Returns false when there is nothing left to try.
    fn advance(&mut self, record: &mut Record) -> bool;
}
