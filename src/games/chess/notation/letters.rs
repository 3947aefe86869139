//! The piece letters of other languages.

use std::borrow::Cow;

use crate::contract::pgn::Letters;
use crate::language::Message;

const ENGLISH: Letters = Letters { code: "en", pieces: "K Q R B N" };

/// The king, queen, rook, bishop and knight of each language.
pub const LETTERS: &[Letters] = &[
    ENGLISH,
    Letters { code: "de", pieces: "K D T L S" },
    Letters { code: "fr", pieces: "R D T F C" },
    Letters { code: "es", pieces: "R D T A C" },
    Letters { code: "it", pieces: "R D T A C" },
    Letters { code: "pt", pieces: "R D T B C" },
    Letters { code: "nl", pieces: "K D T L P" },
    Letters { code: "ru", pieces: "Кр Ф Л С К" },
    Letters { code: "uk", pieces: "Кр Ф Т С К" },
    Letters { code: "pl", pieces: "K H W G S" },
    Letters { code: "cs", pieces: "K D V S J" },
    Letters { code: "sk", pieces: "K D V S J" },
    Letters { code: "hu", pieces: "K V B F H" },
    Letters { code: "ro", pieces: "R D T N C" },
    Letters { code: "hr", pieces: "K D T L S" },
    Letters { code: "da", pieces: "K D T L S" },
    Letters { code: "no", pieces: "K D T L S" },
    Letters { code: "sv", pieces: "K D T L S" },
    Letters { code: "fi", pieces: "K D T L R" },
    Letters { code: "et", pieces: "K L V O R" },
    Letters { code: "is", pieces: "K D H B R" },
    Letters { code: "tr", pieces: "Ş V K F A" },
];

/// A way to read the letters of a game's moves.
#[derive(Clone, Copy)]
pub enum Spelling {
    /// English, without the forms that are other languages' moves: `Pf3`, `Cxd4`, `Кf3`.
    Standard,
    /// English in any form.
    Loose,
    /// English in which every pawn's move has its `P`.
    LetteredPawns,
    /// Another language.
    Foreign(&'static Letters),
}

impl Spelling {
    pub fn chosen(letters: &'static Letters) -> Self {
        if *letters == ENGLISH { Self::Loose } else { Self::Foreign(letters) }
    }

    /// The spellings to try on a game that is not standard English, each set of letters once.
    pub fn rivals() -> impl Iterator<Item = Self> {
        let distinct = LETTERS.iter().enumerate().skip(1).filter(|&(index, letters)| {
            LETTERS[..index].iter().all(|earlier| earlier.pieces != letters.pieces)
        });
        [Self::LetteredPawns].into_iter().chain(distinct.map(|(_, letters)| Self::Foreign(letters)))
    }

    /// Its code and letters, for a person.
    pub fn describe(self) -> String {
        let letters = if let Self::Foreign(letters) = self { letters } else { &ENGLISH };
        format!("{} ({})", letters.code, letters.pieces)
    }

    /// A move with English letters in place of this spelling's.
    pub fn english(self, text: &str) -> Result<Cow<'_, str>, Message> {
        let parts = Parts::of(text);
        let english = match self {
            // These two look Latin but are Russian pieces, so a lone move may not have them.
            Self::Loose => Some(text.replace('К', "K").replace('С', "C").into()),
            Self::Standard => (!parts.has_foreign_letter()).then_some(text.into()),
            Self::LetteredPawns => {
                let fits = match parts.piece {
                    "" => !text.starts_with(char::is_lowercase),
                    piece => piece == "P" || is_english(piece),
                };
                fits.then_some(text.into())
            }
            Self::Foreign(letters) => parts.translate(letters).map(Cow::from),
        };
        english.ok_or_else(|| {
            Message::new("chess-not-in-letters")
                .quoting("move", text)
                .with("letters", self.describe())
        })
    }
}

/// Whether a move names a piece by a letter that standard English doesn't have.
pub fn has_foreign_letter(text: &str) -> bool {
    Parts::of(text).has_foreign_letter()
}

fn is_english(piece: &str) -> bool {
    piece.is_empty() || ENGLISH.pieces.split(' ').any(|letter| letter.eq_ignore_ascii_case(piece))
}

/// A move, cut where its piece letters are.
struct Parts<'a> {
    piece: &'a str,
    squares: &'a str,
    promotion: &'a str,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Self {
        let text = text.strip_suffix("e.p.").or(text.strip_suffix("ep")).unwrap_or(text);
        // Old books end a capture or a mate with a cross.
        let text = text.trim_end_matches(['x', 'X', 'х', 'Х']);
        let (piece, rest) = text.split_at(piece_length(text));
        let last = rest.char_indices().next_back().filter(|&(at, letter)| {
            let before = &rest[..at];
            let is_short_capture = letter.is_uppercase() && before.ends_with(char::is_lowercase);
            letter.is_alphabetic()
                && (before.ends_with(['1', '8', '=', '/', '(']) || is_short_capture)
        });
        let (squares, promotion) = rest.split_at(last.map_or(rest.len(), |(at, _)| at));
        Self { piece, squares, promotion }
    }

    fn has_foreign_letter(&self) -> bool {
        !is_english(self.piece) || !is_english(self.promotion)
    }

    fn translate(&self, letters: &Letters) -> Option<String> {
        let english = |written: &str| {
            if written.is_empty() {
                return Some("");
            }
            let written = comparable(written);
            let mut pairs = letters.pieces.split(' ').zip(ENGLISH.pieces.split(' '));
            pairs.find(|(own, _)| comparable(own) == written).map(|(_, english)| english)
        };
        Some([english(self.piece)?, self.squares, english(self.promotion)?].concat())
    }
}

/// How many bytes of a move name its piece. A piece is followed by a square, which sets it apart
/// from a file that is written as a capital.
fn piece_length(text: &str) -> usize {
    let Some(first) = text.chars().next().filter(|first| first.is_alphabetic()) else { return 0 };
    let length = match text[first.len_utf8()..].chars().next() {
        Some(second @ ('р' | 'p' | 'Р')) if "KКк".contains(first) => {
            first.len_utf8() + second.len_utf8()
        }
        _ => first.len_utf8(),
    };
    let rest = &text[length..];
    let mut pairs = rest.chars().zip(rest.chars().skip(1));
    let has_square = pairs.any(|(file, rank)| file.is_alphabetic() && rank.is_ascii_digit());
    let is_file = "abcdefghxабсцдефгх".contains(first);
    // In `E2-E4` both files are capitals.
    let is_two_squares = "ABCDEFGHАВСЕН".contains(first)
        && rest.starts_with(|c: char| c.is_ascii_digit())
        && !rest.contains(char::is_lowercase);
    if has_square && !is_file && !is_two_squares { length } else { 0 }
}

/// A piece's letter in capitals, with Latin for the Cyrillic that looks the same.
fn comparable(piece: &str) -> String {
    let latin = |letter| match letter {
        'А' => 'A',
        'В' => 'B',
        'С' => 'C',
        'Н' => 'H',
        'К' => 'K',
        'Р' => 'P',
        'Т' => 'T',
        _ => letter,
    };
    piece.to_uppercase().chars().map(latin).collect()
}
