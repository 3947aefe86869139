//! The move loop: ordering the moves, and sharing them among threads.

use arrayvec::ArrayVec;

use super::ordering::{Child, Children};
use super::probcut::Selectivity;
use super::tree::{ANY_PLY, Node, Tree};
use super::tuning::{ABDADA_MIN_DEPTH, ETC_DEPTH, ordering};
use crate::games::othello::{Flipper, Move, Square, Squares};
use crate::search::{Entry, Score};

/// The sort key of a deferred move, which puts it after all the others.
const DEFERRED: i32 = 1 << 20;
/// The ordering search doesn't need the exact score of a move that is this far below alpha.
const ORDERING_MARGIN: i32 = 1000;

type AllChildren = Children<{ Square::COUNT }>;

impl<F: Flipper> Tree<'_, F> {
    /// The best score, and the move that has it.
    #[inline(always)]
    pub fn search_moves(
        &mut self,
        mut node: Node,
        hash_entry: Option<Entry>,
        line: &mut Vec<Move>,
    ) -> Option<(Score, Square)> {
        let hash_move = hash_entry.and_then(|entry| Square::new(entry.best.into()));
        let hash_move = hash_move.map_or(Squares::NONE, Squares::from) & node.moves;
        let (mut children, mut rest) = (Children(ArrayVec::new()), Vec::new());
        let mut best = (-Score::INFINITY, node.moves.first()?);

        // The hash move is searched alone first, because a cutoff makes sorting the others
        // unnecessary.
        for group in [hash_move, node.moves & !hash_move] {
            children.add(self.flipper, node.board, group);
            if let Some(cut) = self.enhanced_transposition_cutoff(node, &children) {
                return Some(cut);
            }
            self.score_by_shallow_search(node, &mut children)?;
            while let Some(child) = children.take_best() {
                let is_first = best.0 == -Score::INFINITY;
                let is_shared =
                    node.depth >= ABDADA_MIN_DEPTH && !is_first && child.sort_key < DEFERRED;
                if is_shared && !self.tables.busy_nodes.try_mark(child.board) {
                    children.0.push(Child { sort_key: DEFERRED, ..child });
                    continue;
                }
                let score = self.try_move(
                    node,
                    node.child(child.board, child.replies),
                    is_first,
                    &mut rest,
                );
                if is_shared {
                    self.tables.busy_nodes.unmark(child.board);
                }
                let score = score?;
                if score > best.0 {
                    best = (score, child.square);
                }
                if score >= node.beta {
                    return Some(best);
                }
                if score > node.alpha {
                    node.alpha = score;
                    std::mem::swap(line, &mut rest);
                    line.push(Move::Place(child.square));
                }
            }
        }
        Some(best)
    }

    /// The value of the move from `node` to `child`. Any but the first is expected to be worse than
    /// the best so far, which a null window shows cheaply.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        node: Node,
        child: Node,
        is_first: bool,
        line: &mut Vec<Move>,
    ) -> Option<Score> {
        if !is_first && node.is_pv() {
            let score = -self.value(child.null_window(-node.alpha))?;
            if score <= node.alpha || score >= node.beta {
                line.clear();
                return Some(score);
            }
        }
        Some(-self.search(child, line)?)
    }

    /// Enhanced transposition cutoff (ETC): a move that the table already shows to reach beta.
    #[inline(always)]
    fn enhanced_transposition_cutoff(
        &self,
        node: Node,
        children: &AllChildren,
    ) -> Option<(Score, Square)> {
        for child in &children.0 {
            self.tables.table.prefetch(child.board.key());
        }
        if node.depth <= ETC_DEPTH || node.is_pv() {
            return None;
        }
        for child in &children.0 {
            let next = node.child(child.board, child.replies);
            let hash_entry = self.tables.table.probe(child.board.key(), ANY_PLY);
            match hash_entry.and_then(|entry| entry.cutoff(next.draft(), next.alpha, next.beta)) {
                Some(score) if -score >= node.beta => return Some((-score, child.square)),
                _ => {}
            }
        }
        None
    }

    /// Adds the score of a shallow search to each child's sort key.
    #[inline(always)]
    fn score_by_shallow_search(&mut self, node: Node, children: &mut AllChildren) -> Option<()> {
        if children.0.len() < 2 {
            return Some(());
        }
        let depth = ordering::depth(node.depth, node.is_solving());
        let weight = if node.is_solving() { 1 } else { ordering::MIDGAME_VALUE_WEIGHT };
        for child in &mut children.0 {
            let shallow = Node::full_window(child.board, child.replies, depth, Selectivity::High);
            let value = if depth == 0 {
                self.static_eval(child.board, child.replies)
            } else {
                self.value(Node { beta: -node.alpha + ORDERING_MARGIN, ..shallow })?
            };
            child.sort_key += weight * value.0;
        }
        Some(())
    }
}
