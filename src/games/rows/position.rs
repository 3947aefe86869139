use super::lines::Lines;
use super::{Foul, Point, Points, Shape};
use crate::language::Message;
use crate::rules::{self, BySide, Outcome, Side};

/// The stones on a board of some shape, and the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    shape: Shape,
    stones: BySide<Points>,
    turn: Side,
    /// The winner is stored, so that a move needs to check only the rows through its own stone.
    winner: Option<Side>,
    /// The points that are forbidden to the side to move.
    fouls: Points,
}

impl Position {
    /// The empty board.
    pub fn start(shape: Shape) -> Self {
        Self {
            shape,
            stones: BySide::default(),
            turn: Side::First,
            winner: None,
            fouls: Points::default(),
        }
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
        let position = Self { stones, turn, ..Self::start(shape) };
        let mut winners =
            Side::BOTH.into_iter().filter(|&side| position.stones_in_rows(side).next().is_some());
        match (winners.next(), winners.next()) {
            (winner, None) => Ok(Self { winner, ..position }.with_fouls()),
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

    /// The side that has a winning row, or whose opponent has committed a foul.
    pub const fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// The stones of all of a side's winning rows.
    pub fn stones_in_rows(&self, side: Side) -> impl Iterator<Item = Point> {
        let stones = &self.stones[side];
        stones.iter().filter(move |&point| self.shape.is_in_row(side, stones, point))
    }

    /// The empty points on which the side to move may not play.
    pub const fn fouls(&self) -> &Points {
        &self.fouls
    }

    /// Why the side to move may not play on `point`, if it is one of the [`fouls`](Self::fouls).
    pub fn foul(&self, point: Point) -> Option<Foul> {
        self.fouls.contains(point).then(|| Lines::of(self).foul(point))?
    }

    /// The position after the side to move has passed, as only a record may have it do.
    pub(super) fn pass(&self) -> Self {
        Self { turn: !self.turn, ..*self }.with_fouls()
    }

    fn with_fouls(mut self) -> Self {
        self.fouls = Points::default();
        if self.shape.has_fouls(self.turn) && self.winner.is_none() {
            let mut lines = Lines::of(&self);
            let is_foul = |&at: &Point| lines.has_stones_for_foul(at) && lines.foul(at).is_some();
            self.fouls = self.empties().iter().filter(is_foul).collect();
        }
        self
    }
}

impl rules::Position for Position {
    type Move = Point;

    fn turn(&self) -> Side {
        self.turn
    }

    fn for_each_move(&self, visit: impl FnMut(Point)) {
        if self.winner.is_none() {
            self.empties().without(&self.fouls).iter().for_each(visit);
        }
    }

    /// A foul, which only a record may hold, loses.
    fn play(&self, point: Point) -> Self {
        let mut next = Self { turn: !self.turn, ..*self };
        let stones = &mut next.stones[self.turn];
        stones.insert(point);
        let has_row = self.shape.is_in_row(self.turn, stones, point);
        next.winner =
            if self.fouls.contains(point) { Some(next.turn) } else { has_row.then_some(self.turn) };
        next.with_fouls()
    }

    fn outcome<'a>(&self, _earlier: impl DoubleEndedIterator<Item = &'a Self>) -> Option<Outcome> {
        match self.winner {
            Some(winner) if self.stones_in_rows(winner).next().is_none() => {
                Some(Outcome::win(winner, "foul"))
            }
            Some(winner) => Some(Outcome::win(winner, "row")),
            None if self.count_moves() > 0 => None,
            None if self.fouls.count() > 0 => Some(Outcome::draw("only_fouls")),
            None => Some(Outcome::draw("board_full")),
        }
    }

    fn count_moves(&self) -> u64 {
        if self.winner.is_none() { (self.empties().count() - self.fouls.count()) as u64 } else { 0 }
    }
}
