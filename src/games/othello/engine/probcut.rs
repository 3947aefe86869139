//! ProbCut: a shallow search whose score is far enough outside the window replaces the deep one.

use super::evaluation::WIPEOUT;
use super::tree::{Node, Tree};
use super::tuning::probcut::{CONFIDENCE, MIN_DEPTH, deviation, shallow_depth};
use crate::games::othello::Flipper;
use crate::search::Score;

/// How much ProbCut may prune, from the most to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selectivity {
    High,
    Medium,
    Low,
    /// ProbCut is off.
    Off,
}

impl Selectivity {
    pub const COUNT: u32 = Self::Off as u32 + 1;
}

impl<F: Flipper> Tree<'_, F> {
    /// The bound that a null-window search would probably give, if that is clear, and otherwise an
    /// inner `None`.
    #[inline(always)]
    pub fn probcut(&mut self, node: Node) -> Option<Option<Score>> {
        let Some(confidence) =
            CONFIDENCE.get(node.selectivity as usize).filter(|_| node.depth >= MIN_DEPTH)
        else {
            return Some(None);
        };
        let step = node.step();
        let low = Score(node.alpha.0.div_euclid(step) * step);
        let (high, middle) = (low + step, low + step / 2);

        let depth = shallow_depth(node.depth);
        let margin =
            (confidence * deviation(node.board.empties().count(), depth, node.depth)) as i32;
        // The static evaluation decides whether to test for a fail high or a fail low.
        let (shallow, static_eval) =
            (Node { depth, ..node }, self.static_eval(node.board, node.moves));
        // Bounds beyond a wipeout are not tested, so that ProbCut never claims one.
        if static_eval >= middle
            && middle + margin < WIPEOUT
            && self.value(shallow.null_window(middle + margin))? >= middle + margin
        {
            return Some(Some(high));
        }
        if static_eval < middle
            && middle - margin > -WIPEOUT
            && self.value(shallow.null_window(middle - margin))? < middle - margin
        {
            return Some(Some(low));
        }
        Some(None)
    }
}
