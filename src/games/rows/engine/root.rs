//! One iteration of the tree search, from its root.

use std::cmp::Reverse;

use super::board::Board;
use super::threat::Threat;
use super::tree::{Node, Tree, is_full_width};
use super::tuning::*;
use crate::games::rows::Point;
use crate::rules::Side;
use crate::search::{Evaluation, Line, Score};

/// The search sees every win of up to three plies, so one of five is the quickest.
const PROVEN_SHORTEST_WIN_PLIES: u32 = 5;

impl Tree<'_> {
    /// The best line that begins with one of `moves`. Its score is likely to be near `previous_score`.
    pub fn search_root(
        &mut self,
        moves: &[Point],
        depth: u32,
        previous_score: Score,
    ) -> Option<Line<Point>> {
        if let Some(&point) =
            moves.iter().find(|&&point| is_five(self.board, self.board.turn(), point))
        {
            return Some(Line {
                moves: vec![point],
                evaluation: Evaluation::new(Score::win_in(1), true),
            });
        }
        if self.board.is_dead() {
            let evaluation = Evaluation::new(Score::DRAW, true);
            return Some(Line { moves: vec![*moves.first()?], evaluation });
        }
        let width = width(self.board, depth);
        let best_policy = moves.iter().map(|&point| self.board.policy(point)).max()?;
        let mut moves = moves.to_vec();
        let mut margin = if depth < ASPIRATION_MIN_DEPTH {
            2 * Score::INFINITY.0
        } else {
            ASPIRATION_WIDTH.get()
        };
        let mut best_line = None;
        loop {
            let bound = |score: Score| {
                if score.0.abs() < Score::MAX_ESTIMATE.0 { Some(score) } else { None }
            };
            let node = Node {
                ply: 0,
                depth: PLY * depth as i32,
                alpha: bound(previous_score - margin)
                    .filter(|_| !previous_score.is_decisive())
                    .unwrap_or(-Score::INFINITY),
                beta: bound(previous_score + margin)
                    .filter(|_| !previous_score.is_decisive())
                    .unwrap_or(Score::INFINITY),
            };
            let (mut rest, mut line) = (moves.iter(), Vec::new());
            // Reductions are halved at the root, because a move that is missed there is never
            // played.
            let next = |tree: &mut Self| {
                rest.next().map(|&at| (at, (best_policy - tree.board.policy(at)) / 2))
            };
            let choice = self.search_moves(node, next, width, PLY, &mut line);
            let Some(choice) = choice.filter(|choice| choice.score > node.alpha) else {
                if self.budget.is_exhausted() {
                    return best_line;
                }
                margin *= 4;
                continue;
            };
            let is_complete = choice.score < node.beta && !self.budget.is_exhausted();
            // Only a line from inside the window is sure to reach the end of a proven result.
            let score = if choice.score < node.beta { choice.score } else { node.beta };
            let evaluation =
                Evaluation::new(score, is_complete && is_settled(self.board, score, depth));
            best_line = Some(Line { moves: line, evaluation });
            if is_complete || self.budget.is_exhausted() {
                return best_line;
            }
            let index = moves.iter().position(|&point| point == choice.point)?;
            moves[..=index].rotate_right(1);
            margin *= 4;
        }
    }
}

/// How many moves the root searches.
fn width(board: &Board, depth: u32) -> usize {
    match is_empty(board) {
        // Renju's players open at the very centre.
        true if board.shape().has_fouls(Side::First) => 1,
        true => OPENING_WIDTH,
        false => ROOT_WIDTH + ROOT_WIDTH_PER_PLY * depth as usize,
    }
}

fn is_five(board: &Board, side: Side, point: Point) -> bool {
    board.point_state(side, point).info.threat == Threat::Five
}

fn is_empty(board: &Board) -> bool {
    board.empty_count() as usize == board.shape().area()
}

/// Equal moves keep their order, which is how a seed varies the play.
pub fn sort_likeliest_first(board: &Board, moves: &mut [Point]) {
    let (turn, candidates) = (board.turn(), board.candidates());
    moves.sort_by_cached_key(|&point| {
        let is_urgent = |side| is_five(board, side, point);
        // The training data has no open fours and no empty boards, so both are ordered by rule.
        let is_open_four = board.point_state(turn, point).info.threat == Threat::OpenFour;
        let urgency = (is_urgent(turn), is_urgent(!turn), is_open_four);
        let likelihood = (urgency, candidates.contains(point), board.policy(point));
        (
            Reverse(Some(likelihood).filter(|_| !is_empty(board))),
            board.shape().distance_from_centre(point),
        )
    });
}

/// Whether no deeper iteration could change the `score` of a completed one.
fn is_settled(board: &Board, score: Score, depth: u32) -> bool {
    let seen =
        if is_full_width(board) { depth + 2 } else { (depth + 2).min(PROVEN_SHORTEST_WIN_PLIES) };
    let saw_everything = is_full_width(board) && depth >= board.empty_count();
    saw_everything || score.plies_to_end().is_some_and(|plies| plies <= seen)
}
