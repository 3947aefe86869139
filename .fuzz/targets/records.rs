//! No file may panic a reader, and each game that is read must come back from every writer.
#![no_main]

use plywood::exchange::{self, Reader};
use plywood::games;
use plywood::language::Message;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let named = [None, None, Some("chess"), Some("othello"), Some("gomoku")][file.len() % 5];
    let Ok(records) = Reader::open(file, named, &|_| Some(file.to_vec())) else { return };
    for record in records.filter_map(|game| game.map_err(|fault| fault.to_string()).ok()).take(3) {
        let family = games::find_with_family(&record.game).unwrap().0;
        for format in exchange::formats_for(family) {
            let Ok(text) = exchange::write(format, &record) else { continue };
            let named = (format.name == "moves").then_some(record.game.as_str());
            let again: Result<Vec<_>, Message> = Reader::open(text.as_bytes(), named, &|_| None).map_err(Into::into).and_then(Iterator::collect);
            let again = again.unwrap_or_else(|fault| panic!("{fault}\n{text}"));
            assert!(again.len() == 1 && again[0].start == record.start, "{text}");
            assert!(again[0].moves().eq(record.moves()), "{text}");
        }
    }
});
