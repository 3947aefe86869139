use crate::games::chess::{Bitboard, Move, Position};
use crate::language::Message;

/// Why a text doesn't name a legal move. It allocates nothing until it is explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// It is in no known notation.
    Unreadable,
    /// No such piece can go there.
    Illegal,
    /// The mover's king would be in check.
    KingInCheck,
    /// It fits several moves.
    Ambiguous {
        /// One of them.
        first: Move,
        /// Where each of them starts.
        origins: Bitboard,
    },
    /// It names nothing that the pawn can become.
    NeedsPromotion,
    /// It names a promotion in a move that has none.
    CannotPromote,
    /// The king or that rook has moved.
    NoCastlingRight,
    /// A piece is in the way of castling.
    CastlingBlocked,
    /// The king would castle out of, through or into check.
    CastlingAttacked,
}

impl MoveError {
    /// Tells a person why `text` was refused in `position`.
    pub fn explain(self, position: &Position, text: &str) -> Message {
        let refusal = |id| Message::new(id).quoting("move", text);
        match self {
            Self::Unreadable => refusal("chess-not-a-move"),
            Self::Illegal => refusal("chess-illegal-move"),
            Self::KingInCheck => refusal("chess-king-in-check"),
            Self::NeedsPromotion => refusal("chess-needs-promotion"),
            Self::CannotPromote => refusal("chess-cannot-promote"),
            Self::NoCastlingRight => refusal("chess-no-castling-right"),
            Self::CastlingBlocked => refusal("chess-castling-blocked"),
            Self::CastlingAttacked => refusal("chess-castling-attacked"),
            Self::Ambiguous { first, origins } => {
                let moves =
                    origins.into_iter().map(|from| Move::new(from, first.to(), first.kind()));
                let candidates: Vec<_> = moves.map(|mv| position.san(mv)).collect();
                refusal("chess-ambiguous-move").with("candidates", candidates.join(", "))
            }
        }
    }
}
