//! Which colours a sweep saves, and how many groups it keeps open.

use crate::samegame::search::Parameters;
use crate::samegame::search::packed::{Code, FIRST_PLAIN, Palette, SECOND};
use crate::samegame::{Board, Game, Objective};

/// The network chooses the colours to save among this many largest.
const COLOURS_TRIED: usize = 5;

/// How the positions of one sweep are judged.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// Whether the network judges, or the counts alone.
    pub is_learned: bool,
    /// The percent of the counts that is added to the network's value. They guard against a split
    /// of the main group, which is likelier the wider the board.
    pub blend: i32,
    /// How many groups are open to play, not counting those of the codes before `first_counted`.
    pub reach: usize,
    pub first_counted: Code,
    /// The percent of the second colour's points as one group that the counts expect.
    pub second_hope: i32,
    pub tiles: usize,
    pub main_tiles: usize,
}

impl Outlook {
    pub fn new(game: &Game, parameters: &Parameters, spare_reach: usize) -> Self {
        let board = game.board();
        // By the start, so that all sweeps of a search agree and can share one cache.
        let is_learned = game.start().height() <= parameters.network_rows as usize;
        let height = board.columns().iter().map(Vec::len).max().unwrap_or(0);
        // About as many groups as lie in two full columns.
        let reach = parameters.reach as usize + height.saturating_sub(8) / 8;
        let (percent, first_counted) = match is_learned {
            true => (100, SECOND),
            // Counting is quick and short-sighted, so it does best with far more choice.
            false => (parameters.counted_reach as usize, FIRST_PLAIN),
        };
        let largest = board.colour_counts().into_iter().max().unwrap_or(0);
        Self {
            is_learned,
            blend: parameters.blend * board.columns().len() as i32 / 10,
            reach: (reach * percent).div_ceil(100) + spare_reach,
            first_counted,
            second_hope: if colours(board) <= 3 { parameters.second_hope } else { 0 },
            tiles: board.tiles(),
            main_tiles: if saves_colours(game) { largest.into() } else { 0 },
        }
    }

    pub fn palettes(&self, game: &Game) -> Vec<Palette> {
        let board = game.board();
        if !saves_colours(game) {
            vec![Palette::plain(board)]
        } else if self.is_learned {
            let ranks = || 0..colours(board).clamp(2, COLOURS_TRIED);
            let pairs = ranks().flat_map(|main| ranks().map(move |second| [main, second]));
            let pairs = pairs.filter(|[main, second]| main != second);
            pairs.map(|saved| Palette::saving(board, &saved)).collect()
        } else {
            vec![Palette::saving(board, if self.second_hope > 0 { &[0, 1] } else { &[0] })]
        }
    }
}

fn saves_colours(game: &Game) -> bool {
    game.variant().objective() == Objective::Points
}

fn colours(board: &Board) -> usize {
    board.colour_counts().iter().filter(|&&tiles| tiles > 0).count()
}
