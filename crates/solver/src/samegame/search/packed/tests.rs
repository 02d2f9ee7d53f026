//! The packed boards against the plain one.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Column, MoveList, Palette, Position, Short, Tall};
use crate::random::Random;
use crate::samegame::generate::{Shape, fill};
use crate::samegame::{Cell, Rules};

fn agrees_through_a_game<C: Column>(shape: Shape, seed: u64) {
    let mut random = Random::new(seed);
    let mut board = fill(shape, &mut random);
    let palette = Palette::saving(&board, &[0, 1]);
    let mut position = Position::<C>::new(&board, &palette);
    let mut list = MoveList::default();
    loop {
        let groups = board.groups();
        position.list_moves(&mut list);
        let listed =
            list.moves().iter().map(|group| (Cell::from(group.spot), usize::from(group.size)));
        assert!(listed.eq(groups.iter().map(|group| (group[0], group.len()))));
        let index = random.below(groups.len());
        let Some(group) = groups.get(index) else { break };

        let mut expected = position.columns().to_vec();
        let listed = &list.moves()[index];
        expected[listed.spot.x.into()..][..listed.span.into()]
            .copy_from_slice(list.remains(listed));
        expected.retain(|&column| column != C::default());

        let cell = group[random.below(group.len())];
        assert_eq!(usize::from(position.play(cell.into())), group.len());
        board.remove(cell);
        assert_eq!(position, Position::new(&board, &palette));
        assert_eq!(position.columns(), expected);
    }
    assert_eq!(
        position.end_score(Rules::Standard),
        Rules::Standard.end_score(&board.colour_counts())
    );
}

fn side(most: usize) -> impl Strategy<Value = usize> {
    prop_oneof![1..=most, Just(most)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn short_columns(width in side(16), height in side(16), colours in 1..=13_usize, seed: u64) {
        agrees_through_a_game::<Short>(Shape { width, height, colours }, seed);
    }

    #[test]
    fn tall_columns(width in side(64), height in side(64), colours in 1..=20_usize, seed: u64) {
        agrees_through_a_game::<Tall>(Shape { width, height, colours }, seed);
    }
}
