//! The geometry of the board: what each piece attacks, and which squares are in line.

use super::sliders::portable::{Direction, both_ways, ray};
pub(super) use super::sliders::portable::{antidiagonal, diagonal};
use super::square::forward;
use super::{Bitboard, Role, Sliders, Square};
use crate::rules::Side;

const DIRECTIONS: [Direction; 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

static KING: [u64; 64] = leaper_attacks(&DIRECTIONS);
static KNIGHT: [u64; 64] =
    leaper_attacks(&[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]);
static PAWN: [[u64; 64]; 2] =
    [leaper_attacks(&[(-1, 1), (1, 1)]), leaper_attacks(&[(-1, -1), (1, -1)])];
static DIAGONALS: [u64; 64] = slider_attacks(&[(1, 1), (1, -1), (-1, -1), (-1, 1)], 0);
static STRAIGHTS: [u64; 64] = slider_attacks(&[(0, 1), (1, 0), (0, -1), (-1, 0)], 0);
static ALIGNMENTS: Alignments = Alignments::new();

/// The squares that a king attacks.
#[inline(always)]
pub(super) fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

/// The squares that a knight attacks.
#[inline(always)]
pub(super) fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

/// The squares that a pawn attacks.
#[inline(always)]
pub(super) fn pawn(side: Side, from: Square) -> Bitboard {
    Bitboard(PAWN[side as usize][from.index()])
}

/// The squares that any of these pawns attacks.
#[inline(always)]
pub(super) fn pawns(side: Side, pawns: Bitboard) -> Bitboard {
    pawns.shift(forward(side)).beside()
}

/// The squares that a piece other than a pawn attacks.
#[inline(always)]
pub(super) fn of(sliders: impl Sliders, role: Role, from: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Pawn => Bitboard::EMPTY,
        Role::Knight => knight(from),
        Role::Bishop => sliders.bishop(from, occupied),
        Role::Rook => sliders.rook(from, occupied),
        Role::Queen => sliders.bishop(from, occupied) | sliders.rook(from, occupied),
        Role::King => king(from),
    }
}

/// What a bishop attacks on an empty board.
#[inline(always)]
pub(super) fn diagonals(from: Square) -> Bitboard {
    Bitboard(DIAGONALS[from.index()])
}

/// What a rook attacks on an empty board.
#[inline(always)]
pub(super) fn straights(from: Square) -> Bitboard {
    Bitboard(STRAIGHTS[from.index()])
}

/// The check mask: the squares to which a piece other than the king may move, given these checkers.
#[inline(always)]
pub(super) fn check_mask(king: Square, checkers: Bitboard) -> Bitboard {
    match checkers.first() {
        None => Bitboard::ALL,
        Some(_) if checkers.has_several() => Bitboard::EMPTY,
        Some(checker) => between(king, checker) | checkers,
    }
}

/// Where pieces must stand to attack any square beside a king.
#[derive(Clone, Copy)]
pub(super) struct KingZoneAttackers {
    pub knights: Bitboard,
    pub diagonal_sliders: Bitboard,
    pub straight_sliders: Bitboard,
}

impl KingZoneAttackers {
    pub const EVERYWHERE: Self = Self {
        knights: Bitboard::ALL,
        diagonal_sliders: Bitboard::ALL,
        straight_sliders: Bitboard::ALL,
    };
}

#[inline(always)]
pub(super) fn king_zone_attackers(king: Square) -> &'static KingZoneAttackers {
    static KING_ZONE_ATTACKERS: [KingZoneAttackers; 64] = {
        let mut table = [KingZoneAttackers::EVERYWHERE; 64];
        let mut index = 0;
        while index < 64 {
            table[index] = KingZoneAttackers {
                knights: union(&KNIGHT, KING[index]),
                diagonal_sliders: union(&DIAGONALS, KING[index]),
                straight_sliders: union(&STRAIGHTS, KING[index]),
            };
            index += 1;
        }
        table
    };
    &KING_ZONE_ATTACKERS[king.index()]
}

/// The squares strictly between two that are in line; otherwise none.
#[inline(always)]
pub(super) fn between(one: Square, other: Square) -> Bitboard {
    Bitboard(ALIGNMENTS.between[one.index()][other.index()])
}

/// The line through two squares from edge to edge, without the first; none if there is no line.
#[inline(always)]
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
        while entry < 64 * DIRECTIONS.len() {
            let (from, direction) = (Square::from_index(entry as u8), DIRECTIONS[entry / 64]);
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

/// The attacks of a leaper, computed as rays on a full board, where each ends after one step.
const fn leaper_attacks(steps: &[Direction]) -> [u64; 64] {
    slider_attacks(steps, u64::MAX)
}

const fn slider_attacks(directions: &[Direction], blockers: u64) -> [u64; 64] {
    let mut table = [0; 64];
    let mut entry = 0;
    while entry < 64 * directions.len() {
        table[entry % 64] |= ray(Square::from_index(entry as u8), directions[entry / 64], blockers);
        entry += 1;
    }
    table
}

/// A table's entries for all of these squares together.
const fn union(table: &[u64; 64], mut squares: u64) -> Bitboard {
    let mut all = 0;
    while squares != 0 {
        all |= table[squares.trailing_zeros() as usize];
        squares &= squares - 1;
    }
    Bitboard(all)
}
