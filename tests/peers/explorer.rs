use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::{PLYWOOD, PYTHON, output_of};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn assert_counts_agree(file: &Path, lines: &[&str]) {
    let (file, script) = (file.to_str().unwrap(), format!("{ROOT}/tests/peers/count_moves.py"));
    let theirs = output_of(PYTHON, &[&[&script, file], lines].concat());
    assert_eq!(theirs.lines().count(), lines.len());
    for (moves, theirs) in lines.iter().zip(theirs.lines()) {
        let ours =
            output_of(PLYWOOD, &["explore", "chess", "--moves", moves, "--file", file, "--json"]);
        let ours = Map::from_iter(ours.lines().map(|line| {
            let it: Value = serde_json::from_str(line).unwrap();
            let counts = json!([it["games"], it["first"], it["draws"], it["second"]]);
            (it["move"].as_str().unwrap().to_owned(), counts)
        }));
        assert!(!ours.is_empty(), "{moves}");
        assert_eq!(ours, serde_json::from_str(theirs).unwrap(), "{moves}");
    }
}

#[test]
#[ignore = "runs other programs"]
fn python_chess_counts_the_same_moves() {
    let games = r#"[Result "1-0"]

1. Nf3 Nf6 2. Ng1 Ng8 3. e4 a6 4. e5 d5 5. exd6 1-0

[Result "*"]

1. e4 d5 2. e5 a6 3. d4 *

[Result "1/2-1/2"]

1. e3 d6 2. e4 a6 3. e5 d5 (3... h6 4. f4) 4. f4 1/2-1/2
"#;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, games).unwrap();
    assert_counts_agree(file.path(), &["", "e4", "e4 a6 e5 d5", "e4 d5 e5 a6"]);

    let folder = std::env::var_os("PLYWOOD_TEST_DATA");
    let folder = folder.map_or_else(|| Path::new(ROOT).join("../shared/data"), PathBuf::from);
    if folder.exists() {
        let lines =
            ["", "e4 c5", "c4 e6 d4 Nf6", "Nf3 d5 d4 Nf6 c4 e6 Nc3", "e4 e5 Nf3 Nc6 Bc4 Bc5"];
        assert_counts_agree(&folder.join("chess/games/lichess_db.pgn"), &lines);
    }
}
