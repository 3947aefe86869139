use std::fs;

use plywood::exchange::{self, Reader};
use plywood::games;
use plywood::learn::repertoire::Repertoire;
use plywood::record::Tags;
use plywood::rules::Side;

use super::{PYTHON, output_of};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/peers/repertoire_pgn.py");

#[test]
#[ignore = "runs other programs"]
fn python_chess_finds_each_move_and_note_of_a_study_once_in_its_export() {
    let study = output_of(PYTHON, &[SCRIPT, "make"]);
    let mut repertoire = Repertoire::new(games::find("chess").unwrap(), Side::First, Vec::new());
    for record in Reader::open(study.as_bytes(), None, &|_| None).unwrap() {
        repertoire.add_record(&record.unwrap()).unwrap();
    }
    let export = repertoire.write(exchange::format("pgn").unwrap(), &Tags::default()).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let [theirs, ours] = [study, export].map(|text| {
        let path = folder.path().join("study.pgn");
        fs::write(&path, text).unwrap();
        output_of(PYTHON, &[SCRIPT, "list", path.to_str().unwrap()])
    });
    let [(written, theirs), (exported, ours)] =
        [&theirs, &ours].map(|it| it.split_once('\n').unwrap());
    assert_eq!(ours, theirs);
    assert_eq!([exported.parse().unwrap(), repertoire.size()], [theirs.lines().count(); 2]);
    assert!(written.parse::<usize>().unwrap() > repertoire.size() + 100, "it must transpose");
}
