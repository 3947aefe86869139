//! Othello as its apps, servers and players write it.

use super::{game, games, lines, moves, tag_list, written};

const AFTER_D3: &str = "-------------------X-------XX------XO--------------------------- O";

/// A game from Othello Quest. `entries` follow the moves.
fn quest(squares: &str, entries: &str) -> String {
    let moves: Vec<_> = squares.split(' ').map(|it| format!(r#"{{"m":"{it}","t":900}}"#)).collect();
    format!(
        r#"{{"gtype":"reversi","created":"2024-03-02T10:00:00.000Z","players":[{{"name":"game","oldR":1500.6}},{{"id":"bo"}}],"position":{{"moves":[{}{entries}]}}}}"#,
        moves.join(",")
    )
}

#[test]
fn quest_gives_names_ratings_times_and_passes() {
    for squares in ["e6 f6 d3 e7 e8 d8 g6 f8 - e3", "e6 f6 d3 e7 e8 d8 g6 f8 e3"] {
        let record = game(quest(squares, ""));
        assert_eq!(moves(&record), "e6 f6 d3 e7 e8 d8 g6 f8 pass e3");
        assert_eq!(
            tag_list(&record),
            "Site=Othello Quest Date=2024.03.02 Black=game BlackElo=1501 White=bo"
        );
        assert_eq!(record.notes(record.end()).spent_ms, Some(900));
    }
    let given = game(quest("c3", "").replace(r#"{"moves""#, r#"{"startPos":"f5d6","moves""#));
    assert_eq!((moves(&given).as_str(), given.tags.get("GivenPlies")), ("f5 d6 c3", Some("2")));
}

#[test]
fn quests_ending_is_said_of_the_side_to_move() {
    for (squares, status, tags) in [
        ("f5", "LOSE:RESIGN", "Result=1-0 Termination=resignation"),
        ("f5 d6", "LOSE:TIMEUP", "Result=0-1 Termination=time forfeit"),
        ("f5 d6", "WIN:DISCONNECT", "Result=1-0 Termination=abandoned"),
        ("e6 f4 e3 f6 g5 d6 e7 f5 c5", "SCORE:13", "Result=1-0 Margin=+64"),
    ] {
        let said = tag_list(&game(quest(squares, &format!(r#",{{"s":"{status}"}}"#))));
        assert!(said.ends_with(tags), "{said}");
    }
}

#[test]
fn json_games_may_stand_on_lines_or_in_an_array() {
    let own = |square| format!(r#"{{"game":"othello","moves":["{square}"]}}"#);
    for [a, b] in [["f5", "e6"].map(|square| quest(square, "")), ["f5", "e6"].map(own)] {
        let array = format!("[{a},{b}]");
        let spread = format!("{:#}", array.parse::<serde_json::Value>().unwrap());
        for file in [format!("{a}\r\n{b}\r\n"), array, spread] {
            assert_eq!(lines(&file, None), ["f5", "e6"], "{file}");
        }
    }
    for wrapper in [r#"{"games":[@],"total":1}"#, r#"{"total":1,"games":[@]}"#, r#"{"game":@}"#] {
        let file = wrapper.replace('@', &quest("f5", ""));
        let spread = format!("{:#}", file.parse::<serde_json::Value>().unwrap());
        assert_eq!(lines(format!("{file}\n{spread}"), None), ["f5", "f5"], "{wrapper}");
    }
    let long = format!(r#"{{"games": [{}]}}"#, vec![quest("f5", ""); 4000].join(","));
    assert_eq!(games(long).len(), 4000);
}

#[test]
fn a_bad_quest_game_is_named_and_loses_no_other() {
    let good = quest("f5", "");
    for (bad, cause) in [
        (quest("f5 a1", ""), "at move 2 a1"),
        (good.replace("reversi", "go9"), "doesn’t play Quest’s go9"),
        (good.replace("position", "other"), "without its moves"),
        (good.replace("900", "\"900\""), "not a game from Othello Quest"),
        (good[..60].to_owned(), "not a game from Othello Quest"),
    ] {
        let said = lines(format!("{good}\n{bad}\n{good}"), None);
        assert!(
            said.len() == 3 && said[1].contains("line 2") && said[1].contains(cause),
            "{said:?}"
        );
        assert_eq!([&said[0], &said[2]], ["f5", "f5"]);
    }
}

#[test]
fn a_board_may_be_written_in_rows() {
    let rows: Vec<_> = (0..8).map(|row| &AFTER_D3[row * 8..][..8]).collect();
    let labelled: String = (1..)
        .zip(&rows)
        .map(|(label, row)| format!("{label}{} {label}\n", row.replace("", " ").replace('X', "*")))
        .collect();
    let (spaced, stacked) = (rows.join(" ").replace('X', "*"), rows.join("\r\n"));
    for text in [
        format!("[8 {spaced} O]"),
        format!("BO[8 {spaced} O]"),
        format!("[8 {stacked} O]"),
        format!("{stacked}\r\nO"),
        format!("{stacked} O"),
        format!("Problem 1: White to move\n\n{stacked}"),
        format!("  A B C D E F G H\n{labelled}  A B C D E F G H\n\nO to move"),
    ] {
        let read = games(format!("{text}\n\n{text}\n"));
        assert_eq!(Vec::from_iter(read.iter().map(|it| &it.start)), [AFTER_D3; 2], "{text}");
    }
    assert_eq!(lines(format!("{stacked}\nO\n1. c3 c4 33-31\n"), None), ["c3 c4"]);
    assert!(lines(&stacked, None)[0].contains("who is to move"));
    for (text, cause) in
        [(stacked.clone(), "who is to move"), (format!("{}\nO", &stacked[10..]), "has 56")]
    {
        let said = lines(text, Some("othello"));
        assert!(said.len() == 1 && said[0].contains(cause), "{said:?}");
    }
}

#[test]
fn sgf_may_name_its_squares() {
    let record = game("(;GM[2]AB[e4][D5][d3:d4]AW[e5]PL[W];W[c3];B[C4])");
    assert_eq!((record.start.as_str(), moves(&record).as_str()), (AFTER_D3, "c3 c4"));
}

#[test]
fn ggf_is_written_with_only_the_keys_that_nboard_knows() {
    let old = game("(;GM[Othello]XT[Event:Cup %5B1%5D]XT[BlackElo:?]CO[Note: good]RE[?]B[f5];)");
    assert_eq!(tag_list(&old), "Event=Cup [1] BlackElo=? CO=Note: good");
    let text = written("ggf", &old);
    let keys: Vec<_> =
        text[2..].split(']').filter_map(|field| Some(field.split_once('[')?.0)).collect();
    assert_eq!(keys, ["GM", "CO", "CO", "CO", "TY", "RE", "BO", "B"]);
    assert_eq!(tag_list(&game(text)), tag_list(&old));
}

#[test]
fn a_ggf_result_may_be_a_score_and_an_adjourned_game_has_none() {
    for (result, tags) in [("30:34", "Result=0-1 Margin=-4"), ("+12.00:l", ""), ("?", "")] {
        assert_eq!(tag_list(&game(format!("(;GM[Othello]RE[{result}]B[f5];)"))), tags);
    }
}
