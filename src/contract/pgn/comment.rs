//! Comments, and the commands for clocks and evaluations inside them.

use super::header;
use crate::record::Notes;

/// Where the comment at the front has its closing brace.
///
/// # Errors
/// If it has none, gives where the next game begins.
pub fn end(text: &str) -> Result<usize, usize> {
    let mut from = 1;
    loop {
        let brace = memchr::memchr2(b'{', b'}', &text.as_bytes()[from..]).map(|at| from + at);
        if let Some(close) = brace.filter(|&at| text.as_bytes()[at] == b'}') {
            return Ok(close);
        }
        // A tag line before the next opening brace begins another game, so this brace is unclosed.
        let stretch = &text[from..brace.unwrap_or(text.len())];
        let mut lines = stretch.match_indices(['\n', '\r']).map(|(at, _)| from + at + 1);
        match (lines.find(|&at| text[at..].starts_with('[') && header::is_tag(&text[at..])), brace)
        {
            (Some(next_game), _) => return Err(next_game),
            (None, Some(open)) => from = open + 1,
            (None, None) => return Err(text.len()),
        }
    }
}

/// Adds a comment to a move's notes. Commands that Plywood doesn't know stay in its text.
pub fn read(mut text: &str, notes: &mut Notes) {
    let mut searched = 0;
    while let Some((start, end)) = command_in(text, searched) {
        let (name, value) =
            text[start + 2..end].split_once(char::is_whitespace).unwrap_or_default();
        let time = || Notes::parse_time(value);
        let is_understood = match name {
            "clk" => time().map(|time| notes.clock_ms = Some(time)).is_some(),
            "emt" => time().map(|time| notes.spent_ms = Some(time)).is_some(),
            "eval" => notes.evaluate(value.trim()),
            _ => false,
        };
        searched = end;
        if is_understood {
            Notes::append(&mut notes.comment, &text[..start]);
            (text, searched) = (&text[end + 1..], 0);
        }
    }
    Notes::append(&mut notes.comment, text);
}

/// Where the first command after `from` has its two brackets.
fn command_in(text: &str, from: usize) -> Option<(usize, usize)> {
    let bytes = text.as_bytes();
    let start = (from..bytes.len()).find(|&at| bytes[at..].starts_with(b"[%"))?;
    Some((start, start + bytes[start..].iter().position(|&byte| byte == b']')?))
}

/// A comment in its braces.
pub fn write(commands: &Notes, text: &str) -> Option<String> {
    let time = |millis: u64| {
        let (seconds, fraction) = (millis / 1000, format!(".{:03}", millis % 1000));
        let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
        format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    };
    // PGN can't escape a closing brace. A leading space keeps a line from being read as a tag.
    let text = text.replace('}', "｝").replace("\n[", "\n [").replace("\n%", "\n %");
    let parts = [
        Some(text).filter(|text| !text.is_empty()),
        commands.evaluation.as_ref().map(|value| format!("[%eval {value}]")),
        commands.clock_ms.map(|millis| format!("[%clk {}]", time(millis))),
        commands.spent_ms.map(|millis| format!("[%emt {}]", time(millis))),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| format!("{{ {} }}", parts.join(" ")))
}
