//! What each iteration asks, and how the root answers it.

use std::cmp::Ordering;

use super::evaluation::{DISC, WIPEOUT};
use super::probcut::Certainty;
use super::tree::{Node, Tree};
use super::tuning::{aspiration, leap};
use crate::games::othello::{Board, Flipper, Move};
use crate::search::{Evaluation, Line, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The value so many plies on.
    Estimate(u32),
    /// The final margin.
    Margin(Certainty),
    /// Only who wins, but for certain. It is the quicker to prove.
    Winner,
}

impl Goal {
    /// Estimates of growing depth, and then solves of growing certainty.
    pub fn of(iteration: u32, empties: u32, is_timed: bool) -> Self {
        use Certainty::{Fair, Firm, Proof, Rough};
        let estimates = empties.saturating_sub(leap::PLIES).max(leap::FIRST_ESTIMATES);
        let solves: &[Self] = match (empties <= leap::AT_ONCE, is_timed) {
            (true, _) => &[],
            (false, false) => &[Self::Margin(Rough), Self::Margin(Fair)],
            (false, true) => {
                &[Self::Margin(Rough), Self::Margin(Fair), Self::Margin(Firm), Self::Winner]
            }
        };
        match iteration.checked_sub(estimates + 1) {
            None => Self::looking(iteration, empties),
            Some(index) => solves.get(index as usize).copied().unwrap_or(Self::Margin(Proof)),
        }
    }

    /// So many plies and no more.
    pub fn looking(plies: u32, empties: u32) -> Self {
        if plies < empties { Self::Estimate(plies) } else { Self::Margin(Certainty::Proof) }
    }
}

/// A line, last move first, and its score or a bound on it.
type Finding = (Vec<Move>, Score);

impl<F: Flipper> Tree<'_, F> {
    /// The best of `moves`, of which the first is expected to score `expected`.
    pub fn search_root(
        &mut self,
        board: Board,
        moves: &[Move],
        goal: Goal,
        expected: Option<Score>,
    ) -> Option<Line<Move>> {
        let (depth, certainty) = match goal {
            Goal::Estimate(depth) => (depth, Certainty::Rough),
            Goal::Margin(certainty) => (board.empties().count(), certainty),
            Goal::Winner => (board.empties().count(), Certainty::Proof),
        };
        let root = Node::open(board, board.moves(), depth, certainty);
        let (mut moves, expected) =
            (moves.to_vec(), expected.filter(|_| depth >= aspiration::FIRST_DEPTH));
        if let (Goal::Winner, Some(expected)) = (goal, expected) {
            return self.find_winner(root, &mut moves, expected);
        }
        let mut found = None;
        let is_finished = self.aspire(root, &mut moves, expected, &mut found).is_some();
        let (line, score) = found?;
        let is_proof = certainty == Certainty::Proof || score.0.abs() == WIPEOUT.0;
        let evaluation = Evaluation::new(score, is_proof && is_finished);
        Some(Line { moves: line.into_iter().rev().collect(), evaluation })
    }

    /// Searches in a narrow window, and moves it until the score falls inside.
    fn aspire(
        &mut self,
        mut root: Node,
        moves: &mut [Move],
        expected: Option<Score>,
        found: &mut Option<Finding>,
    ) -> Option<()> {
        let (mut guess, mut width) = (expected, aspiration::WIDTH);
        loop {
            if let Some(Score(guess)) = guess {
                let step = root.step();
                let middle = Score((guess + step / 2).div_euclid(step) * step);
                (root.alpha, root.beta) = (middle - width, middle + width);
            }
            let score = self.pass_over(root, moves, found)?;
            if root.alpha < score && score < root.beta {
                return Some(());
            }
            guess = Some(score);
            // A proof's bounds can't contradict each other, so its window needs no widening to end.
            if root.certainty != Certainty::Proof || !root.is_solving() {
                width *= 2;
            }
        }
    }

    /// The score is the expected one, as far as the proof allows. Only a draw is exact.
    fn find_winner(
        &mut self,
        root: Node,
        moves: &mut [Move],
        expected: Score,
    ) -> Option<Line<Move>> {
        let (root, mut found) = (Node { alpha: Score(-DISC), beta: Score(DISC), ..root }, None);
        let bound = self.pass_over(root, moves, &mut found)?;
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
    fn pass_over(
        &mut self,
        mut root: Node,
        moves: &mut [Move],
        found: &mut Option<Finding>,
    ) -> Option<Score> {
        let mut best = -Score::INFINITY;
        for index in 0..moves.len() {
            let (board, mut line) = (root.board.play(moves[index]), Vec::new());
            let child = root.leading_to(board, board.moves());
            let score = self.try_move(root, child, index == 0, &mut line)?;
            best = best.max(score);
            if score > root.alpha {
                // Beyond the window the line proves nothing.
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
