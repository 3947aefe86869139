//! Plays out the captures at the end of a line, so that no position is judged in mid-exchange.

use super::exchange::gain;
use super::history::Arrival;
use super::picker::Picker;
use super::tree::{Node, Tree};
use super::tuning::{MOST_OPEN_PLIES, futility};
use crate::games::chess::{Move, Position, Sliders};
use crate::rules::Position as _;
use crate::search::{Bound, Entry, Score};

impl<S: Sliders> Tree<'_, S> {
    /// The value of a position `overrun` plies past the end of the full search.
    #[inline(always)]
    pub fn quiesce(&mut self, position: &Position, node: Node, overrun: u32) -> Option<Score> {
        self.sliders.run(
            #[inline(always)]
            move || self.visit_leaf(position, node, overrun),
        )
    }

    #[inline(always)]
    fn visit_leaf(&mut self, position: &Position, mut node: Node, overrun: u32) -> Option<Score> {
        self.budget.spend()?;
        if let Some(score) = self.settled_by_rule(position, &mut node) {
            return Some(score);
        }
        let entry = self.table.probe(position.hash(), node.ply);
        if !node.is_principal
            && let Some(score) = entry.and_then(|entry| entry.cutoff(0, node.alpha, node.beta))
        {
            return Some(score);
        }

        if self.misjudgement.overlooks(position.hash()) && position.count_moves() > 0 {
            return Some(self.judge(position));
        }

        // Out of check, the mover may decline every capture.
        let is_check = position.is_check();
        let standing = if is_check { Score::loss_in(node.ply) } else { self.standing(position) };
        let mut best = entry
            .filter(|entry| !is_check && !entry.score.is_decisive())
            .map_or(standing, |entry| entry.refine(standing));
        if best >= node.beta {
            return Some(best);
        }

        let (mut best_move, context) = (None, self.context(node.ply));
        let only_square =
            if overrun < self.open_plies() { None } else { context[0].map(Arrival::square) };
        let mut picker = if is_check { Picker::new(None, None) } else { Picker::winning_only() };
        node.alpha = node.alpha.max(best);
        while let Some(mv) = picker.next(self.sliders, position, self.history, &context) {
            if !is_check {
                let hope = standing + gain(position, mv) + futility::CAPTURE_MARGIN;
                if hope <= node.alpha || only_square.is_some_and(|square| square != mv.to()) {
                    best = best.max(hope.min(node.alpha));
                    continue;
                }
            }
            let next = position.play(mv);
            self.table.prefetch(next.hash());
            self.descend(node.ply, Some(Arrival::of(position, mv)), &next);
            let score = -self.quiesce(&next, node.child(0), overrun + 1)?;
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_move) = (score, Some(mv));
                if node.is_principal {
                    self.adopt(node.ply, mv);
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
        self.table.store(
            position.hash(),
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

    /// A weak level sees only the exchanges that its own moves begin.
    #[inline(always)]
    fn open_plies(&self) -> u32 {
        if self.misjudgement.error == 0 {
            MOST_OPEN_PLIES
        } else {
            MOST_OPEN_PLIES.min(2 * (self.root_depth.cast_unsigned() - 1))
        }
    }

    #[inline(always)]
    fn standing(&mut self, position: &Position) -> Score {
        // Stalemate is too rare to look for while the mover has more than a king.
        let is_bare = !position.board().side(position.turn()).has_several();
        if is_bare && position.count_moves() == 0 { Score::DRAW } else { self.judge(position) }
    }
}
