//! The order in which the tree search tries moves.

use arrayvec::ArrayVec;

use super::board::Board;
use super::tuning::{MOST_HISTORY, UNLIKELY};
use crate::games::rows::{Point, Points, Shape};
use crate::rules::{BySide, Side};

const MOST_POINTS: usize = Shape::LONGEST_SIDE * Shape::LONGEST_SIDE;

/// How well each point has lately served each side.
#[derive(Debug)]
pub struct History(BySide<[i16; MOST_POINTS]>);

impl History {
    pub fn new() -> Self {
        Self(BySide::from_fn(|_| [0; MOST_POINTS]))
    }

    pub fn note(&mut self, side: Side, point: Point, depth: i32, was_good: bool) {
        let (merit, weight) = (&mut self.0[side][point.index()], depth.min(MOST_HISTORY / 4));
        let change = if was_good { 2 * weight } else { -weight / 2 };
        *merit += (change - i32::from(*merit) * change.abs() / MOST_HISTORY) as i16;
    }
}

/// Gives the table's move first, and ranks the others only if they are needed.
pub struct Picker {
    unranked: Option<Points>,
    hint: Option<Point>,
    /// Each with its appeal.
    ranked: ArrayVec<(i32, Point), MOST_POINTS>,
    most_appeal: i32,
    /// The moves that are too unlikely to be ranked.
    rest: Points,
}

impl Picker {
    pub fn new(moves: Points, hint: Option<u16>) -> Self {
        let hint =
            hint.map(Point).filter(|&hint| hint.index() < MOST_POINTS && moves.contains(hint));
        Self {
            unranked: Some(moves),
            hint,
            ranked: ArrayVec::new(),
            most_appeal: 0,
            rest: Points::default(),
        }
    }

    /// The next legal move, and how much less appeal it has than the likeliest.
    pub fn next(&mut self, board: &mut Board, history: &History) -> Option<(Point, i32)> {
        loop {
            let (point, shortfall) = self.next_empty(board, history)?;
            if board.allows(point) {
                return Some((point, shortfall));
            }
        }
    }

    fn next_empty(&mut self, board: &Board, history: &History) -> Option<(Point, i32)> {
        if let Some((hint, moves)) = self.hint.take().zip(self.unranked.as_mut()) {
            moves.remove(hint);
            return Some((hint, 0));
        }
        if let Some(moves) = self.unranked.take() {
            self.rank(moves, board, &history.0[board.turn()]);
        }
        let likeliest = (0..self.ranked.len()).max_by_key(|&index| self.ranked[index].0);
        if let Some((appeal, point)) = likeliest.map(|index| self.ranked.swap_remove(index)) {
            return Some((point, self.most_appeal - appeal));
        }
        let point = self.rest.iter().next()?;
        self.rest.remove(point);
        Some((point, UNLIKELY))
    }

    fn rank(&mut self, moves: Points, board: &Board, merits: &[i16; MOST_POINTS]) {
        let appeal = |point: Point| board.appeal(point) + i32::from(merits[point.index()]);
        self.ranked.extend(moves.iter().map(|point| (appeal(point), point)));
        self.most_appeal = self.ranked.iter().map(|&(appeal, _)| appeal).max().unwrap_or(0);
        let least = self.most_appeal - UNLIKELY;
        self.ranked.retain(|&mut (appeal, _)| appeal > least);
        self.rest = moves;
        self.ranked.iter().for_each(|&(_, point)| self.rest.remove(point));
    }
}
