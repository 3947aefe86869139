//! Square brackets among a game's moves, which hold a book's variation or its author's words.

/// Forums put a game between `[pgn]` and this.
pub const FORUM_END: &str = "[/pgn]";

/// A closing bracket is sought no further than this many bytes.
const LONGEST_REMARK: usize = 2000;
const SHORTEST_WORD: usize = 3;

/// What is inside the brackets that a text begins with, if it has words as well as moves.
#[cold]
pub fn remark(text: &str) -> Option<&str> {
    let mut depth = 0;
    let end = text.bytes().take(LONGEST_REMARK).position(|byte| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth == 0
    })?;
    let inside = &text[1..end];
    let uncommented = inside.split(['{', '}']).step_by(2).flat_map(str::split_whitespace);
    let mut words = uncommented.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_alphabetic() || c == '\'' || c == '’')
    };
    // After the first word, a capture such as `ed` or `exd`, or a pass, is a move.
    let is_prose = |word: &str| {
        is_word(word)
            && word.chars().count() >= SHORTEST_WORD
            && !word.contains('x')
            && word != "pass"
    };
    (words.next().is_some_and(is_word) || words.any(is_prose)).then_some(inside)
}
