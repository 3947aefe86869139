//! What a line of a list holds, judged by its looks alone.

use std::borrow::Cow;

use crate::record::tags::Verdict;

const SHORTEST_TITLE: usize = 5;

/// A text's lines, each with its line break.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let end = rest
            .find(['\n', '\r'])
            .map_or(rest.len(), |at| at + if rest[at..].starts_with("\r\n") { 2 } else { 1 });
        let (line, after) = rest.split_at(end);
        rest = after;
        (!line.is_empty()).then_some(line)
    })
}

/// The number of the first side's move that a line begins with.
pub fn move_number(line: &str) -> Option<u32> {
    let line = line.trim();
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let number =
        line[..line.len() - rest.len()].parse::<u16>().ok().filter(|&number| number > 0)?;
    let is_second_side = rest.trim_start_matches('.').len() + 1 < rest.len()
        || rest.trim_start_matches(['.', ' ']).starts_with('…')
        || rest.starts_with(". .");
    let is_number = rest.is_empty() || rest.starts_with(['.', '…', ')', ' ', '\t']);
    is_number.then(|| u32::from(number) + u32::from(is_second_side))
}

/// A line with spaces in place of a timing, or of semicolons between moves. Its length is kept, so
/// that faults keep their offsets.
pub fn without_clutter(line: &str) -> Cow<'_, str> {
    let mut words = line.split(|c: char| c == ';' || c.is_whitespace());
    if is_timing(line.trim()) {
        " ".repeat(line.len()).into()
    } else if line.contains(';')
        && words.all(|word| has_square(word) || !word.contains(char::is_lowercase))
    {
        line.replace(';', " ").into()
    } else {
        line.into()
    }
}

pub fn is_short_word(line: &str) -> bool {
    (1..SHORTEST_TITLE).contains(&line.trim().chars().count())
}

/// Whether a line of prose among single items is too long to be a mistyped move, and has words.
pub fn is_label(line: &str) -> bool {
    !is_short_word(line) && line.contains(char::is_alphabetic)
}

/// Whether an item is a number such as `+0.3`, `2:59` or `1.5s`.
pub fn is_timing(item: &str) -> bool {
    let number = item.trim_start_matches(['+', '-', '−']).trim_end_matches('s');
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    number.split(['.', ':']).all(is_digits)
        && (number.contains(['.', ':']) || item.ends_with('s'))
        && Verdict::parse(item).is_none()
}

/// Whether a word has a Latin or Cyrillic letter before a digit.
pub fn has_square(word: &str) -> bool {
    let is_file = |c: char| c.is_ascii_alphabetic() || ('А'..='я').contains(&c);
    word.chars()
        .zip(word.chars().skip(1))
        .any(|(file, rank)| is_file(file) && rank.is_ascii_digit())
}

/// Whether a word of a line is castling, a pass, a null move, or a capture that names two files.
pub fn is_squareless_move(word: &str, line: &str) -> bool {
    let is_long = ["O-O", "0-0", "o-o", "О-О", "0000", "pass"]
        .iter()
        .any(|it| word.replace('–', "-").starts_with(it));
    // Short words are common in prose too, so they count only on a line of their own.
    let is_short = || {
        let files = word.trim_end_matches(['+', '#', '!', '?']).replace(['x', ':'], "");
        matches!(files.as_bytes(), [from @ b'a'..=b'h', to @ b'a'..=b'h'] if from.abs_diff(*to) == 1)
            || ["--", "pa", "ps", "pass", "パス", "пас"].contains(&&*word.to_lowercase())
    };
    is_long || word.len() == line.len() && is_short()
}
