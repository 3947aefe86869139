use std::fs::{self, File};

use plywood::contract::replay;
use plywood::exchange::{self, Reader};
use plywood::games;
use plywood::language::Message;
use plywood::record::Record;

fn read(path: &str) -> Vec<Result<Record, Message>> {
    let path = crate::folder().join(path);
    let neighbour = |name: &str| fs::read(path.with_file_name(name)).ok();
    Reader::open(File::open(&path).unwrap(), None, &neighbour).unwrap().collect()
}

#[test]
#[ignore = "reads the shared test data"]
fn every_pgn_file_gives_its_counts_and_is_written_back_unchanged() {
    let pgn = exchange::format("pgn").unwrap();
    for row in
        fs::read_to_string(crate::folder().join("chess/expected.tsv")).unwrap().lines().skip(1)
    {
        let mut fields: Vec<_> = row.split('\t').collect();
        // The readers behind the table cut this file's second game in two, at a blank line between
        // its first comment and its moves. pgn-extract, whose test file it is, finds three games.
        if fields[0].ends_with("pgn-extract-test-stalemate.pgn") {
            fields[1] = "3";
        }
        let (records, faults): (Vec<_>, Vec<_>) =
            read(&format!("chess/{}", fields[0])).into_iter().partition(Result::is_ok);
        let faults: Vec<_> =
            faults.into_iter().map(|fault| fault.unwrap_err().to_string()).collect();
        assert!(
            faults
                .iter()
                .all(|fault| fault.ends_with("Antichess.") || fault.ends_with("Crazyhouse.")),
            "{row}: {faults:?}"
        );
        let plies: usize = records.iter().flatten().map(|record| record.moves().count()).sum();
        assert_eq!([records.len().to_string(), plies.to_string()], fields[1..3], "{row}");

        for record in records.iter().flatten() {
            let text = exchange::write(pgn, record).unwrap();
            let again =
                Reader::open(text.as_bytes(), None, &|_| None).unwrap().next().unwrap().unwrap();
            assert_eq!(exchange::write(pgn, &again).unwrap(), text);
        }
    }
}

#[test]
#[ignore = "reads the shared test data"]
fn every_wthor_game_replays_to_its_stored_score() {
    let (records, othello) = (read("othello/WTH_2025.wtb"), games::find("othello").unwrap());
    assert_eq!(records.len(), 2920);
    for record in records.into_iter().map(Result::unwrap) {
        let moves: Vec<_> = record.moves().collect();
        let score = replay(&othello, &record.start, &moves).unwrap().final_score().unwrap();
        assert_eq!(record.tags.margin(), Some(f64::from(score.first) - f64::from(score.second)));
        assert!(record.tags.get("Black").is_some() && record.tags.get("Event").is_some());
    }
}

#[test]
#[ignore = "reads the shared test data"]
fn the_other_files_open() {
    for (path, game, good, bad) in [
        ("chess/tactics/wacnew.epd", "chess", 300, 0),
        ("chess/perft/chess960.epd", "chess960", 960, 0),
        ("chess/openings/8moves_v3_4000.pgn", "chess", 4000, 0),
        ("othello/xot-small.txt", "othello", 3623, 0),
        ("othello/fforum-20-39.obf", "othello", 20, 0),
        ("othello/ggs-sample-1.ggf", "othello", 1, 0),
        ("othello/ggs-sample-2.ggf", "othello", 2, 1),
        ("rows/piskvork-pisq7-renjusolver.psq", "gomoku:20", 1, 0),
    ] {
        let (records, faults): (Vec<_>, Vec<_>) = read(path).into_iter().partition(Result::is_ok);
        assert_eq!((records.len(), faults.len()), (good, bad), "{path}: {:?}", faults.first());
        assert_eq!(records[0].as_ref().unwrap().game, game, "{path}");
    }
}
