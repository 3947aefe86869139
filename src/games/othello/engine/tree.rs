//! The tree search.
//!
//! Depth counts discs placed, so a pass is free, and it never exceeds the empty squares. A search
//! as deep as there are empties therefore evaluates nothing, and neither did any entry of the
//! table that is deep enough for it: that is why a solved value is exact, whatever came before.

use super::ordering::Candidates;
use super::{endgame, evaluation};
use crate::games::othello::{Board, Move, Position, Square};
use crate::rules::Position as _;
use crate::search::{Bound, Budget, Entry, Misjudgement, Score, TranspositionTable};

/// From this depth on, sorting moves by the whole evaluation saves more than it costs.
const CAREFUL_ORDERING_DEPTH: u32 = 3;
/// The same while solving, where leaving few replies is nearly as good a guide.
const CAREFUL_SOLVING_DEPTH: u32 = 12;
/// No score here depends on its distance from the root, so the table needs no ply.
const ANY_PLY: u32 = 0;

/// One iteration of the search. Its methods give `None` when the budget runs out.
pub(super) struct Tree<'a> {
    pub(super) table: &'a TranspositionTable,
    pub(super) misjudgement: Misjudgement,
    pub(super) budget: &'a mut Budget,
}

impl Tree<'_> {
    /// The best line that begins with one of `moves`, and its score.
    pub(super) fn root(
        &mut self,
        root: Position,
        moves: &[Move],
        depth: u32,
    ) -> Option<(Vec<Move>, Score)> {
        let mut best: Option<(Vec<Move>, Score)> = None;
        for &mv in moves {
            let alpha = best.as_ref().map_or(-Score::INFINITY, |&(_, score)| score);
            let depth = if mv == Move::Pass { depth } else { depth - 1 };
            let child = root.play(mv).board();
            let mut line = Vec::new();
            let window = (alpha, Score::INFINITY);
            let Some(score) = self.try_move(child, depth, window, best.is_none(), &mut line) else {
                break;
            };
            if score > alpha {
                line.insert(0, mv);
                best = Some((line, score));
            }
        }
        best
    }

    /// The value of the move that led to `child`. Any but the first is expected to be worse than
    /// the best so far, which a null window shows cheaply.
    fn try_move(
        &mut self,
        child: Board,
        depth: u32,
        (alpha, beta): (Score, Score),
        is_first: bool,
        line: &mut Vec<Move>,
    ) -> Option<Score> {
        if !is_first {
            let score = -self.search(child, depth, Score(-alpha.0 - 1), -alpha, line)?;
            if score <= alpha || score >= beta {
                return Some(score);
            }
        }
        Some(-self.search(child, depth, -beta, -alpha, line)?)
    }

    /// The value of `board`. If it lies inside the window, `line` holds the play that leads to it.
    fn search(
        &mut self,
        board: Board,
        depth: u32,
        mut alpha: Score,
        beta: Score,
        line: &mut Vec<Move>,
    ) -> Option<Score> {
        line.clear();
        let is_principal = beta.0 - alpha.0 > 1;
        let is_solving = depth == board.empties().count();
        if is_solving && depth <= endgame::MOST_EMPTIES && !is_principal {
            return endgame::solve(board, alpha, beta, self.budget);
        }
        self.budget.spend()?;

        let moves = board.moves();
        if moves.is_empty() {
            return self.pass(board, depth, alpha, beta, line);
        }
        let hash = hash(board);
        if depth == 0 {
            return Some(evaluation::estimate(board, self.misjudgement.of(hash)));
        }

        let known = self.table.probe(hash, ANY_PLY);
        // A cut-off on the principal variation would cut its line short.
        if !is_principal && let Some(score) = known.and_then(|it| it.cutoff(depth, alpha, beta)) {
            return Some(score);
        }
        let hint = known.and_then(|entry| Square::new(entry.best.into()));
        let careful_depth = if is_solving { CAREFUL_SOLVING_DEPTH } else { CAREFUL_ORDERING_DEPTH };
        let candidates = if depth >= careful_depth {
            Candidates::by_evaluation(board, moves, hint)
        } else {
            Candidates::by_replies(board, moves, hint)
        };

        let original_alpha = alpha;
        let (mut best, mut best_score) = (0, -Score::INFINITY);
        let mut rest = Vec::new();
        for (rank, square) in candidates.enumerate() {
            let child = board.place(square);
            let score = self.try_move(child, depth - 1, (alpha, beta), rank == 0, &mut rest)?;
            if score > best_score {
                (best, best_score) = (square.index().into(), score);
            }
            if score >= beta {
                break;
            }
            if score > alpha {
                alpha = score;
                *line = [&[Move::Place(square)], rest.as_slice()].concat();
            }
        }
        let bound = Bound::of(best_score, original_alpha, beta);
        let entry = Entry { best, score: best_score, depth: depth as u8, bound };
        self.table.store(hash, ANY_PLY, entry);
        Some(best_score)
    }

    /// The value of a board on which the mover can place no disc.
    fn pass(
        &mut self,
        board: Board,
        depth: u32,
        alpha: Score,
        beta: Score,
        line: &mut Vec<Move>,
    ) -> Option<Score> {
        if board.pass().moves().is_empty() {
            return Some(evaluation::result(board));
        }
        let score = -self.search(board.pass(), depth, -beta, -alpha, line)?;
        if alpha < score && score < beta {
            line.insert(0, Move::Pass);
        }
        Some(score)
    }
}

/// Flips change many squares at once, so hashing the whole board beats keeping a hash up to date.
fn hash(board: Board) -> u64 {
    let scramble = |bits| fastrand::Rng::with_seed(bits).u64(..);
    scramble(scramble(board.own().0) ^ board.opposing().0)
}
