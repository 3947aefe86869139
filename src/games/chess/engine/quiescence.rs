//! Quiescence search: resolves captures at the leaves, so that no position is evaluated in the
//! middle of an exchange.

use super::history::{Context, PieceTo};
use super::picker::MovePicker;
use super::see::material_gain;
use super::tree::{Node, Tree};
use super::tuning::quiescence::{
    DELTA_MARGIN, EVEN_TRADE_MARGIN, MAX_ANY_CAPTURE_PLIES, MAX_ANY_CAPTURES,
};
use crate::games::chess::{Bitboard, Move, Position, Sliders};
use crate::rules::Position as _;
use crate::search::{Bound, Entry, Score};

impl<S: Sliders> Tree<'_, S> {
    /// The value of a position `quiescence_ply` plies past the end of the full search.
    #[inline(always)]
    pub fn quiesce(
        &mut self,
        position: &Position,
        node: Node,
        quiescence_ply: u32,
    ) -> Option<Score> {
        self.sliders.run(
            #[inline(always)]
            move || self.quiescence_node(position, node, quiescence_ply),
        )
    }

    #[inline(always)]
    fn quiescence_node(
        &mut self,
        position: &Position,
        mut node: Node,
        quiescence_ply: u32,
    ) -> Option<Score> {
        self.budget.spend()?;
        if let Some(score) = self.terminal_score(position, &mut node) {
            return Some(score);
        }
        let entry = self.evaluate_and_probe(position, node.ply);
        if !node.is_pv
            && let Some(score) = entry.and_then(|entry| entry.cutoff(0, node.alpha, node.beta))
        {
            return Some(score);
        }

        if self.misjudgement.skips_tactics(position.hash()) && position.count_moves() > 0 {
            return Some(self.static_eval(position, node.ply));
        }

        // Stand pat: when not in check, the mover may decline every capture.
        let is_check = position.is_check();
        let stand_pat = match self.frame(node.ply).evaluation {
            None => Score::loss_in(node.ply),
            // Stalemate is too rare to look for while the mover has more than a king.
            Some(_) if is_bare(position) && position.count_moves() == 0 => Score::DRAW,
            Some(evaluation) => evaluation,
        };
        let mut best = entry
            .filter(|entry| !is_check && !self.is_proven(entry.score))
            .map_or(stand_pat, |entry| entry.refine(stand_pat));
        if best >= node.beta {
            return Some(self.towards_beta(best, node.beta, 1));
        }

        // Threats are not worth finding for the few quiet moves that are ordered here.
        let context = Context { previous: self.previous_moves(node.ply), threats: Bitboard::EMPTY };
        let mut any_captures =
            if quiescence_ply < self.any_capture_plies() { MAX_ANY_CAPTURES } else { 0 };
        let needs_material = stand_pat + EVEN_TRADE_MARGIN.get() <= node.alpha;
        let mut picker = if is_check {
            MovePicker::new(None, None)
        } else {
            MovePicker::good_captures_only(needs_material.into())
        };
        let mut best_move = None;
        node.alpha = node.alpha.max(best);
        while let Some(mv) = picker.next(self.sliders, position, self.history, &context) {
            if !is_check {
                let optimistic_score = stand_pat + material_gain(position, mv) + DELTA_MARGIN.get();
                if optimistic_score <= node.alpha {
                    best = best.max(optimistic_score);
                    continue;
                }
                if any_captures == 0 && context.previous[0].square() != Some(mv.to()) {
                    continue;
                }
                any_captures = any_captures.saturating_sub(1);
            }
            let next = position.play(mv);
            self.push_move(node.ply, PieceTo::of(position, mv), &next);
            let score = -self.quiesce(&next, node.child(0), quiescence_ply + 1)?;
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_move) = (score, Some(mv));
                if node.is_pv {
                    self.update_pv(node.ply, mv);
                }
            }
            if score >= node.beta {
                break;
            }
            // One way out of check is enough to show that it isn't mate.
            if best >= -Score::MAX_ESTIMATE {
                picker.skip_quiet_moves();
            }
        }
        let bound = if best >= node.beta { Bound::Lower } else { Bound::Upper };
        self.store(
            position,
            node.ply,
            Entry {
                best: best_move.map_or(Entry::NO_MOVE, Move::bits),
                score: best,
                depth: 0,
                bound,
                was_pv: entry.is_some_and(|entry| entry.was_pv),
            },
        );
        Some(best)
    }

    /// For how many plies any capture is searched, before only recaptures are. A weak level sees
    /// only the exchanges that its own moves begin.
    #[inline(always)]
    fn any_capture_plies(&self) -> u32 {
        if self.misjudgement.max_noise == 0 {
            MAX_ANY_CAPTURE_PLIES
        } else {
            MAX_ANY_CAPTURE_PLIES.min(2 * (self.root_depth.cast_unsigned() - 1))
        }
    }
}

#[inline(always)]
fn is_bare(position: &Position) -> bool {
    !position.board().side(position.turn()).has_several()
}
