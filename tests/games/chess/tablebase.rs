//! Our own endgame tables. `tests/data` compares all of them with Syzygy's.

use std::fs;

use plywood::games::chess::tablebase::{OwnTables, Probe, Wdl};
use plywood::games::chess::{Position, Variant};
use plywood::rules::Position as _;

use super::materials;

fn position(fen: &str) -> Position {
    Position::from_fen(fen, Variant::Standard).unwrap()
}

/// Greater for the better result, and then for the sooner win or the later loss.
fn merit(probe: Probe) -> i32 {
    let urgency = 1000 - i32::from(probe.mate_plies.unwrap_or(0));
    match probe.wdl {
        Wdl::Win => urgency,
        Wdl::Draw => 0,
        Wdl::Loss => -urgency,
    }
}

#[test]
fn each_value_is_that_of_the_best_move() {
    let (tables, mut rng) = (OwnTables::default(), fastrand::Rng::with_seed(1));
    let merit_of = |position: &Position| merit(tables.probe(position).unwrap());
    for name in materials::names().iter().filter(|name| name.len() == 4 || name.starts_with("KRv"))
    {
        for _ in 0..2000 {
            let position = materials::random(name, &mut rng);
            let replies = position.legal_moves().into_iter().map(|mv| merit_of(&position.play(mv)));
            let best = replies.map(|reply| reply.signum() - reply).max();
            let ending = if position.is_check() { -1000 } else { 0 };
            assert_eq!(merit_of(&position), best.unwrap_or(ending), "{position:?}");
        }
    }
}

#[test]
fn a_win_that_comes_too_late_is_a_draw() {
    let tables = OwnTables::default();
    let probe = |fen, clock| tables.probe(&materials::with_clock(&position(fen), clock)).unwrap();
    let mate_in_two = "7k/8/5K2/8/8/8/8/R7 w";
    let win = Probe { wdl: Wdl::Win, mate_plies: Some(3), zeroing_plies: None };
    assert_eq!([probe(mate_in_two, 0), probe(mate_in_two, 97)], [win; 2]);
    assert_eq!(probe(mate_in_two, 98), Probe { wdl: Wdl::Draw, mate_plies: None, ..win });

    let pawn_runs = "7k/8/8/P7/8/8/8/K7 w";
    assert_eq!((probe(pawn_runs, 99).wdl, probe(pawn_runs, 99).zeroing_plies), (Wdl::Win, Some(1)));
    assert_eq!(probe(pawn_runs, 100).wdl, Wdl::Draw);
    assert_eq!(probe("R6k/8/6K1/8/8/8/8/8 b", 100).wdl, Wdl::Loss);
}

#[test]
fn castling_rights_and_five_pieces_are_not_covered() {
    let tables = OwnTables::default();
    assert_eq!(tables.probe(&position("4k3/8/8/8/8/8/8/4K2R w K")), None);
    assert_eq!(tables.probe(&position("4k3/8/8/8/8/8/PPP5/4K3 w")), None);
    assert_eq!(tables.probe(&position("4k3/8/8/8/8/8/8/4K3 w")).unwrap().wdl, Wdl::Draw);
}

#[test]
fn a_position_is_ready_once_its_tables_are_made() {
    let (tables, promoting) = (OwnTables::default(), position("7k/P7/8/8/8/8/8/K7 w"));
    assert!(tables.is_ready(&position(super::START)) && !tables.is_ready(&promoting));
    tables.probe(&promoting);
    assert!(tables.is_ready(&promoting));
    assert!(!tables.is_ready(&position("7k/8/8/8/8/8/r7/K5QQ w")));
}

#[test]
fn the_cache_is_read_unless_it_is_damaged() {
    let (folder, rook) = (tempfile::tempdir().unwrap(), position("8/8/8/3k4/8/8/8/KR6 w"));
    let (cache, queen) = (folder.path().join("endings"), position("8/8/8/3k4/8/8/8/KQ6 w"));
    let probe = |position| {
        let tables = OwnTables::default();
        tables.set_cache_folder(cache.clone());
        tables.probe(position)
    };
    let (expected, file) = (OwnTables::default().probe(&rook), cache.join("KRvK.1.dtm"));
    assert_eq!(probe(&rook), expected);

    // Making the table would also write the one that it depends on.
    fs::remove_file(cache.join("KvK.1.dtm")).unwrap();
    assert_eq!(probe(&rook), expected);
    assert_eq!(fs::read_dir(&cache).unwrap().count(), 1);

    probe(&queen);
    let (sound, another) = (fs::read(&file).unwrap(), fs::read(cache.join("KQvK.1.dtm")).unwrap());
    let flipped = (0..sound.len()).step_by(sound.len() / 10).map(|index| {
        let mut bytes = sound.clone();
        bytes[index] ^= 0x10;
        bytes
    });
    for damaged in flipped.chain([Vec::new(), sound[..sound.len() / 2].to_vec(), another]) {
        fs::write(&file, damaged).unwrap();
        assert_eq!(probe(&rook), expected);
        assert!(fs::read(&file).unwrap() == sound);
    }

    fs::remove_dir_all(&cache).unwrap();
    fs::write(&cache, "not a folder").unwrap();
    assert_eq!(probe(&rook), expected);
}
