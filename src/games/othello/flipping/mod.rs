//! Moves and flips, by the quickest means that this processor has.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

pub use self::portable::Portable;
use super::{Board, Square, Squares};

/// An implementation of move generation and flipping, tied to the processor instructions that it
/// needs.
pub trait Flipper: Copy {
    /// The squares where the mover may place a disc.
    fn moves(self, board: Board) -> Squares;

    /// The discs that the mover would flip from an empty `square`: none if the move is illegal.
    fn flips(self, board: Board, square: Square) -> Squares;

    /// Runs `work` in a function that is compiled with this implementation's instructions. Only
    /// inlined code benefits, which is why hot code is marked `#[inline(always)]`.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// The board that the other side faces after a legal move.
    #[inline(always)]
    fn place(self, board: Board, square: Square) -> Board {
        board.after(square, self.flips(board, square))
    }
}

/// Evaluates an expression with the best [`Flipper`] under the given name.
macro_rules! with_best_flipper {
    (|$flipper:ident| $work:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($flipper) = $crate::search::Avx2::detect() {
                break 'chosen ($work);
            }
            let $flipper = $crate::games::othello::Portable;
            $work
        }
    };
}
pub(super) use with_best_flipper;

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
                if board.own().contains(square) {
                    flips |= run;
                }
                if !board.opposing().contains(square) {
                    break;
                }
                run |= square.into();
            }
        }
        flips
    }

    #[test]
    fn moves_and_flips_agree_with_a_walk_along_each_ray() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2_000 {
            let own = Squares(rng.u64(..) & rng.u64(..));
            let board = Board::new(own, Squares(rng.u64(..) | rng.u64(..)));
            assert_eq!(with_best_flipper!(|best| best.moves(board)), board.moves());
            for square in board.empties().iter() {
                let flips = flips_by_walking(board, square);
                assert_eq!(board.flips(square), flips, "{square} in {board:x?}");
                assert_eq!(with_best_flipper!(|best| best.flips(board, square)), flips);
                assert_eq!(board.moves().contains(square), !flips.is_empty());
            }
        }
    }
}
