//! Random records of any game, with text that is awkward for every format.

use plywood::contract::RecordBuilder;
use plywood::games;
use plywood::record::tags::Verdict;
use plywood::record::{Mark, Notes, Record, Tags};
use plywood::rules::Side;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

#[rustfmt::skip]
const AWKWARD: &[&str] = &[
    "Ann", "Аня", "さくら", "\"", "\\", "\\\"", "]", "[", "\"]", "(", ")", "(;", ";)", "{", ";", "%", "%5D", ":", "1-0", "*",
    "1. e4", "7,7,0", "\n", "\n\n[Event \"x\"]\n", "\n%", "(;GM[4]", "Piskvorky 9x9", "game=gomoku", "'", "<b>&",
];

/// Checks a property of the same `cases` values on every run, and shrinks one that fails.
#[track_caller]
pub fn check<S: Strategy>(cases: u32, values: S, property: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let passes = |value| {
        property(value);
        Ok(())
    };
    TestRunner::new(config).run(&values, passes).unwrap_or_else(|failure| panic!("{failure}"));
}

pub fn game_names() -> impl Iterator<Item = &'static str> {
    games::menu().map(|item| item.name).chain(["mnk:7x4x4", "gomoku:26"])
}

pub fn awkward_text() -> impl Strategy<Value = String> {
    vec(select(AWKWARD), 1..6).prop_map(|pieces| {
        let mut text = String::new();
        Notes::append(&mut text, &pieces.concat());
        text
    })
}

/// One more node of a record.
#[derive(Clone, Debug)]
struct Step {
    /// The ancestor at which it begins a variation, if it does.
    back_to: Option<Index>,
    mv: Index,
    /// Whether to play a null move instead, where the game has them.
    is_null: bool,
    notes: Notes,
}

fn notes() -> impl Strategy<Value = Notes> {
    let marks = proptest::sample::subsequence(Vec::from_iter((1..20).map(Mark)), 1..3);
    prop_oneof![
        6 => Just(Notes::NONE),
        1 => awkward_text().prop_map(|comment| Notes { comment, ..Notes::NONE }),
        1 => awkward_text().prop_map(|preface| Notes { preface, ..Notes::NONE }),
        1 => marks.prop_shuffle().prop_map(|marks| Notes { marks, ..Notes::NONE }),
        1 => (0..10_000_000_u64, 1..99_000_u64).prop_map(|(clock, spent)| {
            Notes { clock_ms: Some(clock), spent_ms: Some(spent), ..Notes::NONE }
        }),
        1 => (-400..500).prop_map(|score| {
            Notes { evaluation: Some(format!("{:.2}", f64::from(score) / 100.0)), ..Notes::NONE }
        }),
    ]
}

fn step() -> impl Strategy<Value = Step> {
    (option::weighted(0.04, any::<Index>()), any::<Index>(), prop::bool::weighted(0.1), notes())
        .prop_map(|(back_to, mv, is_null, notes)| Step { back_to, mv, is_null, notes })
}

fn tags(game: &str) -> impl Strategy<Value = Tags> + use<> {
    let [first, second] = games::find_with_family(game).unwrap().0.player_tags;
    (vec(awkward_text(), 4), option::of(select(&Side::BOTH))).prop_map(move |(values, winner)| {
        let mut tags = Tags::default();
        for (name, value) in [first, second, "Event", "Mood"].into_iter().zip(values) {
            tags.set(name, value + "x");
        }
        tags.set_verdict(Verdict(winner));
        tags
    })
}

/// A position after random moves from one of the game's starts, which may be a finished one.
fn position(name: &'static str, most_plies: usize) -> impl Strategy<Value = String> {
    let moves = prop_oneof![Just(Vec::new()), vec(any::<Index>(), 0..=most_plies)];
    (any::<u64>(), moves).prop_map(move |(seed, moves)| {
        let mut play = games::find(name).unwrap().begin(None, seed).unwrap();
        let mut ply = 0;
        for choice in moves {
            let legal = play.legal();
            if !legal.is_empty() {
                // This stays before a pass that the move forces, so that records begin with some.
                ply = play.plies() + 1;
                play.play(choice.get::<String>(&legal)).unwrap();
            }
        }
        play.position_at(ply)
    })
}

/// Records that start up to `most_setup_plies` into a game.
pub fn record(name: &'static str, most_setup_plies: usize) -> impl Strategy<Value = Record> {
    (position(name, most_setup_plies), tags(name), vec(step(), 0..120))
        .prop_map(move |(start, tags, steps)| build(name, &start, tags, steps))
}

fn build(name: &str, start: &str, tags: Tags, steps: Vec<Step>) -> Record {
    let game = games::find(name).unwrap();
    let mut builder = RecordBuilder::new(&game, Some(start), tags).unwrap();
    for Step { back_to, mv, is_null, mut notes } in steps {
        if let Some(ancestor) = back_to {
            builder.back_to(ancestor.index(builder.ply() + 1));
        }
        let legal = game.clone().begin(Some(&builder.position()), 0).unwrap().legal();
        if legal.is_empty() {
            continue;
        }
        if !(is_null && name.starts_with("chess") && builder.play("--").is_ok()) {
            builder.play(mv.get::<String>(&legal)).unwrap();
        }
        let (record, node) = (builder.record(), builder.node());
        // Only the first move of a variation has a preface.
        if record.next(record.parent(node).unwrap()) == Some(node) {
            notes.preface.clear();
        }
        *builder.notes_mut() = notes;
    }
    builder.finish()
}
