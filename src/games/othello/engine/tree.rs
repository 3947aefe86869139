//! The tree search. Its functions give `None` when the budget has run out.
//!
//! Depth counts discs placed, so a pass is free, and it never exceeds the number of empties. A
//! search that deep with ProbCut off uses no evaluation, and accepts only table entries that used
//! none. So its score is exact.

use super::Tables;
use super::evaluation::{DISC, Evaluator, WIPEOUT};
use super::levels::weaken;
use super::probcut::Selectivity;
use super::solver::{Solver, stability};
use super::tuning::SOLVER_EMPTIES;
use crate::games::othello::{Board, Flipper, Move, Squares};
use crate::search::{Bound, Budget, Entry, Misjudgement, Score};

/// No score here depends on its distance from the root, so the table needs no ply.
pub const ANY_PLY: u32 = 0;

/// A board, with its depth, search window and selectivity.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub moves: Squares,
    pub depth: u32,
    pub alpha: Score,
    pub beta: Score,
    pub selectivity: Selectivity,
}

impl Node {
    /// A node with an infinite window.
    #[inline(always)]
    pub fn full_window(board: Board, moves: Squares, depth: u32, selectivity: Selectivity) -> Self {
        Self { board, moves, depth, alpha: -Score::INFINITY, beta: Score::INFINITY, selectivity }
    }

    /// The node after a move or a pass, with the window negated.
    #[inline(always)]
    pub fn child(self, board: Board, moves: Squares) -> Self {
        let depth = self.depth - u32::from(board.empties() != self.board.empties());
        Self { board, moves, depth, alpha: -self.beta, beta: -self.alpha, ..self }
    }

    /// This node with a null window, which tests only whether the score reaches `beta`.
    #[inline(always)]
    pub fn null_window(self, beta: Score) -> Self {
        Self { alpha: beta - 1, beta, ..self }
    }

    #[inline(always)]
    pub fn is_pv(self) -> bool {
        self.beta.0 - self.alpha.0 > 1
    }

    #[inline(always)]
    pub fn is_solving(self) -> bool {
        self.depth == self.board.empties().count()
    }

    /// The distance between its possible scores. Final margins are always even.
    #[inline(always)]
    pub fn step(self) -> i32 {
        if self.is_solving() { 2 * DISC } else { 1 }
    }

    /// The depth as the transposition table stores it, with selectivity breaking ties.
    #[inline(always)]
    pub fn draft(self) -> u32 {
        Selectivity::COUNT * self.depth + self.selectivity as u32
    }
}

pub struct Tree<'a, F> {
    pub flipper: F,
    pub evaluator: Evaluator<'a>,
    pub tables: &'a mut Tables,
    pub misjudgement: Misjudgement,
    pub budget: &'a mut Budget,
}

impl<F: Flipper> Tree<'_, F> {
    /// The node's value if it lies inside the window, and otherwise a bound on it. Inside the
    /// window, `line` gets the play that leads to it, last move first.
    #[inline(always)]
    pub fn search(&mut self, node: Node, line: &mut Vec<Move>) -> Option<Score> {
        self.flipper.run(
            #[inline(always)]
            move || self.search_node(node, line),
        )
    }

    #[inline(always)]
    pub fn value(&mut self, node: Node) -> Option<Score> {
        self.search(node, &mut Vec::new())
    }

    #[inline(always)]
    fn search_node(&mut self, node: Node, line: &mut Vec<Move>) -> Option<Score> {
        line.clear();
        let (is_null_window, alpha_in_discs) = (!node.is_pv(), node.alpha.0.div_euclid(DISC));
        if is_null_window && node.is_solving() && (2..=SOLVER_EMPTIES).contains(&node.depth) {
            let mut solver = Solver {
                flipper: self.flipper,
                solver_table: &mut self.tables.solver_table,
                nodes: 0,
            };
            let margin = solver.solve(node.board, node.moves, alpha_in_discs);
            return self.budget.spend_many(solver.nodes).map(|()| Score(margin * DISC));
        }
        self.budget.spend()?;
        if node.moves.is_empty() {
            return self.pass(node, line);
        }
        match node.depth {
            0 => return Some(self.static_eval(node.board, node.moves)),
            1 => return self.search_depth_one(node, line),
            _ => {}
        }

        let key = node.board.key();
        let hash_entry = self.tables.table.probe(key, ANY_PLY);
        // A cut-off on the principal variation would cut its line short.
        if is_null_window {
            if let Some(score) =
                hash_entry.and_then(|it| it.cutoff(node.draft(), node.alpha, node.beta))
            {
                return Some(score);
            }
            if node.is_solving()
                && let Some(upper_bound) = stability::upper_bound(node.board, alpha_in_discs)
            {
                return Some(Score(upper_bound * DISC));
            }
            if let Some(score) = self.probcut(node)? {
                return Some(score);
            }
        }
        let (score, best) = self.search_moves(node, hash_entry, line)?;
        let bound = Bound::of(score, node.alpha, node.beta);
        let entry = Entry {
            best: best.index().into(),
            score,
            depth: node.draft() as u8,
            bound,
            was_pv: false,
        };
        self.tables.table.store(key, ANY_PLY, entry);
        Some(score)
    }

    #[inline(always)]
    pub fn static_eval(&self, board: Board, moves: Squares) -> Score {
        let estimate = self.evaluator.estimate(self.flipper, board, moves);
        if self.misjudgement.max_noise == 0 {
            estimate
        } else {
            weaken(estimate, board, self.misjudgement)
        }
    }

    /// A search of depth 1. It doesn't sort the moves, which would cost as much as searching them.
    #[inline(always)]
    fn search_depth_one(&mut self, node: Node, line: &mut Vec<Move>) -> Option<Score> {
        let (mut best, mut untried) = (-Score::INFINITY, node.moves);
        while let Some(square) = untried.preferring(Squares::CORNERS).first()
            && best < node.beta.min(WIPEOUT)
        {
            untried = untried & !Squares::from(square);
            let board = self.flipper.place(node.board, square);
            let child = node.child(board, self.flipper.moves(board));
            let score = -if child.moves.is_empty() {
                self.value(child)?
            } else {
                self.budget.spend()?;
                self.static_eval(board, child.moves)
            };
            if score > best && node.is_pv() {
                line.clear();
                line.push(Move::Place(square));
            }
            best = best.max(score);
        }
        Some(best)
    }

    #[inline(always)]
    fn pass(&mut self, node: Node, line: &mut Vec<Move>) -> Option<Score> {
        let replies = self.flipper.moves(node.board.pass());
        if replies.is_empty() {
            return Some(Score(node.board.final_margin() * DISC));
        }
        let score = -self.search(node.child(node.board.pass(), replies), line)?;
        if node.is_pv() {
            line.push(Move::Pass);
        }
        Some(score)
    }
}
