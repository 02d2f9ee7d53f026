//! Which colours a sweep saves, and how many groups it keeps open.

use crate::samegame::search::Parameters;
use crate::samegame::search::beam::Brief;
use crate::samegame::search::packed::{FIRST_PLAIN, Palette, Reach, SECOND};
use crate::samegame::{Board, Game, Objective};

/// The network chooses the colours to save among this many largest.
const COLOURS_TRIED: usize = 5;

/// What judges the positions. It goes by the start, so that all sweeps of a search agree and can
/// share one cache.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Judge {
    Network,
    Counts,
    /// Counts, which save a second colour too in a sweep that is wide enough.
    CountsWithSecond,
}

impl Judge {
    pub fn of(game: &Game, parameters: &Parameters) -> Self {
        if game.start().height() <= parameters.network_rows as usize {
            Self::Network
        } else if saves_colours(game) && colours(game.start()) <= parameters.second_colours as usize
        {
            Self::CountsWithSecond
        } else {
            Self::Counts
        }
    }

    /// The choices of saved colours that a sweep starts with.
    pub fn palettes(self, game: &Game, parameters: &Parameters, brief: Brief) -> Vec<Palette> {
        let board = game.board();
        let fewer = (parameters.second_colours as usize).saturating_sub(colours(game.start()));
        let is_ample =
            brief.nodes_a_move >= parameters.second_nodes as u64 / 20_u64.pow(fewer.min(4) as u32);
        match self {
            _ if !saves_colours(game) => vec![Palette::plain(board)],
            Self::CountsWithSecond if is_ample => vec![Palette::saving(board, &[0, 1])],
            Self::Counts | Self::CountsWithSecond => vec![Palette::saving(board, &[0])],
            Self::Network => {
                let least = i32::from(largest_colour(board)) * parameters.least_main;
                let is_large = |&tiles: &u16| 100 * i32::from(tiles) >= least;
                let mains = board.colour_counts().into_iter().filter(is_large).count();
                let tried = colours(board).clamp(2, COLOURS_TRIED);
                let pairs = (0..mains.min(tried)).flat_map(|main| {
                    (0..tried)
                        .filter(move |&second| second != main)
                        .map(move |second| [main, second])
                });
                pairs.map(|saved| Palette::saving(board, &saved)).collect()
            }
        }
    }
}

/// How one sweep plays.
#[derive(Clone, Copy, Default)]
pub struct Setup {
    /// Whether it has the width to try for two large groups. A narrow one does better with less
    /// freedom.
    pub is_wide: bool,
    /// The groups that are open to play.
    pub reach: Reach,
    /// The percent of the counts that is added to the network's value. They guard against a split
    /// of the main group, which is likelier the wider the board.
    pub blend: i32,
    pub tiles: usize,
    pub main_tiles: usize,
}

impl Setup {
    pub fn new(game: &Game, judge: Judge, parameters: &Parameters, brief: Brief) -> Self {
        let (board, width) = (game.board(), game.board().columns().len());
        let height = board.columns().iter().map(Vec::len).max().unwrap_or(0);
        // About as many groups as lie in two full columns.
        let usual = parameters.reach as usize + height.saturating_sub(8) / 8;
        // Counting is quick and short-sighted, so it does best with far more choice.
        let percent = if judge == Judge::Network { 100 } else { parameters.counted_reach as usize };
        let groups = ((usual * percent).div_ceil(100) + brief.spare_reach).min(brief.most_reach);
        let is_wide = width <= parameters.wide_columns as usize
            && brief.nodes_a_move >= parameters.wide_nodes as u64 * width as u64;
        let is_second_free = is_wide || judge == Judge::CountsWithSecond;
        Self {
            is_wide,
            reach: Reach {
                groups,
                first_counted: if is_second_free { FIRST_PLAIN } else { SECOND },
            },
            blend: parameters.blend * width.saturating_sub(7) as i32 / 10,
            tiles: board.tiles(),
            main_tiles: if saves_colours(game) { largest_colour(board).into() } else { 0 },
        }
    }
}

fn largest_colour(board: &Board) -> u16 {
    board.colour_counts().into_iter().max().unwrap_or(0)
}

fn saves_colours(game: &Game) -> bool {
    game.variant().objective() == Objective::Points
}

pub fn colours(board: &Board) -> usize {
    board.colour_counts().iter().filter(|&&tiles| tiles > 0).count()
}
