//! The Generic Game Format of the GGS server, which NBoard and Edax speak too.

use std::sync::Arc;

use percent_encoding::{percent_decode_str, percent_encode_byte};

use super::{PLAYER_TAGS, game};
use crate::contract::{
    Chunk, Confidence, Fault, Format, Game, RecordBuilder, begins_line, offset_of,
    unsupported_variant,
};
use crate::games::othello::Position;
use crate::language::Message;
use crate::record::tags::{self, Verdict};
use crate::record::{Notes, Record, Tags};
use crate::rules::{BySide, Side};

pub(super) const GGF: Format = Format {
    name: "ggf",
    recognise: |text| Confidence::of(start(text).is_some_and(|at| begins_line(text, at))),
    read: |text, _| read(text),
    write: Some(write),
    holds_notes: false,
};

const OPEN: &str = "(;";
const CLOSE: &str = ";)";
const MOVES: BySide<&str> = BySide { first: "B", second: "W" };
/// Each key that maps to a tag. Any other key becomes a tag of the same name.
const TAGS: [(&str, &str); 5] =
    [("PC", "Site"), ("PB", "Black"), ("PW", "White"), ("RB", "BlackElo"), ("RW", "WhiteElo")];
/// The tags that are written under their own names, since other programs know these keys.
const KEPT_KEYS: [&str; 7] = ["TI", "TB", "TW", "TY", "KB", "KW", "KM"];
/// NBoard and NTest refuse a game with a key that they don't know, so a tag that GGF has no key for
/// is written as a comment: [`TAG_PREFIX`], and then `name:value`.
const COMMENT: &str = "CO";
const TAG_PREFIX: &str = "tag ";
/// Earlier releases wrote such tags under this key.
const OLD_TAG_KEY: &str = "XT";

type Field<'a> = (&'a str, &'a str);

fn start(text: &str) -> Option<usize> {
    let is_game = |&at: &usize| text[at + OPEN.len()..].trim_start().get(2..3) == Some("[");
    text.match_indices(OPEN).map(|(at, _)| at).find(is_game)
}

fn read(text: &str) -> Chunk {
    let start = start(text).unwrap_or(text.len());
    if start > 0 || text.is_empty() {
        return Chunk::between_games(&text[..start], &["GM[", "B[", "W["]);
    }
    let (fields, rest) = fields(text);
    let at = text.len() - rest.len();
    if rest.starts_with(CLOSE) {
        return Chunk {
            length: at + CLOSE.len(),
            game: Some(read_game(&fields, text).map(RecordBuilder::finish)),
        };
    }
    let length = self::start(rest).map_or(text.len(), |next| at + next);
    let fault = match text[at..length]
        .split_whitespace()
        .next()
        .filter(|_| text[at..length].contains(CLOSE))
    {
        Some(stray) => Fault::at(at, Message::new("record-stray-text").quoting("text", stray)),
        None => Fault::at(text[..length].trim_end().len(), Message::new("record-cut-off")),
    };
    Chunk { length, game: Some(Err(fault)) }
}

/// One game, and its position after the last move that is written, which may be before a pass.
pub(in crate::games::othello) fn read_one(text: &str) -> Result<(Record, Position), Message> {
    let (fields, _) = fields(&text[start(text).ok_or(Message::new("file-empty"))?..]);
    let builder = read_game(&fields, text).map_err(|fault| fault.cause)?;
    let position = builder.position().parse()?;
    Ok((builder.finish(), position))
}

/// The fields of the game at the front, and what follows them.
fn fields(text: &str) -> (Vec<Field<'_>>, &str) {
    let (mut fields, mut rest) = (Vec::new(), text[OPEN.len()..].trim_start());
    while let Some((field, after)) = field(rest) {
        fields.push(field);
        rest = after.trim_start();
    }
    (fields, rest)
}

/// The `KEY[value]` at the front, and what follows it.
fn field(text: &str) -> Option<(Field<'_>, &str)> {
    let (key, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let rest = rest.strip_prefix('[').filter(|_| !key.is_empty())?;
    let end = rest
        .match_indices([']', '('])
        .find(|&(at, sign)| {
            sign == "]" || rest[at..].starts_with(OPEN) && rest[at..].get(4..5) == Some("[")
        })?
        .0;
    Some(((key, &rest[..end]), rest[end..].strip_prefix(']')?))
}

fn read_game(fields: &[Field<'_>], text: &str) -> Result<RecordBuilder, Fault> {
    let mover = |key: &str| Side::BOTH.into_iter().find(|&side| MOVES[side] == key);
    let tags = read_tags(fields.iter().filter(|(key, _)| mover(key).is_none()))?;
    let find =
        |wanted| fields.iter().find(|(key, _)| *key == wanted).map(|(_, value)| value.trim());
    let builder = read_board(find("GM"), find("TY"), find("BO"))
        .and_then(|board| RecordBuilder::new(&game(), board, tags.clone()));
    let mut builder = builder.map_err(|cause| Fault::from(cause).naming(&tags, PLAYER_TAGS))?;

    let moves = fields.iter().filter_map(|&(key, value)| Some((mover(key)?, value)));
    for (index, (side, value)) in moves.enumerate() {
        let mut parts = value.split('/').map(str::trim);
        let square = parts.next().unwrap_or_default();
        if builder.is_over() && square.to_ascii_lowercase().starts_with("pa") {
            continue;
        }
        builder.play_as(side, square).map_err(|cause| {
            Fault::in_move(offset_of(value, text), index + 1, square, cause)
                .after(builder.record(), PLAYER_TAGS)
        })?;
        let (evaluation, spent_ms) =
            (parts.next().unwrap_or_default(), parts.next().and_then(Notes::parse_time));
        if !evaluation.is_empty() || spent_ms.is_some() {
            let notes = builder.notes_mut();
            notes.evaluate(&for_side(side, evaluation));
            notes.spent_ms = spent_ms;
        }
    }
    builder.tag_result();
    Ok(builder)
}

/// GGF gives a value for the mover, and a record for Black. The change is its own inverse.
fn for_side(side: Side, value: &str) -> String {
    match (side, value.strip_prefix('-')) {
        (Side::First, _) => value.to_owned(),
        (Side::Second, Some(size)) => size.to_owned(),
        (Side::Second, None) => format!("-{}", value.trim_start_matches('+')),
    }
}

fn read_board<'a>(
    game: Option<&str>,
    kind: Option<&str>,
    board: Option<&'a str>,
) -> Result<Option<&'a str>, Message> {
    if let Some(other) =
        game.filter(|name| !["othello", "reversi"].contains(&&*name.to_ascii_lowercase()))
    {
        return Err(unsupported_variant(other));
    }
    if let Some(kind) = kind.filter(|kind| kind.contains('a')) {
        return Err(unsupported_variant(&format!("anti-Othello, TY[{kind}]")));
    }
    let Some(board) = board else { return Ok(None) };
    match board.split_at(board.bytes().take_while(u8::is_ascii_digit).count()) {
        ("8", squares) => Ok(Some(squares)),
        (size, _) => Err(unsupported_variant(&format!("Othello {size}×{size}"))),
    }
}

fn read_tags<'a>(fields: impl Iterator<Item = &'a Field<'a>>) -> Result<Tags, Message> {
    let (mut tags, mut comments) = (Tags::default(), String::new());
    for &(key, value) in fields {
        let text = percent_decode_str(value).decode_utf8().unwrap_or(value.into());
        match (key, TAGS.iter().find(|(own, _)| *own == key)) {
            _ if value.is_empty() => {}
            ("GM" | "BO", _) => {}
            ("TY", _) if value == "8" => {}
            (_, Some((_, tag))) => tags.set(tag, text),
            ("DT", _) => read_date(value, &mut tags),
            ("RE", _) => read_result(value, &mut tags),
            (OLD_TAG_KEY, _) => {
                text.split_once(':').map_or(Ok(()), |(tag, value)| tags.accept(tag, value))?
            }
            (COMMENT, _) => match tag_in_comment(&text) {
                Some((tag, value)) => tags.accept(tag, value)?,
                None => Notes::append(&mut comments, &text),
            },
            _ => tags.accept(key, text)?,
        }
    }
    if !comments.is_empty() {
        tags.accept(COMMENT, comments)?;
    }
    Ok(tags)
}

fn tag_in_comment(comment: &str) -> Option<Field<'_>> {
    let (name, value) = comment.strip_prefix(TAG_PREFIX)?.split_once(':')?;
    (!name.is_empty() && name.bytes().all(Tags::is_name_byte)).then_some((name, value))
}

fn read_date(value: &str, tags: &mut Tags) {
    match value.parse::<u32>() {
        Ok(seconds) => tags.set_date(u64::from(seconds) * 1000),
        Err(_) => {
            tags.set(tags::DATE, value.split(['_', ' ']).next().unwrap_or(value).replace('-', "."))
        }
    }
}

/// Black's lead, and after a colon a letter for how the game ended.
fn read_result(value: &str, tags: &mut Tags) {
    let (margin, reason) = value
        .split_once(':')
        .filter(|(_, reason)| reason.trim_start().starts_with(char::is_alphabetic))
        .unwrap_or((value, ""));
    let reason = reason.trim().to_ascii_lowercase();
    match margin.trim().parse().ok().filter(|margin: &f64| margin.is_finite()) {
        // A player left, and the game was adjourned.
        _ if reason == "l" => {}
        Some(margin) => tags.set_margin(margin),
        None => tags.read_result(margin),
    }
    match reason.as_str() {
        "r" => tags.set(tags::TERMINATION, tags::RESIGNATION),
        "t" => tags.set(tags::TERMINATION, tags::TIME_FORFEIT),
        _ => {}
    }
}

fn write(game: &Arc<dyn Game>, record: &Record, out: &mut String) -> Result<(), Message> {
    let tags = &record.tags;
    out.push_str(OPEN);
    let mut field = |key: &str, value: &str| out.extend([key, "[", &escape(value), "]"]);
    field("GM", "Othello");
    let is_date = |value: &str| {
        value.matches('.').count() == 2
            && value.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    };
    let (result, implied) = result(tags);
    for (name, value) in tags.iter().filter(|(name, _)| !implied.contains(name)) {
        // NBoard refuses a rating that is not a number.
        let is_number = value.parse::<f64>().is_ok() && !value.contains(char::is_alphabetic);
        let fits = !value.is_empty() && (is_number || !name.ends_with("Elo"));
        match TAGS.iter().find(|(_, tag)| *tag == name).filter(|_| fits) {
            Some((key, _)) => field(key, value),
            None if name == tags::DATE && is_date(value) => field("DT", value),
            None if KEPT_KEYS.contains(&name) && !value.is_empty() => field(name, value),
            None => field(COMMENT, &format!("{TAG_PREFIX}{name}:{value}")),
        }
    }
    if tags.get("TY").is_none() {
        field("TY", "8");
    }
    field("RE", &result);
    field("BO", &format!("8 {}", record.start.replace('X', "*")));

    let mut side = game.clone().begin(Some(&record.start), 0)?.turn_at(0);
    for node in record.main_line() {
        let (notes, square) =
            (record.notes(node), record.move_at(node).as_str().replace("pass", "PA"));
        let evaluation =
            notes.evaluation.as_deref().map(|value| for_side(side, value)).unwrap_or_default();
        let seconds =
            notes.spent_ms.map(|millis| (millis as f64 / 1000.0).to_string()).unwrap_or_default();
        field(MOVES[side], format!("{square}/{evaluation}/{seconds}").trim_end_matches('/'));
        side = !side;
    }
    out.extend([CLOSE, "\n"]);
    Ok(())
}

/// The value of `RE`, and the tags that it stands for. A win without a count is scored 64-0.
fn result(tags: &Tags) -> (String, Vec<&'static str>) {
    let Some(Verdict(winner)) = tags.verdict() else { return ("?".to_owned(), Vec::new()) };
    let margin = tags
        .margin()
        .unwrap_or(winner.map_or(0.0, |side| if side == Side::First { 64.0 } else { -64.0 }));
    let mut implied = vec![tags::RESULT, tags::MARGIN];
    let reason = match tags.get(tags::TERMINATION) {
        Some(tags::RESIGNATION) => ":r",
        Some(tags::TIME_FORFEIT) => ":t",
        _ => "",
    };
    implied.extend((!reason.is_empty()).then_some(tags::TERMINATION));
    (format!("{margin:+.3}{reason}"), implied)
}

/// GGF has no escapes of its own, and other programs end a value at any bracket.
fn escape(value: &str) -> String {
    let escaped = |c: char| {
        if "%[];\\".contains(c) { percent_encode_byte(c as u8).to_owned() } else { c.to_string() }
    };
    value.chars().map(escaped).collect()
}
