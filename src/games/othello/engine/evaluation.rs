//! What a position is worth to the side to move, in hundredths of a disc.

use crate::games::othello::{Board, Square, Squares};
use crate::search::Score;

const DISC: i32 = 100;
const WIPEOUT: i32 = Square::COUNT as i32 * DISC;

/// The worth of having every move that the two sides have between them.
const MOBILITY: i32 = 1_500;
/// Moves credited to nobody, so that one move against none is not taken for total control.
const MOBILITY_DAMPING: i32 = 4;
/// A disc beside an empty square gives the opponent moves later.
const FRONTIER_DISC: i32 = -35;
/// On top of its worth as a stable disc.
const CORNER: i32 = 480;
/// Diagonally beside an empty corner, which it is likely to lose.
const X_SQUARE: i32 = -330;
/// On the edge beside an empty corner.
const C_SQUARE: i32 = -90;
const STABLE_EDGE_DISC: i32 = 110;
/// Over this many last moves, the count of discs takes over from the shape of the position.
const LATE_EMPTIES: i32 = 14;

const EDGES: [Squares; 4] = [
    Squares(0x0000_0000_0000_00ff),
    Squares(0xff00_0000_0000_0000),
    Squares(0x0101_0101_0101_0101),
    Squares(0x8080_8080_8080_8080),
];

/// The score of a finished game.
pub(super) fn result(board: Board) -> Score {
    Score(board.final_margin() * DISC)
}

/// Whether a score is 64 discs to none, which no estimate reaches and nothing can better.
pub(super) fn is_wipeout(score: Score) -> bool {
    score.0.abs() == WIPEOUT
}

/// A guess at the final margin, off by `error` on purpose.
pub(super) fn estimate(board: Board, error: i32) -> Score {
    let count = |squares: Squares| squares.count().cast_signed();
    let lead = |squares| count(board.own() & squares) - count(board.opposing() & squares);
    let empties = board.empties();

    let (moves, replies) = (count(board.moves()), count(board.pass().moves()));
    let open_corners = empties & Squares::CORNERS;
    let c_squares = open_corners.grown_straight();
    let shape = MOBILITY * (moves - replies) / (moves + replies + MOBILITY_DAMPING)
        + FRONTIER_DISC * lead(empties.grown())
        + CORNER * lead(Squares::CORNERS)
        + X_SQUARE * lead(open_corners.grown() & !c_squares)
        + C_SQUARE * lead(c_squares)
        + STABLE_EDGE_DISC * lead(stable_edge_discs(board));

    let early = count(empties).min(LATE_EMPTIES);
    let blend = (shape * early + DISC * lead(Squares::ALL) * (LATE_EMPTIES - early)) / LATE_EMPTIES;
    Score((blend + error).clamp(DISC - WIPEOUT, WIPEOUT - DISC))
}

/// Discs that can never be flipped: those on a full edge, and runs of one colour from a corner.
fn stable_edge_discs(board: Board) -> Squares {
    let mut stable = Squares::NONE;
    for edge in EDGES {
        stable |= if (edge & board.empties()).is_empty() {
            edge
        } else {
            runs_from_corners(board.own() & edge) | runs_from_corners(board.opposing() & edge)
        };
    }
    stable
}

fn runs_from_corners(discs: Squares) -> Squares {
    let mut runs = discs & Squares::CORNERS;
    loop {
        let longer = runs.grown_straight() & discs;
        if longer == runs {
            return runs;
        }
        runs = longer;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::othello::Position;
    use crate::rules::{Position as _, Side};

    #[test]
    fn a_stable_disc_is_never_flipped() {
        let mut dice = fastrand::Rng::with_seed(2);
        for _ in 0..100 {
            let mut position = Position::start();
            while let Some(mv) = dice.choice(position.legal_moves()) {
                let (stable, next) = (stable_edge_discs(position.board()), position.play(mv));
                assert_eq!(position.discs(Side::First) & stable, next.discs(Side::First) & stable);
                position = next;
            }
        }
    }

    #[test]
    fn a_corner_is_good_and_the_square_that_gives_it_away_is_bad() {
        let start = Position::start().board();
        let with_disc_on = |name: &str| {
            let square: Square = name.parse().unwrap();
            estimate(Board::new(start.own() | square.into(), start.opposing()), 0)
        };
        assert_eq!(estimate(start, 0), Score::DRAW);
        assert!(with_disc_on("a1") > Score::DRAW);
        assert!(with_disc_on("b2") < with_disc_on("c2"));
    }
}
