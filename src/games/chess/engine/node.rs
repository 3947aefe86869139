//! What happens at a node before its move loop: draws, hash cutoffs and its evaluation.

use super::moves::NodeInfo;
use super::tree::{Frame, Node, Tree};
use super::tuning::history::{BONUS_PER_GAINED_CENTIPAWN, MAX_GAIN_BONUS, TEMPO};
use super::tuning::{HASH_CUTOFF_HALFMOVE_LIMIT, IIR_MIN_DEPTH, hindsight};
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
        if position.is_check()
            && (node.depth <= 0 || self.favours_checks(node) || position.count_moves() == 1)
            && node.excluded.is_none()
            && self.may_extend(node)
        {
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
        let entry = if node.excluded.is_none() {
            self.evaluate_and_probe(position, node.ply)
        } else {
            None
        };
        if !node.is_pv
            && position.setup().halfmove_clock < HASH_CUTOFF_HALFMOVE_LIMIT
            && let Some(score) = entry
                .and_then(|entry| entry.cutoff(node.depth.cast_unsigned(), node.alpha, node.beta))
        {
            return Some(score);
        }

        let info = self.node_info(position, node, entry);
        if let Some(evaluation) = info.evaluation.filter(|_| node.excluded.is_none()) {
            node.depth += self.judge_last_move(node, evaluation);
            if !node.is_pv
                && let Some(score) = self.forward_prune(position, node, info, evaluation)?
            {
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
            return Some(self.static_eval(position, node.ply));
        }
        // The window stays a point wider than the quickest mate, so that its line is still found.
        node.alpha = node.alpha.max(Score::loss_in(node.ply) - i32::from(node.is_pv));
        node.beta = node.beta.min(Score::win_in(node.ply + 1) + i32::from(node.is_pv));
        (node.alpha >= node.beta).then_some(node.alpha)
    }

    /// Puts the static evaluation into the frame, and gives the transposition table's entry. The
    /// evaluation comes first, even though the entry may make it needless, because it takes about as
    /// long as the entry needs to arrive from memory.
    #[inline(always)]
    pub fn evaluate_and_probe(&mut self, position: &Position, ply: u32) -> Option<Entry> {
        self.frame(ply).evaluation =
            if position.is_check() { None } else { Some(self.static_eval(position, ply)) };
        self.probe(position, ply)
    }

    #[inline(always)]
    fn node_info(&mut self, position: &Position, node: Node, entry: Option<Entry>) -> NodeInfo {
        if node.excluded.is_none() {
            self.frame(node.ply).was_pv = node.is_pv || entry.is_some_and(|entry| entry.was_pv);
            self.frame(node.ply + 1).killer = None;
            self.frame(node.ply + 2).cutoffs = 0;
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

    /// Compares the evaluation with the one before the last move, to adjust that move's history and
    /// its reduction. Returns the plies to add to the depth.
    #[inline(always)]
    fn judge_last_move(&mut self, node: Node, evaluation: Score) -> i32 {
        let &Frame { evaluation: Some(before), quiet_key, reduction, .. } =
            self.earlier_frame(node.ply, 1)
        else {
            return 0;
        };
        let loss = before.0 + evaluation.0;
        if let Some(key) = quiet_key {
            let bonus = BONUS_PER_GAINED_CENTIPAWN.get() * (TEMPO.get() - loss);
            self.history.update_butterfly(key, bonus.clamp(-MAX_GAIN_BONUS, MAX_GAIN_BONUS));
        }
        i32::from(reduction >= hindsight::EXTENDED_REDUCTION && loss < 0)
            - i32::from(reduction > 0 && node.depth > 1 && loss > hindsight::LOSS.get())
    }

    /// A score that reaches beta is too high on average, the more so the shallower its search. This
    /// gives its mean with beta, in which it counts `weight` times.
    #[inline(always)]
    pub fn towards_beta(&self, score: Score, beta: Score, weight: i32) -> Score {
        if self.is_proven(score) || self.is_proven(beta) {
            return score;
        }
        beta + (score.0 - beta.0) * weight / (weight + 1)
    }
}
