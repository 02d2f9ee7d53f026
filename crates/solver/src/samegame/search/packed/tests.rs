//! The packed boards against the plain one.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Column, MoveList, PackedCell, Palette, Position, Short, Tall, replay};
use crate::random::Random;
use crate::samegame::generate::{Shape, fill};
use crate::samegame::{Game, Settling, Variant};

fn agrees_through_a_game<C: Column>(variant: Variant, shape: Shape, seed: u64) {
    let mut random = Random::new(seed);
    let mut game = Game::under(fill(shape, &mut random), variant);
    let palette = Palette::saving(game.board(), &[0, 1]);
    let mut position = Position::<C>::new(game.board(), &palette);
    let mut mirror = position.clone();
    mirror.mirror();
    let mut list = MoveList::default();
    let filled =
        |columns: &[C]| Vec::from_iter(columns.iter().copied().filter(|&it| it != C::default()));
    // Single tiles make the games of a large board long, and no different.
    for _ in 0..600 {
        let groups = game.board().groups();
        position.list_moves(&mut list);
        let sizes = list.moves().iter().map(|group| usize::from(group.size));
        assert!(sizes.eq(groups.iter().map(Vec::len)));
        let index = random.below(groups.len());
        let Some(group) = groups.get(index) else { break };

        let listed = &list.moves()[index];
        let mut unsettled = position.columns().to_vec();
        let touched = usize::from(listed.cell.x)..usize::from(listed.cell.x + listed.span);
        unsettled.splice(touched, list.remains(listed, position.columns()));

        let tile = group[random.below(group.len())];
        let x = listed.cell.x + (tile.x - group[0].x) as u8;
        let cell = PackedCell { x, y: tile.y as u8 };
        game = replay(&game, &[cell]);
        assert_eq!(game.moves().last(), Some(&group[0]));
        mirror.play(PackedCell { x: position.columns().len() as u8 - 1 - x, ..cell });
        assert_eq!(usize::from(position.play(cell)), group.len());

        let expected = Position::<C>::new(game.board(), &palette);
        let (columns, spare) = position.columns().split_at(expected.columns().len());
        assert_eq!((columns, position.counts()), (expected.columns(), expected.counts()));
        assert!(filled(spare).is_empty());
        assert!(mirror.columns().iter().rev().eq(position.columns()));
        if variant.settling() != Settling::SlideRight {
            assert_eq!(filled(&unsettled), filled(position.columns()));
        }
    }
    assert_eq!(position.end_score(variant), variant.end_score(&game.board().colour_counts()));
}

fn side(most: usize) -> impl Strategy<Value = usize> {
    prop_oneof![1..=most, Just(most)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn short_columns(variant in select(Variant::ALL), width in prop_oneof![side(16), side(64)], height in side(16), colours in 1..=13_usize, seed: u64) {
        agrees_through_a_game::<Short>(variant, Shape { width, height, colours }, seed);
    }

    #[test]
    fn tall_columns(variant in select(Variant::ALL), width in side(64), height in side(64), colours in 1..=20_usize, seed: u64) {
        agrees_through_a_game::<Tall>(variant, Shape { width, height, colours }, seed);
    }
}
