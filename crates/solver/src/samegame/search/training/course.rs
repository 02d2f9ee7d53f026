//! The boards, rules and saved colours that the network is trained on.

use std::ops::RangeInclusive;

use crate::random::Random;
use crate::samegame::generate::{Shape, fill};
use crate::samegame::search::packed::Palette;
use crate::samegame::{Game, Variant};

/// A new game, and the colours to save in it.
pub fn deal(random: &mut Random) -> (Game, Palette) {
    let (shape, variant) = match random.below(24) {
        ..13 => (Shape { width: 15, height: 15, colours: 5 }, Variant::STANDARD),
        13..17 => (small(random), Variant::STANDARD),
        17..19 => (small(random), Variant::CLEAR),
        19..21 => (small(random), Variant::TATHAM),
        21..23 => (Shape { width: 10, height: 10, colours: 5 }, Variant::POPSTAR),
        _ => (long(random), Variant::STANDARD),
    };
    let board = fill(shape, random);
    let saved = one_of(random, &[[0, 1], [0, 1], [0, 1], [0, 2], [0, 2], [0, 3], [1, 0], [1, 2]]);
    let palette = Palette::saving(&board, if variant == Variant::CLEAR { &[] } else { &saved });
    (Game::under(board, variant), palette)
}

fn small(random: &mut Random) -> Shape {
    let colours = one_of(random, &[2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 7, 8, 10]);
    Shape { width: within(random, 6..=16), height: within(random, 6..=16), colours }
}

fn long(random: &mut Random) -> Shape {
    let colours = one_of(random, &[4, 5, 5, 5, 6]);
    Shape { width: within(random, 18..=50), height: within(random, 8..=14), colours }
}

fn one_of<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

fn within(random: &mut Random, range: RangeInclusive<usize>) -> usize {
    *range.start() + random.below(range.count())
}
