//! Damaged Syzygy files, and the engine with sound ones.

use std::fs;
use std::path::{Path, PathBuf};

use plywood::games::chess::tablebase::{self, Syzygy, SyzygyReport, Wdl};
use plywood::games::chess::{ChessEngine, Position, Variant};
use plywood::rules::Position as _;
use plywood::search::{Engine, Limits, Request, Score};
use tempfile::TempDir;

use super::materials;

fn originals() -> PathBuf {
    super::folder().join("chess/syzygy")
}

fn copies() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(originals()).unwrap().map(Result::unwrap) {
        fs::write(folder.path().join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
    }
    folder
}

fn open(folder: &Path) -> (Syzygy, SyzygyReport) {
    Syzygy::open(folder.to_str().unwrap())
}

fn position(fen: &str) -> Position {
    Position::from_fen(fen, Variant::Standard).unwrap()
}

#[test]
#[ignore = "reads the shared test data"]
fn any_flipped_byte_or_lost_end_is_reported() {
    let (folder, rook) = (tempfile::tempdir().unwrap(), position("8/8/8/3k4/8/8/8/KR6 w"));
    let (file, sound) =
        (folder.path().join("KRvK.rtbw"), fs::read(originals().join("KRvK.rtbw")).unwrap());
    let flipped = (0..sound.len()).map(|index| {
        let mut bytes = sound.clone();
        bytes[index] ^= 1 << (index % 8);
        bytes
    });
    let truncated = (0..sound.len()).map(|length| sound[..length].to_vec());
    let misnamed =
        ["KQvK.rtbw", "KRvK.rtbz", "KRvKN.rtbw"].map(|it| fs::read(originals().join(it)).unwrap());
    for bytes in flipped.chain(truncated).chain(misnamed) {
        fs::write(&file, bytes).unwrap();
        let (syzygy, report) = open(folder.path());
        assert_eq!((report.tables, report.problems[0].id()), (0, "chess-syzygy-damaged"));
        assert_eq!(syzygy.probe(&rook), None);
    }
    fs::write(&file, sound).unwrap();
    assert_eq!(open(folder.path()).0.probe(&rook).unwrap().wdl, Wdl::Win);
}

#[test]
#[ignore = "reads the shared test data"]
fn a_value_that_needs_a_missing_file_is_unknown() {
    let (whole, mut rng) = (open(&originals()).0, fastrand::Rng::with_seed(1));
    for name in ["KRvK.rtbw", "KPvK.rtbw", "KQvKR.rtbw", "KRvKP.rtbw", "KRvKP.rtbz"] {
        let folder = copies();
        fs::remove_file(folder.path().join(name)).unwrap();
        let (partial, report) = open(folder.path());
        assert!(report.problems.len() == 1 && report.problems[0].to_string().contains(name));
        let mut unknown = 0;
        for _ in 0..3000 {
            let clock = if rng.bool() { 0 } else { rng.u16(80..100) };
            let position = materials::with_clock(&materials::random("KRvKP", &mut rng), clock);
            let (probe, truth) = (partial.probe(&position), whole.probe(&position));
            unknown += usize::from(probe != truth);
            if let Some(probe) = probe {
                let truth = truth.unwrap();
                assert_eq!(probe.wdl, truth.wdl, "{position:?} without {name}");
                assert!([None, truth.zeroing_plies].contains(&probe.zeroing_plies), "{position:?}");
            }
        }
        assert!(unknown > 0, "{name} was not needed");
    }
}

#[test]
#[ignore = "reads the shared test data"]
fn a_large_file_is_checked_when_it_is_first_needed() {
    let (large, others) = (tempfile::tempdir().unwrap(), originals());
    fs::File::create(large.path().join("KRvKN.rtbw")).unwrap().set_len((33 << 20) + 16).unwrap();
    let path = std::env::join_paths([large.path(), &others]).unwrap();
    let (syzygy, report) = open(path.as_ref());
    assert_eq!((report.tables, report.problems), (35, Vec::new()));
    for expected in [&["chess-syzygy-damaged"][..], &[]] {
        assert_eq!(syzygy.probe(&position("n7/8/8/3k4/8/8/8/KR6 w")), None);
        assert_eq!(Vec::from_iter(syzygy.take_problems().iter().map(|it| it.id())), expected);
    }
}

/// An engine with the files, which only this module's tests give to the process.
fn engine() -> ChessEngine {
    tablebase::set_syzygy_path(originals().to_str().unwrap());
    ChessEngine::new(2 << 20)
}

fn to_depth<M>(depth: u32) -> Request<M> {
    Request { limits: Limits { depth: Some(depth), ..Limits::default() }, ..Request::default() }
}

#[test]
#[ignore = "reads the shared test data"]
fn the_engine_keeps_the_result_at_one_ply_with_no_move_to_spare() {
    let (mut engine, syzygy, mut rng) =
        (engine(), open(&originals()).0, fastrand::Rng::with_seed(1));
    for name in ["KBNvK", "KQvKR", "KRvKN", "KRvKP", "KPvKP", "KPvK"] {
        for _ in 0..20 {
            let fresh = materials::random(name, &mut rng);
            let probe = syzygy.probe(&fresh).unwrap();
            let clock = probe.zeroing_plies.map_or(0, |plies| 99 - plies);
            let mut game = vec![materials::with_clock(&fresh, clock)];
            let outcome = loop {
                let (last, earlier) = game.split_last().unwrap();
                if let Some(outcome) = last.outcome(earlier.iter()) {
                    break outcome;
                }
                let report = engine.search(&game, &to_depth(1), &mut |_| {});
                game.push(last.play(*report.best().unwrap()));
            };
            let winner = match probe.wdl {
                Wdl::Win => Some(fresh.turn()),
                Wdl::Draw => None,
                Wdl::Loss => Some(!fresh.turn()),
            };
            assert_eq!(outcome.winner, winner, "{game:?}");
        }
    }
}

#[test]
#[ignore = "reads the shared test data"]
fn the_search_sees_results_beyond_a_capture_and_still_finds_mates() {
    let mut engine = engine();
    let mut search = |fen| {
        let root = position(fen);
        let line = engine.search(&[root], &to_depth(6), &mut |_| {}).lines.remove(0);
        (root.san(line.moves[0]), line.evaluation.score)
    };
    let (san, score) = search("8/8/8/3k4/8/8/r7/KBN5 w");
    assert!(san.contains("xa2") && score == Score(19_999), "{san} {score:?}");
    assert_eq!(search("8/8/8/3k4/8/8/r7/KNN5 w").1, Score::DRAW);
    assert_eq!(search("7k/8/5K2/8/8/8/8/R7 w").1, Score::win_in(3));
    assert_eq!(search("n6k/8/6K1/8/8/8/8/R7 w"), ("Rxa8#".to_owned(), Score::win_in(1)));
}

#[cfg(feature = "cli")]
#[test]
#[ignore = "reads the shared test data"]
fn uci_reports_the_tables_and_their_hits() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let mut command = Command::new(env!("CARGO_BIN_EXE_plywood"));
    let command = command.args(["engine", "chess"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let script = format!(
        "setoption name Hash value 1\nsetoption name SyzygyPath value {}\n\
         position fen 8/8/8/3k4/8/8/r7/KBN5 w\ngo depth 1\n",
        originals().display()
    );
    child.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(
        output.starts_with("info string Syzygy tables found: 35, of up to 4 pieces."),
        "{output}"
    );
    assert!(output.contains(" score cp 19999 ") && output.contains(" tbhits 3 "), "{output}");
}
