//! Random records with awkward text come back from every format, as far as it holds them.

use fastrand::Rng;
use plywood::contract::Tip;
use plywood::exchange::{self, to_json};
use plywood::games;
use plywood::record::tags::Verdict;
use plywood::record::{Mark, Notes, Record, Tags};
use plywood::rules::Side;

use super::{moves, read_as};

#[rustfmt::skip]
const AWKWARD: [&str; 30] = [
    "Ann", "Аня", "さくら", "\"", "\\", "\\\"", "]", "[", "\"]", "(", ")", "(;", ";)", "{", ";", "%", "%5D", ":", "1-0", "*",
    "1. e4", "7,7,0", "\n", "\n\n[Event \"x\"]\n", "\n%", "(;GM[4]", "Piskvorky 9x9", "game=gomoku", "'", "<b>&",
];

fn awkward(dice: &mut Rng) -> String {
    let mut text = String::new();
    Notes::append(
        &mut text,
        &(0..dice.usize(1..6)).map(|_| dice.choice(AWKWARD).unwrap()).collect::<String>(),
    );
    text
}

fn random_record(name: &str, has_set_up: bool, dice: &mut Rng) -> Record {
    let (family, game) = games::find_with_family(name).unwrap();
    let mut tags = Tags::default();
    for name in family.player_tags.into_iter().chain(["Event", "Mood"]) {
        tags.set(name, format!("{}x", awkward(dice)));
    }
    tags.set_verdict(Verdict(dice.choice([None, Some(Side::First), Some(Side::Second)]).unwrap()));
    let mut play = game.clone().begin(None, dice.u64(..)).unwrap();
    for _ in 0..if has_set_up { 3 } else { 0 } {
        play.play(&dice.choice(play.legal()).unwrap()).unwrap();
    }
    let (mut record, root) = Tip::root(&game, Some(&play.position_at(play.plies())), tags).unwrap();
    let mut tips = vec![root];
    for _ in 0..dice.usize(..120) {
        let from =
            if dice.u8(..12) == 0 { dice.choice(&tips) } else { tips.last() }.unwrap().clone();
        let legal = game.clone().begin(Some(&from.situation.text()), 0).unwrap().legal();
        let Some(id) = dice.choice(legal) else { continue };
        let tip = from.play(&mut record, "--").ok().filter(|_| dice.bool());
        let tip = tip.unwrap_or_else(|| from.play(&mut record, &id).unwrap());
        let is_variation = record.next(record.parent(tip.node).unwrap()) != Some(tip.node);
        let notes = record.notes_mut(tip.node);
        match dice.u8(..8) {
            0 => notes.comment = awkward(dice),
            1 => (0..2).for_each(|_| notes.mark(Mark(dice.u8(1..20)))),
            2 => {
                (notes.clock_ms, notes.spent_ms) =
                    (Some(dice.u64(..10_000_000)), Some(dice.u64(1..99_000)))
            }
            3 => notes.evaluation = Some(format!("{:.2}", dice.f32() * 9.0 - 4.0)),
            4 if is_variation => notes.preface = awkward(dice),
            _ => {}
        }
        tips.push(tip);
    }
    record
}

fn tree(record: &Record) -> String {
    let mut untagged = record.clone();
    untagged.tags = Tags::default();
    to_json(&untagged)
}

#[test]
fn every_writer_is_read_back() {
    let mut dice = Rng::with_seed(6);
    for name in games::menu().map(|item| item.name).chain(["mnk:7x4x4", "gomoku:26"]) {
        let family = games::find_with_family(name).unwrap().0;
        for format in exchange::formats_for(family) {
            let records: Vec<_> = (0..12)
                .map(|index| random_record(name, index % 3 == 2 && format.name != "psq", &mut dice))
                .collect();
            let file: String =
                records.iter().map(|record| exchange::write(format, record).unwrap()).collect();
            let read = read_as(&file, (format.name == "moves").then_some(name));
            assert_eq!(read.len(), records.len(), "{file}");

            for (before, after) in records.iter().zip(read) {
                let text = exchange::write(format, before).unwrap();
                let after = after.unwrap_or_else(|fault| panic!("{fault}\n{text}"));
                assert_eq!(
                    (&after.game, &after.start, moves(&after)),
                    (&before.game, &before.start, moves(before)),
                    "{text}"
                );
                let tags = before.tags.iter().filter(|(tag, _)| match format.name {
                    "moves" => false,
                    "psq" => family.player_tags.contains(tag),
                    _ => true,
                });
                for (tag, value) in tags {
                    assert_eq!(after.tags.get(tag), Some(value), "{text}");
                }
                if format.holds_notes {
                    assert_eq!(tree(&after), tree(before), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_damaged_file_never_panics_and_what_is_read_can_be_written() {
    let mut dice = Rng::with_seed(7);
    for item in games::menu() {
        for format in exchange::formats_for(games::find_with_family(item.name).unwrap().0) {
            let sound =
                exchange::write(format, &random_record(item.name, false, &mut dice)).unwrap();
            for _ in 0..15 {
                let mut file = sound.clone().into_bytes();
                let at = dice.usize(..file.len());
                file.splice(
                    at..dice.usize(at..file.len().min(at + 9)),
                    awkward(&mut dice).into_bytes(),
                );
                for record in read_as(&file, None).into_iter().flatten() {
                    assert_eq!(
                        to_json(&exchange::from_json(&to_json(&record)).unwrap()),
                        to_json(&record)
                    );
                }
            }
        }
    }
}
