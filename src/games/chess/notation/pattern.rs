//! Reads moves from bytes, without allocating or generating moves: it looks back from the target
//! square for the pieces that could have come there.

use super::MoveError;
use crate::games::chess::castling::Wing;
use crate::games::chess::square::forward;
use crate::games::chess::{Bitboard, Move, MoveKind, Portable, Position, Role, Square, attacks};
use crate::rules::Position as _;

impl Position {
    /// Reads a move in SAN, long algebraic or UCI notation, as programs write them.
    ///
    /// # Errors
    /// Says why the text doesn't name exactly one legal move.
    #[inline(always)]
    pub fn read_move(&self, text: &[u8]) -> Result<Move, MoveError> {
        Pattern::read(text).ok_or(MoveError::Unreadable)?.resolve(self)
    }
}

/// What a written move says, before any position is consulted.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pattern {
    Castle(Wing),
    PieceMove(PieceMove),
}

/// A written move other than `O-O` and `O-O-O`.
#[derive(Clone, Copy, Debug)]
pub(super) struct PieceMove {
    /// Unknown when the two squares are all that is given.
    pub(super) role: Option<Role>,
    origins: Bitboard,
    to: Square,
    promotion: Option<Role>,
}

impl Pattern {
    #[inline(always)]
    pub(super) fn read(mut text: &[u8]) -> Option<Self> {
        while let [rest @ .., b'+' | b'#' | b'!' | b'?'] = text {
            text = rest;
        }
        match text {
            b"O-O" | b"0-0" => Some(Self::Castle(Wing::Kingside)),
            b"O-O-O" | b"0-0-0" => Some(Self::Castle(Wing::Queenside)),
            _ => PieceMove::read(text).map(Self::PieceMove),
        }
    }

    #[inline(always)]
    pub(super) fn resolve(self, position: &Position) -> Result<Move, MoveError> {
        match self {
            Self::Castle(wing) => castle(position, wing),
            Self::PieceMove(piece_move) => match piece_move.castling_wing(position) {
                Some(wing) => castle(position, wing),
                None => piece_move.resolve(position),
            },
        }
    }
}

impl PieceMove {
    #[inline(always)]
    fn read(text: &[u8]) -> Option<Self> {
        let (role, text) = match text {
            [letter @ b'A'..=b'Z', rest @ ..] => (Some(Role::from_letter(*letter)?), rest),
            _ => (None, text),
        };
        let (text, promotion) = match text {
            [.., b'1'..=b'8'] => (text, None),
            [rest @ .., b'=', letter] | [rest @ .., letter] => {
                (rest, Some(Role::from_letter(*letter)?))
            }
            [] => return None,
        };
        let (text, to) = text.split_last_chunk::<2>()?;
        let to = Square::from_name(to)?;
        let (origin, is_capture) = match text {
            [rest @ .., mark @ (b'x' | b':' | b'-')] => (rest, *mark != b'-'),
            _ => (text, false),
        };
        if let Some(from) = Square::from_name(origin) {
            return Some(Self { role, origins: from.bit(), to, promotion });
        }

        let role = role.unwrap_or(Role::Pawn);
        // A pawn changes its file exactly when it captures.
        let same_file = Bitboard::file(to.file());
        let origins = match (role, origin) {
            (Role::Pawn, []) if is_capture => !same_file,
            (Role::Pawn, []) => same_file,
            (Role::Pawn, [file @ b'a'..=b'h']) => Bitboard::file(file - b'a') & !same_file,
            (Role::Pawn, _) => return None,
            (_, []) => Bitboard::ALL,
            (_, [file @ b'a'..=b'h']) => Bitboard::file(file - b'a'),
            (_, [rank @ b'1'..=b'8']) => Bitboard::rank(rank - b'1'),
            _ => return None,
        };
        Some(Self { role: Some(role), origins, to, promotion })
    }

    /// The wing, if this is castling written as the king's move to its rook or its destination.
    #[inline(always)]
    fn castling_wing(self, position: &Position) -> Option<Wing> {
        let is_king = self.role.is_none_or(|role| role == Role::King) && self.promotion.is_none();
        if !is_king || self.origins != position.king().bit() {
            return None;
        }
        Wing::BOTH.into_iter().find(|&wing| {
            position.castling(position.turn(), wing).is_some_and(|castling| {
                castling.rook == self.to || castling.distant_king_target() == Some(self.to)
            })
        })
    }

    #[inline(always)]
    fn resolve(self, position: &Position) -> Result<Move, MoveError> {
        let role = self.role.or_else(|| position.board().role_at(self.origins.first()?));
        let role = role.ok_or(MoveError::Illegal)?;
        let reaching = reaching(position, role, self.to) & self.origins;
        if reaching.is_empty() {
            return Err(self.unreachable(position, role));
        }
        let origins = keeping_king_safe(position, role, reaching, self.to);
        let from = origins.first().ok_or(MoveError::KingInCheck)?;
        let mv = Move::new(from, self.to, self.kind(position, role)?);
        if origins.has_several() {
            Err(MoveError::Ambiguous { first: mv, origins })
        } else {
            Ok(mv)
        }
    }

    /// Why no piece reaches the target. A king's move that looks like castling lacks the right.
    #[cold]
    fn unreachable(self, position: &Position, role: Role) -> MoveError {
        let (us, king) = (position.turn(), position.king());
        let home = Bitboard::rank_for(us, 0);
        let is_king_at_home =
            role == Role::King && king.file_letter() == 'e' && home.contains(king);
        let is_castling = match self.to.file_letter() {
            'c' | 'g' => true,
            'a' | 'h' => position.board().pieces(us, Role::Rook).contains(self.to),
            _ => false,
        };
        if is_king_at_home && self.origins == king.bit() && home.contains(self.to) && is_castling {
            MoveError::NoCastlingRight
        } else {
            MoveError::Illegal
        }
    }

    #[inline(always)]
    fn kind(self, position: &Position, role: Role) -> Result<MoveKind, MoveError> {
        let promotes = role == Role::Pawn && Bitboard::END_RANKS.contains(self.to);
        match (self.promotion, promotes) {
            (None, true) | (Some(Role::Pawn | Role::King), true) => Err(MoveError::NeedsPromotion),
            (Some(choice), true) => Ok(MoveKind::Promotion(choice)),
            (Some(_), false) => Err(MoveError::CannotPromote),
            (None, false) if is_en_passant(position, role, self.to) => Ok(MoveKind::EnPassant),
            (None, false) => Ok(MoveKind::Plain),
        }
    }
}

#[inline(always)]
fn castle(position: &Position, wing: Wing) -> Result<Move, MoveError> {
    let castling = position.castling(position.turn(), wing).ok_or(MoveError::NoCastlingRight)?;
    if castling.is_blocked(position.board()) {
        Err(MoveError::CastlingBlocked)
    } else if position.is_check() || castling.is_attacked(position.board(), !position.turn()) {
        Err(MoveError::CastlingAttacked)
    } else {
        Ok(castling.to_move())
    }
}

/// The mover's pieces of this role that can legally go to `to`.
pub(super) fn legal_origins(position: &Position, role: Role, to: Square) -> Bitboard {
    keeping_king_safe(position, role, reaching(position, role, to), to)
}

/// The mover's pieces of this role that could go to `to` if checks didn't matter.
#[inline(always)]
fn reaching(position: &Position, role: Role, to: Square) -> Bitboard {
    let (board, us) = (position.board(), position.turn());
    let origins = if board.side(us).contains(to) {
        Bitboard::EMPTY
    } else if role != Role::Pawn {
        attacks::of(Portable, role, to, board.occupied())
    } else if board.at(to).is_some() || is_en_passant(position, role, to) {
        attacks::pawn(!us, to)
    } else {
        let behind = to.bit().shift(-forward(us));
        let passed_over = behind & !board.occupied() & Bitboard::rank_for(us, 2);
        behind | passed_over.shift(-forward(us))
    };
    origins & board.pieces(us, role)
}

#[inline(always)]
fn keeping_king_safe(position: &Position, role: Role, origins: Bitboard, to: Square) -> Bitboard {
    if is_en_passant(position, role, to) {
        return origins & position.board().en_passant_capturers(position.turn(), to);
    }
    origins.into_iter().filter(|&from| position.keeps_king_safe(Portable, from, to)).collect()
}

#[inline(always)]
fn is_en_passant(position: &Position, role: Role, to: Square) -> bool {
    role == Role::Pawn && position.setup().en_passant == Some(to)
}
