use super::{Point, Points, Shape};
use crate::language::Message;
use crate::rules::{self, BySide, Outcome, Side};

/// The stones on a board of some shape, and the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    shape: Shape,
    stones: BySide<Points>,
    turn: Side,
    /// Kept because a move need only look at the rows through its own stone.
    winner: Option<Side>,
}

impl Position {
    /// The empty board.
    pub fn start(shape: Shape) -> Self {
        Self { shape, stones: BySide::default(), turn: Side::First, winner: None }
    }

    /// A position with any number of stones a side. `owner` says whose stone is on a point.
    ///
    /// # Errors
    /// If both sides have a winning row.
    pub fn new(
        shape: Shape,
        owner: impl Fn(Point) -> Option<Side>,
        turn: Side,
    ) -> Result<Self, Message> {
        let stones = BySide::from_fn(|side| {
            shape.points().iter().filter(|&point| owner(point) == Some(side)).collect()
        });
        let position = Self { shape, stones, turn, winner: None };
        let mut winners =
            Side::BOTH.into_iter().filter(|&side| position.stones_in_rows(side).next().is_some());
        match (winners.next(), winners.next()) {
            (winner, None) => Ok(Self { winner, ..position }),
            _ => Err(Message::new("rows-two-winners")),
        }
    }

    /// The board, and the row that wins on it.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// A side's stones.
    pub fn stones(&self, side: Side) -> &Points {
        &self.stones[side]
    }

    /// The points without a stone.
    pub fn empties(&self) -> Points {
        self.shape.points().without(&self.stones.first).without(&self.stones.second)
    }

    /// Whose stone is on `point`.
    pub fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stones[side].contains(point))
    }

    /// The side that has a winning row.
    pub const fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// The stones of all of a side's winning rows.
    pub fn stones_in_rows(&self, side: Side) -> impl Iterator<Item = Point> {
        let stones = &self.stones[side];
        stones.iter().filter(|&point| self.shape.is_in_row(stones, point))
    }
}

impl rules::Position for Position {
    type Move = Point;

    fn turn(&self) -> Side {
        self.turn
    }

    fn for_each_move(&self, visit: impl FnMut(Point)) {
        if self.winner.is_none() {
            self.empties().iter().for_each(visit);
        }
    }

    fn play(&self, point: Point) -> Self {
        let mut next = Self { turn: !self.turn, ..*self };
        let stones = &mut next.stones[self.turn];
        stones.insert(point);
        next.winner = self.shape.is_in_row(stones, point).then_some(self.turn);
        next
    }

    fn outcome(&self, _earlier: &[Self]) -> Option<Outcome> {
        match self.winner {
            Some(winner) => Some(Outcome::win(winner, "row")),
            None => (self.count_moves() == 0).then(|| Outcome::draw("board_full")),
        }
    }

    fn count_moves(&self) -> u64 {
        if self.winner.is_none() { self.empties().count() as u64 } else { 0 }
    }
}
