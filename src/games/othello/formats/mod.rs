//! Othello's file formats.

pub(super) mod ggf;
mod wthor;

use std::sync::Arc;

use super::{Othello, Position};
use crate::contract::{
    BinaryFormat, Chunk, Confidence, Format, Game, RecordBuilder, SgfDialect, erase,
    unsupported_variant,
};
use crate::language::Message;
use crate::record::{Record, Tags};

pub(super) const FORMATS: &[Format] = &[ggf::GGF, OBF];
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

/// A position on each line, with the scores of its moves, which become a tag.
const OBF: Format = Format {
    name: "obf",
    recognise: |text| {
        let is_line = |line: &str| !line.contains('/') && line.parse::<Position>().is_ok();
        if text.lines().take(20).any(is_line) && !text.contains(" moves") {
            Confidence::Possible
        } else {
            Confidence::None
        }
    },
    read: |text, _| Chunk::of_line(text, |line| is_board(line).then(|| read_obf(line))),
    write: None,
    holds_notes: false,
};

fn game() -> Arc<dyn Game> {
    erase(Othello)
}

/// Whether a line is meant as a position, even if a square is missing.
fn is_board(line: &str) -> bool {
    line.contains(['X', 'O', 'x', 'o'])
        && line.matches(['X', 'O', 'x', 'o', '-', '*', '.']).count() > 40
}

fn read_obf(line: &str) -> Result<Record, Message> {
    let (position, scores) = line.split_once(';').unwrap_or((line, ""));
    let mut tags = Tags::default();
    if !scores.trim().is_empty() {
        tags.set("Scores", scores.trim());
    }
    Ok(RecordBuilder::new(&game(), Some(position), tags)?.finish())
}
