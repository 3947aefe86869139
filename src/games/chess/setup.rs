mod fields;

use super::castling::{Castling, Wing, king_at_home};
use super::square::forward;
use super::view::side_name;
use super::{Bitboard, Board, Piece, Position, Role, Square};
use crate::language::Message;
use crate::rules::Side;

/// The most pieces that a side can have, pawns and king included.
const MAX_PIECES: u32 = 16;

/// Which squares may be castled from, and how castling is named. All other rules are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// The king castles from the e-file with a rook in the corner.
    Standard,
    /// They castle from anywhere on their first rank.
    Chess960,
}

/// A position that has not been validated, and may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Where the pieces stand.
    pub board: Board,
    /// The side to move.
    pub turn: Side,
    /// The rooks that may still castle.
    pub castling_rooks: Bitboard,
    /// The square that a pawn has just passed over.
    pub en_passant: Option<Square>,
    /// Plies since the last capture or pawn move.
    pub halfmove_clock: u16,
    /// The number of the move to be played, from 1.
    pub move_number: u16,
}

impl Setup {
    /// Makes it a position, dropping castling rights and an en passant square that can't exist.
    ///
    /// Checks that no game could reach are accepted, since composed positions have them.
    ///
    /// # Errors
    /// Says why it can't be played from.
    pub fn validate(self, variant: Variant) -> Result<Position, Message> {
        Side::BOTH.into_iter().try_for_each(|side| self.count_pieces(side))?;
        if let Some(square) = (self.board.role(Role::Pawn) & Bitboard::END_RANKS).first() {
            return Err(Message::new("chess-pawn-on-end-rank").with("square", square.to_string()));
        }
        if self.board.is_in_check(!self.turn) {
            return Err(Message::new("chess-waiting-side-in-check")
                .with("side", side_name(!self.turn))
                .with("mover", side_name(self.turn)));
        }
        let rooks = Side::BOTH.into_iter().flat_map(|side| {
            Wing::BOTH.into_iter().filter_map(move |wing| self.castling_rook(side, wing, variant))
        });
        Ok(Position::from_valid(Self {
            castling_rooks: rooks.collect(),
            en_passant: self.en_passant.filter(|&target| self.could_have_passed(target)),
            move_number: self.move_number.max(1),
            ..self
        }))
    }

    fn count_pieces(&self, side: Side) -> Result<(), Message> {
        let refusal =
            |id, count| Err(Message::new(id).with("side", side_name(side)).with("count", count));
        match (self.board.pieces(side, Role::King).count(), self.board.side(side).count()) {
            (0, _) => refusal("chess-no-king", 0),
            (kings @ 2.., _) => refusal("chess-too-many-kings", kings),
            (_, pieces) if pieces > MAX_PIECES => refusal("chess-too-many-pieces", pieces),
            _ => Ok(()),
        }
    }

    fn castling_rook(&self, side: Side, wing: Wing, variant: Variant) -> Option<Square> {
        let king = king_at_home(&self.board, side)?;
        let rook =
            wing.outermost(king, self.castling_rooks & self.board.pieces(side, Role::Rook))?;
        (variant == Variant::Chess960 || Castling { king, rook }.is_standard()).then_some(rook)
    }

    /// Whether the last move can have been a pawn's double step over `target`.
    fn could_have_passed(&self, target: Square) -> bool {
        if target.rank_for(!self.turn) != 2 {
            return false;
        }
        let step = forward(!self.turn);
        let pawn = Piece::new(!self.turn, Role::Pawn);
        let origin = target.offset(-step);
        let mut before = self.board;
        if before.take(target.offset(step)) != Some(pawn)
            || before.occupied().intersects(origin.bit() | target.bit())
        {
            return false;
        }
        before.put(origin, pawn);
        !before.is_in_check(self.turn)
    }
}
