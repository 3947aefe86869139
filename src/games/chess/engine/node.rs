//! What happens at a node before its move loop: draws, hash cutoffs and forward pruning.

use super::moves::NodeInfo;
use super::tree::{Node, Tree};
use super::tuning::{
    HASH_CUTOFF_HALFMOVE_LIMIT, IIR_MIN_DEPTH, null_move, razoring, reverse_futility,
};
use crate::games::chess::{Position, Sliders};
use crate::rules::Position as _;
use crate::search::{Entry, MAX_PLY, Score};

impl<S: Sliders> Tree<'_, S> {
    /// The value of a position if it lies inside the node's window, and otherwise a bound on it.
    #[inline(always)]
    pub fn search(&mut self, position: &Position, node: Node) -> Option<Score> {
        if let Some(syzygy) = self.syzygy
            && position.setup().halfmove_clock == 0
            && node.excluded.is_none()
            && syzygy.covers(position)
        {
            return self.search_ending(syzygy, position, node);
        }
        self.search_without_tables(position, node)
    }

    /// The same, without looking this position up in the endgame tables.
    #[inline(always)]
    pub fn search_without_tables(&mut self, position: &Position, mut node: Node) -> Option<Score> {
        // Check extension, unless the line is already too long.
        if position.is_check() && node.excluded.is_none() && self.may_extend(node) {
            node.depth = node.depth.max(0) + 1;
        }
        if node.depth <= 0 {
            return self.quiesce(position, node, 0);
        }
        self.sliders.run(
            #[inline(always)]
            move || self.search_node(position, node),
        )
    }

    #[inline(always)]
    pub fn may_extend(&self, node: Node) -> bool {
        node.ply.cast_signed() < 2 * self.root_depth
    }

    #[inline(always)]
    fn search_node(&mut self, position: &Position, mut node: Node) -> Option<Score> {
        self.budget.spend()?;
        if let Some(score) = self.terminal_score(position, &mut node) {
            return Some(score);
        }
        let entry = if node.excluded.is_none() { self.probe(position, node.ply) } else { None };
        if !node.is_pv
            && position.setup().halfmove_clock < HASH_CUTOFF_HALFMOVE_LIMIT
            && let Some(score) = entry
                .and_then(|entry| entry.cutoff(node.depth.cast_unsigned(), node.alpha, node.beta))
        {
            return Some(score);
        }

        let info = self.node_info(position, node, entry);
        if let Some(evaluation) = info.evaluation.filter(|_| !node.is_pv && node.excluded.is_none())
        {
            let estimate = entry.map_or(evaluation, |entry| entry.refine(evaluation));
            if let Some(score) = self.forward_prune(position, node, estimate, info.is_improving)? {
                return Some(score);
            }
        }
        // Internal iterative reduction.
        if info.hash_move.is_none()
            && node.excluded.is_none()
            && node.depth >= IIR_MIN_DEPTH
            && (node.is_pv || node.is_cut_node)
        {
            node.depth -= 1;
        }
        self.search_moves(position, node, info)
    }

    /// The score if the node is a draw, is at the maximum ply, or is cut by mate distance pruning.
    #[inline(always)]
    pub fn terminal_score(&mut self, position: &Position, node: &mut Node) -> Option<Score> {
        if node.is_pv {
            self.frame(node.ply).line.clear();
        }
        if self.hash_history.is_draw(position, node.ply) {
            return Some(Score::DRAW);
        }
        if node.ply >= MAX_PLY {
            return Some(self.static_eval(position));
        }
        // The window stays a point wider than the quickest mate, so that its line is still found.
        node.alpha = node.alpha.max(Score::loss_in(node.ply) - i32::from(node.is_pv));
        node.beta = node.beta.min(Score::win_in(node.ply + 1) + i32::from(node.is_pv));
        (node.alpha >= node.beta).then_some(node.alpha)
    }

    #[inline(always)]
    fn node_info(&mut self, position: &Position, node: Node, entry: Option<Entry>) -> NodeInfo {
        if node.excluded.is_none() {
            self.frame(node.ply).evaluation =
                if position.is_check() { None } else { Some(self.static_eval(position)) };
            self.frame(node.ply + 1).killer = None;
        }
        let evaluation = self.frame(node.ply).evaluation;
        let earlier = self
            .earlier_frame(node.ply, 2)
            .evaluation
            .or(self.earlier_frame(node.ply, 4).evaluation);
        let hash_move = match entry {
            Some(entry) => position.legal_move(self.sliders, entry.best),
            None => None,
        };
        NodeInfo { entry, hash_move, evaluation, is_improving: evaluation > earlier }
    }

    /// Reverse futility pruning, razoring and null move pruning. The inner `None` means that none
    /// of them applies.
    #[inline(always)]
    fn forward_prune(
        &mut self,
        position: &Position,
        node: Node,
        estimate: Score,
        is_improving: bool,
    ) -> Option<Option<Score>> {
        if self.is_proven(node.beta) || self.is_proven(estimate) || node.ply < self.min_pruning_ply
        {
            return Some(None);
        }
        let margin = reverse_futility::MARGIN_PER_PLY * (node.depth - i32::from(is_improving));
        if node.depth <= reverse_futility::MAX_DEPTH && estimate - margin >= node.beta {
            return Some(Some(Score(i32::midpoint(estimate.0, node.beta.0))));
        }
        if node.depth <= razoring::MAX_DEPTH
            && estimate + razoring::MARGIN_PER_PLY * node.depth <= node.alpha
        {
            let score = self.quiesce(position, node, 0)?;
            if score <= node.alpha {
                return Some(Some(score));
            }
        }
        // There is no null move with only pawns left, because zugzwang is common there.
        let may_pass = self.earlier_frame(node.ply, 1).piece_to.is_some()
            && !position.board().non_pawn_pieces(position.turn()).is_empty();
        if may_pass && node.depth >= null_move::MIN_DEPTH && estimate >= node.beta {
            return self.try_null_move(position, node, estimate);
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
        let extra_reduction = ((estimate.0 - node.beta.0) / null_move::EVAL_MARGIN_PER_PLY)
            .min(null_move::MAX_EVAL_REDUCTION);
        let depth = node.depth
            - null_move::REDUCTION
            - node.depth / null_move::DEPTH_PER_PLY
            - extra_reduction;
        self.push_move(node.ply, None, &next);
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
}
