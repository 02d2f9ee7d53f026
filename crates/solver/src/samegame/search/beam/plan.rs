//! How one sweep is to play: which colours it saves, and how many groups it keeps open.

use crate::random::Random;
use crate::samegame::search::packed::Palette;
use crate::samegame::search::value::Model;
use crate::samegame::{Board, Game, Variant};

/// The network chooses the colours to save among this many largest.
const COLOURS_TRIED: usize = 5;
/// With more colours than this, a large board has no room for a second saved one.
const MOST_COLOURS_TO_SAVE_TWO: usize = 3;
/// Counting is quick and short-sighted, so it does best with this many times the choice.
const COUNTED_REACH: usize = 5;

pub struct Plan {
    pub model: Model,
    /// The beam starts with the position in each of these, and soon drops the poor ones.
    pub palettes: Vec<Palette>,
    /// Whether to sweep from the right.
    pub mirrored: bool,
    /// How many groups, from the side that the sweep starts on, are open to play.
    pub reach: usize,
    /// Seeds a little noise in the ranks, so that no two beams take the same course.
    pub salt: u64,
}

impl Plan {
    /// A plan to finish a game, with up to `spare_reach` more groups open than usual.
    pub fn new(game: &Game, mirrored: bool, spare_reach: usize, random: &mut Random) -> Self {
        let model = Model::for_board(game.board());
        let reach = match model {
            Model::Counted => usual_reach(game.board()) * COUNTED_REACH,
            _ => usual_reach(game.board()),
        };
        Self {
            palettes: palettes(game, &model),
            mirrored,
            reach: reach + random.below(spare_reach + 1),
            salt: random.bits(),
            model,
        }
    }
}

/// About as many groups as lie in two full columns.
pub fn usual_reach(board: &Board) -> usize {
    let height = board.columns().iter().map(Vec::len).max().unwrap_or(0);
    4 + height.saturating_sub(8) / 8
}

fn palettes(game: &Game, model: &Model) -> Vec<Palette> {
    let board = game.board();
    let colours = board.colour_counts().iter().filter(|&&tiles| tiles > 0).count();
    let choices = match model {
        _ if game.variant() == Variant::CLEAR => vec![vec![]],
        Model::Learned(_) | Model::Blended(_) => {
            let ranks = || 0..colours.clamp(2, COLOURS_TRIED);
            let pairs = ranks().flat_map(|main| ranks().map(move |second| vec![main, second]));
            pairs.filter(|pair| pair[0] != pair[1]).collect()
        }
        Model::Counted if colours <= MOST_COLOURS_TO_SAVE_TWO => vec![vec![0, 1]],
        Model::Counted => vec![vec![0]],
    };
    choices.iter().map(|saved| Palette::saving(board, saved)).collect()
}
