//! The moves of a game in which a move is a square.

use std::sync::Arc;

use super::{Movetext, Tree, first_line};
use crate::contract::{Fault, Game, RecordBuilder, latin_files};
use crate::language::Message;
use crate::record::{NodeId, Notes, Record, Tags};

/// Whether a text begins with a square, or with a move number and a square among its first moves.
pub fn looks_like_placements(text: &str) -> bool {
    let is_square = |word: &str| {
        matches!(latin_files(word).as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..])
    };
    let rest = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.strip_prefix('.') {
        Some(moves) => moves.split_whitespace().take(2).any(is_square),
        None => first_line(rest).split_whitespace().next().is_some_and(is_square),
    }
}

/// A tree of such moves.
pub struct Placements<'a> {
    game: &'a Arc<dyn Game>,
    builder: RecordBuilder,
    /// The last node of each line that an open variation has interrupted.
    interrupted: Vec<NodeId>,
    /// Says whether a word of the main line is a move, given how many moves came before it.
    is_move: &'a mut dyn FnMut(&str, usize) -> bool,
}

impl<'a> Placements<'a> {
    /// Reads a game's moves. `is_move` is asked about each word of the main line, with the number
    /// of plies before it, and the words that it declines are left out.
    ///
    /// # Errors
    /// Names the first move that can't be played.
    pub fn read(
        movetext: &mut Movetext<'_>,
        game: &'a Arc<dyn Game>,
        position: Option<&str>,
        tags: Tags,
        is_move: &'a mut dyn FnMut(&str, usize) -> bool,
    ) -> Result<Record, Fault> {
        let builder = RecordBuilder::new(game, position, tags)?;
        let mut tree = Self { game, builder, interrupted: Vec::new(), is_move };
        match movetext.read(&mut tree) {
            Ok(()) => Ok(tree.builder.finish()),
            Err(fault) => Err(Fault { plies: tree.builder.record().nodes().len() - 1, ..fault }),
        }
    }
}

impl Tree for Placements<'_> {
    const HAS_SCORES: bool = true;

    fn play(&mut self, text: &str) -> Result<(), Message> {
        for word in self.game.layout().split_moves(&latin_files(text)) {
            // Some programs fill the last move's pair.
            if word == "--" && self.builder.is_over() {
                continue;
            }
            if !self.interrupted.is_empty() || (self.is_move)(word, self.builder.ply()) {
                self.builder.play(word)?;
            }
        }
        Ok(())
    }

    fn move_number(&self) -> String {
        let ply = self.builder.ply();
        format!("{}{}", ply / 2 + 1, if ply.is_multiple_of(2) { "." } else { "..." })
    }

    fn ply(&self) -> usize {
        self.builder.ply()
    }

    fn is_at_usual_start(&self) -> bool {
        self.builder.ply() == 0
    }

    fn notes_mut(&mut self) -> &mut Notes {
        self.builder.notes_mut()
    }

    fn tags_mut(&mut self) -> &mut Tags {
        self.builder.tags_mut()
    }

    fn open(&mut self) -> Result<(), Message> {
        if self.builder.follows_pass() {
            return Err(Message::new("pgn-variation-before-move"));
        }
        self.interrupted.push(self.builder.node());
        self.builder.back_to(self.builder.ply() - 1);
        Ok(())
    }

    fn close(&mut self) {
        self.builder.return_to(self.interrupted.pop().expect("a variation is open"));
    }

    fn tag_result(&mut self) {
        self.builder.tag_result();
    }
}
