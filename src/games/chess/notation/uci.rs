//! Writes moves as UCI does, which is also their id.

use crate::games::chess::castling::Castling;
use crate::games::chess::{Move, Variant};

impl Move {
    /// Such as `e2e4` or `e7e8q`. Castling is `e1g1` in standard chess and `e1h1` in Chess960.
    pub fn uci(self, variant: Variant) -> String {
        let to = match Castling::of(self) {
            Some(castling) if variant == Variant::Standard => castling.king_target(),
            _ => self.to(),
        };
        let mut text = format!("{}{to}", self.from());
        text.extend(self.promotion().map(|role| role.letter().to_ascii_lowercase()));
        text
    }
}
