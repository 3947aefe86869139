//! The store against a model of it in memory, after each of a random sequence of operations.

use std::collections::{BTreeMap, BTreeSet};

use plywood::exchange::Reader;
use plywood::learn::{Assessment, Pupil};
use plywood::store::{Filter, Guest, Import, LineKey, NewRecord, Secret, Source, Store};
use plywood::table::{GameId, GuestId};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::database::Database;

const GUESTS: usize = 3;

/// Guests and games are given by their places, and a line by one letter for each move.
#[derive(Clone, Debug)]
enum Operation {
    Import { guest: usize, file: u8 },
    SaveLine { guest: usize, game: usize, line: String },
    DeleteLine { guest: usize, game: usize, line: String },
    Review { guest: usize, game: usize, is_finished: bool },
    Delete { guest: usize, game: usize },
    Transfer { from: usize, to: usize },
}

fn operation() -> impl Strategy<Value = Operation> {
    let (guest, game) = (|| 0..GUESTS, || 0..6_usize);
    let line = || {
        proptest::collection::vec(prop_oneof![Just('a'), Just('b')], 1..4)
            .prop_map(String::from_iter)
    };
    prop_oneof![
        3 => (guest(), 0..3_u8).prop_map(|(guest, file)| Operation::Import { guest, file }),
        4 => (guest(), game(), line()).prop_map(|(guest, game, line)| Operation::SaveLine { guest, game, line }),
        2 => (guest(), game(), line()).prop_map(|(guest, game, line)| Operation::DeleteLine { guest, game, line }),
        2 => (guest(), game(), any::<bool>()).prop_map(|(guest, game, is_finished)| Operation::Review { guest, game, is_finished }),
        2 => (guest(), game()).prop_map(|(guest, game)| Operation::Delete { guest, game }),
        1 => (guest(), 1..GUESTS).prop_map(|(from, step)| Operation::Transfer { from, to: (from + step) % GUESTS }),
    ]
}

/// One guest's part of one game.
#[derive(Clone, Debug, Default)]
struct Part {
    imported_file: Option<u8>,
    /// Every line, with each of its beginnings.
    lines: BTreeSet<String>,
    has_had_lines: bool,
    is_review_queued: Option<bool>,
}

#[derive(Default)]
struct Model {
    /// Every game that was ever stored.
    ids: Vec<GameId>,
    /// By game and guest. A game exists while it has one.
    parts: BTreeMap<(usize, usize), Part>,
}

impl Model {
    fn parts_of(&self, game: usize) -> impl Iterator<Item = &Part> {
        self.parts.range((game, 0)..(game + 1, 0)).map(|(_, part)| part)
    }

    fn exists(&self, game: usize) -> bool {
        self.parts_of(game).next().is_some()
    }

    fn has_file(&self, guest: usize, file: u8) -> bool {
        self.parts.iter().any(|(key, part)| key.1 == guest && part.imported_file == Some(file))
    }

    fn id(&self, game: usize) -> GameId {
        self.ids.get(game).cloned().unwrap_or_default()
    }

    fn transfer(&mut self, from: usize, to: usize) {
        for game in 0..self.ids.len() {
            let Some(mut part) = self.parts.remove(&(game, from)) else { continue };
            let is_copy = part.imported_file.take_if(|file| self.has_file(to, *file)).is_some();
            if is_copy
                && !part.has_had_lines
                && part.is_review_queued.is_none()
                && !self.exists(game)
            {
                continue;
            }
            let merged = self.parts.entry((game, to)).or_default();
            merged.imported_file = merged.imported_file.or(part.imported_file);
            merged.lines.extend(part.lines);
            merged.has_had_lines |= part.has_had_lines;
            merged.is_review_queued = merged.is_review_queued.or(part.is_review_queued);
        }
    }
}

fn guest_id(guest: usize) -> GuestId {
    GuestId(format!("guest {guest}"))
}

fn moves(line: &str) -> Vec<String> {
    line.chars().map(String::from).collect()
}

async fn apply(store: &Store, model: &mut Model, operation: Operation) {
    match operation {
        Operation::Import { guest, file } => {
            let text = format!("[Round \"{file}\"] 1. e4 *");
            let record =
                Reader::open(text.as_bytes(), None, &|_| None).unwrap().next().unwrap().unwrap();
            let mut import = Import::new(guest_id(guest), "id".to_owned());
            assert!(
                store
                    .import_batch(&mut import, &[NewRecord::new(record, Source::Import).unwrap()])
                    .await
                    .unwrap()
            );
            assert_eq!(import.progress.known == 1, model.has_file(guest, file));
            if import.progress.added == 1 {
                model.parts.insert(
                    (model.ids.len(), guest),
                    Part { imported_file: Some(file), ..Part::default() },
                );
                model.ids.push(import.first.unwrap());
            }
        }
        Operation::SaveLine { guest, game, line } => {
            let is_saved = store
                .save_line(&guest_id(guest), &model.id(game), &moves(&line), None)
                .await
                .unwrap();
            assert_eq!(is_saved, model.exists(game));
            if is_saved {
                let part = model.parts.entry((game, guest)).or_default();
                part.lines.extend((1..=line.len()).map(|length| line[..length].to_owned()));
                part.has_had_lines = true;
            }
        }
        Operation::DeleteLine { guest, game, line } => {
            store.delete_line(&guest_id(guest), &model.id(game), &moves(&line)).await.unwrap();
            model
                .parts
                .entry((game, guest))
                .and_modify(|part| part.lines.retain(|it| !it.starts_with(&line)));
        }
        Operation::Review { guest, game, is_finished } => {
            let (owner, id) = (guest_id(guest), model.id(game));
            assert_eq!(
                store.request_review(&owner, &id, Pupil::First, true).await.unwrap(),
                model.exists(game)
            );
            if let Some(request) = store.review_request(&owner, &id).await.unwrap() {
                model.parts.entry((game, guest)).or_default().is_review_queued = Some(!is_finished);
                if is_finished {
                    store.finish_review(&request, 0, &Assessment::default()).await.unwrap();
                }
            }
        }
        Operation::Delete { guest, game } => {
            let deleted = store.delete_entries(&guest_id(guest), &[model.id(game)]).await.unwrap();
            let had_it = model.parts.remove(&(game, guest)).is_some();
            assert_eq!(
                (deleted.count == 1, deleted.erased.len() == 1),
                (had_it, had_it && !model.exists(game))
            );
        }
        Operation::Transfer { from, to } => {
            store.transfer_library(&guest_id(from), &guest_id(to)).await.unwrap();
            model.transfer(from, to);
        }
    }
}

async fn compare(store: &Store, model: &Model) {
    for (game, id) in model.ids.iter().enumerate() {
        assert_eq!(store.record(id).await.unwrap().is_some(), model.exists(game));
    }
    for guest in 0..GUESTS {
        let owner = guest_id(guest);
        let parts: Vec<_> = model.parts.iter().filter(|(key, _)| key.1 == guest).collect();
        let entries = store.find_entries(&owner, &Filter::default()).await.unwrap();
        let expected: BTreeSet<_> = parts.iter().map(|(key, _)| model.id(key.0)).collect();
        assert_eq!(entries.into_iter().map(|entry| entry.id).collect::<BTreeSet<_>>(), expected);
        let queued = parts.iter().filter(|(_, part)| part.is_review_queued == Some(true)).count();
        assert_eq!(store.count_queued_reviews(&owner).await.unwrap(), queued);
        for (key, part) in parts {
            let mut lines = std::collections::HashMap::from([(LineKey::default(), String::new())]);
            for saved in store.saved_moves(&owner, &model.id(key.0)).await.unwrap() {
                lines.insert(saved.key, format!("{}{}", lines[&saved.parent], saved.id));
            }
            assert_eq!(
                lines.into_values().filter(|line| !line.is_empty()).collect::<BTreeSet<_>>(),
                part.lines
            );
        }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn run(operations: Vec<Operation>) {
    let (database, mut model) = (Database::new(), Model::default());
    let store = match database.option() {
        [option, url] if option == "--database" => Store::connect(&url).await.unwrap(),
        _ => Store::open(&database.folder()).await.unwrap(),
    };
    for guest in 0..GUESTS {
        store
            .insert_guest(&Guest { id: guest_id(guest), name: None }, &Secret::generate())
            .await
            .unwrap();
    }
    for operation in operations {
        apply(&store, &mut model, operation).await;
        compare(&store, &model).await;
    }
    store.close().await;
}

proptest! {
    #![proptest_config(Config { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_store_agrees_with_its_model(operations in proptest::collection::vec(operation(), 40..80)) {
        run(operations);
    }
}
