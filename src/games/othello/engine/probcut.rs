//! Selective search: a shallow search that is far enough outside the window stands for the deep one.

use super::evaluation::WIPEOUT;
use super::tree::{Node, Tree};
use super::tuning::probcut::{CONFIDENCE, FIRST_DEPTH, deviation, shallow_depth};
use crate::games::othello::Flipper;
use crate::search::Score;

/// How much a search may leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Rough,
    Fair,
    Firm,
    /// Nothing is left out.
    Proof,
}

impl Certainty {
    pub const COUNT: u32 = Self::Proof as u32 + 1;
}

impl<F: Flipper> Tree<'_, F> {
    /// The bound that a null-window search would probably give, if that is clear, and otherwise an
    /// inner `None`.
    #[inline(always)]
    pub fn probcut(&mut self, node: Node) -> Option<Option<Score>> {
        let Some(confidence) =
            CONFIDENCE.get(node.certainty as usize).filter(|_| node.depth >= FIRST_DEPTH)
        else {
            return Some(None);
        };
        let step = node.step();
        let low = Score(node.alpha.0.div_euclid(step) * step);
        let (high, middle) = (low + step, low + step / 2);

        let depth = shallow_depth(node.depth);
        let margin =
            (confidence * deviation(node.board.empties().count(), depth, node.depth)) as i32;
        // The static value says which of the two is worth trying.
        let (shallow, standing) = (Node { depth, ..node }, self.judge(node.board, node.moves));
        // A bar beyond a wipeout is never reached, so no cut claims one.
        if standing >= middle
            && middle + margin < WIPEOUT
            && self.value(shallow.reaching(middle + margin))? >= middle + margin
        {
            return Some(Some(high));
        }
        if standing < middle
            && middle - margin > -WIPEOUT
            && self.value(shallow.reaching(middle - margin))? < middle - margin
        {
            return Some(Some(low));
        }
        Some(None)
    }
}
