//! Tells a board from the other things that come in grids: print, tables, chessboards, QR codes.

use super::cell_grid::NOISE;
use super::colours::Colours;
use super::patch::Kind;
use super::stacks::CellClass;
use super::tiles::Tiles;
use crate::samegame::MAX_COLOURS;

/// Fewer cells than this fall into a board's shape by chance.
const FEWEST_TILES: usize = 9;

pub fn is_board(tiles: &Tiles, colours: &Colours) -> bool {
    let count = tiles.count();
    let kinds = colours.kinds.len();
    let doubtful = colours.doubtful.iter().filter(|&&doubtful| doubtful).count();
    let doubtful = doubtful.saturating_sub(colours.highlighted);
    let unexplained = tiles.classes.iter().filter(|&&class| class == CellClass::Other).count();
    let is_monochrome = tiles.is_monochrome();
    count >= FEWEST_TILES
        && (0.58..1.72).contains(&(tiles.pitch()[0] / tiles.pitch()[1]))
        && tiles.size.iter().all(|&side| side >= 2)
        && (2..=MAX_COLOURS.min(count * 2 / 5)).contains(&kinds)
        && 4 * doubtful <= count
        && 5 * unexplained <= count
        && tiles.contrast > 2.0 * NOISE
        && (tiles.clutter < 0.6 || !is_monochrome && count >= 30 && doubtful == 0)
        && !(is_monochrome && is_print(tiles, colours))
        && is_mixed(tiles, colours)
        && !is_pattern(tiles, colours)
        && !repeats_rows(tiles, colours)
}

/// Whether cells without colour are more likely a table, a code or another puzzle than symbols.
fn is_print(tiles: &Tiles, colours: &Colours) -> bool {
    let (count, kinds) = (tiles.count(), &colours.kinds);
    let common = Vec::from_iter(kinds.iter().filter(|kind| 12 * kind.members.len() > count));
    let is_two_tone =
        common.len() <= 2 && common.iter().all(|kind| kind.look.texture() < 0.2 * tiles.contrast);
    let is_margin = |kind: &Kind| {
        let is_outer = |&tile: &usize| [0, tiles.size[1] - 1].contains(&tiles.places[tile][1]);
        kind.members.len() >= tiles.size[0] && kind.members.iter().all(is_outer)
    };
    count < 5 * kinds.len()
        || kinds.len() > 6
        || tiles.bareness > 0.5
        || is_two_tone
        || kinds.iter().any(is_margin)
}

/// Whether many rows repeat earlier ones, as in wallpaper. Short rows may by chance.
fn repeats_rows(tiles: &Tiles, colours: &Colours) -> bool {
    let mut rows = vec![Vec::new(); tiles.size[1]];
    for (&[_, row], &label) in tiles.places.iter().zip(&colours.labels) {
        rows[row].push(label);
    }
    rows.retain(|row| row.len() >= 2);
    let repeats = (0..rows.len()).filter(|&at| rows[..at].contains(&rows[at])).count();
    let least_share = if tiles.size[0] >= 8 { 0.4 } else { 0.7 };
    rows.len() >= 6 && repeats as f32 > least_share * rows.len() as f32
}

/// Whether the colours are neither in patches or stripes, nor kept apart as in Sudoku.
fn is_mixed(tiles: &Tiles, colours: &Colours) -> bool {
    let pairs = tiles.all_pairs().count();
    let alike = tiles.all_pairs().filter(|&[a, b]| colours.labels[a] == colours.labels[b]).count();
    let is_full = tiles.count() == tiles.size[0] * tiles.size[1];
    let varies = |axis| tiles.pairs(axis).any(|[a, b]| colours.labels[a] != colours.labels[b]);
    // A finished game has no groups left, but it is not full either.
    5 * alike <= 4 * pairs && (alike > 0 || !is_full) && varies(0) && varies(1)
}

/// Whether cells can be foretold from their neighbours. So they can on a chessboard, and when the
/// lattice is too fine and cuts each tile into pieces.
fn is_pattern(tiles: &Tiles, colours: &Colours) -> bool {
    let [across, down] = [0, 1].map(|axis| {
        let cuts = [(2, 0), (2, 1), (3, 0), (3, 1), (3, 2)].map(|(period, phase)| {
            let pairs = tiles.pairs(axis).filter(|&[a, _]| tiles.places[a][axis] % period == phase);
            bits_foretold(&Vec::from_iter(pairs), colours)
        });
        cuts.into_iter().fold(0.0, f32::max)
    });
    across.min(down) > 10.0 || across.max(down) > 28.0
}

/// How much luck it would take for the second tile of each pair to follow from the first as it
/// does here, in bits. Nothing, unless it nearly always follows.
fn bits_foretold(pairs: &[[usize; 2]], colours: &Colours) -> f32 {
    let kinds = colours.kinds.len();
    let mut followers = vec![0_usize; kinds * kinds];
    for &[a, b] in pairs {
        followers[colours.labels[a] * kinds + colours.labels[b]] += 1;
    }
    let (mut hits, mut bits) = (0, 0.0);
    for counts in followers.chunks(kinds) {
        let commonest = counts.iter().zip(&colours.kinds).max_by_key(|&(count, _)| count);
        let Some((&count, kind)) = commonest else { continue };
        hits += count;
        // The first follower is free: it only sets the rule.
        let surprise = (colours.labels.len() as f32 / kind.members.len() as f32).log2();
        bits += count.saturating_sub(1) as f32 * surprise;
    }
    let misses = pairs.len() - hits;
    if 8 * misses <= hits { bits - 4.0 * misses as f32 } else { 0.0 }
}
