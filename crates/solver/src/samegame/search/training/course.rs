//! The boards, rules and settings that the network is trained on.

use std::ops::RangeInclusive;

use crate::random::Random;
use crate::samegame::generate::{Shape, fill};
use crate::samegame::search::beam::plan::usual_reach;
use crate::samegame::search::packed::Palette;
use crate::samegame::{Board, Variant};

/// One game of self-play.
pub struct Lesson {
    pub board: Board,
    pub rules: Variant,
    pub palette: Palette,
    pub reach: usize,
}

impl Lesson {
    pub fn new(random: &mut Random) -> Self {
        let board = fill(shape(random), random);
        let rules = match random.below(10) {
            0 => Variant::CLEAR,
            1 => Variant::TATHAM,
            _ => Variant::STANDARD,
        };
        let (main, second) =
            one_of(random, &[(0, 1), (0, 1), (0, 1), (0, 2), (0, 2), (0, 3), (1, 0), (1, 2)]);
        let palette = match rules {
            Variant::CLEAR => Palette::plain(&board),
            _ => Palette::saving(&board, &[main, second]),
        };
        // One group fewer than in play, which makes the games cheaper.
        Self { reach: usual_reach(&board) - 1 + random.below(2), board, rules, palette }
    }
}

fn shape(random: &mut Random) -> Shape {
    let colours = one_of(random, &[2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 7, 8, 10]);
    match random.below(2) {
        0 => Shape { width: 15, height: 15, colours: 5 },
        _ => Shape { width: within(random, 6..=16), height: within(random, 6..=16), colours },
    }
}

fn one_of<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

fn within(random: &mut Random, range: RangeInclusive<usize>) -> usize {
    *range.start() + random.below(range.count())
}
