//! Reading and writing files of games.

#[cfg(feature = "cli")]
mod command;
mod letters;
mod limits;
mod lists;
mod othello;
mod packed;
mod pasted;
mod pgn;
mod pgn_dialects;
mod placing;
mod round_trips;
mod rows;
mod strategies;
mod trees;

use plywood::exchange::{self, Reader};
use plywood::record::Record;

/// Each game of a file, or what is said about it.
fn read_as(file: impl AsRef<[u8]>, game: Option<&str>) -> Vec<Result<Record, String>> {
    match Reader::open(file.as_ref(), game, &|_| None) {
        Ok(games) => games.map(|game| game.map_err(|fault| fault.to_string())).collect(),
        Err(refusal) => vec![Err(refusal.to_string())],
    }
}

#[track_caller]
fn games(file: impl AsRef<[u8]>) -> Vec<Record> {
    read_as(file, None).into_iter().map(Result::unwrap).collect()
}

#[track_caller]
fn game(file: impl AsRef<[u8]>) -> Record {
    let [game] = games(file).try_into().expect("one game");
    game
}

/// The main line of each game, or what is said about it.
fn lines(file: impl AsRef<[u8]>, game: Option<&str>) -> Vec<String> {
    read_as(file, game)
        .into_iter()
        .map(|game| game.map_or_else(|fault| fault, |record| moves(&record)))
        .collect()
}

fn moves(record: &Record) -> String {
    record.moves().collect::<Vec<_>>().join(" ")
}

fn tag_list(record: &Record) -> String {
    let tags: Vec<_> = record.tags.iter().map(|(name, value)| format!("{name}={value}")).collect();
    tags.join(" ")
}

#[track_caller]
fn written(format: &str, record: &Record) -> String {
    exchange::write(exchange::format(format).unwrap(), record).unwrap()
}
