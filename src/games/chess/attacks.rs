//! The geometry of the board: what each piece attacks, and which squares are in line.

use super::sliders::{Direction, both_ways, ray};
pub(super) use super::sliders::{antidiagonal, bishop, diagonal, rook};
use super::square::forward;
use super::{Bitboard, Piece, Role, Square};
use crate::rules::Side;

const COMPASS: [Direction; 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

static KING: [u64; 64] = leaps(&COMPASS);
static KNIGHT: [u64; 64] =
    leaps(&[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]);
static PAWN: [[u64; 64]; 2] = [leaps(&[(-1, 1), (1, 1)]), leaps(&[(-1, -1), (1, -1)])];
static ALIGNMENTS: Alignments = Alignments::new();

/// The squares that a king attacks.
#[inline]
pub(super) fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

/// The squares that a knight attacks.
#[inline]
pub(super) fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

/// The squares that a pawn attacks.
#[inline]
pub(super) fn pawn(side: Side, from: Square) -> Bitboard {
    Bitboard(PAWN[side as usize][from.index()])
}

/// The squares that any of these pawns attacks.
#[inline]
pub(super) fn pawns(side: Side, pawns: Bitboard) -> Bitboard {
    pawns.shift(forward(side)).beside()
}

/// The squares that any piece attacks.
#[inline]
pub(super) fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role() {
        Role::Pawn => pawn(piece.side(), from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

/// The squares strictly between two that are in line; otherwise none.
#[inline]
pub(super) fn between(one: Square, other: Square) -> Bitboard {
    Bitboard(ALIGNMENTS.between[one.index()][other.index()])
}

/// The line through two squares from edge to edge, without the first; none if there is no line.
#[inline]
pub(super) fn line(one: Square, other: Square) -> Bitboard {
    Bitboard(ALIGNMENTS.line[one.index()][other.index()])
}

struct Alignments {
    between: [[u64; 64]; 64],
    line: [[u64; 64]; 64],
}

impl Alignments {
    const fn new() -> Self {
        let mut tables = Self { between: [[0; 64]; 64], line: [[0; 64]; 64] };
        let mut entry = 0;
        while entry < 64 * COMPASS.len() {
            let (from, direction) = (Square::from_index(entry as u8), COMPASS[entry / 64]);
            let mut targets = ray(from, direction, 0);
            while targets != 0 {
                let to = targets.trailing_zeros() as usize;
                tables.between[from.index()][to] = ray(from, direction, 1 << to) ^ 1 << to;
                tables.line[from.index()][to] = both_ways(from, direction, 0);
                targets &= targets - 1;
            }
            entry += 1;
        }
        tables
    }
}

const fn leaps(steps: &[Direction]) -> [u64; 64] {
    let mut table = [0; 64];
    let mut entry = 0;
    while entry < 64 * steps.len() {
        // On a full board every ray ends after one step.
        table[entry % 64] |= ray(Square::from_index(entry as u8), steps[entry / 64], u64::MAX);
        entry += 1;
    }
    table
}
