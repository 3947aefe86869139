//! An opening book in the Polyglot format.

use std::{fs, io};

use crate::contract::Playthrough;
use crate::language::Message;

/// The largest public books have a few hundred megabytes.
const MAX_MIB: u64 = 1024;

/// The book is read whole, so that changing its file can't disturb a game.
pub struct Book(esca::polyglot::Book);

impl Book {
    pub fn open(path: &str) -> Result<Self, Message> {
        let refusal = |id| Message::new(id).quoting("file", path);
        let unreadable =
            |error: io::Error| refusal("chess-book-unreadable").with("cause", error.to_string());
        let file = fs::metadata(path).map_err(unreadable)?;
        // A pipe or a device may never end.
        if !file.is_file() {
            return Err(refusal("chess-book-invalid"));
        }
        if file.len() > MAX_MIB << 20 {
            return Err(refusal("chess-book-too-large").with("mebibytes", MAX_MIB));
        }
        let bytes = fs::read(path).map_err(unreadable)?;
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
