//! Quiescence search: resolves captures at the leaves, so that no position is evaluated in the
//! middle of an exchange.

use super::history::PieceTo;
use super::picker::MovePicker;
use super::see::material_gain;
use super::tree::{Node, Tree};
use super::tuning::{MAX_ANY_CAPTURE_PLIES, futility};
use crate::games::chess::{Move, Position, Sliders};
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
        let entry = self.probe(position, node.ply);
        if !node.is_pv
            && let Some(score) = entry.and_then(|entry| entry.cutoff(0, node.alpha, node.beta))
        {
            return Some(score);
        }

        if self.misjudgement.skips_tactics(position.hash()) && position.count_moves() > 0 {
            return Some(self.static_eval(position));
        }

        // Stand pat: when not in check, the mover may decline every capture.
        let is_check = position.is_check();
        let stand_pat = if is_check { Score::loss_in(node.ply) } else { self.stand_pat(position) };
        let mut best = entry
            .filter(|entry| !is_check && !self.is_proven(entry.score))
            .map_or(stand_pat, |entry| entry.refine(stand_pat));
        if best >= node.beta {
            return Some(best);
        }

        let (mut best_move, previous_moves) = (None, self.previous_moves(node.ply));
        let only_square = if quiescence_ply < self.any_capture_plies() {
            None
        } else {
            previous_moves[0].map(PieceTo::square)
        };
        let mut picker =
            if is_check { MovePicker::new(None, None) } else { MovePicker::good_captures_only() };
        node.alpha = node.alpha.max(best);
        while let Some(mv) = picker.next(self.sliders, position, self.history, &previous_moves) {
            if !is_check {
                let optimistic_score =
                    stand_pat + material_gain(position, mv) + futility::DELTA_MARGIN;
                if optimistic_score <= node.alpha
                    || only_square.is_some_and(|square| square != mv.to())
                {
                    best = best.max(optimistic_score.min(node.alpha));
                    continue;
                }
            }
            let next = position.play(mv);
            self.table.prefetch(next.hash());
            self.push_move(node.ply, Some(PieceTo::of(position, mv)), &next);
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

    #[inline(always)]
    fn stand_pat(&mut self, position: &Position) -> Score {
        // Stalemate is too rare to look for while the mover has more than a king.
        let is_bare = !position.board().side(position.turn()).has_several();
        if is_bare && position.count_moves() == 0 {
            Score::DRAW
        } else {
            self.static_eval(position)
        }
    }
}
