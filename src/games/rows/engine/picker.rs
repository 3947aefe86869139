//! The order in which the tree search tries moves.

use arrayvec::ArrayVec;

use super::board::Board;
use super::tuning::{MAX_HISTORY, UNRANKED_POLICY_GAP};
use crate::games::rows::{Point, Points, Shape};
use crate::rules::{BySide, Side};

const MAX_POINTS: usize = Shape::LONGEST_SIDE * Shape::LONGEST_SIDE;

/// The history heuristic, indexed by side and point.
#[derive(Debug)]
pub struct History(BySide<[i16; MAX_POINTS]>);

impl History {
    pub fn new() -> Self {
        Self(BySide::from_fn(|_| [0; MAX_POINTS]))
    }

    pub fn update(&mut self, side: Side, point: Point, depth: i32, was_good: bool) {
        let (score, weight) = (&mut self.0[side][point.index()], depth.min(MAX_HISTORY / 4));
        let change = if was_good { 2 * weight } else { -weight / 2 };
        *score += (change - i32::from(*score) * change.abs() / MAX_HISTORY) as i16;
    }
}

/// Gives the hash move first, and ranks the others only if they are needed.
pub struct MovePicker {
    unranked: Option<Points>,
    hash_move: Option<Point>,
    /// The likely moves, each with its ordering score.
    ranked: ArrayVec<(i32, Point), MAX_POINTS>,
    best_policy: i32,
    /// The moves that are too unlikely to be ranked.
    rest: Points,
}

impl MovePicker {
    pub fn new(moves: Points, hash_move: Option<u16>) -> Self {
        let hash_move = hash_move
            .map(Point)
            .filter(|&hash_move| hash_move.index() < MAX_POINTS && moves.contains(hash_move));
        Self {
            unranked: Some(moves),
            hash_move,
            ranked: ArrayVec::new(),
            best_policy: 0,
            rest: Points::default(),
        }
    }

    /// The next legal move, and how far its ordering score is below the best.
    pub fn next(&mut self, board: &mut Board, history: &History) -> Option<(Point, i32)> {
        loop {
            let (point, policy_gap) = self.next_empty(board, history)?;
            if board.allows(point) {
                return Some((point, policy_gap));
            }
        }
    }

    fn next_empty(&mut self, board: &Board, history: &History) -> Option<(Point, i32)> {
        if let Some((hash_move, moves)) = self.hash_move.take().zip(self.unranked.as_mut()) {
            moves.remove(hash_move);
            return Some((hash_move, 0));
        }
        if let Some(moves) = self.unranked.take() {
            self.rank(moves, board, &history.0[board.turn()]);
        }
        let likeliest = (0..self.ranked.len()).max_by_key(|&index| self.ranked[index].0);
        if let Some((policy, point)) = likeliest.map(|index| self.ranked.swap_remove(index)) {
            return Some((point, self.best_policy - policy));
        }
        let point = self.rest.iter().next()?;
        self.rest.remove(point);
        Some((point, UNRANKED_POLICY_GAP.get()))
    }

    fn rank(&mut self, moves: Points, board: &Board, history: &[i16; MAX_POINTS]) {
        let policy = |point: Point| board.policy(point) + i32::from(history[point.index()]);
        self.ranked.extend(moves.iter().map(|point| (policy(point), point)));
        self.best_policy = self.ranked.iter().map(|&(policy, _)| policy).max().unwrap_or(0);
        let least = self.best_policy - UNRANKED_POLICY_GAP.get();
        self.ranked.retain(|&mut (policy, _)| policy > least);
        self.rest = moves;
        self.ranked.iter().for_each(|&(_, point)| self.rest.remove(point));
    }
}
