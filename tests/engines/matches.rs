use std::fs::{self, File};

use plywood::exchange::Reader;
use plywood::record::Record;
use serde_json::json;

use super::{PLYWOOD, match_result, run};

pub fn games_in(path: &std::path::Path) -> Vec<Record> {
    Reader::open(File::open(path).unwrap(), None, &|_| None).unwrap().map(Result::unwrap).collect()
}

#[test]
fn plywood_plays_itself_over_every_protocol() {
    let folder = tempfile::tempdir().unwrap();
    for (game, protocol) in [
        ("chess", "uci"),
        ("chess960", "uci"),
        ("othello", "gtp"),
        ("othello", "nboard"),
        ("gomoku-exact", "pbrain"),
        ("mnk:7x5x4", "pbrain"),
    ] {
        let engine = format!(
            "{protocol}:'{PLYWOOD}' engine {} --protocol {protocol} --level 2",
            game.replace("960", "")
        );
        let out = folder.path().join(format!("{game}-{protocol}").replace(':', ""));
        for limit in [["--clock", "1+1"], ["--nodes", "300"]] {
            let result = match_result(&[
                game,
                &engine,
                &engine,
                "--games",
                "2",
                limit[0],
                limit[1],
                "--max-plies",
                "90",
                "--out",
                out.to_str().unwrap(),
            ]);
            assert_eq!(result["forfeits"], json!([0, 0]), "{game} over {protocol}");
        }
        let games = games_in(&out);
        assert!(
            games.len() == 4
                && games.iter().all(|record| record.game == game && record.moves().count() > 6),
            "{game} over {protocol}"
        );
    }
}

#[test]
fn each_opening_is_played_with_both_sides_and_results_are_the_first_players() {
    let folder = tempfile::tempdir().unwrap();
    let (openings, out) = (folder.path().join("openings"), folder.path().join("out.sgf"));
    fs::write(&openings, "f5d6c3d3\nf5f6e6f4\n").unwrap();
    let result = match_result(&[
        "othello",
        "computer:1",
        "computer:7",
        "--games",
        "6",
        "--concurrency",
        "2",
        "--openings",
        openings.to_str().unwrap(),
        "--out",
        out.to_str().unwrap(),
    ]);
    assert!(
        result["losses"].as_u64() >= Some(5) && result["elo"].as_f64() < Some(-200.0),
        "{result}"
    );

    let describe = |record: &Record| {
        format!(
            "{} {} {}",
            record.tags.get("Round").unwrap(),
            record.moves().nth(1).unwrap(),
            record.tags.get("Black").unwrap()
        )
    };
    let mut games: Vec<_> = games_in(&out).iter().map(describe).collect();
    games.sort();
    let expected = ["1 d6 1", "2 d6 7", "3 f6 1", "4 f6 7", "5 d6 1", "6 d6 7"];
    assert_eq!(
        games.iter().map(|game| game.replace("Plywood level ", "")).collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn a_seed_repeats_a_match_and_a_test_ends_it_early() {
    let play = || {
        let result = match_result(&[
            "mnk:5x5x4",
            "computer:6",
            "computer:1",
            "--sprt",
            "0,100",
            "--seed",
            "3",
        ]);
        assert_eq!(result["sprt"]["accepted"], "elo1");
        [result["wins"].clone(), result["pairs"].clone()]
    };
    assert_eq!(play(), play());
}

#[test]
fn gomocup_openings_count_from_the_centre() {
    let folder = tempfile::tempdir().unwrap();
    let (openings, out) = (folder.path().join("openings"), folder.path().join("out"));
    fs::write(&openings, "0,0, 1,0, -1,3\r\n").unwrap();
    match_result(&[
        "gomoku",
        "computer:1",
        "computer:1",
        "--games",
        "1",
        "--openings",
        openings.to_str().unwrap(),
        "--out",
        out.to_str().unwrap(),
    ]);
    assert_eq!(games_in(&out)[0].moves().take(3).collect::<Vec<_>>(), ["h8", "i8", "g5"]);
}

#[test]
fn what_the_user_must_put_right_is_refused_rather_than_scored() {
    let own = format!("uci:'{PLYWOOD}' engine chess");
    for (arguments, cause) in [
        (&["human"][..], "is not a program"),
        (&["gtp:edax"], "not played over gtp"),
        (&["uci:./no-such-engine"], "Can’t start the engine"),
        (&[&own, "--second-option", "Hsah=1"], "no option “Hsah”"),
        (&["computer", "--first-option", "depth=deep"], "not an option with a value"),
    ] {
        let output = run(&[&["match", "chess", "computer:1"], arguments].concat());
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}

#[test]
fn repeated_games_settle_no_test() {
    let folder = tempfile::tempdir().unwrap();
    let openings = folder.path().join("openings");
    fs::write(&openings, "f5d6c3d3\n").unwrap();
    let engine = format!("gtp:'{PLYWOOD}' engine othello --protocol gtp");
    let limits = ["--first-option", "depth=3", "--second-option", "depth=1", "--sprt", "0,20"];
    let players = ["othello", &engine, &engine, "--openings", openings.to_str().unwrap()];
    let result = match_result(&[&players[..], &limits].concat());
    assert_eq!((&result["repeats"], &result["sprt"]["accepted"]), (&json!(12), &json!(null)));
}

#[test]
fn games_are_added_after_an_open_line_and_never_in_another_games_format() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.pgn");
    fs::write(&out, "1. e4 e5 *").unwrap();
    let arguments = ["computer:1", "computer:1", "--games", "1", "--out", out.to_str().unwrap()];
    match_result(&[&["chess"], &arguments[..]].concat());
    assert!(fs::read_to_string(&out).unwrap().starts_with("1. e4 e5 *\n\n[Event"));
    let refusal = run(&[&["match", "othello"], &arguments[..]].concat()).stderr;
    assert!(String::from_utf8_lossy(&refusal).contains("can’t be written as pgn"));
    assert_eq!(games_in(&out).len(), 2);
}
