//! The row games' file formats.

mod offsets;
mod psq;
mod rif;
mod rules;

use std::sync::Arc;

use super::Variant;
use super::variant::Kind;
use crate::contract::{BinaryFormat, Format, Game, SgfDialect, erase, unsupported_variant};
use crate::language::Message;

pub(super) const FORMATS: &[Format] = &[psq::PSQ, offsets::OFFSETS];
pub(super) const BINARY_FORMATS: &[BinaryFormat] = &[rif::RIF];
pub(super) const PLAYER_TAGS: [&str; 2] = ["Black", "White"];

const USUAL_SIZE: (usize, usize) = (15, 15);

/// Gomoku's rules go by the names that other programs use, and the other games' by Plywood's.
pub(super) const SGF: SgfDialect = SgfDialect {
    number: 4,
    game: |size, rules| {
        let (written, (width, height)) = (rules.unwrap_or_default(), size.unwrap_or(USUAL_SIZE));
        let own_name = written.to_ascii_lowercase();
        match rules::kind_named(written)
            .filter(|_| !own_name.contains(':') || named(&own_name).is_none())
        {
            Some(kind) if kind == Kind::Gomoku || width == height => {
                five_in_a_row(kind, (width, height))
            }
            Some(_) => Err(unsupported_variant(&format!("{written} {width}×{height}"))),
            None => named(&own_name)
                .or_else(|| named(&own_name.replace([' ', '-'], "")))
                .unwrap_or_else(|| Err(unsupported_variant(written))),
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
