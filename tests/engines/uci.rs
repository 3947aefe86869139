use super::Engine;

const MATE_IN_TWO: &str = "position fen 7k/8/5K2/8/8/8/8/R7 w - - 0 1";

#[test]
fn a_mate_is_reported_with_its_distance_and_line() {
    let mut engine = Engine::start(&["chess"]);
    let answer = engine.ask(&format!("{MATE_IN_TWO}\ngo depth 8"), "bestmove");
    assert!(answer[answer.len() - 2].contains(" score mate 2 "), "{answer:?}");
    let mated = engine.ask("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3", "bestmove");
    assert_eq!(mated, ["info depth 0 score mate 0", "bestmove 0000"]);
    engine.finish();
}

#[test]
fn it_answers_while_it_searches_and_an_open_ended_search_waits_to_be_told() {
    let mut engine = Engine::start(&["chess"]);
    for (position, go, ending) in [
        ("position startpos", "go infinite", "stop"),
        (MATE_IN_TWO, "go infinite", "stop"),
        ("position startpos", "go ponder wtime 300 btime 300", "ponderhit"),
    ] {
        engine.ask(&format!("{position}\n{go}"), "info depth 3");
        assert!(!engine.ask("isready", "readyok").iter().any(|line| line.starts_with("bestmove")));
        engine.ask(ending, "bestmove");
        assert_eq!(engine.ask("isready", "readyok"), ["readyok"]);
    }
    engine.send("go infinite");
    assert!(engine.finish().pop().unwrap().starts_with("bestmove"));
}

#[test]
fn options_and_limits_are_obeyed() {
    let mut engine = Engine::start(&["chess"]);
    let answer = engine.ask("setoption name MultiPV value 3\nsetoption name Hash value 2\ngo depth 2 searchmoves a2a3 h2h4", "bestmove");
    assert!(answer.len() == 5 && answer[3].starts_with("info depth 2 multipv 2 "), "{answer:?}");
    assert!(answer.iter().all(|line| line.contains(" a2a3") || line.contains(" h2h4")));

    let castling = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo nodes 500 searchmoves O-O";
    assert!(engine.last(castling, "bestmove").starts_with("bestmove e1g1"));
    assert!(
        engine
            .last(&format!("setoption name UCI_Chess960 value true\n{castling}"), "bestmove")
            .starts_with("bestmove e1h1")
    );
    let weakest = engine
        .ask("setoption name Level value 1\nposition startpos\ngo wtime -5 btime 9", "bestmove");
    assert!(!weakest.iter().any(|line| line.contains("depth 2")));
    engine.finish();
}

#[test]
fn nonsense_is_survived_and_a_bad_position_gets_no_move() {
    let mut engine = Engine::start(&["chess"]);
    engine.send(
        b"\xff\xfe\nsetoption\nsetoption name Hash value -1\nposition\ngo depth\nhello isready",
    );
    assert_eq!(engine.last("", "readyok"), "readyok");
    let answer = engine.ask("position startpos moves e2e5\ngo depth 1", "bestmove");
    assert_eq!(
        answer,
        ["info string Move 1 of the list: e2e5 is not legal in this position.", "bestmove 0000"]
    );
    engine.send("position startpos\ngo depth 4");
    assert!(engine.finish().iter().any(|line| line.starts_with("info depth 4")));
}

#[test]
fn threads_find_the_same_mate_and_a_bare_go_answers_by_itself() {
    let mut engine = Engine::start(&["chess"]);
    engine.send("setoption name Threads value 3");
    let answer = engine.ask("position fen r6k/6pp/8/4N3/2Q5/8/8/7K w\ngo depth 14", "bestmove");
    assert!(answer[answer.len() - 2].contains(" score mate 4 "), "{answer:?}");
    assert_ne!(engine.last("position startpos\ngo", "bestmove"), "bestmove 0000");
    engine.finish();
}

#[test]
fn with_its_strength_limited_it_plays_like_people_of_a_rating() {
    let mut engine = Engine::start(&["chess"]);
    let options = engine.ask("uci", "uciok").join("\n");
    assert!(options.contains("UCI_Elo type spin default 1200 min 400 max 2200"), "{options}");
    engine.send("setoption name UCI_Elo value 500\nsetoption name UCI_LimitStrength value true");
    let first_move = |engine: &mut Engine, go: &str| {
        let answer = engine.last(&format!("position startpos\n{go}"), "bestmove");
        answer.split(' ').nth(1).unwrap().to_owned()
    };
    let moves = Vec::from_iter((0..60).map(|_| first_move(&mut engine, "go movetime 60000")));
    assert!(moves.iter().any(|id| *id != moves[0]), "{moves:?}");
    assert_eq!(first_move(&mut engine, "go searchmoves h2h3"), "h2h3");
    engine.send("setoption name UCI_LimitStrength value false");
    engine.ask("go depth 6", "info depth 6");
    engine.finish();
}

#[test]
fn a_missing_syzygy_folder_and_a_damaged_file_are_reported() {
    let folder = tempfile::Builder::new().prefix("My  Tables value ").tempdir().unwrap();
    let (file, absent) = (folder.path().join("KRvK.rtbw"), folder.path().join("Absent"));
    std::fs::write(&file, [0; 80]).unwrap();
    let path = std::env::join_paths([folder.path(), &absent]).unwrap();

    let mut engine = Engine::start(&["chess"]);
    let option = "option name SyzygyPath type string default <empty>".to_owned();
    assert!(engine.ask("uci", "uciok").contains(&option));
    let set = format!("setoption name SyzygyPath value {}\nisready", path.display());
    let answer = engine.ask(&set, "readyok").join("\n");
    for problem in [
        format!("info string The Syzygy folder {} is missing", absent.display()),
        format!("info string The Syzygy file {} is damaged", file.display()),
        "info string Syzygy files missing: 9 ".to_owned(),
    ] {
        assert!(answer.contains(&problem), "{answer}");
    }
    let answer = engine.ask(&format!("{MATE_IN_TWO}\ngo depth 8"), "bestmove").join("\n");
    assert!(answer.contains(" score mate 2 ") && !answer.contains("tbhits"), "{answer}");
    for none in ["value <empty>", "value", ""] {
        let set = format!("setoption name syzygypath {none}\nisready");
        assert_eq!(engine.ask(&set, "readyok"), ["readyok"]);
    }
    engine.finish();
}

#[test]
fn a_book_is_played_from_unless_it_is_turned_off_or_damaged() {
    // The format's description gives this key for the start. A move is its two squares, six bits each.
    let entry = |key: u64, from: u16, to: u16, weight: u16| {
        [&key.to_be_bytes()[..], &(from << 6 | to).to_be_bytes(), &weight.to_be_bytes(), &[0; 4]]
            .concat()
    };
    let start = 0x463b_9618_1691_fc9c;
    let (a3, h3, never_b3, illegal) = (
        entry(start, 8, 16, 3),
        entry(start, 15, 23, 1),
        entry(start, 9, 17, 0),
        entry(start, 0, 63, 900),
    );
    let folder = tempfile::tempdir().unwrap();
    let book = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        format!("setoption name BookFile value {}", folder.path().join(name).display())
    };
    let mut engine = Engine::start(&["chess"]);
    let good = book("My Book.bin", &[&a3[..], &h3, &never_b3, &illegal].concat());
    engine.send(&good);
    let answers: Vec<_> = (0..200).flat_map(|_| engine.ask("go depth 3", "bestmove")).collect();
    let count = |line: &str| answers.iter().filter(|it| *it == line).count();
    let (often, seldom) = (count("bestmove a2a3"), count("bestmove h2h3"));
    assert!(
        answers.len() == 200 && often + seldom == 200 && (10..100).contains(&seldom),
        "{often} {seldom}"
    );
    assert_eq!(engine.ask("go depth 3 searchmoves h2h3 e2e4", "bestmove"), ["bestmove h2h3"]);

    let searches = |engine: &mut Engine, lines: &str| {
        engine.ask(&format!("{lines}\ngo depth 1"), "bestmove").len() > 1
    };
    assert!(searches(&mut engine, "position startpos moves e2e4"));
    assert!(searches(&mut engine, "position startpos\nsetoption name OwnBook value false"));
    assert!(!searches(&mut engine, "setoption name OwnBook value true"));
    assert!(engine.ask("go mate 1 nodes 100", "bestmove").len() > 1);
    engine.ask("go infinite", "info depth 2");
    engine.ask("stop", "bestmove");
    assert!(searches(&mut engine, "setoption name BookFile value <empty>"));

    for (command, cause) in [
        (book("cut.bin", &a3[..15]), "is not a Polyglot book"),
        (book("empty.bin", &[]), "is not a Polyglot book"),
        (book("unsorted.bin", &[&a3[..], &entry(1, 8, 16, 1)].concat()), "is not a Polyglot book"),
        (
            format!("setoption name BookFile value {}", folder.path().display()),
            "is not a Polyglot book",
        ),
        (format!("{good}.missing"), "be read"),
    ] {
        let said = engine.ask(&format!("{good}\n{command}\ngo depth 1"), "bestmove");
        assert!(said[0].contains(cause) && said[1].starts_with("info depth 1"), "{said:?}");
    }
    engine.finish();
}
