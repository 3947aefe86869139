use std::io::{self, Read};

use plywood::exchange::Reader;

use super::{game, lines, written};

const NEXT: &str = "\n\n[Event \"Next\"]\n1. a3 *";

#[test]
fn each_limit_is_named_and_the_next_game_is_read() {
    let tags: String = (0..1001).map(|number| format!("[T{number} \"\"]\n")).collect();
    for (moves, limit) in [
        ("Nf3 Nf6 Ng1 Ng8 ".repeat(5001), "at most 20000 single moves"),
        (format!("e4 {}", "(d4) ".repeat(200_000)), "at most 200000 single moves"),
        (format!("e4 {}", "(d4 ".repeat(100_000)), "at most 250 deep"),
        (tags, "at most 1000 tags"),
    ] {
        let said = lines(format!("[Event \"Big\"]\n{moves}{NEXT}"), None);
        assert!(said.len() == 2 && said[0].contains(limit) && said[1] == "a2a3", "{limit}");
    }
}

#[test]
fn the_deepest_nesting_is_written_back() {
    let shuffle =
        [("Nc3", "Nf3"), ("Nc6", "Nf6"), ("Ng5", "Ng1"), ("Ng4", "Ng8")].into_iter().cycle();
    let opened: String =
        shuffle.take(250).map(|(played, instead)| format!("{played} ({instead} ")).collect();
    let record = game(format!("[Event \"Deep\"] {opened}{}", ")".repeat(250)));
    assert_eq!(written("pgn", &record).matches('(').count(), 250);
}

#[test]
fn an_endless_file_is_read_game_by_game_and_an_endless_game_is_refused() {
    struct Endless(&'static [u8], usize);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = (&self.0[self.1..]).read(buffer)?;
            self.1 = (self.1 + count) % self.0.len();
            Ok(count)
        }
    }
    for game in [
        "[Event \"A\"] 1. e4 * ",
        "(;GM[2];B[fe])",
        "(;GM[Othello]B[f5];)",
        "Piskvorky 9x9\n1,1,0\n",
        "f5d6c3\n",
    ] {
        let games = Reader::open(Endless(game.as_bytes(), 0), None, &|_| None).unwrap();
        assert_eq!(games.take(15_000).flatten().count(), 15_000, "{game}");
    }
    let comment = b"[Event \"A\"]\n1. e4 {".chain(io::repeat(b'x'));
    let said: Vec<_> = Reader::open(comment, None, &|_| None)
        .unwrap()
        .map(|game| game.unwrap_err().to_string())
        .collect();
    assert_eq!(
        said,
        ["The game that begins at line 1 takes over 16 MiB, so the file was read no further."]
    );
}
