//! Reads moves as people type and paste them.

use super::MoveError;
use super::pattern::{Pattern, PieceMove};
use crate::games::chess::{Move, Position};
use crate::language::Message;

impl Position {
    /// Reads a move in any usual notation and either case, with figurines and annotations.
    ///
    /// # Errors
    /// Says why the text is not a move, is ambiguous, or names an illegal move.
    pub fn parse_move(&self, text: &str) -> Result<Move, Message> {
        self.resolve_typed(&tidy(text)).map_err(|error| error.explain(self, text.trim()))
    }

    /// Case is unreliable, so the first letter is tried both as a file and as a piece.
    fn resolve_typed(&self, text: &str) -> Result<Move, MoveError> {
        let mut letters = text.to_ascii_lowercase().replace('o', "0").into_bytes();
        let by_file = Pattern::read(&letters);
        if let Some(first) = letters.first_mut() {
            first.make_ascii_uppercase();
        }
        let (by_file, by_piece) = match (by_file, Pattern::read(&letters)) {
            (Some(by_file), Some(by_piece)) => (by_file, by_piece),
            (one, other) => return one.or(other).ok_or(MoveError::Unreadable)?.resolve(self),
        };

        // Only a leading b is ambiguous: it may be the b-file or a bishop.
        let is_capital = text.starts_with('B');
        let is_all_capitals = !text.contains(|c: char| c.is_ascii_lowercase());
        let is_two_squares = matches!(by_file, Pattern::PieceMove(PieceMove { role: None, .. }));
        if is_two_squares && (!is_capital || is_all_capitals) {
            by_file.resolve(self)
        } else if is_capital {
            by_piece.resolve(self)
        } else {
            pawn_or_bishop(by_file.resolve(self), by_piece.resolve(self))
        }
    }
}

/// The position after a null move, if `text` is one as any program writes it.
pub fn null_move(position: &Position, text: &str) -> Option<Result<Position, Message>> {
    let is_null = ["--", "Z0", "0000", "@@@@", "—"].contains(&text);
    is_null
        .then(|| position.play_null().ok_or_else(|| MoveError::KingInCheck.explain(position, text)))
}

/// The pawn's move if it has one, or else the bishop's, or else the more telling refusal.
fn pawn_or_bishop(
    pawn: Result<Move, MoveError>,
    bishop: Result<Move, MoveError>,
) -> Result<Move, MoveError> {
    match (pawn, bishop) {
        (Err(MoveError::Illegal), _) | (Err(MoveError::KingInCheck), Ok(_)) => bishop,
        _ => pawn,
    }
}

/// Leaves only the ASCII that says which move is meant.
fn tidy(text: &str) -> String {
    let plain = text.chars().filter_map(|character| match character {
        '♔' | '♚' => Some('K'),
        '♕' | '♛' => Some('Q'),
        '♖' | '♜' => Some('R'),
        '♗' | '♝' => Some('B'),
        '♘' | '♞' => Some('N'),
        '♙' | '♟' => Some('P'),
        '×' => Some('x'),
        '‐'..='―' | '−' => Some('-'),
        '+' | '#' | '!' | '?' | '†' | '‡' | '(' | ')' | '/' | '.' => None,
        // Byte-order marks, and the selectors that come with a pasted figurine.
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' => None,
        _ => (!character.is_whitespace()).then_some(character),
    });
    let plain: String = plain.collect();
    let bare = ["ep", "EP"].into_iter().find_map(|suffix| plain.strip_suffix(suffix));
    bare.unwrap_or(&plain).to_owned()
}
