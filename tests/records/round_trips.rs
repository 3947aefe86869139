//! Random records come back from every format, as far as it holds them.

use plywood::contract::Format;
use plywood::exchange::{self, from_json, to_json};
use plywood::games;
use plywood::record::{Record, Tags};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::sample::Index;

use super::strategies::{awkward_text, check, game_names, record};
use super::{moves, read_as};

/// Every game, with each format that it can be written in.
fn games_and_formats() -> impl Iterator<Item = (&'static str, &'static Format)> {
    game_names().flat_map(|name| {
        let family = games::find_with_family(name).unwrap().0;
        exchange::formats_for(family).map(move |format| (name, format))
    })
}

fn tree(record: &Record) -> String {
    let mut untagged = record.clone();
    untagged.tags = Tags::default();
    to_json(&untagged)
}

fn assert_same(format: &Format, before: &Record, after: &Record) {
    let text = exchange::write(format, before).unwrap();
    assert_eq!(
        (&after.game, &after.start, moves(after)),
        (&before.game, &before.start, moves(before)),
        "{text}"
    );
    let family = games::find_with_family(&before.game).unwrap().0;
    let tags = before.tags.iter().filter(|(tag, _)| match format.name {
        "moves" => false,
        "psq" => family.player_tags.contains(tag),
        _ => true,
    });
    for (tag, value) in tags {
        assert_eq!(after.tags.get(tag), Some(value), "{text}");
    }
    if format.holds_notes {
        assert_eq!(tree(after), tree(before), "{text}");
    }
}

#[test]
fn every_writer_is_read_back() {
    for (name, format) in games_and_formats() {
        let most_setup_plies = if format.name == "psq" { 0 } else { 64 };
        check(16, vec(record(name, most_setup_plies), 1..4), |records| {
            let file: String =
                records.iter().map(|record| exchange::write(format, record).unwrap()).collect();
            let read = read_as(&file, (format.name == "moves").then_some(name));
            assert_eq!(read.len(), records.len(), "{file}");
            for (before, after) in records.iter().zip(read) {
                assert_same(
                    format,
                    before,
                    &after.unwrap_or_else(|fault| panic!("{fault}\n{file}")),
                );
            }
        });
    }
}

#[test]
fn a_damaged_file_never_panics_and_what_is_read_can_be_written() {
    for (name, format) in games_and_formats() {
        let damage = (any::<Index>(), 0..9_usize, awkward_text());
        check(16, (record(name, 0), damage), |(sound, (at, length, text))| {
            let mut file = exchange::write(format, &sound).unwrap().into_bytes();
            let at = at.index(file.len());
            file.splice(at..file.len().min(at + length), text.into_bytes());
            for record in read_as(&file, None).into_iter().flatten() {
                assert_eq!(to_json(&from_json(&to_json(&record)).unwrap()), to_json(&record));
            }
        });
    }
}

#[test]
fn a_format_holds_the_games_that_can_be_written_in_it() {
    for name in game_names() {
        check(1, record(name, 0), |record| {
            for format in exchange::format_names().into_iter().flat_map(exchange::format) {
                assert_eq!(exchange::holds(format, name), exchange::write(format, &record).is_ok());
            }
        });
    }
    assert!(!exchange::holds(exchange::format("json").unwrap(), "go"));
}

/// The store keeps hashes of this text to recognise a game that is imported again.
#[test]
fn json_keeps_its_bytes_and_its_tags_order() {
    let json = r#"{"game":"tictactoe","start":".../.../... X","moves":["b2","a1"],"tags":{"Z":"1","a":"é\"","M":""},"tree":[{"comment":"Hi"},{"parent":0,"move":"b2","marks":[1]},{"parent":1,"move":"a1"},{"parent":0,"move":"c3","preface":"Or"}]}"#;
    assert_eq!(to_json(&from_json(json).unwrap()), json);
    let refusal = from_json(&json.replace("\"Z\"", "\"Z Z\"")).unwrap_err().to_string();
    assert!(refusal.contains("The tag “Z Z” can’t be read."), "{refusal}");
}
