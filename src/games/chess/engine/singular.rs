//! Singular extensions: the other moves are searched at half depth, to see whether the hash move is
//! much better than all of them.

use super::tree::{Node, Tree};
use super::tuning::singular::{
    DOUBLE_MARGIN, ENTRY_DEPTH_MARGIN, MARGIN_PER_16_PLIES, MAX_DOUBLE_EXTENSIONS, MIN_DEPTH,
    TRIPLE_MARGIN,
};
use crate::games::chess::{Move, Position, Sliders};
use crate::search::{Bound, Entry, Score};

pub enum Singularity {
    /// The plies to add to the hash move's depth. They are negative if another move will do as well.
    Extend(i32),
    /// Multi-cut: another move also reaches beta, so the node is pruned.
    MultiCut(Score),
}

impl<S: Sliders> Tree<'_, S> {
    #[inline(always)]
    pub fn singularity(
        &mut self,
        position: &Position,
        node: Node,
        mv: Move,
        entry: Entry,
    ) -> Option<Singularity> {
        let is_proven_good = entry.bound != Bound::Upper
            && i32::from(entry.depth) + ENTRY_DEPTH_MARGIN >= node.depth;
        if node.depth < MIN_DEPTH + i32::from(entry.was_pv)
            || !is_proven_good
            || self.is_proven(entry.score)
            || !self.may_extend(node)
        {
            return Some(Singularity::Extend(0));
        }
        let has_left_pv = entry.was_pv && !node.is_pv;
        let margin = (MARGIN_PER_16_PLIES.get() * node.depth / 16) << i32::from(has_left_pv);
        let singular_beta = entry.score - margin;
        let others = Node {
            depth: (node.depth - 1) / 2,
            excluded: Some(mv),
            ..node.null_window(singular_beta)
        };
        let score = self.search(position, others)?;
        Some(if score < singular_beta {
            let shortfall = singular_beta.0 - score.0;
            let is_double = !node.is_pv
                && node.double_extensions < MAX_DOUBLE_EXTENSIONS
                && shortfall > DOUBLE_MARGIN.get();
            let is_triple =
                is_double && !position.is_tactical(mv) && shortfall > TRIPLE_MARGIN.get();
            Singularity::Extend(1 + i32::from(is_double) + i32::from(is_triple))
        } else if score >= node.beta && !node.is_pv && !self.is_proven(score) {
            Singularity::MultiCut(score)
        } else {
            Singularity::Extend(-2 * i32::from(entry.score >= node.beta || node.is_cut_node))
        })
    }
}
