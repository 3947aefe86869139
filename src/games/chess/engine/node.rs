//! Whether a position's moves need searching at all.

use super::moves::Prospects;
use super::tree::{Node, Tree};
use super::tuning::{TRUSTED_HALFMOVES, UNKNOWN_NODE_DEPTH, null_move, razoring, surplus};
use crate::games::chess::{Position, Sliders};
use crate::rules::Position as _;
use crate::search::{Entry, MAX_PLY, Score};

impl<S: Sliders> Tree<'_, S> {
    /// The value of a position if it lies inside the node's window, and otherwise a bound on it.
    #[inline(always)]
    pub fn search(&mut self, position: &Position, mut node: Node) -> Option<Score> {
        // A check is answered for free, unless the line is far too long already.
        if position.is_check() && node.excluded.is_none() && self.may_extend(node) {
            node.depth = node.depth.max(0) + 1;
        }
        if node.depth <= 0 {
            return self.quiesce(position, node, 0);
        }
        self.sliders.run(
            #[inline(always)]
            move || self.visit(position, node),
        )
    }

    #[inline(always)]
    pub fn may_extend(&self, node: Node) -> bool {
        node.ply.cast_signed() < 2 * self.root_depth
    }

    #[inline(always)]
    fn visit(&mut self, position: &Position, mut node: Node) -> Option<Score> {
        self.budget.spend()?;
        if let Some(score) = self.settled_by_rule(position, &mut node) {
            return Some(score);
        }
        let entry = if node.excluded.is_none() {
            self.table.probe(position.hash(), node.ply)
        } else {
            None
        };
        if !node.is_principal
            && position.setup().halfmove_clock < TRUSTED_HALFMOVES
            && let Some(score) = entry
                .and_then(|entry| entry.cutoff(node.depth.cast_unsigned(), node.alpha, node.beta))
        {
            return Some(score);
        }

        let prospects = self.prospects(position, node, entry);
        if let Some(evaluation) =
            prospects.evaluation.filter(|_| !node.is_principal && node.excluded.is_none())
        {
            let estimate = entry.map_or(evaluation, |entry| entry.refine(evaluation));
            if let Some(score) =
                self.settled_by_estimate(position, node, estimate, prospects.is_improving)?
            {
                return Some(score);
            }
        }
        if prospects.table_move.is_none()
            && node.excluded.is_none()
            && node.depth >= UNKNOWN_NODE_DEPTH
            && (node.is_principal || node.expects_cut)
        {
            node.depth -= 1;
        }
        self.search_moves(position, node, prospects)
    }

    /// Draws, the end of the stack, and mates that couldn't beat one already found.
    #[inline(always)]
    pub fn settled_by_rule(&mut self, position: &Position, node: &mut Node) -> Option<Score> {
        if node.is_principal {
            self.frame(node.ply).line.clear();
        }
        if self.path.is_draw(position, node.ply) {
            return Some(Score::DRAW);
        }
        if node.ply >= MAX_PLY {
            return Some(self.judge(position));
        }
        // The window stays a point wider than the quickest mate, so that its line is still found.
        node.alpha = node.alpha.max(Score::loss_in(node.ply) - i32::from(node.is_principal));
        node.beta = node.beta.min(Score::win_in(node.ply + 1) + i32::from(node.is_principal));
        (node.alpha >= node.beta).then_some(node.alpha)
    }

    #[inline(always)]
    fn prospects(&mut self, position: &Position, node: Node, entry: Option<Entry>) -> Prospects {
        if node.excluded.is_none() {
            self.frame(node.ply).evaluation =
                if position.is_check() { None } else { Some(self.judge(position)) };
            self.frame(node.ply + 1).killer = None;
        }
        let evaluation = self.frame(node.ply).evaluation;
        let earlier = self.before(node.ply, 2).evaluation.or(self.before(node.ply, 4).evaluation);
        let table_move = match entry {
            Some(entry) => position.legal_move(self.sliders, entry.best),
            None => None,
        };
        Prospects { entry, table_move, evaluation, is_improving: evaluation > earlier }
    }

    /// The three ways in which a position is too far from the window to need its moves searched.
    /// The inner `None` says that it is not.
    #[inline(always)]
    fn settled_by_estimate(
        &mut self,
        position: &Position,
        node: Node,
        estimate: Score,
        is_improving: bool,
    ) -> Option<Option<Score>> {
        if node.beta.is_decisive() || estimate.is_decisive() || node.ply < self.first_guessing_ply {
            return Some(None);
        }
        let margin = surplus::MARGIN_PER_PLY * (node.depth - i32::from(is_improving));
        if node.depth <= surplus::DEEPEST && estimate - margin >= node.beta {
            return Some(Some(Score(i32::midpoint(estimate.0, node.beta.0))));
        }
        if node.depth <= razoring::DEEPEST
            && estimate + razoring::MARGIN_PER_PLY * node.depth <= node.alpha
        {
            let score = self.quiesce(position, node, 0)?;
            if score <= node.alpha {
                return Some(Some(score));
            }
        }
        // With only pawns to move, having to move is too often what loses.
        let may_pass = self.before(node.ply, 1).arrival.is_some()
            && !position.board().officers(position.turn()).is_empty();
        if may_pass && node.depth >= null_move::FIRST_DEPTH && estimate >= node.beta {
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
        let for_surplus = ((estimate.0 - node.beta.0) / null_move::SURPLUS_PER_PLY)
            .min(null_move::MOST_SURPLUS_PLIES);
        let depth =
            node.depth - null_move::REDUCTION - node.depth / null_move::DEPTH_PER_PLY - for_surplus;
        self.descend(node.ply, None, &next);
        let mut score = -self.search(&next, node.child(depth))?;
        let has_several = position.board().officers(position.turn()).has_several();
        let verified_depth = if has_several {
            null_move::VERIFIED_DEPTH
        } else {
            null_move::LONE_PIECE_VERIFIED_DEPTH
        };
        if score >= node.beta && node.depth >= verified_depth {
            let depth = depth.max(null_move::LEAST_VERIFICATION);
            let before = std::mem::replace(
                &mut self.first_guessing_ply,
                node.ply + null_move::LEAST_VERIFICATION.cast_unsigned(),
            );
            let verified = self.search(position, Node { depth, expects_cut: false, ..node });
            (self.first_guessing_ply, score) = (before, score.min(verified?));
        }
        // A mate that needs a null move is no mate.
        Some((score >= node.beta).then_some(if score.is_decisive() { node.beta } else { score }))
    }
}
