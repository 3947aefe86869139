//! Bare lists of moves. One that doesn't begin at its game's start is `POSITION moves M M ...`.

mod line;
mod read;

use std::sync::Arc;

pub(super) use self::read::Lists;
use crate::contract::{Chunk, Confidence, Format, Game, replay};
use crate::games;
use crate::language::Message;
use crate::record::Record;

const AFTER_POSITION: &str = " moves";

/// One game on each line.
pub(super) static BY_LINE: Format = Format {
    name: "moves",
    recognise: |_| Confidence::Possible,
    read,
    write: Some(write),
    holds_notes: false,
};

fn read(text: &str, game: Option<&Arc<dyn Game>>) -> Chunk {
    match game.and_then(|game| games::find_with_family(&game.name()).ok()) {
        Some((family, game)) => {
            Lists::like("", game, games::pgn_dialect(family).notation.as_ref(), None).read(text)
        }
        None => Chunk::without_game(text.len()),
    }
}

fn write(game: &Arc<dyn Game>, record: &Record, out: &mut String) -> Result<(), Message> {
    let play = replay(game, &record.start, &record.moves().collect::<Vec<_>>())?;
    // Other programs' transcripts leave forced passes out.
    let chosen = record.moves().enumerate().filter(|&(ply, _)| !play.is_pass(ply));
    let words: Vec<_> = chosen.map(|(_, id)| id).collect();
    // A game with a random start always needs its position written.
    let is_usual_start = (0..2).all(|seed| {
        game.clone().begin(None, seed).is_ok_and(|play| play.position_at(0) == record.start)
    });
    if words.is_empty() || !is_usual_start {
        out.extend([
            record.start.as_str(),
            AFTER_POSITION,
            if words.is_empty() { "" } else { " " },
        ]);
    }
    out.extend([&words.join(" "), "\n"]);
    Ok(())
}
