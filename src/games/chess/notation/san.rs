//! Writes standard algebraic notation.

use super::pattern::legal_origins;
use crate::games::chess::castling::{Castling, Wing};
use crate::games::chess::{Bitboard, Move, Position, Role};
use crate::rules::Position as _;

impl Position {
    /// A legal move in SAN, such as `Nbd7`, `exd8=Q+` or `O-O`.
    pub fn san(&self, mv: Move) -> String {
        let mut text = match Castling::of(mv).map(Castling::wing) {
            Some(Wing::Kingside) => "O-O".to_owned(),
            Some(Wing::Queenside) => "O-O-O".to_owned(),
            None => self.san_without_suffix(mv),
        };
        let next = self.play(mv);
        if next.is_check() {
            text.push(if next.is_checkmate() { '#' } else { '+' });
        }
        text
    }

    /// The other pieces like the mover that could go to the same square.
    pub(super) fn ambiguous_origins(&self, mv: Move) -> Bitboard {
        legal_origins(self, self.mover(mv).role(), mv.to()) & !mv.from().bit()
    }

    fn san_without_suffix(&self, mv: Move) -> String {
        let (role, from, to) = (self.mover(mv).role(), mv.from(), mv.to());
        let is_capture = self.victim(mv).is_some();
        let mut text = String::new();
        if role == Role::Pawn {
            text.extend(is_capture.then(|| from.file_letter()));
        } else {
            // SAN disambiguates by file if that is enough, or else by rank, or else by both.
            let ambiguous_origins = self.ambiguous_origins(mv);
            let shares_file = ambiguous_origins.intersects(Bitboard::file(from.file()));
            let shares_rank = ambiguous_origins.intersects(Bitboard::rank(from.rank()));
            let needs_file = !ambiguous_origins.is_empty() && (!shares_file || shares_rank);
            text.push(role.letter());
            text.extend(needs_file.then(|| from.file_letter()));
            text.extend(shares_file.then(|| from.rank_digit()));
        }
        text.extend(is_capture.then_some('x'));
        text.extend([to.file_letter(), to.rank_digit()]);
        if let Some(role) = mv.promotion() {
            text.extend(['=', role.letter()]);
        }
        text
    }
}
