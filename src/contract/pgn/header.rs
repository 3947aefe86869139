//! The tag pairs before a game's moves.

use std::borrow::Cow;

use super::{first_line, is_space};
use crate::contract::{Fault, offset_of};
use crate::language::Message;
use crate::record::Tags;

/// Word processors curl the quotes, each in the way of its language.
const QUOTES: &str = "\"“”„‟«»‹›'‘’‚`´″〝〞「」『』＂";

/// The tags that a header is known by where its form alone leaves doubt.
const USUAL: [&str; 8] = ["Event", "Site", "Date", "White", "Black", "Variant", "SetUp", "ECO"];

/// Whether a text has tags. One line that only resembles a tag may be a title.
pub fn has_tags(text: &str) -> bool {
    let mut resembling = unlabelled_lines(text).filter(|line| begins(line) || is_tag(line));
    resembling.next().is_some_and(is_tag) || resembling.next().is_some()
}

/// The tags of the first game that has any.
pub fn first_tags(text: &str) -> Tags {
    let first = unlabelled_lines(text).find(|line| is_tag(line));
    first.map(|line| read(&text[offset_of(line, text)..]).0).unwrap_or_default()
}

/// A text's lines, without any label before their tags.
fn unlabelled_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r']).map(str::trim_start);
    lines.map(|line| if is_tag(line) { line } else { &line[start_in(line).unwrap_or(0)..] })
}

/// Where tags begin on a line that has a label such as `PGN:` or `[pgn]` before them.
pub fn start_in(line: &str) -> Option<usize> {
    // In SGF and GGF, a bracket follows the name of a property.
    let start = memchr::memchr_iter(b'[', line.as_bytes()).find(|&at| {
        usual_name(&line[at..]).is_some()
            && !line[..at].ends_with(|c: char| c.is_ascii_alphabetic())
    })?;
    // A sentence that mentions a tag goes on after it.
    let after = pair(&line[start..])?.2.trim_start_matches(is_space);
    let is_header = after.chars().next().is_none_or(|c| c.is_ascii_digit() || "[{".contains(c));
    (is_header && !line.starts_with(['%', ';'])).then_some(start)
}

/// Whether a text begins with a whole tag pair.
pub fn is_pair(text: &str) -> bool {
    const LONGEST_BYTES: usize = 1000;
    pair(&text[..text.floor_char_boundary(LONGEST_BYTES)]).is_some()
}

/// Whether a line begins as a tag pair does.
pub fn is_tag(line: &str) -> bool {
    tag_name(line.trim_start_matches(is_space)).is_some()
}

/// Whether a game's tags begin here, even if the first has no quotes.
pub fn begins(text: &str) -> bool {
    is_tag(text) || usual_name(text).is_some()
}

fn usual_name(text: &str) -> Option<&'static str> {
    let rest = text.strip_prefix('[')?;
    USUAL.into_iter().find(|name| rest.strip_prefix(name).is_some_and(|it| it.starts_with(' ')))
}

/// The tag's name, its opening quote, and what follows that.
#[inline]
fn tag_name(text: &str) -> Option<(&str, char, &str)> {
    let text = text.strip_prefix('[')?.trim_ascii_start();
    let (name, rest) =
        text.split_at(text.bytes().take_while(|&byte| Tags::is_name_byte(byte)).count());
    let mut value = rest.trim_start_matches([' ', '\t', '\x0b', '\u{a0}', '\u{3000}']).chars();
    // An apostrophe straight after the name is part of a word, as in [Ann's game].
    let is_quote =
        |&quote: &char| quote == '"' || QUOTES.contains(quote) && !rest.starts_with(['\'', '’']);
    Some((name, value.next().filter(is_quote)?, value.as_str())).filter(|_| !name.is_empty())
}

/// A game's tags, where they end, and the first of them that can't be read.
pub fn read(text: &str) -> (Tags, usize, Option<Fault>) {
    let header = read_pairs(text);
    if header.2.is_some() { read_below_title(text).unwrap_or(header) } else { header }
}

/// A first line such as `[Event report]` is a title if the real tag of that name follows.
#[cold]
fn read_below_title(text: &str) -> Option<(Tags, usize, Option<Fault>)> {
    let title = first_line(text).trim_end();
    let name = usual_name(title).filter(|_| !is_tag(title))?;
    let (tags, end, error) = read_pairs(&text[title.len()..]);
    (title.find(']') == Some(title.len() - 1) && error.is_none() && tags.get(name).is_some())
        .then(|| (tags, title.len() + end, None))
}

#[inline]
fn read_pairs(text: &str) -> (Tags, usize, Option<Fault>) {
    let (mut tags, mut end, mut error) = (Tags::default(), 0, None);
    loop {
        let rest = text[end..].trim_start_matches(is_space);
        let start = text.len() - rest.len();
        let line = || first_line(rest);
        match rest.as_bytes().first() {
            Some(b'[') => {}
            Some(b'%' | b';') if is_tag(rest[line().len()..].trim_start()) => {
                end = start + line().len();
                continue;
            }
            _ => return (tags, end, error),
        }
        let Some((name, value, after)) = pair(rest).or_else(|| pair_in_unknown_marks(rest)) else {
            error = error.or_else(|| {
                Some(Fault::at(start, Message::new("record-bad-tag").quoting("text", line())))
            });
            end = start + line().len();
            continue;
        };
        // A game without moves or a result ends where the next one repeats a tag.
        let follows_blank_line = || text[end..start].matches('\n').count() > 1;
        let may_begin_game = name == "Event" || (start - end > 1 && follows_blank_line());
        if may_begin_game && tags.get(name).is_some() {
            return (tags, end, error);
        }
        if let Err(cause) = tags.accept(name, value) {
            error = error.or(Some(Fault::at(start, cause)));
        }
        end = text.len() - after.len();
    }
}

/// The name and value of the tag pair at the front, and what follows it.
fn pair(text: &str) -> Option<(&str, Cow<'_, str>, &str)> {
    let (name, opening, rest) = tag_name(text)?;
    if opening == '"' {
        let end = rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | b'\n' | b'\r'));
        let (value, after) = rest.split_at(end.unwrap_or(0));
        if let Some(after) = after.strip_prefix("\"]") {
            return Some((name, value.into(), after));
        }
    }
    let (mut is_escaped, mut fallback) = (false, None);
    for (at, character) in rest.char_indices().take_while(|&(_, c)| c != '\n' && c != '\r') {
        let was_escaped = std::mem::replace(&mut is_escaped, false);
        if character == '\\' {
            is_escaped = !was_escaped;
        } else if QUOTES.contains(character)
            && let Some(after) =
                rest[at + character.len_utf8()..].trim_start_matches([' ', '\t']).strip_prefix(']')
        {
            if opening != '"' {
                // French sets spaces inside its quotes.
                return Some((name, unescape(undoubled(&rest[..at], opening).trim()), after));
            }
            // Many programs escape nothing, so a value may end in a backslash or hold a quote.
            if !was_escaped && character == '"' {
                return Some((name, unescape(undoubled(&rest[..at], opening)), after));
            }
            fallback = Some((at, after));
        }
    }
    fallback.map(|(at, after)| (name, unescape(&rest[..at]), after))
}

/// In a wrongly detected encoding, quotes become other characters that aren't ASCII. They may as
/// well be a name's own letters, so they are kept.
#[cold]
fn pair_in_unknown_marks(text: &str) -> Option<(&str, Cow<'_, str>, &str)> {
    let inside = &text[1..text.find([']', '\n', '\r'])?];
    let (name, value) = inside.split_once(' ')?;
    let is_mark = |c: char| !c.is_ascii();
    let after = text[1 + inside.len()..].strip_prefix(']')?;
    let is_name = !name.is_empty() && name.bytes().all(Tags::is_name_byte);
    (is_name && value.starts_with(is_mark) && value.ends_with(is_mark))
        .then(|| (name, value.into(), after))
}

/// A value without the second pair of quotes that a spreadsheet or a database has put around it.
fn undoubled(value: &str, quote: char) -> &str {
    let inner = value.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(value)
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\").into()
}
