use crate::games::chess::tablebase::Wdl;

/// What a table's distances count up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    Mate,
    /// A capture, a pawn move or mate.
    Zeroing,
}

/// A result and its distance in one byte. The greater value is the better for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(pub u8);

impl Value {
    /// An illegal position, or the lack of a move.
    pub const NONE: Self = Self(0);
    pub const DRAW: Self = Self(128);
    /// No distance reaches this. The longest is 86 plies.
    pub const PLIES: usize = 126;

    #[inline(always)]
    pub const fn win_in(plies: u8) -> Self {
        Self(u8::MAX - plies)
    }

    #[inline(always)]
    pub const fn loss_in(plies: u8) -> Self {
        Self(1 + plies)
    }

    pub fn wdl(self) -> Wdl {
        match self.cmp(&Self::DRAW) {
            std::cmp::Ordering::Less => Wdl::Loss,
            std::cmp::Ordering::Equal => Wdl::Draw,
            std::cmp::Ordering::Greater => Wdl::Win,
        }
    }

    /// The distance of a legal position's win or loss.
    pub fn plies(self) -> Option<u16> {
        match self.wdl() {
            Wdl::Loss => Some(u16::from(self.0 - 1)),
            Wdl::Draw => None,
            Wdl::Win => Some(u16::from(u8::MAX - self.0)),
        }
    }

    /// The value of a capture or pawn move that leads to a position of this value.
    #[inline(always)]
    pub fn before_exit(self, metric: Metric) -> Self {
        let is_lost = self.0 < Self::DRAW.0;
        match metric {
            _ if self.0 == Self::NONE.0 || self.0 == Self::DRAW.0 => self,
            Metric::Mate if is_lost => Self::win_in(self.0),
            Metric::Mate => Self::loss_in(u8::MAX - self.0 + 1),
            Metric::Zeroing if is_lost => Self::win_in(1),
            Metric::Zeroing => Self::loss_in(1),
        }
    }
}
