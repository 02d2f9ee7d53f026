//! `auto`: beams, with exact search beside them where a proof is within reach.

use super::beam::Beams;
use super::depth_first::DepthFirst;
use super::packed::Column;
use super::record::{Record, Strategy};
use super::settings::Share;
use crate::samegame::Game;

/// Past this many tiles a proof is too unlikely to be worth any time.
const MOST_TILES_TO_PROVE: usize = 81;
/// Each new best game has this many last moves searched exactly, for at most so many nodes.
const ENDGAME_MOVES: usize = 10;
const ENDGAME_NODES: u64 = 3000;

pub struct Auto<C> {
    beams: Beams<C>,
    /// The search for a proof, and the nodes that it has had.
    proof: Option<(DepthFirst<C>, u64)>,
    /// The search of the best game's ending, and the node at which it is given up.
    endgame: Option<(DepthFirst<C>, u64)>,
    polished_score: i32,
    share: Share,
}

impl<C: Column> Auto<C> {
    pub fn new(start: &Game, beams: impl FnOnce(Share) -> Beams<C>, share: Share) -> Self {
        // One worker's proof serves them all. The others' games raise the score it has to beat.
        let proves = share.worker == 0 && start.board().tiles() <= MOST_TILES_TO_PROVE;
        let share = Share { bytes: if proves { share.bytes / 2 } else { share.bytes }, ..share };
        Self {
            beams: beams(share),
            proof: proves.then(|| (DepthFirst::exact(start, share), 0)),
            endgame: None,
            polished_score: i32::MIN,
            share: Share { bytes: share.bytes / 16, ..share },
        }
    }
}

impl<C: Column> Strategy for Auto<C> {
    fn advance(&mut self, record: &mut Record) -> bool {
        if let Some((search, last_node)) = &mut self.endgame {
            if !search.advance(record) || record.nodes > *last_node {
                self.endgame = None;
            }
        } else if let Some((search, nodes)) = &mut self.proof
            && *nodes < record.nodes / 4 * 3
        {
            let before = record.nodes;
            search.advance(record);
            *nodes += record.nodes - before;
        } else {
            self.beams.advance(record);
            if self.beams.is_between_runs() && record.score() > self.polished_score {
                self.polished_score = record.score();
                let late =
                    record.best_after(record.best().moves().len().saturating_sub(ENDGAME_MOVES));
                self.endgame =
                    Some((DepthFirst::exact(&late, self.share), record.nodes + ENDGAME_NODES));
            }
        }
        true
    }
}
