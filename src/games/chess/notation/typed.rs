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
        let plain = tidy(text);
        match self.resolve_typed(&plain) {
            Err(MoveError::Unreadable) => self.resolve_short_capture(&plain, text.trim()),
            read => read.map_err(|error| error.explain(self, text.trim())),
        }
    }

    /// Reads a pawn's capture that names only the two files, such as `ed`, `e:d` or `fg=Q`.
    fn resolve_short_capture(&self, plain: &str, text: &str) -> Result<Move, Message> {
        let letters = plain.replacen(['x', ':'], "", 1);
        let (files, promotion) = match letters.as_bytes() {
            [from @ b'a'..=b'h', to @ b'a'..=b'h', rest @ ..]
                if from.abs_diff(*to) == 1 && matches!(rest, [] | [b'A'..=b'Z'] | [b'=', _]) =>
            {
                letters.split_at(2)
            }
            _ => return Err(MoveError::Unreadable.explain(self, text)),
        };
        let on_rank = |rank| self.read_move(format!("{files}{rank}{promotion}").as_bytes());
        let readings = (1..=8).map(on_rank);
        match readings.clone().flatten().collect::<Vec<_>>()[..] {
            [mv] => Ok(mv),
            [] => {
                let telling = readings.filter_map(Result::err).find(|&it| it != MoveError::Illegal);
                Err(telling.unwrap_or(MoveError::Illegal).explain(self, text))
            }
            ref several => {
                let candidates: Vec<_> = several.iter().map(|&mv| self.san(mv)).collect();
                let refusal = Message::new("chess-ambiguous-move").quoting("move", text);
                Err(refusal.with("candidates", candidates.join(", ")))
            }
        }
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
pub(super) fn tidy(text: &str) -> String {
    let plain = text.chars().filter_map(|character| match character {
        '♔' | '♚' => Some('K'),
        '♕' | '♛' => Some('Q'),
        '♖' | '♜' => Some('R'),
        '♗' | '♝' => Some('B'),
        '♘' | '♞' => Some('N'),
        '♙' | '♟' => Some('P'),
        '×' | 'х' | 'Х' => Some('x'),
        // Cyrillic letters that look like Latin ones, or that name the files by their sounds.
        'а' | 'А' => Some('a'),
        'б' | 'Ь' | 'ь' => Some('b'),
        'с' | 'ц' => Some('c'),
        'д' => Some('d'),
        'е' | 'Е' => Some('e'),
        'ф' => Some('f'),
        'г' => Some('g'),
        'В' => Some('B'),
        'Н' => Some('H'),
        'О' | 'о' => Some('O'),
        '‐'..='―' | '−' => Some('-'),
        '+' | '#' | '!' | '?' | '†' | '‡' | '(' | ')' | '/' | '.' => None,
        // Byte-order marks, and the selectors that come with a pasted figurine.
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' => None,
        _ => (!character.is_whitespace()).then_some(character),
    });
    let mut plain: String = plain.collect();
    // Before a rank, a Cyrillic х is the h-file.
    if text.contains('х') {
        plain = (1..=8)
            .fold(plain, |plain, rank| plain.replace(&format!("x{rank}"), &format!("h{rank}")));
    }
    let bare = ["ep", "EP"].into_iter().find_map(|suffix| plain.strip_suffix(suffix));
    // Old books put the sign of a capture or a mate last.
    bare.unwrap_or(&plain).trim_end_matches([':', 'x', 'X']).to_owned()
}
