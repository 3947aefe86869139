//! Proves that a side can never mate because the pawns are locked.
//!
//! The analysis assumes that no pawn ever captures, is captured or promotes, and works out a
//! superset of the squares that each piece can then reach. If no move between those squares breaks
//! the assumption, it holds for ever. Whatever can't be proved counts as a possible mate.

use super::square::forward;
use super::{BLACK, Bitboard, Board, Portable, Position, Role, Square, WHITE, attacks};
use crate::rules::{BySide, Position as _, Side};

/// How many checks in a row are played out before the analysis gives up.
const MAX_CHECKS: u32 = 2;

/// Whether the pawns are locked so that no legal moves lead to a mate by `side`.
pub(super) fn prevents_mate(position: &Position, side: Side) -> bool {
    prevents_mate_within(position, side, MAX_CHECKS)
}

fn prevents_mate_within(position: &Position, side: Side, checks: u32) -> bool {
    let Some(pawns) = Pawns::locked(position.board()) else { return false };
    if position.is_check() {
        // The static analysis needs kings that no pawn attacks, so each evasion is tried.
        let evasions = position.legal_moves();
        let holds = |&mv| prevents_mate_within(&position.play(mv), side, checks - 1);
        return checks > 0 && !evasions.is_empty() && evasions.iter().all(holds);
    }
    let setup = position.setup();
    if setup.en_passant.is_some() || !setup.castling_rooks.is_empty() {
        return false;
    }
    let armies = BySide::from_fn(|side| Army::new(position.board(), &pawns, side));
    armies[WHITE].leaves_pawns_locked(&armies[BLACK])
        && armies[BLACK].leaves_pawns_locked(&armies[WHITE])
        && !armies[side].might_mate(&armies[!side])
}

/// Where the pawns can be, as long as none captures or is captured.
struct Pawns {
    /// The squares that each side's pawns stand on or can advance to.
    reach: BySide<Bitboard>,
    /// The pawns of both sides that can never move.
    fixed: Bitboard,
}

impl Pawns {
    /// `None` if there are no pawns, or one might promote or capture another. This takes only a few
    /// shifts, and rules out nearly every position.
    fn locked(board: &Board) -> Option<Self> {
        let all = board.role(Role::Pawn);
        let own = |side| board.pieces(side, Role::Pawn);
        let reach = BySide::from_fn(|side| flood(own(side), |it| it.shift(forward(side)) & !all));
        if all.is_empty()
            || (reach[WHITE] | reach[BLACK]).intersects(Bitboard::END_RANKS)
            || attacks::pawns(WHITE, reach[WHITE]).intersects(reach[BLACK])
        {
            return None;
        }
        let fixed = |side: Side| {
            let behind = |squares: Bitboard| squares.shift(-forward(side)) & own(side);
            flood(behind(own(!side)), behind)
        };
        Some(Self { reach, fixed: fixed(WHITE) | fixed(BLACK) })
    }
}

/// The squares that one side's men might ever stand on or attack.
struct Army {
    king: Bitboard,
    pawns: Bitboard,
    pawn_attacks: Bitboard,
    /// The squares of all but the king and the pawns.
    pieces: Bitboard,
    piece_attacks: Bitboard,
    /// The squares of each piece and of each pawn that can still move.
    blockers: Vec<Bitboard>,
}

impl Army {
    fn new(board: &Board, pawns: &Pawns, side: Side) -> Self {
        let own_fixed = pawns.fixed & board.side(side);
        let attacked = |role, squares: Bitboard| {
            let from = |square| attacks::of(Portable, role, square, pawns.fixed);
            squares.into_iter().fold(Bitboard::EMPTY, |all, square| all | from(square))
        };
        let reach = |role, start: Square, barred: Bitboard| {
            flood(start.bit(), |squares| attacked(role, squares) & !barred)
        };
        let guarded = attacks::pawns(!side, pawns.fixed & board.side(!side));
        let mut army = Self {
            king: reach(Role::King, board.king(side), own_fixed | guarded),
            pawns: pawns.reach[side],
            pawn_attacks: attacks::pawns(side, pawns.reach[side]),
            pieces: Bitboard::EMPTY,
            piece_attacks: Bitboard::EMPTY,
            blockers: Vec::new(),
        };
        for (square, piece) in board.iter().filter(|(_, piece)| piece.side() == side) {
            match piece.role() {
                Role::King => {}
                Role::Pawn if own_fixed.contains(square) => {}
                Role::Pawn => army.blockers.push(army.pawns & Bitboard::file(square.file())),
                role => {
                    let squares = reach(role, square, own_fixed);
                    army.pieces |= squares;
                    army.piece_attacks |= attacked(role, squares);
                    army.blockers.push(squares);
                }
            }
        }
        army
    }

    /// Whether its king and pieces can neither capture a pawn nor be captured by one.
    fn leaves_pawns_locked(&self, enemy: &Self) -> bool {
        !(self.king | self.pieces).intersects(enemy.pawns)
            && !self.pieces.intersects(enemy.pawn_attacks)
    }

    /// Whether the enemy king might be in check on a square where its own men can fill every flight
    /// square that this army can't attack.
    fn might_mate(&self, enemy: &Self) -> bool {
        let attacked = self.pawn_attacks | self.piece_attacks;
        (enemy.king & attacked).into_iter().any(|square| {
            let neighbours = attacks::king(square);
            let flights = neighbours & enemy.king & !attacked;
            (self.king & !neighbours & !square.bit()).into_iter().any(|king| {
                let flights = flights & !attacks::king(king);
                let blockers = enemy.blockers.iter().filter(|reach| reach.intersects(flights));
                let fillable = blockers.clone().fold(Bitboard::EMPTY, |all, &reach| all | reach);
                !flights.intersects(!fillable) && blockers.count() >= flights.count() as usize
            })
        })
    }
}

/// `start`, and all the squares that repeated steps lead to.
fn flood(start: Bitboard, step: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
    let (mut all, mut new) = (start, start);
    while !new.is_empty() {
        new = step(new) & !all;
        all |= new;
    }
    all
}
