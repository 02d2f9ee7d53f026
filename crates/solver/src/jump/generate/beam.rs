//! Beam search for a long route, keeping those that leave the most jumps open.
//!
//! The routes form a tree over one [`Field`], which walks from tip to tip by lifting and laying
//! spots. Nothing is copied, so a step costs the same on any size of board.

use super::field::Field;
use crate::random::Random;

/// Routes that parted long ago make every walk long. Past this many links for each place in the
/// beam, only the best route goes on.
const LONGEST_WALK: usize = 100;

/// How hard to search.
#[derive(Clone, Copy)]
pub(super) struct Beam {
    /// The routes kept at each length.
    pub width: usize,
    /// The most that chance adds to the cost of a step. It is what makes seeds differ.
    pub noise: u64,
}

struct Link {
    spot: u32,
    parent: u32,
}

/// The end of a route.
#[derive(Clone, Copy)]
struct Tip {
    cost: u64,
    /// The same for any order of the same spots.
    hash: u64,
    spot: usize,
    parent: usize,
}

/// Continues a route from a spot that is not yet laid, for at most `most` spots, starting with
/// that one. The field is left as it was.
pub(super) fn continue_route(
    field: &mut Field,
    from: usize,
    Beam { width, noise }: Beam,
    most: usize,
    random: &mut Random,
) -> Vec<usize> {
    let salt = random.bits();
    let mut tree = Tree { links: vec![Link { spot: from as u32, parent: 0 }], at: 0 };
    let mut tips = vec![Tip { cost: 0, hash: 0, spot: from, parent: 0 }];
    let mut longer = Vec::new();
    for _ in 1..most {
        let mut walked = 0;
        for (parent, tip) in (tree.links.len() - tips.len()..).zip(&tips) {
            walked += tree.walk_to(parent, field);
            field.visit_onward(tip.spot, |spot, cost| {
                let luck = mix(salt ^ ((tip.spot as u64) << 32 | spot as u64)) % noise;
                let cost = tip.cost + u64::from(cost) + luck;
                longer.push(Tip { cost, hash: tip.hash ^ mix(spot as u64), spot, parent });
            });
        }
        if longer.is_empty() {
            break;
        }
        keep_best(&mut longer, if walked > LONGEST_WALK * width { 1 } else { width });
        let link = |tip: &Tip| Link { spot: tip.spot as u32, parent: tip.parent as u32 };
        tree.links.extend(longer.iter().map(link));
        tips.clear();
        tips.append(&mut longer);
    }
    tree.walk_to(0, field);
    tree.route_to(tree.links.len() - 1 - random.below(tips.len()))
}

/// Keeps the cheapest distinct tips, with siblings side by side so that walks between them are
/// short. Every key is a total order, so the outcome does not depend on how the sort works.
fn keep_best(tips: &mut Vec<Tip>, width: usize) {
    let sort = |tips: &mut Vec<Tip>, key: fn(&Tip) -> [u64; 4]| tips.sort_unstable_by_key(key);
    sort(tips, |tip| [tip.hash, tip.spot as u64, tip.cost, tip.parent as u64]);
    tips.dedup_by_key(|tip| (tip.hash, tip.spot));
    sort(tips, |tip| [tip.cost, tip.hash, tip.spot as u64, 0]);
    tips.truncate(width);
    sort(tips, |tip| [tip.parent as u64, tip.spot as u64, 0, 0]);
}

/// The finaliser of SplitMix64.
fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Every link comes after its parent.
struct Tree {
    links: Vec<Link>,
    /// The link whose ancestors are laid on the field.
    at: usize,
}

impl Tree {
    /// Returns the number of links walked.
    fn walk_to(&mut self, target: usize, field: &mut Field) -> usize {
        let (mut old, mut new, mut walked) = (self.at, target, 0);
        // Bans are counts, so the order of lifting and laying does not matter.
        while old != new {
            if old > new {
                old = self.links[old].parent as usize;
                field.lift(self.links[old].spot as usize);
            } else {
                new = self.links[new].parent as usize;
                field.lay(self.links[new].spot as usize);
            }
            walked += 1;
        }
        self.at = target;
        walked
    }

    fn route_to(&self, link: usize) -> Vec<usize> {
        let parent = |&link: &usize| (link > 0).then(|| self.links[link].parent as usize);
        let links = std::iter::successors(Some(link), parent);
        let mut route: Vec<_> = links.map(|link| self.links[link].spot as usize).collect();
        route.reverse();
        route
    }
}
