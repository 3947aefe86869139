use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::prospects::{Fill, Prospects};
use super::windows::Windows;
use crate::games::rows::{Point, Points, Position, Shape};
use crate::rules::{BySide, Position as _, Side};
use crate::search::Score;

/// What the mover's windows count for beside the opponent's, in percent: it uses them first.
const INITIATIVE_PERCENT: i32 = 130;
/// Leaves room for scores that mean a likely but unproven result.
const LARGEST_ESTIMATE: i32 = Score::MAX_ESTIMATE.0 / 2;

/// A position as the search needs it: changed in place, with each side's prospects at hand.
#[derive(Debug)]
pub(super) struct Board {
    shape: Shape,
    windows: Windows,
    prospects: BySide<Prospects>,
    empties: Points,
    empty_count: u32,
    turn: Side,
    /// The hash is the XOR of a random key for each stone, and one for the side to move.
    stones_hash: u64,
    stone_keys: Vec<BySide<u64>>,
    turn_keys: BySide<u64>,
}

impl Board {
    pub(super) fn new(position: &Position) -> Self {
        let shape = position.shape();
        let windows = Windows::new(shape);
        // Each shape has keys of its own, so that one table can serve them all.
        let seed = BuildHasherDefault::<DefaultHasher>::new().hash_one(shape);
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut keys = || BySide::from_fn(|_| dice.u64(..));
        let mut board = Self {
            shape,
            prospects: BySide::from_fn(|_| Prospects::new(shape, windows.count())),
            windows,
            empties: position.empties(),
            empty_count: position.empties().count() as u32,
            turn: position.turn(),
            stones_hash: 0,
            turn_keys: keys(),
            stone_keys: std::iter::repeat_with(keys).take(shape.area()).collect(),
        };
        for side in Side::BOTH {
            position.stones(side).iter().for_each(|point| board.count_stone(side, point, 1));
        }
        board
    }

    /// Places the mover's stone on an empty point.
    pub(super) fn play(&mut self, point: Point) {
        self.count_stone(self.turn, point, 1);
        self.empties.remove(point);
        self.empty_count -= 1;
        self.turn = !self.turn;
    }

    /// Lifts the stone that was placed last.
    pub(super) fn take_back(&mut self, point: Point) {
        self.turn = !self.turn;
        self.empty_count += 1;
        self.empties.insert(point);
        self.count_stone(self.turn, point, -1);
    }

    /// Counts a stone in (1) or out (-1) of every window that it bears on.
    fn count_stone(&mut self, side: Side, point: Point, change: i8) {
        let stone = Fill { stones: change, obstacles: 0 };
        let obstacle = Fill { stones: 0, obstacles: change };
        for &window in self.windows.through(point) {
            let points = self.windows.points(window);
            self.prospects[side].update(window, points, stone);
            self.prospects[!side].update(window, points, obstacle);
        }
        for &window in self.windows.spoilt_by(point) {
            self.prospects[side].update(window, self.windows.points(window), obstacle);
        }
        self.stones_hash ^= self.stone_keys[point.index()][side];
    }

    pub(super) fn shape(&self) -> Shape {
        self.shape
    }

    pub(super) fn turn(&self) -> Side {
        self.turn
    }

    pub(super) fn hash(&self) -> u64 {
        self.stones_hash ^ self.turn_keys[self.turn]
    }

    pub(super) fn empties(&self) -> &Points {
        &self.empties
    }

    pub(super) fn empty_count(&self) -> u32 {
        self.empty_count
    }

    pub(super) fn is_empty(&self) -> bool {
        self.empty_count as usize == self.shape.area()
    }

    /// Whether neither side can make a row any more, as on a full board.
    pub(super) fn is_dead(&self) -> bool {
        !self.prospects.first.can_win() && !self.prospects.second.can_win()
    }

    /// Where a stone of `side` would win.
    pub(super) fn winning_points(&self, side: Side) -> Points {
        self.prospects[side].wins().among(&self.empties)
    }

    /// Where the mover's stone would threaten to win.
    pub(super) fn threatening_points(&self) -> Points {
        self.prospects[self.turn].threats().among(&self.empties)
    }

    /// How much a stone here would build and block. Far from all stones, it is nothing.
    pub(super) fn appeal(&self, point: Point) -> i32 {
        with_initiative(self.prospects[self.turn].worth_at(point))
            + self.prospects[!self.turn].worth_at(point)
    }

    /// A guess at the position's worth to the mover, off by `error` on purpose.
    pub(super) fn estimate(&self, error: i32) -> Score {
        let lead =
            with_initiative(self.prospects[self.turn].worth()) - self.prospects[!self.turn].worth();
        Score((lead + error).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE))
    }
}

fn with_initiative(worth: i32) -> i32 {
    worth * INITIATIVE_PERCENT / 100
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rows::Overline;

    #[test]
    fn a_board_kept_up_to_date_agrees_with_a_fresh_one_and_with_the_rules() {
        let mut dice = fastrand::Rng::with_seed(3);
        for overline in [Overline::Wins, Overline::Ignored].repeat(10) {
            let mut position = Position::start(Shape::new(9, 8, 4, overline).unwrap());
            let mut board = Board::new(&position);
            while let Some(point) = dice.choice(position.legal_moves()) {
                let wins = |&point: &Point| position.play(point).winner().is_some();
                let winning: Points = position.empties().iter().filter(wins).collect();
                assert_eq!(board.winning_points(position.turn()), winning, "{position}");

                let detour = dice.choice(position.legal_moves()).unwrap();
                board.play(detour);
                board.take_back(detour);
                board.play(point);
                position = position.play(point);
                let fresh = Board::new(&position);
                assert_eq!((board.hash(), &board.prospects), (fresh.hash(), &fresh.prospects));
            }
        }
    }
}
