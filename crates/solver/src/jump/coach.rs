//! Advice on a game in progress: the best way on, and where it went wrong.

use serde::Serialize;

use super::graph::{Node, Routes};
use super::{Analysis, Answer, Cell, Direction, Game, IllegalMove};

/// How a game compares with the best possible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type_prefix = "Jump", missing_as_null))]
pub struct Advice {
    /// The longest that this game can still become, counting the jumps already made.
    pub outlook: Answer,
    /// The jumps made before the first that lowered the outlook, if one did.
    pub slip: Option<usize>,
    /// The best jumps from here: to the end of a longest game, or until a loop closes. Empty when
    /// the game is over.
    pub line: Vec<Direction>,
}

impl Analysis {
    /// Advises on the game that these jumps make.
    ///
    /// # Errors
    /// At the first jump after the end of the game.
    pub fn advise(&self, moves: &[Direction]) -> Result<Advice, IllegalMove> {
        let game = Game::replay(self.board().clone(), moves)?;
        let outlook_after = |jumps: usize| {
            let left = game.path().get(jumps).map_or(Answer::Jumps(0), |&cell| self.value(cell));
            left.plus(jumps as u32)
        };
        let line = game.coin().and_then(|coin| match self.value(coin) {
            Answer::Jumps(_) => Some(self.longest_line(coin)),
            Answer::Endless => self.line_to_loop(coin, game.path()),
        });
        Ok(Advice {
            outlook: outlook_after(moves.len()),
            slip: (0..moves.len()).find(|&jumps| outlook_after(jumps + 1) < self.answer()),
            line: line.unwrap_or_default(),
        })
    }

    fn longest_line(&self, from: Cell) -> Vec<Direction> {
        let board = self.board();
        let mut line = Vec::new();
        let mut coin = Some(from);
        while let Some(cell) = coin {
            let mut landings =
                Direction::ALL.into_iter().filter_map(|way| board.landing(cell, way));
            coin = landings.find(|&to| self.value(to).plus(1) == self.value(cell));
            line.extend(board.direction(cell, coin));
        }
        line
    }

    /// A shortest way back onto the coin's own path or, failing that, to a cycle and round it.
    fn line_to_loop(&self, coin: Cell, path: &[Cell]) -> Option<Vec<Direction>> {
        let board = self.board();
        let mut routes = Routes::new(board);
        let mut shortest = |from: Node, goals: &mut dyn Iterator<Item = &Cell>| {
            let mut is_goal = vec![false; board.cells().len()];
            goals.for_each(|&cell| is_goal[board.node(cell) as usize] = true);
            routes.shortest(from, |_| true, |node| is_goal[node as usize])
        };
        let route = shortest(board.node(coin), &mut path.iter()).or_else(|| {
            let mut on_cycles = self.components().iter().flat_map(|component| &component.cells);
            let mut route = shortest(board.node(coin), &mut on_cycles)?;
            let entry = route.pop()?;
            route.extend(shortest(entry, &mut [board.cell(entry)].iter())?);
            Some(route)
        })?;
        let cells = board.cells_of(&route);
        cells.windows(2).map(|jump| board.direction(jump[0], Some(jump[1]))).collect()
    }
}
