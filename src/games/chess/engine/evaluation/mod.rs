//! The static value of a position: piece-square tables, tapered from middlegame to endgame.
//!
//! Each side sees the board from its own edge, mirrored so that its king is on the right half.
//! It has one set of tables for when the other king is on that half too, and one for when it isn't.

mod tables;

use self::tables::{BISHOP_PAIR, SQUARES, TEMPO};
use crate::games::chess::{BLACK, Bitboard, Board, Position, Role, Square, WHITE};
use crate::rules::{Position as _, Side};

/// The six roles, and then what a pawn gains by being passed.
pub const KINDS: usize = 7;
/// Every kind on every square, in both sets of tables.
pub const PLACES: usize = 2 * KINDS * 64;
/// The phase of the start. It falls to zero as the pieces leave.
pub const FULL_PHASE: i32 = 24;

/// A side without pawns that is not this far ahead can seldom win, and its lead is divided.
const WINNING_LEAD: i32 = 420;
const DRAWISH_DIVISOR: i32 = 8;
/// Against a bare king: what it is worth to drive it a step outward, and to come a step nearer.
const OUTWARD_STEP: i32 = 25;
const NEARER_STEP: i32 = 20;
/// A lead fades as the fifty moves pass, and would be gone after this many plies.
const FADING_PLIES: i32 = 250;

/// A middlegame and an endgame value in one number, so that one addition adds both.
#[derive(Clone, Copy)]
pub struct Tapered(i32);

const fn t(middle: i32, end: i32) -> Tapered {
    Tapered((end << 16) + middle)
}

impl Tapered {
    #[inline(always)]
    fn blend(self, phase: i32) -> i32 {
        let (middle, end) = (i32::from(self.0 as i16), (self.0 + 0x8000) >> 16);
        (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE
    }
}

/// The value for the side to move, in centipawns.
#[inline(always)]
pub fn evaluate(position: &Position) -> i32 {
    let (board, us) = (position.board(), position.turn());
    let value = Tapered(TEMPO.0 + worth(board, us) - worth(board, !us)).blend(phase(board));
    let leader = if value > 0 { us } else { !us };
    let value = if board.pieces(leader, Role::Pawn).is_empty() {
        without_pawns(board, leader, value.abs()) * value.signum()
    } else {
        value
    };
    value * (FADING_PLIES - i32::from(position.setup().halfmove_clock.min(100))) / FADING_PLIES
}

#[inline(always)]
fn worth(board: &Board, side: Side) -> i32 {
    let mut sum = if has_bishop_pair(board, side) { BISHOP_PAIR.0 } else { 0 };
    for_each_place(
        board,
        side,
        #[inline(always)]
        |place| sum += SQUARES[place].0,
    );
    sum
}

/// Visits the place in the tables of each of a side's pieces.
#[inline(always)]
pub fn for_each_place(board: &Board, side: Side, mut visit: impl FnMut(usize)) {
    let is_on_left = |side| board.king(side).file() < 4;
    let turning = if side == BLACK { 56 } else { 0 } | if is_on_left(side) { 7 } else { 0 };
    let tables = usize::from(is_on_left(WHITE) != is_on_left(BLACK)) * KINDS;
    for square in board.side(side) {
        let kind = board.role_at(square).map_or(0, Role::index);
        visit((tables + kind) * 64 + (square.index() ^ turning));
    }
    for square in passed_pawns(board, side) {
        visit((tables + KINDS - 1) * 64 + (square.index() ^ turning));
    }
}

/// How much of a middlegame it is, up to [`FULL_PHASE`].
#[inline(always)]
pub fn phase(board: &Board) -> i32 {
    let minors = (board.role(Role::Knight) | board.role(Role::Bishop)).count();
    (minors + 2 * board.role(Role::Rook).count() + 4 * board.role(Role::Queen).count())
        .cast_signed()
        .min(FULL_PHASE)
}

/// Whether a side has two bishops.
#[inline(always)]
pub fn has_bishop_pair(board: &Board, side: Side) -> bool {
    board.pieces(side, Role::Bishop).has_several()
}

#[inline(always)]
fn passed_pawns(board: &Board, side: Side) -> Bitboard {
    let step = if side == WHITE { -8 } else { 8 };
    let mut ahead = board.pieces(!side, Role::Pawn).shift(step);
    for ranks in [1, 2, 4] {
        ahead |= ahead.shift(step * ranks);
    }
    board.pieces(side, Role::Pawn) & !(ahead | ahead.beside())
}

/// What a lead without pawns is really worth. Tables can't know how to drive a king to the edge.
fn without_pawns(board: &Board, leader: Side, lead: i32) -> i32 {
    let force = board.officers(leader);
    let cannot_force_mate = !force.intersects(board.straight_sliders())
        && (!force.has_several() || !force.intersects(board.role(Role::Bishop)));
    if cannot_force_mate
        || (lead < WINNING_LEAD && force.count() <= 2 && !board.officers(!leader).is_empty())
    {
        return lead / DRAWISH_DIVISOR;
    }
    if board.side(!leader).has_several() {
        return lead;
    }
    let (hunter, prey) = (board.king(leader), board.king(!leader));
    let steps = |one: Square, other: Square| {
        i32::from(one.file().abs_diff(other.file()) + one.rank().abs_diff(other.rank()))
    };
    let centre = Square::new(prey.file().clamp(3, 4), prey.rank().clamp(3, 4));
    lead + OUTWARD_STEP * steps(prey, centre) + NEARER_STEP * (14 - steps(hunter, prey))
}
