//! Makes training samples: a beam plays a board, and what it found is backed up its tree.

use std::collections::HashMap;

use crate::samegame::Variant;
use crate::samegame::search::beam::bucket::{Bucket, Candidate, Sieve};
use crate::samegame::search::packed::{Column, Position};
use crate::samegame::search::value::{Child, Evaluator, end_value};

const WIDTH: usize = 64;
/// How many of a bucket may stand on the same two bottom rows.
const MOST_ALIKE: u32 = 2;
/// The weight, in hundredths, of what the beam found below a move against the move's estimate.
const TRUST: i64 = 70;

/// A position, and the points that it should be expected to bring.
pub struct Sample<C> {
    pub position: Position<C>,
    pub rules: Variant,
    pub value: i32,
}

struct Node<C> {
    position: Position<C>,
    points: i32,
    children: Vec<Child>,
}

/// Plays one board, and returns a sample for every position that the beam kept.
pub fn play<C: Column>(
    evaluator: &mut Evaluator<C>,
    start: Position<C>,
    rules: Variant,
    reach: usize,
) -> Vec<Sample<C>> {
    evaluator.set_rules(rules);
    let mut buckets: Vec<_> = (0..start.tiles()).map(|_| Bucket::new()).collect();
    let mut sieve = Sieve::new(|by_footing, _| (by_footing <= MOST_ALIKE).then_some(0));
    let mut nodes = vec![Node { position: start, points: 0, children: Vec::new() }];
    let mut by_hash = HashMap::new();
    let mut expanded = 0;
    loop {
        for (parent, node) in nodes.iter_mut().enumerate().skip(expanded) {
            node.children = evaluator.children(&node.position, reach).to_vec();
            for &child in &node.children {
                let candidate = Candidate { rank: node.points + child.value, child, parent };
                buckets[usize::from(node.position.tiles() - child.size)]
                    .push(candidate, WIDTH, &mut sieve);
            }
        }
        expanded = nodes.len();
        let Some(bucket) = buckets.pop() else { break };
        for Candidate { child, parent, .. } in bucket.into_best(WIDTH, &mut sieve) {
            let mut position = nodes[parent].position.clone();
            let points = nodes[parent].points + rules.points(position.play(child.cell).into());
            by_hash.insert((position.tiles(), child.hash), nodes.len());
            nodes.push(Node { position, points, children: Vec::new() });
        }
    }

    let mut values = vec![0; nodes.len()];
    for (index, Node { position, children, .. }) in nodes.iter().enumerate().rev() {
        let worth = |child: &Child| {
            let kept = by_hash.get(&(position.tiles() - child.size, child.hash));
            let found =
                kept.map_or(child.value, |&kept| rules.points(child.size.into()) + values[kept]);
            child.value + (i64::from(found - child.value) * TRUST / 100) as i32
        };
        let best = children.iter().map(worth).max();
        values[index] = best.unwrap_or_else(|| end_value(rules, position.counts()));
    }
    let unfinished = nodes.into_iter().zip(values).filter(|(node, _)| node.position.tiles() > 0);
    unfinished.map(|(node, value)| Sample { position: node.position, rules, value }).collect()
}
