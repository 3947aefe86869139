//! The goal of each iteration, and the search at the root.

use std::cmp::Ordering;

use super::evaluation::{DISC, WIPEOUT};
use super::probcut::Selectivity;
use super::tree::{Node, Tree};
use super::tuning::{aspiration, endgame_switch};
use crate::games::othello::{Board, Flipper, Move};
use crate::search::{Evaluation, Line, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A midgame search of this many plies.
    Midgame(u32),
    /// An endgame search for the final disc difference.
    Endgame(Selectivity),
    /// A win/loss/draw (WLD) solve, which is faster than solving for the exact score.
    WinLossDraw,
}

impl Goal {
    /// The goal of an iteration: midgame searches of growing depth, and then endgame searches with
    /// less and less pruning.
    pub fn of(iteration: u32, empties: u32, is_timed: bool) -> Self {
        use Selectivity::{High, Low, Medium, Off};
        let estimates = empties
            .saturating_sub(endgame_switch::PLIES)
            .max(endgame_switch::MIN_MIDGAME_ITERATIONS);
        let solves: &[Self] = match (empties <= endgame_switch::EXACT_ONLY_EMPTIES, is_timed) {
            (true, _) => &[],
            (false, false) => &[Self::Endgame(High), Self::Endgame(Medium)],
            (false, true) => {
                &[Self::Endgame(High), Self::Endgame(Medium), Self::Endgame(Low), Self::WinLossDraw]
            }
        };
        match iteration.checked_sub(estimates + 1) {
            None => Self::at_depth(iteration, empties),
            Some(index) => solves.get(index as usize).copied().unwrap_or(Self::Endgame(Off)),
        }
    }

    /// A search to this depth, which is an exact solve if it reaches the end of the game.
    pub fn at_depth(plies: u32, empties: u32) -> Self {
        if plies < empties { Self::Midgame(plies) } else { Self::Endgame(Selectivity::Off) }
    }
}

/// A line, last move first, and its score or a bound on it.
type RootResult = (Vec<Move>, Score);

impl<F: Flipper> Tree<'_, F> {
    /// The best of `moves`, of which the first is expected to score `expected`.
    pub fn search_root(
        &mut self,
        board: Board,
        moves: &[Move],
        goal: Goal,
        expected: Option<Score>,
    ) -> Option<Line<Move>> {
        let (depth, selectivity) = match goal {
            Goal::Midgame(depth) => (depth, Selectivity::High),
            Goal::Endgame(selectivity) => (board.empties().count(), selectivity),
            Goal::WinLossDraw => (board.empties().count(), Selectivity::Off),
        };
        let root = Node::full_window(board, board.moves(), depth, selectivity);
        let (mut moves, expected) =
            (moves.to_vec(), expected.filter(|_| depth >= aspiration::MIN_DEPTH));
        if let (Goal::WinLossDraw, Some(expected)) = (goal, expected) {
            return self.solve_win_loss_draw(root, &mut moves, expected);
        }
        let mut found = None;
        let is_finished = self.aspiration_search(root, &mut moves, expected, &mut found).is_some();
        let (line, score) = found?;
        let is_proof = selectivity == Selectivity::Off || score.0.abs() == WIPEOUT.0;
        let evaluation = Evaluation::new(score, is_proof && is_finished);
        Some(Line { moves: line.into_iter().rev().collect(), evaluation })
    }

    /// Aspiration windows: searches in a narrow window, and moves it until the score falls inside.
    fn aspiration_search(
        &mut self,
        mut root: Node,
        moves: &mut [Move],
        expected: Option<Score>,
        found: &mut Option<RootResult>,
    ) -> Option<()> {
        let (mut guess, mut width) = (expected, aspiration::WIDTH.get());
        loop {
            if let Some(Score(guess)) = guess {
                let step = root.step();
                let middle = Score((guess + step / 2).div_euclid(step) * step);
                (root.alpha, root.beta) = (middle - width, middle + width);
            }
            let score = self.search_root_moves(root, moves, found)?;
            if root.alpha < score && score < root.beta {
                return Some(());
            }
            guess = Some(score);
            // An exact solve has no search instability, so it converges without widening the
            // window.
            if root.selectivity != Selectivity::Off || !root.is_solving() {
                width *= 2;
            }
        }
    }

    /// A win/loss/draw solve. Its score is `expected`, limited by the proven bound. Only a draw is
    /// exact.
    fn solve_win_loss_draw(
        &mut self,
        root: Node,
        moves: &mut [Move],
        expected: Score,
    ) -> Option<Line<Move>> {
        let (root, mut found) = (Node { alpha: Score(-DISC), beta: Score(DISC), ..root }, None);
        let bound = self.search_root_moves(root, moves, &mut found)?;
        let score = match bound.cmp(&Score::DRAW) {
            Ordering::Greater => bound.max(expected),
            Ordering::Equal => bound,
            Ordering::Less => bound.min(expected),
        };
        let line = found.map_or_else(|| vec![moves[0]], |(line, _)| line);
        let evaluation = Evaluation { score, exact: score == Score::DRAW, proven: true };
        Some(Line { moves: line.into_iter().rev().collect(), evaluation })
    }

    /// Tries each move once. One that beats alpha goes to the front.
    fn search_root_moves(
        &mut self,
        mut root: Node,
        moves: &mut [Move],
        found: &mut Option<RootResult>,
    ) -> Option<Score> {
        let mut best = -Score::INFINITY;
        for index in 0..moves.len() {
            let (board, mut line) = (root.board.play(moves[index]), Vec::new());
            let child = root.child(board, board.moves());
            let score = self.try_move(root, child, index == 0, &mut line)?;
            best = best.max(score);
            if score > root.alpha {
                // After a fail high, the rest of the line is not reliable.
                if score >= root.beta {
                    line.clear();
                }
                line.push(moves[index]);
                (*found, root.alpha) = (Some((line, score)), score);
                moves[..=index].rotate_right(1);
            }
            if score >= root.beta {
                break;
            }
        }
        Some(best)
    }
}
