//! One iteration of the tree search, from its root.

use std::cmp::Reverse;

use super::board::Board;
use super::prospect::Threat;
use super::tree::{Node, Tree, follows_every_move};
use super::tuning::*;
use crate::games::rows::Point;
use crate::rules::Side;
use crate::search::{Evaluation, Line, Score};

/// The search sees every win of up to three plies, so one of five is the quickest.
const SURELY_QUICKEST: u32 = 5;

impl Tree<'_> {
    /// The best line that begins with one of `moves`. Its score is likely to be near `guess`.
    pub fn root(&mut self, moves: &[Point], depth: u32, guess: Score) -> Option<Line<Point>> {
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
        let most_appeal = moves.iter().map(|&point| self.board.appeal(point)).max()?;
        let mut moves = moves.to_vec();
        let mut margin =
            if depth < FIRST_ASPIRING_DEPTH { 2 * Score::INFINITY.0 } else { ASPIRATION };
        let mut raised = None;
        loop {
            let bound = |score: Score| {
                if score.0.abs() < Score::MAX_ESTIMATE.0 { Some(score) } else { None }
            };
            let node = Node {
                ply: 0,
                depth: PLY * depth as i32,
                alpha: bound(guess - margin)
                    .filter(|_| !guess.is_decisive())
                    .unwrap_or(-Score::INFINITY),
                beta: bound(guess + margin)
                    .filter(|_| !guess.is_decisive())
                    .unwrap_or(Score::INFINITY),
            };
            let (mut rest, mut line) = (moves.iter(), Vec::new());
            // The root reduces less, since a move that it overlooks is never played.
            let next = |tree: &mut Self| {
                rest.next().map(|&at| (at, (most_appeal - tree.board.appeal(at)) / 2))
            };
            let choice = self.choose(node, next, width, PLY, &mut line);
            let Some(choice) = choice.filter(|choice| choice.score > node.alpha) else {
                if self.budget.is_exhausted() {
                    return raised;
                }
                margin *= 4;
                continue;
            };
            let is_whole = choice.score < node.beta && !self.budget.is_exhausted();
            // Only a line from inside the window is sure to reach the end of a proven result.
            let score = if choice.score < node.beta { choice.score } else { node.beta };
            let evaluation =
                Evaluation::new(score, is_whole && is_settled(self.board, score, depth));
            raised = Some(Line { moves: line, evaluation });
            if is_whole || self.budget.is_exhausted() {
                return raised;
            }
            let index = moves.iter().position(|&point| point == choice.point)?;
            moves[..=index].rotate_right(1);
            margin *= 4;
        }
    }
}

/// How many moves the root follows.
fn width(board: &Board, depth: u32) -> usize {
    match is_empty(board) {
        // Renju's players open at the very centre.
        true if board.shape().has_fouls(Side::First) => 1,
        true => OPENING_WIDTH,
        false => ROOT_WIDTH + ROOT_WIDTH_PER_PLY * depth as usize,
    }
}

fn is_five(board: &Board, side: Side, point: Point) -> bool {
    board.outlook(side, point).prospect.threat == Threat::Five
}

fn is_empty(board: &Board) -> bool {
    board.empty_count() as usize == board.shape().area()
}

/// Equal moves keep their order, which is how a seed varies the play.
pub fn sort_likeliest_first(board: &Board, moves: &mut [Point]) {
    let (turn, candidates) = (board.turn(), board.candidates());
    moves.sort_by_cached_key(|&point| {
        let is_urgent = |side| is_five(board, side, point);
        // The weights have seen neither an open four, which ends a game, nor an empty board.
        let is_open_four = board.outlook(turn, point).prospect.threat == Threat::OpenFour;
        let urgency = (is_urgent(turn), is_urgent(!turn), is_open_four);
        let likelihood = (urgency, candidates.contains(point), board.appeal(point));
        (Reverse(Some(likelihood).filter(|_| !is_empty(board))), board.shape().remoteness(point))
    });
}

/// Whether no deeper iteration could change the `score` that a whole one found.
fn is_settled(board: &Board, score: Score, depth: u32) -> bool {
    let seen = if follows_every_move(board) { depth + 2 } else { (depth + 2).min(SURELY_QUICKEST) };
    let saw_everything = follows_every_move(board) && depth >= board.empty_count();
    saw_everything || score.plies_to_end().is_some_and(|plies| plies <= seen)
}
