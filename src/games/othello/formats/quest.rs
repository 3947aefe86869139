//! The JSON in which the app Othello Quest gives its games.

use serde::Deserialize;
use serde_json::{Deserializer, Value};

use super::{PLAYER_TAGS, game};
use crate::contract::{
    Chunk, Confidence, Fault, Format, RecordBuilder, begins_json_object, unsupported_variant,
};
use crate::language::Message;
use crate::record::tags::{self, Verdict};
use crate::record::{Record, Tags};
use crate::rules::Side;

pub(super) const QUEST: Format = Format {
    name: "Othello Quest",
    recognise: |text| {
        let has = |keys: &[&str]| keys.iter().all(|key| text.contains(&format!("\"{key}\"")));
        Confidence::of(
            begins_json_object(text)
                && (has(&["position", "moves", "m"])
                    || has(&["players", "gtype"])
                    || has(&["players", "finalStatus"])),
        )
    },
    read: |text, _| match after_wrapper(text) {
        Some(rest) => Chunk::without_game(text.len() - rest.len()),
        None => Chunk::of_json(text, "othello-quest-bad-json", build),
    },
    write: None,
    holds_notes: false,
};

const PASS: &str = "-";
const RATING_TAGS: [&str; 2] = ["BlackElo", "WhiteElo"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Document {
    /// The app's makers use this format for other games too.
    gtype: Option<String>,
    /// A time in ISO 8601, or in milliseconds since 1970.
    #[serde(default)]
    created: Value,
    /// Black, then White.
    #[serde(default)]
    players: Vec<Player>,
    position: Option<Moves>,
    final_status: Option<String>,
}

#[derive(Deserialize)]
struct Player {
    id: Option<String>,
    name: Option<String>,
    #[serde(rename = "oldR")]
    rating: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Moves {
    size: Option<u32>,
    /// The transcript of an opening that the players were given.
    start_pos: Option<String>,
    moves: Vec<Entry>,
}

/// A move, the game's ending, or both.
#[derive(Deserialize)]
struct Entry {
    #[serde(rename = "m")]
    square: Option<String>,
    #[serde(rename = "t")]
    spent_ms: Option<f64>,
    #[serde(rename = "s")]
    status: Option<String>,
}

/// What follows the beginning or the end of an object such as `{"games": [...], "total": 1}`.
fn after_wrapper(text: &str) -> Option<&str> {
    let mut rest = text.strip_prefix('{').unwrap_or(text);
    loop {
        if let Some(after) = rest.strip_prefix('}') {
            return (!text.starts_with('{')).then_some(after);
        }
        let (key, after) = split_value(rest)?;
        let value = after.strip_prefix(':')?.trim_start();
        if (key == "games" || key == "game") && value.starts_with(['[', '{']) {
            return Some(value);
        }
        let (_, after) = split_value(value).filter(|(value, _)| !value.is_array())?;
        rest = after.trim_start_matches(',');
    }
}

/// The JSON value that a text begins with, and what follows it.
fn split_value(text: &str) -> Option<(Value, &str)> {
    let mut values = Deserializer::from_str(text).into_iter();
    let value = values.next()?.ok()?;
    Some((value, text[values.byte_offset()..].trim_start()))
}

fn build(document: Document) -> Result<Record, Fault> {
    let tags = read_tags(&document);
    let position =
        moves_of(&document).map_err(|cause| Fault::from(cause).naming(&tags, PLAYER_TAGS))?;
    let game = game();
    let mut builder = RecordBuilder::new(&game, None, tags)?;
    let play = |builder: &mut RecordBuilder, square: &str| {
        builder.play(if square == PASS { "pass" } else { square }).map_err(|cause| {
            Fault::in_move(0, builder.ply() + 1, square, cause).after(builder.record(), PLAYER_TAGS)
        })
    };

    for square in game.layout().split_moves(position.start_pos.as_deref().unwrap_or_default()) {
        play(&mut builder, square)?;
    }
    if let given @ 1.. = builder.ply() {
        builder.tags_mut().set(tags::GIVEN, given.to_string());
    }
    for entry in &position.moves {
        let Some(square) = entry.square.as_deref().filter(|square| !square.is_empty()) else {
            continue;
        };
        if square == PASS && builder.is_over() {
            continue;
        }
        play(&mut builder, square)?;
        if let Some(millis) = entry.spent_ms {
            builder.notes_mut().spent_ms = Some(millis as u64);
        }
    }
    let status = position.moves.iter().rev().find_map(|entry| entry.status.as_deref());
    if let Some(status) = status.or(document.final_status.as_deref()) {
        read_ending(status, &mut builder);
    }
    builder.tag_result();
    Ok(builder.finish())
}

fn moves_of(document: &Document) -> Result<&Moves, Message> {
    let is_othello = |name: &str| name.contains("reversi") || name.contains("othello");
    if let Some(other) = document.gtype.as_deref().filter(|name| !is_othello(name)) {
        return Err(unsupported_variant(&format!("Quest’s {other}")));
    }
    match &document.position {
        None => Err(Message::new("othello-quest-lacks-moves")),
        Some(Moves { size: Some(size), .. }) if *size != 8 => {
            Err(unsupported_variant(&format!("Othello {size}×{size}")))
        }
        Some(moves) => Ok(moves),
    }
}

fn read_tags(document: &Document) -> Tags {
    let mut tags = Tags::default();
    tags.set("Site", "Othello Quest");
    if let Some(day) = document.created.as_str().and_then(|time| time.split(['T', ' ']).next()) {
        tags.set(tags::DATE, day.replace('-', "."));
    } else if let Some(millis) = document.created.as_u64() {
        tags.set_date(millis);
    }
    for (seat, player) in document.players.iter().take(Side::BOTH.len()).enumerate() {
        if let Some(name) = player.name.as_ref().or(player.id.as_ref()) {
            tags.set(PLAYER_TAGS[seat], name);
        }
        if let Some(rating) = player.rating {
            tags.set(RATING_TAGS[seat], format!("{rating:.0}"));
        }
    }
    tags
}

/// `WIN` and `LOSE` are said of the side to move, and `SCORE` is Black's lead.
fn read_ending(status: &str, builder: &mut RecordBuilder) {
    let (kind, detail) = status.split_once(':').unwrap_or((status, ""));
    let (mover, is_over) = (builder.turn(), builder.is_over());
    let tags = builder.tags_mut();
    match (kind, detail.parse::<i8>()) {
        ("WIN", _) => tags.set_verdict(Verdict(Some(mover))),
        ("LOSE", _) => tags.set_verdict(Verdict(Some(!mover))),
        // A finished board is counted by the tournament rule instead, which the app doesn't use.
        _ if is_over => {}
        ("DRAW", _) => tags.set_verdict(Verdict(None)),
        ("SCORE", Ok(lead)) => tags.set_margin(lead.into()),
        _ => tags.read_result(status),
    }
    match detail {
        "RESIGN" => tags.set(tags::TERMINATION, tags::RESIGNATION),
        "TIMEUP" | "TIMEOUT" => tags.set(tags::TERMINATION, tags::TIME_FORFEIT),
        "DISCONNECT" => tags.set(tags::TERMINATION, "abandoned"),
        _ => {}
    }
}
