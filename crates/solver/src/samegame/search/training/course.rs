//! The boards, rules and settings that each network is trained on.

use std::ops::RangeInclusive;

use crate::random::Random;
use crate::samegame::generate::{Shape, fill};
use crate::samegame::search::beam::usual_reach;
use crate::samegame::search::packed::Palette;
use crate::samegame::{Board, Rules};

/// Which network to train.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// For boards up to 16×16, from random weights.
    Small,
    /// For all larger boards, from the small network that the crate holds.
    Large,
}

/// One game of self-play.
pub(super) struct Lesson {
    pub board: Board,
    pub rules: Rules,
    pub palette: Palette,
    pub width: usize,
    pub reach: usize,
}

impl Course {
    /// The rounds that the crate's own network was trained for.
    pub fn rounds(self) -> usize {
        match self {
            Self::Small => 3000,
            Self::Large => 2000,
        }
    }

    pub(super) fn batch(self) -> usize {
        match self {
            Self::Small => 256,
            Self::Large => 96,
        }
    }

    pub(super) fn rate(self) -> f32 {
        match self {
            Self::Small => 0.0012,
            Self::Large => 0.0005,
        }
    }

    pub(super) fn thinning(self) -> usize {
        match self {
            Self::Small => 2,
            Self::Large => 4,
        }
    }

    pub(super) fn lesson(self, random: &mut Random) -> Lesson {
        let board = fill(self.shape(random), random);
        let rules = match random.below(10) {
            0 => Rules::Clear,
            1 => Rules::Tatham,
            _ => Rules::Standard,
        };
        let (main, second) =
            one_of(random, &[(0, 1), (0, 1), (0, 1), (0, 2), (0, 2), (0, 3), (1, 0), (1, 2)]);
        let palette = match rules {
            Rules::Clear => Palette::plain(&board),
            _ => Palette::saving(&board, main, second),
        };
        let width = if self == Self::Small { 16 } else { 3 };
        Lesson { reach: usual_reach(&board) + random.below(2), board, rules, palette, width }
    }

    fn shape(self, random: &mut Random) -> Shape {
        let colours = one_of(random, &[2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 7, 8, 10]);
        match (self, random.below(2)) {
            (Self::Small, 0) => Shape { width: 15, height: 15, colours: 5 },
            (Self::Small, _) => {
                Shape { width: within(random, 6..=16), height: within(random, 6..=16), colours }
            }
            (Self::Large, 0) => {
                Shape { width: within(random, 14..=32), height: within(random, 10..=30), colours }
            }
            (Self::Large, _) => {
                Shape { width: within(random, 8..=56), height: within(random, 8..=56), colours }
            }
        }
    }
}

fn one_of<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

fn within(random: &mut Random, range: RangeInclusive<usize>) -> usize {
    *range.start() + random.below(range.count())
}
