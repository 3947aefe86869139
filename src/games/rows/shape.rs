use super::{Point, Points};
use crate::language::Message;
use crate::rules::Side;

/// What a row that is longer than needed does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overline {
    /// It wins like any other.
    Wins,
    /// It is legal, and wins nothing.
    Ignored,
    /// As in renju: it is one of the first side's fouls, and wins for the second.
    Foul,
}

/// One step along a row, in columns to the right and rows down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Direction(isize, isize);

impl Direction {
    /// The four directions of a row, each in reading order.
    pub(super) const ALL: [Self; 4] = [Self(1, 0), Self(0, 1), Self(1, 1), Self(-1, 1)];

    pub(super) const fn reversed(self) -> Self {
        Self(-self.0, -self.1)
    }
}

/// A board's size, and the row that wins on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    width: u8,
    height: u8,
    length: u8,
    overline: Overline,
}

impl Shape {
    /// The shortest side of a board, and the shortest winning row.
    pub const SHORTEST_SIDE: usize = 3;
    /// The longest side of a board, since each column needs a letter.
    pub const LONGEST_SIDE: usize = 26;

    /// A board on which `length` in a row win.
    ///
    /// # Errors
    /// Says which number is out of range.
    pub fn new(
        width: usize,
        height: usize,
        length: usize,
        overline: Overline,
    ) -> Result<Self, Message> {
        let (least, most) = (Self::SHORTEST_SIDE, Self::LONGEST_SIDE);
        let longer_side = width.max(height);
        if width.min(height) < least || longer_side > most {
            Err(Message::new("rows-side-out-of-range").with("least", least).with("most", most))
        } else if length < least {
            Err(Message::new("rows-length-too-short").with("least", least))
        } else if length > longer_side {
            Err(Message::new("rows-length-too-long")
                .with("length", length)
                .with("side", longer_side))
        } else {
            Ok(Self { width: width as u8, height: height as u8, length: length as u8, overline })
        }
    }

    /// How many columns there are.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// How many rows there are.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many stones in a row win.
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// What a longer row does.
    pub const fn overline(self) -> Overline {
        self.overline
    }

    /// Whether `side` wins only with a row of exactly the length.
    pub(super) fn is_exact(self, side: Side) -> bool {
        self.overline == Overline::Ignored || self.has_fouls(side)
    }

    /// Whether some moves are forbidden to `side`.
    pub(super) fn has_fouls(self, side: Side) -> bool {
        self.overline == Overline::Foul && side == Side::First
    }

    /// How many points there are.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Every point.
    pub fn points(self) -> Points {
        Points::first(self.area())
    }

    /// The point in this column and row, both counted from 0 at the top left.
    pub fn point(self, column: usize, row: usize) -> Option<Point> {
        (column < self.width() && row < self.height())
            .then(|| Point((row * self.width() + column) as u16))
    }

    /// The column and row of a point.
    pub const fn coordinates(self, point: Point) -> (usize, usize) {
        ((point.0 % self.width as u16) as usize, (point.0 / self.width as u16) as usize)
    }

    /// The points beyond `from`, as far as the edge.
    pub(super) fn ray(self, from: Point, direction: Direction) -> impl Iterator<Item = Point> {
        let (column, row) = self.coordinates(from);
        (1..).map_while(move |steps| {
            let column = column.checked_add_signed(direction.0 * steps)?;
            self.point(column, row.checked_add_signed(direction.1 * steps)?)
        })
    }

    /// Whether the stone on `point` is part of a winning row of `stones`, which are those of `side`.
    pub(super) fn is_in_row(self, side: Side, stones: &Points, point: Point) -> bool {
        let run = |direction| {
            self.ray(point, direction).take_while(|&next| stones.contains(next)).count()
        };
        Direction::ALL.into_iter().any(|direction| {
            let length = run(direction) + 1 + run(direction.reversed());
            length == self.length() || (length > self.length() && !self.is_exact(side))
        })
    }

    /// Whether one winning row could hold both points.
    pub(super) fn could_share_row(self, one: Point, other: Point) -> bool {
        let (one, other) = (self.coordinates(one), self.coordinates(other));
        let (across, down) = (one.0.abs_diff(other.0), one.1.abs_diff(other.1));
        (across == 0 || down == 0 || across == down) && across.max(down) < self.length()
    }

    /// Grows with a point's distance from the centre.
    pub(super) fn distance_from_centre(self, point: Point) -> usize {
        let (column, row) = self.coordinates(point);
        (2 * column + 1).abs_diff(self.width()).pow(2)
            + (2 * row + 1).abs_diff(self.height()).pow(2)
    }
}
