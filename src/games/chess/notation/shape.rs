//! Tells moves from prose by how they look, in any language and whether or not they are legal.

use super::letters::Spelling;
use super::pattern::Pattern;
use super::typed::tidy;
use crate::contract::pgn::is_space;
use crate::games::chess::StartNumber;

/// How much of a text is looked at.
const SAMPLE_BYTES: usize = 400;
const WORDS_SAMPLED: usize = 4;
const SHORT_WORD: usize = 3;
/// The characters in `Крg1:f2+!?`.
const LONGEST_MOVE: usize = 10;

/// Whether a text begins with moves, even if the first of them is mistyped.
pub fn looks_like_moves(text: &str) -> bool {
    let text = text.trim_start_matches(is_space);
    let text = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = unnumbered.trim_start_matches(|c| ".…)".contains(c) || is_space(c));
    if rest.starts_with(['{', '[', '#', '%', ';']) {
        return false;
    }
    let line = rest.split(['\n', '\r', '{']).next().unwrap_or_default();
    let words = line.split(|c| is_space(c) || ".…,()[];$*".contains(c));
    let words: Vec<_> =
        words.filter(|word| word.contains(char::is_alphabetic)).take(WORDS_SAMPLED).collect();
    let moves = words.iter().filter(|word| is_move(word)).count();
    let is_numbered = unnumbered.len() < text.len() && unnumbered.starts_with(['.', '…']);
    let Some(first) = words.first() else { return is_numbered && rest.starts_with("0-0") };
    if is_numbered {
        // A heading such as "1. U12 Championship" has a longer word without a digit.
        let is_movelike =
            |word: &&str| word.len() <= SHORT_WORD || word.contains(|c: char| c.is_ascii_digit());
        (is_near_move(first) || line.contains("2.") && words.iter().any(|word| is_near_move(word)))
            && words.iter().all(is_movelike)
            || words.iter().take(2).any(|word| is_move(word))
            || moves > 0 && line.contains("2.")
    } else {
        let is_mistyped = (is_near_move(first) || is_move(first) || first.len() <= SHORT_WORD)
            && !line.contains("1.");
        rest.starts_with(first) && is_first_move(first)
            || is_mistyped && moves >= 2 && 2 * moves > words.len()
    }
}

/// Whether a word is a move in some language.
pub fn is_move(word: &str) -> bool {
    word.chars().nth(LONGEST_MOVE).is_none() && in_any_language(word, is_english_move)
}

/// Whether a word is a move, a mistyped one, or a capture that names only files.
pub fn may_be_move(word: &str) -> bool {
    let plain = tidy(word).replacen(['x', ':'], "", 1);
    let is_short_capture = matches!(plain.as_bytes(), [from @ b'a'..=b'h', to @ b'a'..=b'h', rest @ ..]
        if from.abs_diff(*to) == 1 && !rest.first().is_some_and(u8::is_ascii_lowercase));
    is_short_capture || is_near_move(word) || is_move(word)
}

/// Whether a word is a move with a piece's letter or a capture, which no other game has.
pub fn is_own_move(word: &str) -> bool {
    let letters = word.chars().take_while(|c| !c.is_ascii_digit()).count();
    letters > 1 && word.contains(char::is_lowercase) && is_move(word)
}

fn is_english_move(text: &str) -> bool {
    let mut letters = tidy(text).to_ascii_lowercase().replace('o', "0").into_bytes();
    let by_file = Pattern::read(&letters);
    letters.iter_mut().take(1).for_each(u8::make_ascii_uppercase);
    by_file.or_else(|| Pattern::read(&letters)).is_some()
}

fn is_first_move(word: &str) -> bool {
    is_move(word)
        && in_any_language(word, |text| StartNumber::STANDARD.position().parse_move(text).is_ok())
}

fn in_any_language(word: &str, holds: impl Fn(&str) -> bool) -> bool {
    // Most words of prose are ruled out at once.
    (word.contains(|c: char| c.is_ascii_digit()) || word.contains(['-', '–']))
        && [Spelling::Loose]
            .into_iter()
            .chain(Spelling::rivals())
            .any(|spelling| spelling.english(word).is_ok_and(|text| holds(&text)))
}

/// Whether a word is short and has a letter and a digit, but is not an opening's ECO code.
fn is_near_move(word: &str) -> bool {
    const LONGEST: usize = 5;
    let is_eco = matches!(word.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']);
    word.chars().nth(LONGEST).is_none()
        && word.contains(|c: char| c.is_ascii_digit())
        && word.contains(char::is_alphabetic)
        && !is_eco
}
