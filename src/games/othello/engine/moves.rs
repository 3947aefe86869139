//! The search of a node's moves: in which order, and by which thread.

use arrayvec::ArrayVec;

use super::ordering::{Child, Children};
use super::probcut::Certainty;
use super::tree::{ANY_PLY, Node, Tree};
use super::tuning::{LOOKAHEAD_DEPTH, SHARED_DEPTH, ordering};
use crate::games::othello::{Flipper, Move, Square, Squares};
use crate::search::{Entry, Score};

/// Puts a child after all the others.
const DEFERRED: i32 = 1 << 20;
/// A child that is this far below the window is not searched for its exact place in the order.
const HOPELESS: i32 = 1000;

type AllChildren = Children<{ Square::COUNT }>;

impl<F: Flipper> Tree<'_, F> {
    /// The best score, and the move that has it.
    #[inline(always)]
    pub fn search_moves(
        &mut self,
        mut node: Node,
        known: Option<Entry>,
        line: &mut Vec<Move>,
    ) -> Option<(Score, Square)> {
        let hint = known.and_then(|entry| Square::new(entry.best.into()));
        let hint = hint.map_or(Squares::NONE, Squares::from) & node.moves;
        let (mut children, mut rest) = (Children(ArrayVec::new()), Vec::new());
        let mut best = (-Score::INFINITY, node.moves.first()?);

        // The table's move often spares the others even their sorting.
        for group in [hint, node.moves & !hint] {
            children.add(self.flipper, node.board, group);
            if let Some(cut) = self.look_ahead(node, &children) {
                return Some(cut);
            }
            self.appraise(node, &mut children)?;
            while let Some(child) = children.take_best() {
                let is_first = best.0 == -Score::INFINITY;
                let is_shared =
                    node.depth >= SHARED_DEPTH && !is_first && child.drawback < DEFERRED;
                if is_shared && !self.memory.claims.claim(child.board) {
                    children.0.push(Child { drawback: DEFERRED, ..child });
                    continue;
                }
                let score = self.try_move(
                    node,
                    node.leading_to(child.board, child.replies),
                    is_first,
                    &mut rest,
                );
                if is_shared {
                    self.memory.claims.release(child.board);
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
        if !is_first && node.is_principal() {
            let score = -self.value(child.reaching(-node.alpha))?;
            if score <= node.alpha || score >= node.beta {
                line.clear();
                return Some(score);
            }
        }
        Some(-self.search(child, line)?)
    }

    /// A child that the table already knows to reach beta.
    #[inline(always)]
    fn look_ahead(&self, node: Node, children: &AllChildren) -> Option<(Score, Square)> {
        for child in &children.0 {
            self.memory.table.prefetch(child.board.key());
        }
        if node.depth <= LOOKAHEAD_DEPTH || node.is_principal() {
            return None;
        }
        for child in &children.0 {
            let next = node.leading_to(child.board, child.replies);
            let known = self.memory.table.probe(child.board.key(), ANY_PLY);
            match known.and_then(|entry| entry.cutoff(next.draft(), next.alpha, next.beta)) {
                Some(score) if -score >= node.beta => return Some((-score, child.square)),
                _ => {}
            }
        }
        None
    }

    /// Adds to each child's drawback what a shallow search makes of it.
    #[inline(always)]
    fn appraise(&mut self, node: Node, children: &mut AllChildren) -> Option<()> {
        if children.0.len() < 2 {
            return Some(());
        }
        let depth = ordering::depth(node.depth, node.is_solving());
        let weight = if node.is_solving() { 1 } else { ordering::MIDGAME_VALUE_WEIGHT };
        for child in &mut children.0 {
            let glance = Node::open(child.board, child.replies, depth, Certainty::Rough);
            let value = if depth == 0 {
                self.judge(child.board, child.replies)
            } else {
                self.value(Node { beta: -node.alpha + HOPELESS, ..glance })?
            };
            child.drawback += weight * value.0;
        }
        Some(())
    }
}
