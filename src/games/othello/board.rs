use super::{Flipper, Move, Portable, Square, Squares};

/// The discs as the side to move sees them. The rules and the search need no colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    own: Squares,
    opposing: Squares,
}

impl Board {
    /// A board with these discs. A square in both sets is the mover's.
    pub fn new(own: Squares, opposing: Squares) -> Self {
        Self { own, opposing: opposing & !own }
    }

    /// The mover's discs.
    #[inline(always)]
    pub const fn own(self) -> Squares {
        self.own
    }

    /// The other side's discs.
    #[inline(always)]
    pub const fn opposing(self) -> Squares {
        self.opposing
    }

    /// The squares without a disc.
    #[inline(always)]
    pub fn empties(self) -> Squares {
        !(self.own | self.opposing)
    }

    /// The squares where the mover may place a disc.
    #[inline(always)]
    pub fn moves(self) -> Squares {
        Portable.moves(self)
    }

    /// The discs that the mover would flip from an empty `square`: none if the move is illegal.
    #[inline(always)]
    pub fn flips(self, square: Square) -> Squares {
        Portable.flips(self, square)
    }

    /// The board that the other side faces after a legal move.
    #[inline(always)]
    #[must_use]
    pub fn place(self, square: Square) -> Self {
        self.after(square, self.flips(square))
    }

    /// The same, where the flips are known.
    #[inline(always)]
    #[must_use]
    pub fn after(self, square: Square, flips: Squares) -> Self {
        Self { own: self.opposing & !flips, opposing: self.own | flips | square.into() }
    }

    /// The board that the other side faces after a legal move or pass.
    #[inline]
    #[must_use]
    pub fn play(self, mv: Move) -> Self {
        match mv {
            Move::Place(square) => self.place(square),
            Move::Pass => self.pass(),
        }
    }

    /// Its hash. A move flips many discs, so hashing afresh is faster than a Zobrist update.
    #[inline(always)]
    pub(super) fn key(self) -> u64 {
        let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = mix(mix(mix(self.own.0)) ^ mix(self.opposing.0));
        hash ^ hash >> 29
    }

    /// The same discs as the other side sees them.
    #[inline(always)]
    #[must_use]
    pub const fn pass(self) -> Self {
        Self { own: self.opposing, opposing: self.own }
    }

    /// Whether neither side can move.
    #[inline(always)]
    pub fn is_over(self) -> bool {
        self.moves().is_empty() && self.pass().moves().is_empty()
    }

    /// The mover's lead if the game ends here. As in tournaments, the winner gets the empty squares.
    #[inline(always)]
    pub fn final_margin(self) -> i32 {
        let lead = self.own.count().cast_signed() - self.opposing.count().cast_signed();
        lead + lead.signum() * self.empties().count().cast_signed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_winner_gets_the_empty_squares() {
        let board = Board::new(Squares(0b111), Squares(1 << 63));
        assert_eq!((board.final_margin(), board.pass().final_margin()), (62, -62));
        assert_eq!(Board::new(Squares(1), Squares(1 << 63)).final_margin(), 0);
    }
}
