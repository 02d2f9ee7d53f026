//! Decides which tiles have the same colour.

use super::patch::{Kind, Patch};
use super::pixels::{Rgb, chroma, difference, vividness};
use super::sheet::NOISE;
use super::stacks::Role;
use super::statistics::{least, median, quantile};
use super::tiles::Tiles;

/// More kinds than this are no board, and would take long to merge.
const MOST_KINDS: usize = 120;

pub struct Colours {
    pub kinds: Vec<Kind>,
    /// Each tile's index in `kinds`.
    pub labels: Vec<usize>,
    /// For each tile, whether a person should check it.
    pub doubtful: Vec<bool>,
}

impl Colours {
    /// Sorts the tiles into as many colours as they seem to have, or as are `wanted`.
    pub fn of(tiles: &Tiles, wanted: Option<usize>) -> Self {
        let distance = |[a, b]: [usize; 2]| tiles.patches[a].distance(&tiles.patches[b]);
        let contrast = quantile(&Vec::from_iter(tiles.all_pairs().map(distance)), 0.75);
        let same = (0.16 * contrast).max(NOISE * 0.7);

        let mut radius = if wanted.is_some() { 0.5 * same } else { same };
        let mut kinds = Kind::gather(&tiles.patches, radius);
        while kinds.len() > MOST_KINDS {
            radius *= 1.4;
            kinds = Kind::gather(&tiles.patches, radius);
        }
        let fewest = wanted.unwrap_or(1);
        merge(&mut kinds, tiles, fewest, same);
        while kinds.len() > fewest
            && let Some((variant, base)) = find_variant(&kinds, tiles, same)
        {
            let members = std::mem::take(&mut kinds[variant].members);
            kinds[base].members.extend(members);
            kinds.remove(variant);
        }
        if wanted.is_some() {
            merge(&mut kinds, tiles, fewest, f32::MAX);
        }

        let labels = Kind::labels(&kinds, tiles.count());
        // A number of colours that was asked for may have forced two together.
        let furthest = if wanted.is_some() { same } else { 2.0 * same };
        let is_doubtful = |tile: usize| {
            let distance = |kind: &Kind| kind.look.distance(&tiles.patches[tile]);
            let own = &kinds[labels[tile]];
            let others = kinds.iter().filter(|&kind| !std::ptr::eq(kind, own));
            let rival = others.map(distance).fold(f32::MAX, f32::min);
            let is_stray = tiles.roles[tile] != Role::Tile && own.members.len() == 1;
            let is_rare = own.members.len() <= 2 && tiles.count() >= 15 * kinds.len();
            is_stray || is_rare || distance(own) > (0.45 * rival).min(furthest)
        };
        let doubtful = (0..tiles.count()).map(is_doubtful).collect();
        Self { kinds, labels, doubtful }
    }
}

/// Joins the nearest kinds while they are within `same`, or within each other's scatter.
fn merge(kinds: &mut Vec<Kind>, tiles: &Tiles, fewest: usize, same: f32) {
    let scatter = |kind: &Kind| {
        median(&Vec::from_iter(
            kind.members.iter().map(|&tile| kind.look.distance(&tiles.patches[tile])),
        ))
    };
    let mut scatters = Vec::from_iter(kinds.iter().map(scatter));
    while kinds.len() > fewest {
        let pairs = (0..kinds.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let gaps = pairs.map(|(a, b)| ((a, b), kinds[a].look.distance(&kinds[b].look)));
        let overlaps = |&((a, b), gap): &((usize, usize), f32)| {
            gap < same.max(3.0 * scatters[a].max(scatters[b]))
        };
        let Some(((a, b), _)) = least(gaps.filter(overlaps)) else { return };
        let absorbed = kinds.remove(b);
        scatters.remove(b);
        kinds[a].absorb(&absorbed);
        scatters[a] = scatter(&kinds[a]);
    }
}

/// A kind that is only another kind in disguise, and that other kind. It is one group that is lit
/// up or selected, or one tile that the pointer partly hides.
fn find_variant(kinds: &[Kind], tiles: &Tiles, same: f32) -> Option<(usize, usize)> {
    // How much of a hidden tile must show. Grey tiles differ by their symbols alone.
    let visible = if tiles.is_grey() { 0.75 } else { 0.35 };
    let labels = Kind::labels(kinds, tiles.count());
    let mut contacts = vec![vec![0; kinds.len()]; kinds.len()];
    for [a, b] in tiles.all_pairs().map(|pair| pair.map(|tile| labels[tile])) {
        contacts[a.min(b)][a.max(b)] += 1;
    }
    kinds.iter().enumerate().find_map(|(variant, kind)| {
        let count = kind.members.len();
        let is_group = count > 1 && is_joined(kind, tiles, &labels);
        let disguises = |&(base, other): &(usize, &Kind)| {
            let is_apart = contacts[base.min(variant)][base.max(variant)] == 0;
            let is_lit = || is_group && is_apart && same_hue(&kind.look, &other.look);
            let is_hidden = || {
                count == 1
                    && other.members.len() > 2
                    && kind.look.distance_over(visible, &other.look) < 0.6 * same
            };
            base != variant && (is_lit() || is_hidden())
        };
        let bases = kinds.iter().enumerate().filter(disguises);
        let nearest = least(
            bases.map(|(base, other)| (base, difference(kind.look.middle(), other.look.middle()))),
        );
        nearest.map(|(base, _)| (variant, base))
    })
}

/// Whether the tiles of a kind form one group.
fn is_joined(kind: &Kind, tiles: &Tiles, labels: &[usize]) -> bool {
    let is_own = |tile: &usize| labels[*tile] == labels[kind.members[0]];
    let mut links = Vec::from_iter(tiles.all_pairs().filter(|pair| pair.iter().all(is_own)));
    let mut reached = vec![false; tiles.count()];
    reached[kind.members[0]] = true;
    while let Some(at) = links.iter().position(|&[a, b]| reached[a] != reached[b]) {
        links.swap_remove(at).into_iter().for_each(|tile| reached[tile] = true);
    }
    kind.members.iter().all(|&tile| reached[tile])
}

fn same_hue(a: &Patch, b: &Patch) -> bool {
    let [a, b] = [a, b].map(|patch| chroma(patch.average()));
    let dot = |a: Rgb, b: Rgb| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let lengths = [a, b].map(|chroma| dot(chroma, chroma).sqrt());
    lengths[0].min(lengths[1]) > NOISE && dot(a, b) > 0.985 * lengths[0] * lengths[1]
}

/// The colour that a person would call a tile: its commonest, with vivid parts counting for more.
pub fn main_colour(look: &Patch) -> Rgb {
    let cost = |colour: Rgb| {
        let weight = |other: Rgb| (vividness(other) + 5.0).powi(2);
        look.0.iter().map(|&other| weight(other) * difference(colour, other)).sum()
    };
    least(look.0.iter().map(|&colour| (colour, cost(colour)))).unwrap_or_default().0
}
