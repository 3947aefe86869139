//! An opening book in the Polyglot format.

use std::fs::File;
use std::io::{self, Read};

use crate::contract::Playthrough;
use crate::language::Message;

/// The largest public books have a few hundred megabytes.
const MAX_MIB: u64 = 1024;

/// The book is read whole, so that changing its file can't disturb a game.
pub struct Book(esca::polyglot::Book);

impl Book {
    pub fn open(path: &str) -> Result<Self, Message> {
        let refusal = |id| Message::new(id).quoting("file", path);
        let bytes = read(path)
            .map_err(|error| refusal("chess-book-unreadable").with("cause", error.to_string()))?
            .ok_or_else(|| refusal("chess-book-too-large").with("mebibytes", MAX_MIB))?;
        // The format has no header, but its keys are in order.
        let is_book = |book: &esca::polyglot::Book| {
            !book.is_empty() && book.iter().is_sorted_by_key(|it| it.key)
        };
        let book = esca::polyglot::Book::from_bytes(bytes).ok().filter(is_book);
        book.map(Self).ok_or_else(|| refusal("chess-book-invalid"))
    }

    /// The id of a legal move, drawn by weight from those among `only`, or all if that is empty.
    pub fn choose(&self, play: &dyn Playthrough, only: &[String]) -> Option<String> {
        let key = esca::Position::from_fen(&play.position_at(play.plies())).ok()?.polyglot_key();
        let entries = self.0.raw_entries(key).into_iter();
        let mut moves: Vec<_> = entries
            .filter_map(|entry| Some((play.identify(&entry.uci()?).ok()?, u64::from(entry.weight))))
            .filter(|(id, weight)| *weight > 0 && (only.is_empty() || only.contains(id)))
            .collect();
        let total: u64 = moves.iter().map(|(_, weight)| weight).sum();
        let mut drawn = fastrand::u64(..total.max(1));
        let index = moves.iter().position(|&(_, weight)| {
            let is_drawn = drawn < weight;
            drawn = drawn.saturating_sub(weight);
            is_drawn
        })?;
        Some(moves.swap_remove(index).0)
    }
}

/// A file's bytes, unless there are too many.
fn read(path: &str) -> io::Result<Option<Vec<u8>>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    let length = file.metadata()?.len();
    if length > MAX_MIB << 20 {
        return Ok(None);
    }
    // A device has no length, and may have no end.
    file.take(length).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}
