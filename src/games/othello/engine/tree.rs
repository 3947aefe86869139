//! The tree search. Its functions give `None` when the budget has run out.
//!
//! Depth counts discs placed, so a pass is free, and it never exceeds the empty squares. A search
//! as deep as there are empties, with ProbCut off, therefore guesses nothing, and neither did any
//! entry of the table that is good enough for it: that is why a solved value is exact.

use super::Memory;
use super::evaluation::{DISC, Evaluator, WIPEOUT};
use super::levels::misjudge;
use super::probcut::Certainty;
use super::solver::{Solver, stability};
use super::tuning::SOLVER_EMPTIES;
use crate::games::othello::{Board, Flipper, Move, Squares};
use crate::search::{Bound, Budget, Entry, Misjudgement, Score};

/// No score here depends on its distance from the root, so the table needs no ply.
pub const ANY_PLY: u32 = 0;

/// A board, and what is asked about it.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub moves: Squares,
    pub depth: u32,
    pub alpha: Score,
    pub beta: Score,
    pub certainty: Certainty,
}

impl Node {
    /// Asks for a board's value, whatever it is.
    #[inline(always)]
    pub fn open(board: Board, moves: Squares, depth: u32, certainty: Certainty) -> Self {
        Self { board, moves, depth, alpha: -Score::INFINITY, beta: Score::INFINITY, certainty }
    }

    /// The same question for the opponent, after a move or a pass.
    #[inline(always)]
    pub fn leading_to(self, board: Board, moves: Squares) -> Self {
        let depth = self.depth - u32::from(board.empties() != self.board.empties());
        Self { board, moves, depth, alpha: -self.beta, beta: -self.alpha, ..self }
    }

    /// Asks only whether the score reaches `beta`, which is quicker to answer.
    #[inline(always)]
    pub fn reaching(self, beta: Score) -> Self {
        Self { alpha: beta - 1, beta, ..self }
    }

    #[inline(always)]
    pub fn is_principal(self) -> bool {
        self.beta.0 - self.alpha.0 > 1
    }

    #[inline(always)]
    pub fn is_solving(self) -> bool {
        self.depth == self.board.empties().count()
    }

    /// How far apart its possible values are: final margins are even.
    #[inline(always)]
    pub fn step(self) -> i32 {
        if self.is_solving() { 2 * DISC } else { 1 }
    }

    /// The table's measure of a search: its depth, and among equals its certainty.
    #[inline(always)]
    pub fn draft(self) -> u32 {
        Certainty::COUNT * self.depth + self.certainty as u32
    }
}

pub struct Tree<'a, F> {
    pub flipper: F,
    pub evaluator: Evaluator<'a>,
    pub memory: &'a mut Memory,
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
            move || self.visit(node, line),
        )
    }

    #[inline(always)]
    pub fn value(&mut self, node: Node) -> Option<Score> {
        self.search(node, &mut Vec::new())
    }

    #[inline(always)]
    fn visit(&mut self, node: Node, line: &mut Vec<Move>) -> Option<Score> {
        line.clear();
        let (is_bound, alpha_in_discs) = (!node.is_principal(), node.alpha.0.div_euclid(DISC));
        if is_bound && node.is_solving() && (2..=SOLVER_EMPTIES).contains(&node.depth) {
            let mut solver =
                Solver { flipper: self.flipper, memos: &mut self.memory.memos, nodes: 0 };
            let margin = solver.solve(node.board, node.moves, alpha_in_discs);
            return self.budget.spend_many(solver.nodes).map(|()| Score(margin * DISC));
        }
        self.budget.spend()?;
        if node.moves.is_empty() {
            return self.pass(node, line);
        }
        match node.depth {
            0 => return Some(self.judge(node.board, node.moves)),
            1 => return self.last_ply(node, line),
            _ => {}
        }

        let key = node.board.key();
        let known = self.memory.table.probe(key, ANY_PLY);
        // A cut-off on the principal variation would cut its line short.
        if is_bound {
            if let Some(score) = known.and_then(|it| it.cutoff(node.draft(), node.alpha, node.beta))
            {
                return Some(score);
            }
            if node.is_solving()
                && let Some(ceiling) = stability::ceiling(node.board, alpha_in_discs)
            {
                return Some(Score(ceiling * DISC));
            }
            if let Some(score) = self.probcut(node)? {
                return Some(score);
            }
        }
        let (score, best) = self.search_moves(node, known, line)?;
        let bound = Bound::of(score, node.alpha, node.beta);
        let entry = Entry { best: best.index().into(), score, depth: node.draft() as u8, bound };
        self.memory.table.store(key, ANY_PLY, entry);
        Some(score)
    }

    #[inline(always)]
    pub fn judge(&self, board: Board, moves: Squares) -> Score {
        let estimate = self.evaluator.estimate(self.flipper, board, moves);
        if self.misjudgement.error == 0 {
            estimate
        } else {
            misjudge(estimate, board, self.misjudgement)
        }
    }

    /// Sorting would cost as much as the search.
    #[inline(always)]
    fn last_ply(&mut self, node: Node, line: &mut Vec<Move>) -> Option<Score> {
        let (mut best, mut untried) = (-Score::INFINITY, node.moves);
        while let Some(square) = untried.preferring(Squares::CORNERS).first()
            && best < node.beta.min(WIPEOUT)
        {
            untried = untried & !Squares::from(square);
            let board = self.flipper.place(node.board, square);
            let child = node.leading_to(board, self.flipper.moves(board));
            let score = -if child.moves.is_empty() {
                self.value(child)?
            } else {
                self.budget.spend()?;
                self.judge(board, child.moves)
            };
            if score > best && node.is_principal() {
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
        let score = -self.search(node.leading_to(node.board.pass(), replies), line)?;
        if node.is_principal() {
            line.push(Move::Pass);
        }
        Some(score)
    }
}
