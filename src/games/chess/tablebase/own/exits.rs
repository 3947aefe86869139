//! Captures and pawn moves. They can't be taken back, so their values are known beforehand.

use std::sync::Arc;

use super::layout::{BLACK_KING, Pieces};
use super::table::{Row, Table};
use super::value::{Metric, Value};
use crate::games::chess::square::forward;
use crate::games::chess::tablebase::material::Material;
use crate::games::chess::{Bitboard, Piece, Portable, Role, Square, attacks};
use crate::rules::Side;

pub struct Exits<'a> {
    pub metric: Metric,
    /// The table being made, which is complete wherever the pawns are further on.
    pub own: &'a Table,
    pub successors: &'a [Arc<Table>],
}

/// The squares of all pieces but the black king, which is the last.
pub fn occupied(pieces: &Pieces) -> Bitboard {
    pieces[..pieces.len() - 1].iter().map(|&(square, _)| square).collect()
}

/// What a piece attacks if the black king is not in its way.
pub fn attacks_of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role() {
        Role::Pawn => attacks::pawn(piece.side(), from),
        role => attacks::of(Portable, role, from, occupied),
    }
}

impl Exits<'_> {
    /// The value of the best capture or pawn move in each position of a row, if there is any.
    pub fn best(&self, pieces: &Pieces, turn: Side) -> Option<Row> {
        let (occupied, mut best) = (occupied(pieces), None);
        let mut offer = |after: Row, blockers: Bitboard| {
            let mut after = after;
            for king in blockers {
                after[king.index()] = Value::NONE;
            }
            for (best, after) in best.get_or_insert([Value::NONE; 64]).iter_mut().zip(after) {
                *best = Value(best.0.max(after.before_exit(self.metric).0));
            }
        };
        let is_victim = |piece: Piece| piece.side() != turn && piece.role() != Role::King;
        let victims: Bitboard = pieces.iter().filter(|it| is_victim(it.1)).map(|it| it.0).collect();

        for (slot, &(from, piece)) in pieces.iter().enumerate().filter(|it| it.1.1.side() == turn) {
            if piece == BLACK_KING {
                for to in victims {
                    let after = moved(pieces, slot, (to, piece), to);
                    let (value, mut row) =
                        (self.table(&after).value(&after, !turn), [Value::NONE; 64]);
                    attacks::king(to).into_iter().for_each(|king| row[king.index()] = value);
                    offer(row, Bitboard::EMPTY);
                }
                continue;
            }
            let is_pawn = piece.role() == Role::Pawn;
            let steps = if is_pawn { pawn_steps(turn, from, occupied) } else { Bitboard::EMPTY };
            for to in attacks_of(piece, from, occupied) & victims | steps {
                let is_promotion = is_pawn && Bitboard::END_RANKS.contains(to);
                let roles = if is_promotion { &Role::PROMOTIONS[..] } else { &[piece.role()] };
                for &role in roles {
                    let after = moved(pieces, slot, (to, Piece::new(turn, role)), to);
                    let mut row = self.table(&after).row(&after, !turn);
                    if is_pawn && from.distance(to) == 2 {
                        self.allow_en_passant(&mut row, &after, to, !turn);
                    }
                    offer(row, attacks::between(from, to));
                }
            }
        }
        best
    }

    /// Improves the values of `turn` where it can take the pawn that has just come to `pawn`.
    ///
    /// With so few pieces, a side that has this capture is never in stalemate without it.
    fn allow_en_passant(&self, row: &mut Row, pieces: &Pieces, pawn: Square, turn: Side) {
        let capturer = Piece::new(turn, Role::Pawn);
        let is_capturer =
            |it: &(Square, Piece)| it.1 == capturer && pawn.bit().beside().contains(it.0);
        let Some(slot) = pieces.iter().position(is_capturer) else { return };
        let after = moved(pieces, slot, (pawn.offset(forward(turn)), capturer), pawn);
        for (value, after) in row.iter_mut().zip(self.table(&after).row(&after, !turn)) {
            if *value != Value::NONE {
                *value = after.before_exit(self.metric).max(*value);
            }
        }
    }

    fn table(&self, pieces: &Pieces) -> &Table {
        let material = Material::from_iter(pieces.iter().map(|it| it.1)).normalized();
        let successor = self.successors.iter().find(|table| table.layout.material == material);
        successor.map_or(self.own, |table| table)
    }
}

fn pawn_steps(side: Side, from: Square, occupied: Bitboard) -> Bitboard {
    let single = from.bit().shift(forward(side)) & !occupied;
    single | (single & Bitboard::rank_for(side, 2)).shift(forward(side)) & !occupied
}

/// The pieces after the one in `slot` has `arrived`, and whatever stood on `taken` has gone.
fn moved(pieces: &Pieces, slot: usize, arrived: (Square, Piece), taken: Square) -> Pieces {
    let stays = |it: &(Square, Piece)| it.0 != taken || it.1 == BLACK_KING;
    let after = |(index, it)| if index == slot { Some(arrived) } else { Some(it).filter(stays) };
    pieces.iter().copied().enumerate().filter_map(after).collect()
}
