//! Othello's file formats.

mod boards;
pub(super) mod ggf;
mod quest;
mod wthor;

use std::sync::Arc;

use super::Othello;
use crate::contract::{BinaryFormat, Format, Game, SgfDialect, erase, unsupported_variant};

pub(super) const FORMATS: &[Format] = &[ggf::GGF, quest::QUEST, boards::BOARDS];
pub(super) const BINARY_FORMATS: &[BinaryFormat] = &[wthor::WTHOR];
pub(super) const PLAYER_TAGS: [&str; 2] = ["Black", "White"];

pub(super) const SGF: SgfDialect = SgfDialect {
    number: 2,
    game: |size, _| match size {
        None | Some((8, 8)) => Ok(game()),
        Some((width, height)) => Err(unsupported_variant(&format!("Othello {width}×{height}"))),
    },
    rules: |_| None,
};

fn game() -> Arc<dyn Game> {
    erase(Othello)
}
