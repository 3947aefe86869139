//! What attacks and defends what, in one position.

use super::material::{gain, value};
use crate::games::chess::generator::Visitor;
use crate::games::chess::{Bitboard, Move, Portable, Position, Role, Scope, Square, attacks};
use crate::rules::{Position as _, Side};

/// The value of the piece on a square, or 0.
pub fn worth(position: &Position, square: Square) -> i32 {
    position.board().role_at(square).map_or(0, value)
}

fn reach_through(position: &Position, from: Square, occupied: Bitboard) -> Bitboard {
    match position.board().at(from) {
        Some(piece) if piece.role() == Role::Pawn => attacks::pawn(piece.side(), from),
        Some(piece) => attacks::of(Portable, piece.role(), from, occupied),
        None => Bitboard::EMPTY,
    }
}

/// The squares that the piece on `from` attacks.
pub fn reach(position: &Position, from: Square) -> Bitboard {
    reach_through(position, from, position.board().occupied())
}

pub fn attackers(position: &Position, square: Square, side: Side) -> Bitboard {
    position.board().attackers(Portable, square, side, position.board().occupied())
}

/// The pieces of both sides that could join an exchange on a square, those behind others included.
pub fn contenders(position: &Position, square: Square) -> Bitboard {
    let (board, mut found) = (position.board(), Bitboard::EMPTY);
    loop {
        let occupied = board.occupied() & !(found & !board.role(Role::King));
        let [first, second] =
            Side::BOTH.map(|side| board.attackers(Portable, square, side, occupied));
        if first | second == found {
            return found;
        }
        found = first | second;
    }
}

/// Whether the piece on a square has no defender, not even behind one of its attackers.
pub fn is_loose(position: &Position, square: Square) -> bool {
    let board = position.board();
    board.at(square).is_some_and(|piece| {
        let occupied = board.occupied() & !attackers(position, square, !piece.side());
        board.attackers(Portable, square, piece.side(), occupied).is_empty()
    })
}

/// Whether the piece on a square is attacked, and is loose or worth more than an attacker.
pub fn is_en_prise(position: &Position, square: Square) -> bool {
    position.board().at(square).is_some_and(|piece| {
        attackers(position, square, !piece.side()).into_iter().any(|attacker| {
            worth(position, attacker) < value(piece.role()) || is_loose(position, square)
        })
    })
}

/// The piece of the same side that `attacker` would attack, but for the one on `shield`.
pub fn behind(position: &Position, attacker: Square, shield: Square) -> Option<Square> {
    let (board, side) = (position.board(), position.board().at(shield)?.side());
    let opened = reach_through(position, attacker, board.occupied() & !shield.bit());
    (opened & !reach(position, attacker) & board.side(side)).first()
}

/// The piece that pins the one on `shield`, and the more valuable piece behind it.
pub fn pin_on(position: &Position, shield: Square) -> Option<(Square, Square)> {
    let enemies = attackers(position, shield, !position.board().at(shield)?.side());
    let pins = enemies.into_iter().filter_map(|it| Some((it, behind(position, it, shield)?)));
    pins.filter(|&(pinner, back)| {
        worth(position, back) > worth(position, shield).max(worth(position, pinner))
    })
    .max_by_key(|&(_, back)| worth(position, back))
}

fn captures(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.generate(Portable, Scope::Tactical, &mut Visitor(|mv| moves.push(mv)));
    moves
}

/// What a move wins if both sides go on taking on its square, by legal moves, while that pays.
pub fn exchange(position: &Position, mv: Move) -> i32 {
    gain(position, mv) - winnable(&position.play(mv), mv.to())
}

/// The capture on a square that risks least.
pub fn cheapest_capture(position: &Position, square: Square) -> Option<Move> {
    let takers = captures(position).into_iter().filter(|mv| mv.to() == square);
    takers.min_by_key(|&mv| (worth(position, mv.from()), -gain(position, mv)))
}

/// What the side to move can win by an exchange on a square.
pub fn winnable(position: &Position, square: Square) -> i32 {
    cheapest_capture(position, square).map_or(0, |mv| exchange(position, mv).max(0))
}

/// The capture that wins most for the side to move, if any wins something.
pub fn best_capture(position: &Position) -> Option<Move> {
    let moves = captures(position).into_iter().filter(|&mv| position.victim(mv).is_some());
    let valued = moves.map(|mv| (exchange(position, mv), mv)).filter(|&(won, _)| won > 0);
    valued.max_by_key(|&(won, _)| won).map(|(_, mv)| mv)
}

pub fn mate_in_one(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| position.play(mv).is_checkmate())
}

/// A check after which every answer allows mate in one.
pub fn mate_in_two(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| {
        let next = position.play(mv);
        let is_mated = |answer| mate_in_one(&next.play(answer)).is_some();
        next.is_check() && next.legal_moves().into_iter().all(is_mated)
    })
}
