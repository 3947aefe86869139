use super::{Square, Squares};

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
    #[inline]
    pub const fn own(self) -> Squares {
        self.own
    }

    /// The other side's discs.
    #[inline]
    pub const fn opposing(self) -> Squares {
        self.opposing
    }

    /// The squares without a disc.
    #[inline]
    pub fn empties(self) -> Squares {
        !(self.own | self.opposing)
    }

    /// The squares where the mover may place a disc.
    #[inline]
    pub fn moves(self) -> Squares {
        let mut beyond_runs = 0;
        for (step, flippable) in self.axes() {
            beyond_runs |= runs_forward(self.own.0, flippable, step) << step;
            beyond_runs |= runs_backward(self.own.0, flippable, step) >> step;
        }
        Squares(beyond_runs) & self.empties()
    }

    /// The discs that the mover would flip from an empty `square`: none if the move is illegal.
    #[inline]
    pub fn flips(self, square: Square) -> Squares {
        let placed = Squares::from(square).0;
        let mut flips = 0;
        for (step, flippable) in self.axes() {
            let forward = runs_forward(placed, flippable, step);
            let backward = runs_backward(placed, flippable, step);
            flips |= if forward << step & self.own.0 != 0 { forward } else { 0 };
            flips |= if backward >> step & self.own.0 != 0 { backward } else { 0 };
        }
        Squares(flips)
    }

    /// The board that the other side faces after a legal move.
    #[inline]
    #[must_use]
    pub fn place(self, square: Square) -> Self {
        let flips = self.flips(square);
        Self { own: self.opposing & !flips, opposing: self.own | flips | square.into() }
    }

    /// The same discs as the other side sees them.
    #[inline]
    #[must_use]
    pub const fn pass(self) -> Self {
        Self { own: self.opposing, opposing: self.own }
    }

    /// Whether neither side can move.
    #[inline]
    pub fn is_over(self) -> bool {
        self.moves().is_empty() && self.pass().moves().is_empty()
    }

    /// The mover's lead if the game ends here. As in tournaments, the winner gets the empty squares.
    #[inline]
    pub fn final_margin(self) -> i32 {
        let lead = self.own.count().cast_signed() - self.opposing.count().cast_signed();
        lead + lead.signum() * self.empties().count().cast_signed()
    }

    /// For each of the four lines through a square, the distance in bits from one square to the
    /// next, and the discs that can be flipped along it. Leaving out the outer columns also keeps
    /// a run from wrapping round to the next row.
    #[inline]
    fn axes(self) -> [(u32, u64); 4] {
        let inner = self.opposing.inner_columns().0;
        [(1, inner), (7, inner), (8, self.opposing.0), (9, inner)]
    }
}

/// The unbroken runs of `discs` that begin one `step` after any of `origins`.
#[inline]
fn runs_forward(origins: u64, discs: u64, step: u32) -> u64 {
    runs(origins, discs, |bits, steps| bits << (steps * step))
}

/// The unbroken runs of `discs` that begin one `step` before any of `origins`.
#[inline]
fn runs_backward(origins: u64, discs: u64, step: u32) -> u64 {
    runs(origins, discs, |bits, steps| bits >> (steps * step))
}

/// A run has at most six discs: two are found singly, and the others two at a time.
#[inline]
fn runs(origins: u64, discs: u64, shift: impl Fn(u64, u32) -> u64) -> u64 {
    let pairs = discs & shift(discs, 1);
    let mut found = discs & shift(origins, 1);
    found |= discs & shift(found, 1);
    found |= pairs & shift(found, 2);
    found | pairs & shift(found, 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flips_by_walking(board: Board, from: Square) -> Squares {
        let (column, row) = (usize::from(from.index() % 8), usize::from(from.index() / 8));
        let mut flips = Squares::NONE;
        for (across, down) in (-1..=1).flat_map(|across| (-1..=1).map(move |down| (across, down))) {
            let ray = (1..8).map_while(|steps| {
                let column = column.checked_add_signed(across * steps)?;
                Square::at(column, row.checked_add_signed(down * steps)?)
            });
            let mut run = Squares::NONE;
            for square in ray {
                if board.own.contains(square) {
                    flips |= run;
                }
                if !board.opposing.contains(square) {
                    break;
                }
                run |= square.into();
            }
        }
        flips
    }

    #[test]
    fn moves_and_flips_agree_with_a_walk_along_each_ray() {
        let mut dice = fastrand::Rng::with_seed(1);
        for _ in 0..2_000 {
            let own = Squares(dice.u64(..) & dice.u64(..));
            let board = Board::new(own, Squares(dice.u64(..) | dice.u64(..)));
            for square in board.empties().iter() {
                let flips = flips_by_walking(board, square);
                assert_eq!(board.flips(square), flips, "{square} in {board:x?}");
                assert_eq!(board.moves().contains(square), !flips.is_empty());
            }
        }
    }

    #[test]
    fn the_winner_gets_the_empty_squares() {
        let board = Board::new(Squares(0b111), Squares(1 << 63));
        assert_eq!((board.final_margin(), board.pass().final_margin()), (62, -62));
        assert_eq!(Board::new(Squares(1), Squares(1 << 63)).final_margin(), 0);
    }
}
