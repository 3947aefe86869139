//! The row games' file formats.

mod offsets;
mod psq;

use std::sync::Arc;

use super::Variant;
use super::variant::Kind;
use crate::contract::{Format, Game, SgfDialect, erase, unsupported_variant};
use crate::language::Message;

pub(super) const FORMATS: &[Format] = &[psq::PSQ, offsets::OFFSETS];
pub(super) const PLAYER_TAGS: [&str; 2] = ["Black", "White"];

const USUAL_SIZE: (usize, usize) = (15, 15);

/// Gomoku's rules go by the names that other programs use, and the other games' by Plywood's.
pub(super) const SGF: SgfDialect = SgfDialect {
    number: 4,
    game: |size, rules| {
        let (written, (width, height)) = (rules.unwrap_or_default(), size.unwrap_or(USUAL_SIZE));
        match &*written.to_ascii_lowercase().replace([' ', '-'], "") {
            "" | "freestyle" | "gomoku" | "0" => five_in_a_row(Kind::Gomoku, (width, height)),
            "standard" | "exact" | "swap2" | "1" if width == height => {
                five_in_a_row(Kind::ExactGomoku, (width, height))
            }
            "renju" | "rif" | "4" if width == height => five_in_a_row(Kind::Renju, (width, height)),
            name => named(name).unwrap_or_else(|| Err(unsupported_variant(written))),
        }
    },
    rules: |name| match Variant::named(name)?.ok()?.kind {
        Kind::Gomoku => Some("Freestyle".to_owned()),
        Kind::ExactGomoku => Some("Standard".to_owned()),
        Kind::Renju => Some("Renju".to_owned()),
        Kind::TicTacToe | Kind::Mnk => Some(name.to_owned()),
    },
};

fn named(name: &str) -> Option<Result<Arc<dyn Game>, Message>> {
    Some(Variant::named(name)?.map(erase))
}

/// Gomoku's boards are square, so an oblong one is an m,n,k game.
fn five_in_a_row(kind: Kind, (width, height): (usize, usize)) -> Result<Arc<dyn Game>, Message> {
    let name = if width == height {
        format!("{}:{width}", kind.name())
    } else {
        format!("mnk:{width}x{height}x5")
    };
    named(&name).expect("these are the family's own names")
}
