//! The tag pairs before a game's moves.

use std::borrow::Cow;

use super::{first_line, is_space};
use crate::contract::{Fault, offset_of};
use crate::language::Message;
use crate::record::Tags;

/// Word processors curl the quotes, each in the way of its language.
const QUOTES: &str = "\"“”„‟«»‹›'‘’‚`´「」『』＂";

/// Whether a text has tags. One line that only resembles a tag may be a title.
pub fn has_tags(text: &str) -> bool {
    let mut resembling =
        text.split(['\n', '\r']).map(str::trim_start).filter(|line| begins(line) || is_tag(line));
    resembling.next().is_some_and(is_tag) || resembling.next().is_some()
}

/// The tags of the first game that has any.
pub fn first_tags(text: &str) -> Tags {
    let first = text.split(['\n', '\r']).find(|line| is_tag(line));
    first.map(|line| read(&text[offset_of(line, text)..]).0).unwrap_or_default()
}

/// Whether a line begins as a tag pair does.
pub fn is_tag(line: &str) -> bool {
    tag_name(line.trim_start_matches(is_space)).is_some()
}

/// Whether a game's tags begin here, even if the first has no quotes.
pub fn begins(text: &str) -> bool {
    const USUAL: [&str; 7] = ["Event", "Site", "Date", "White", "Black", "Variant", "SetUp"];
    let is_usual = |rest: &str| match rest.as_bytes() {
        // FEN and ECO.
        [b'A'..=b'Z', b'A'..=b'Z', b'A'..=b'Z', b' ', ..] => true,
        _ => USUAL.iter().any(|name| rest.strip_prefix(name).is_some_and(|it| it.starts_with(' '))),
    };
    is_tag(text) || text.strip_prefix('[').is_some_and(is_usual)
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
        let Some((name, value, after)) = pair(rest) else {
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
                return Some((name, unescape(rest[..at].trim()), after));
            }
            // Many programs escape nothing, so a value may end in a backslash or hold a quote.
            if !was_escaped && character == '"' {
                return Some((name, unescape(&rest[..at]), after));
            }
            fallback = Some((at, after));
        }
    }
    fallback.map(|(at, after)| (name, unescape(&rest[..at]), after))
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\").into()
}
