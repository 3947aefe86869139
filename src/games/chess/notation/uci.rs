//! Writes moves as UCI does, which is also their id.

use crate::games::chess::castling::Castling;
use crate::games::chess::{Move, Variant};
use crate::record::MoveId;

impl Move {
    /// Such as `e2e4` or `e7e8q`. Castling is `e1g1` in standard chess and `e1h1` in Chess960.
    pub fn uci(self, variant: Variant) -> String {
        self.id(variant).as_str().to_owned()
    }

    /// Its [`uci`](Self::uci) name, without allocating.
    #[inline(always)]
    pub fn id(self, variant: Variant) -> MoveId {
        let to = match Castling::of(self) {
            Some(castling) if variant == Variant::Standard => castling.king_target(),
            _ => self.to(),
        };
        let promotion = self.promotion().map_or('\0', |role| role.letter().to_ascii_lowercase());
        let from = self.from();
        MoveId::new(
            &[from.file_letter(), from.rank_digit(), to.file_letter(), to.rank_digit(), promotion]
                .map(|letter| letter as u8),
        )
    }
}
