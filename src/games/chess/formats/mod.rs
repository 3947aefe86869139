//! Chess's file formats.

mod epd;
mod pgn;

use std::sync::Arc;

pub use self::pgn::DIALECT;
use super::{Chess, Position, Setup, Variant};
use crate::contract::{Format, Game};
use crate::language::Message;

pub(super) const FORMATS: &[Format] = &[pgn::PGN];
pub(super) const PLAYER_TAGS: [&str; 2] = ["White", "Black"];

/// The game that the user named, or else standard chess.
fn rules_of(game: Option<&Arc<dyn Game>>) -> Chess {
    game.and_then(|game| Chess::named(&game.name())?.ok()).unwrap_or(Chess::Standard)
}

fn is_chess960(game: Option<&Arc<dyn Game>>) -> bool {
    rules_of(game) != Chess::Standard
}

/// A position, and the rules to play it by. If the file doesn't say, it is Chess960 when
/// castling rights name the rooks' files, or when a shuffled start still has all four rights.
fn position_and_game(fen: &str, is_chess960: Option<bool>) -> Result<(Position, Chess), Message> {
    let setup = Setup::from_fen(fen)?;
    let (standard, shuffled) =
        (setup.validate(Variant::Standard)?, setup.validate(Variant::Chess960)?);
    let rights = fen.split_whitespace().nth(2).unwrap_or_default();
    let names_files = rights.contains(|c: char| matches!(c.to_ascii_lowercase(), 'a'..='h'));
    let is_unmoved =
        shuffled.setup().castling_rooks.count() == 4 && shuffled.setup().move_number == 1;
    Ok(if is_chess960.unwrap_or(standard != shuffled && (names_files || is_unmoved)) {
        (shuffled, Chess::Chess960(None))
    } else {
        (standard, Chess::Standard)
    })
}
