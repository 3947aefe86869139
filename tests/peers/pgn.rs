use std::fs;

use serde_json::Value;

use super::{PLYWOOD, PYTHON, output_of};

const GAMES: &str = r#"[White "Аня \"A\" \\"]
{Intro} 1.e4!? {[%clk 0:03:00] Best by test} ({Or} 1.d4 d5 (1...-- 2.e4±) ; solid } and sound
) 1...d5 2. e5 f5 3. exf6 Nc6 4. fxg7 Be6 5. gxh8N Qd7 6. Nf3 0-0-0 0-1
[FEN "rk2r3/3pp3/8/8/8/8/8/RK2R3 b EAea - 0 7"] 7... O-O-O 8. O-O *
"#;

/// The names, starts and trees of a file's games.
fn essence(path: &str) -> Vec<[Value; 3]> {
    let games = output_of(PLYWOOD, &["convert", path, "--to", "json"]);
    let games = games.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    games
        .map(|game| {
            [
                game["tags"]["White"].clone(),
                game["start"].clone(),
                if game["tree"].is_null() { game["moves"].clone() } else { game["tree"].clone() },
            ]
        })
        .collect()
}

#[test]
#[ignore = "runs other programs"]
fn python_chess_and_pgn_extract_read_our_pgn_back_to_the_same_games() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, text: &str| {
        let path = folder.path().join(name).to_str().unwrap().to_owned();
        fs::write(&path, text).map(|()| path).unwrap()
    };
    let ours = save(
        "ours.pgn",
        &output_of(PLYWOOD, &["convert", &save("typed.pgn", GAMES), "--to", "pgn"]),
    );
    let extracted = output_of("pgn-extract", &["-s", "-w10000", "--allownullmoves", &ours]);
    let rewritten = output_of(
        PYTHON,
        &[concat!(env!("CARGO_MANIFEST_DIR"), "/tests/peers/rewrite_pgn.py"), &ours],
    );
    for theirs in [extracted, rewritten] {
        assert_eq!(essence(&save("theirs.pgn", &theirs)), essence(&ours), "{theirs}");
    }
}
