//! Which colours a sweep saves, and how many groups it keeps open.

use crate::samegame::search::Parameters;
use crate::samegame::search::packed::Palette;
use crate::samegame::{Board, Game, Objective};

/// The network chooses the colours to save among this many largest.
const COLOURS_TRIED: usize = 5;

/// How the positions of one sweep are judged.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// Whether the network judges, or the counts alone.
    pub is_learned: bool,
    /// How many groups of unsaved colours are open to play, and up to how far past the front.
    pub reach: usize,
    pub depth: usize,
    /// The percent of the second colour ahead of the front that the counts expect to join.
    pub second_hope: i32,
    pub tiles: usize,
    pub main_tiles: usize,
}

impl Outlook {
    pub fn new(game: &Game, parameters: &Parameters, spare_reach: usize) -> Self {
        let board = game.board();
        let is_learned = board.tiles() <= parameters.network_tiles as usize;
        let height = board.columns().iter().map(Vec::len).max().unwrap_or(0);
        // About as many groups as lie in two full columns.
        let reach = parameters.reach as usize + height.saturating_sub(8) / 8;
        let (percent, depth) = match is_learned {
            true => (100, parameters.depth),
            // Counting is quick and short-sighted, so it does best with far more choice.
            false => (parameters.counted_reach as usize, parameters.counted_depth),
        };
        let further_colours = colours(board).saturating_sub(3) as i32;
        let largest = board.colour_counts().into_iter().max().unwrap_or(0);
        Self {
            is_learned,
            reach: (reach * percent).div_ceil(100) + spare_reach,
            depth: depth as usize,
            second_hope: (parameters.second_hope - parameters.hope_step * further_colours).max(0),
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
