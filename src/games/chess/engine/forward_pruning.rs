//! Forward pruning: the ways to skip a position that is very likely outside its window.
//!
//! Each gives the position's score, or an inner `None` if it doesn't apply.

use super::history::{Context, PieceTo};
use super::moves::NodeInfo;
use super::picker::MovePicker;
use super::tree::{Node, Tree};
use super::tuning::{null_move, probcut, razoring, reverse_futility};
use crate::games::chess::{Bitboard, Position, Sliders};
use crate::rules::Position as _;
use crate::search::{Bound, Entry, Score};

impl<S: Sliders> Tree<'_, S> {
    /// Tries reverse futility pruning, razoring, null move pruning and ProbCut, the cheapest first.
    #[inline(always)]
    pub fn forward_prune(
        &mut self,
        position: &Position,
        node: Node,
        info: NodeInfo,
        evaluation: Score,
    ) -> Option<Option<Score>> {
        let estimate = info.entry.map_or(evaluation, |entry| entry.refine(evaluation));
        if self.is_proven(node.beta) || self.is_proven(estimate) || node.ply < self.min_pruning_ply
        {
            return Some(None);
        }
        let margin = reverse_futility::MARGIN_PER_PLY.get() * node.depth
            - reverse_futility::IMPROVING_DISCOUNT.get() * i32::from(info.is_improving);
        if node.depth <= reverse_futility::MAX_DEPTH
            && !self.frame(node.ply).was_pv
            && estimate - margin.max(reverse_futility::MIN_MARGIN.get()) >= node.beta
        {
            return Some(Some(self.towards_beta(estimate, node.beta, 1)));
        }
        if node.depth <= razoring::MAX_DEPTH
            && estimate + razoring::MARGIN_PER_PLY.get() * node.depth <= node.alpha
        {
            let score = self.quiesce(position, node, 0)?;
            if score <= node.alpha {
                return Some(Some(score));
            }
        }
        // There is no null move with only pawns left, because zugzwang is common there.
        let may_pass = self.earlier_frame(node.ply, 1).piece_to != PieceTo::NONE
            && !position.board().non_pawn_pieces(position.turn()).is_empty();
        let margin = null_move::MARGIN.get() - null_move::DISCOUNT_PER_PLY.get() * node.depth;
        if may_pass
            && node.depth >= null_move::MIN_DEPTH
            && estimate.min(evaluation - margin) >= node.beta
            && let Some(score) = self.try_null_move(position, node, estimate)?
        {
            return Some(Some(score));
        }
        if node.depth >= probcut::MIN_DEPTH {
            return self.try_probcut(position, node, info.entry, evaluation);
        }
        Some(None)
    }

    #[inline(always)]
    fn try_null_move(
        &mut self,
        position: &Position,
        node: Node,
        estimate: Score,
    ) -> Option<Option<Score>> {
        let Some(next) = position.play_null() else { return Some(None) };
        let extra_reduction = ((estimate.0 - node.beta.0) / null_move::EVAL_MARGIN_PER_PLY.get())
            .min(null_move::MAX_EVAL_REDUCTION);
        let depth = node.depth
            - null_move::REDUCTION
            - node.depth / null_move::DEPTH_PER_PLY
            - extra_reduction;
        self.push_move(node.ply, PieceTo::NONE, &next);
        let mut score = -self.search(&next, node.child(depth))?;
        let has_several = position.board().non_pawn_pieces(position.turn()).has_several();
        let verified_depth = if has_several {
            null_move::VERIFIED_DEPTH
        } else {
            null_move::LONE_PIECE_VERIFIED_DEPTH
        };
        if score >= node.beta && node.depth >= verified_depth {
            let depth = depth.max(null_move::MIN_VERIFICATION_DEPTH);
            let before = std::mem::replace(
                &mut self.min_pruning_ply,
                node.ply + null_move::MIN_VERIFICATION_DEPTH.cast_unsigned(),
            );
            let verified = self.search(position, Node { depth, is_cut_node: false, ..node });
            (self.min_pruning_ply, score) = (before, score.min(verified?));
        }
        // A mate score after a null move is not proven, so beta is returned instead.
        Some((score >= node.beta).then_some(if self.is_proven(score) { node.beta } else { score }))
    }

    #[inline(always)]
    fn try_probcut(
        &mut self,
        position: &Position,
        node: Node,
        entry: Option<Entry>,
        evaluation: Score,
    ) -> Option<Option<Score>> {
        let beta = node.beta + probcut::MARGIN.get();
        if self.is_proven(beta) || entry.is_some_and(|entry| entry.score < beta) {
            return Some(None);
        }
        let depth = node.depth - probcut::REDUCTION;
        let child = node.null_window(beta).child(depth);
        let context = Context { previous: self.previous_moves(node.ply), threats: Bitboard::EMPTY };
        let mut picker = MovePicker::good_captures_only(beta.0 - evaluation.0);
        while let Some(mv) = picker.next(self.sliders, position, self.history, &context) {
            let next = self.play(position, node.ply, mv, &context);
            if -self.quiesce(&next, child, 0)? < beta {
                continue;
            }
            let score = -self.search(&next, child)?;
            if score >= beta {
                let (depth, was_pv) = (depth as u8 + 1, self.frame(node.ply).was_pv);
                let entry = Entry { best: mv.bits(), score, depth, bound: Bound::Lower, was_pv };
                self.store(position, node.ply, entry);
                return Some(Some(self.towards_beta(score, node.beta, 1)));
            }
        }
        Some(None)
    }
}
