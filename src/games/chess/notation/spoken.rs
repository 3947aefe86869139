//! Moves as they are read aloud. Each part wraps the one before, so a translation can reorder them.

use crate::games::chess::castling::{Castling, Wing};
use crate::games::chess::{Move, MoveKind, Position};
use crate::language::Message;
use crate::rules::Position as _;

impl Position {
    /// A legal move in words, such as "knight takes f3, check".
    pub fn spoken(&self, mv: Move) -> Message {
        let action = match Castling::of(mv).map(Castling::wing) {
            Some(Wing::Kingside) => Message::new("chess-spoken-kingside"),
            Some(Wing::Queenside) => Message::new("chess-spoken-queenside"),
            None => self.spoken_piece_move(mv),
        };
        let next = self.play(mv);
        if next.is_checkmate() {
            Message::new("chess-spoken-checkmate").with("move", action)
        } else if next.is_check() {
            Message::new("chess-spoken-check").with("move", action)
        } else {
            action
        }
    }

    fn spoken_piece_move(&self, mv: Move) -> Message {
        let id = match (self.victim(mv).is_some(), self.ambiguous_origins(mv).is_empty()) {
            (false, true) => "chess-spoken-move",
            (false, false) => "chess-spoken-move-from",
            (true, true) => "chess-spoken-capture",
            (true, false) => "chess-spoken-capture-from",
        };
        let piece_move = Message::new(id)
            .with("role", self.mover(mv).role().name())
            .with("from", mv.from().to_string())
            .with("to", mv.to().to_string());
        match mv.kind() {
            MoveKind::EnPassant => Message::new("chess-spoken-en-passant").with("move", piece_move),
            MoveKind::Promotion(role) => Message::new("chess-spoken-promotion")
                .with("move", piece_move)
                .with("role", role.name()),
            MoveKind::Plain | MoveKind::Castle => piece_move,
        }
    }
}
