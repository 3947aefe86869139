//! What the coach says of the row games.

use plywood::contract::Playthrough;
use plywood::games;
use plywood::language::Message;
use plywood::review::{Explanation, Finding, Hint, TABLE_BYTES, explain};
use plywood::search::{Evaluation, Line, Score, Stop};

use crate::coach::{assert_explains, assert_is_worded, record};

const OPEN: Score = Score::DRAW;
const WON: Score = Score::win_in(21);
const LOST: Score = Score::loss_in(20);

/// Black wins with h8 after each of these, and White's stones in the corners do nothing.
const DOUBLE_FOUR: &str = "e8 d8 f8 h4 g8 a1 h5 a15 h6 o1 h7";
const FOUR_THREE: &str = "e8 d8 f8 a1 g8 a15 h6 o1 h7";
const DOUBLE_THREE: &str = "f8 a1 g8 a15 h6 o1 h7";
const FOURS: &str = "e8 d8 f8 h11 g8 a1 h9 a15 h10 o1 j6 h15 i6";

fn after(game: &str, moves: &str) -> Box<dyn Playthrough> {
    let mut play = games::find(game).unwrap().begin(None, 0).unwrap();
    play.play_all(&moves.split_whitespace().collect::<Vec<_>>()).unwrap();
    play
}

fn line(moves: &str, score: Score) -> Line<String> {
    let moves = moves.split(' ').map(String::from).collect();
    Line { moves, evaluation: Evaluation::new(score, false) }
}

#[track_caller]
fn assert_has_words(motif: &str) {
    for prefix in ["motif", "term", "idea"] {
        assert_is_worded(&Message::new(format!("{prefix}-{motif}")));
    }
}

/// Explains a finding, and checks what every explanation must have.
#[track_caller]
fn explained(play: &dyn Playthrough, best: Line<String>, played: Line<String>) -> Explanation {
    let finding = Finding {
        best,
        played,
        best_chance: 50.0,
        chance: 0.0,
        second_chance: None,
        alternative: None,
        table_value: None,
    };
    let reason = explain(play, &finding);
    [&reason.message]
        .into_iter()
        .chain(&reason.short)
        .chain(&reason.better)
        .for_each(assert_is_worded);
    assert_is_worded(&Message::new(format!("kind-{}", reason.kind)));
    reason.motifs.iter().for_each(|motif| assert_has_words(motif));
    assert!(reason.kind == "worse" || !reason.diagram.arrows.is_empty(), "{}", reason.message);
    reason
}

#[test]
fn tic_tac_toe_mistakes_are_named() {
    for (moves, kind, english) in [
        (
            "a1 b2 b1 a3",
            "fails_to_block",
            "a3 fails to block c1, where the opponent completes a row. c1 was better",
        ),
        ("a1 b2 b1 a3 c3", "misses_win", "c3 passes over a win: c1 completes a row"),
        ("a1 b2 c3 a3", "double_threat", "a3 allows c1, which threatens to win on both b1 and c2."),
        ("b2 b1", "forced_sequence", "b1 allows"),
    ] {
        assert_explains(record("tictactoe", None, moves), kind, english);
    }
}

/// Most lines stop after the winner's first move, so the coach has to prove the rest.
#[test]
fn wins_are_named_whether_allowed_missed_or_found() {
    for (game, moves, mistake, win, kind, motif, english) in [
        (
            "gomoku",
            "h8 a1 i8 a15 j8",
            "o15",
            "g8",
            "ignores_three",
            "openFour",
            "an open four (g8–j8)",
        ),
        ("gomoku", "h8 c2 i8 c3 j8", "c4", "g8", "slower_attack", "openFour", "only one end"),
        ("gomoku", DOUBLE_FOUR, "o15", "h8", "double_threat", "doubleFour", "two fours"),
        (
            "gomoku",
            FOUR_THREE,
            "o15",
            "h8",
            "allows_four_three",
            "fourThree",
            "a four (e8–h8) and an open three (h6–h8)",
        ),
        (
            "gomoku",
            DOUBLE_THREE,
            "o15",
            "h8",
            "allows_double_three",
            "doubleThree",
            "two open threes (f8–h8, h6–h8)",
        ),
        (
            "gomoku",
            FOURS,
            "o15",
            "h8",
            "allows_continuous_fours",
            "continuousFours",
            "ending with a four-three on",
        ),
        (
            "gomoku",
            "i7 h6 h8 g9 i8",
            "f8",
            "i9 i10 g7 j10 j7 k7 k8 j8 i6 i5 l9 m10 h5",
            "forced_sequence",
            "continuousThreats",
            "an open three (i7–i9)",
        ),
        (
            "gomoku",
            "g7 f6 e7 h7 g5 g6",
            "j9",
            "f7 f5 h5 e8 h6 e6 h8 h9 h4",
            "forced_sequence",
            "winningSetup",
            "sets up a forced win",
        ),
        (
            "renju",
            "l12 i9 f8 j10 g8 k11 h7 a1",
            "h6",
            "g7",
            "allows_forced_foul",
            "forcedFoul",
            "Black may not block on h8, as that would make two open threes",
        ),
        ("mnk:7x6x4", "c3 a1 d3", "g6", "e3", "double_threat", "doubleThreat", "both b3 and f3"),
        (
            "tictactoe",
            "b2",
            "b1",
            "a1",
            "forced_sequence",
            "forcingSequence",
            "leading to a double threat on",
        ),
    ] {
        let (mut play, first) = (after(game, moves), win.split(' ').next().unwrap());
        let allowed = explained(&*play, line(first, OPEN), line(&format!("{mistake} {win}"), LOST));
        assert_eq!(allowed.kind, kind, "{}", allowed.message);

        play.play(mistake).unwrap();
        let missed = explained(&*play, line(win, WON), line("c1", OPEN));
        assert_eq!((missed.kind, &missed.line[..]), ("misses_win", &allowed.line[1..]));
        let fact = play.facts(&line(win, WON)).remove(0);
        assert_is_worded(&fact.message);
        assert!(
            allowed.motifs.contains(&motif) && missed.motifs[0] == motif && fact.motif == motif
        );
        for message in [allowed.message, missed.message, fact.message] {
            assert!(message.to_string().contains(english), "{message}");
        }
    }
}

#[test]
fn a_lost_side_blocks_rather_than_playing_in_a_corner() {
    let played = line("o15 h8 b2 e8 b14 d8", LOST);
    let shown = explained(&*after("gomoku", DOUBLE_THREE), line("h8", OPEN), played).line;
    assert_eq!(shown.len(), 6);
    for block in [&shown[2], &shown[4]] {
        assert!(block.starts_with('h') || &block[1..] == "8", "{shown:?}");
    }
}

#[test]
fn a_threat_whose_block_wins_is_blamed() {
    let play = after("gomoku", "i7 h6 h8 g9 i8 e9 i9 i6");
    for (best, kind) in [("j8", "helpful_threat"), ("f9", "early_three")] {
        let reason =
            explained(&*play, line(best, OPEN), line("f8 g8 g7 f6 g6 f9 h7 d9 c9 h9", LOST));
        assert_eq!(reason.kind, kind);
        assert!(reason.message.to_string().contains("The block, g8, makes"), "{}", reason.message);
    }
}

#[test]
fn the_better_move_is_credited_with_what_meets_the_threat() {
    let better = |moves, best, played| {
        let reason = explained(&*after("gomoku", moves), line(best, OPEN), line(played, LOST));
        reason.better.map(|it| it.to_string()).unwrap_or_default()
    };
    let four_first = better("h8 c2 i8 c3 j8 c4 c1 a15 o15", "c5 c6 k8", "o1 g8");
    assert!(four_first.ends_with("and then k8 blocks an open three (h8–j8)."), "{four_first}");
    // Nothing shows that the open two which d4 makes has to do with the double three.
    assert_eq!(better("f8 c3 g8 a15 h6 o1 h7", "d4", "o15 h8"), "");
}

#[test]
fn a_move_does_more_only_if_its_words_show_it() {
    // Either move threatens a four-three, and only h7 makes a second two, which that leaves unsaid.
    let play = after("gomoku", "e8 d8 f8 a1 g8 a15 h6 o1 j7 o15");
    assert_ne!(explained(&*play, line("h7 h8", OPEN), line("h5 h8", OPEN)).kind, "slow_move");
}

#[test]
fn rows_that_both_lines_have_or_one_late_two_are_no_reason() {
    let play = after("gomoku", "c12 a1 d12 o1 h8 a15");
    let built = explained(&*play, line("i8 o15", OPEN), line("h9 h10", OPEN)).message.to_string();
    assert!(built.contains("leads to an open two (h8–i8) even"), "{built}");
    let late = line("l2 o15 b6 o13 i8 o11", OPEN);
    assert_eq!(explained(&*play, late, line("m2 o15 b6 o13 n5 o11", OPEN)).kind, "worse");
}

#[test]
fn mistakes_in_an_open_game_are_named() {
    for (moves, played, best, kind, english) in [
        (
            "i9 h10 i11 h11 i8",
            "i12 h9",
            "i10 j10",
            "wrong_end",
            "i12 blocks an open three (i8–i11) on the wrong side.",
        ),
        (
            "i9 h10 i11 h11",
            "i8 i10",
            "j10 h8",
            "early_three",
            "The block on i10 also gives the opponent two open twos",
        ),
        (
            "h8 i9 h10 i10 h9 h11",
            "h6 h7",
            "i8 j9",
            "early_four",
            "h6 spends a four (h6–h10) too early.",
        ),
        (
            "i9 h10 i11 h11 h8 i12",
            "g7 j10",
            "j10 k11",
            "helpful_threat",
            "g7 makes an open three (g7–i9), but",
        ),
        (
            "g7 f6 e7 h7 e8",
            "g6 e6",
            "e6 f8",
            "lets_row_grow",
            "an open two (e7–e8) to build on. Now e6 makes an open three",
        ),
        ("g7 f6 e7 h7", "g5 g8", "f8 h6", "slow_move", "f8 does more: it makes two open twos"),
        (
            "h8 i9 h10",
            "i10 g9",
            "h9 g9",
            "misses_block",
            "h9 defends better: it blocks an open two (h8–h10)",
        ),
        (
            "i9 h10 i11 h11",
            "k9 h9",
            "j10 i10",
            "allows_key_point",
            "h9 makes an open three (h9–h11), and blocks",
        ),
        ("h8 g8 i8 a1", "k9 a15", "j8 a15", "slow_move", "j8 does more: it makes a closed three"),
        (
            "i7 h6 h8 g9 j7",
            "g6 i8 i9 h9 g10 h7 g7 g8",
            "g7 i5 g6 g8 i8 h7 j5 i6",
            "lets_opponent_build",
            "g6 lets the opponent build up",
        ),
        (
            "h8 a1",
            "h9 h10",
            "i8 o15",
            "builds_less",
            "i8 leads to an open two (h8–i8) even after the reply.",
        ),
        // Nothing that has a name separates these two lines.
        ("h8 a1", "h9 a15", "i8 a15", "worse", "h9 makes the position worse."),
    ] {
        let reason = explained(&*after("gomoku", moves), line(best, OPEN), line(played, OPEN));
        assert_eq!(reason.kind, kind, "{}", reason.message);
        assert!(reason.message.to_string().contains(english), "{}", reason.message);
    }
}

#[test]
fn quiet_moves_and_defences_have_facts_that_follow_the_rules() {
    for (game, moves, motif, english) in [
        ("gomoku", "h8 a1 i8", "openTwo", "i8 makes an open two (h8–i8)."),
        ("gomoku", "h8 g8 i8 a1 j8", "closedThree", "j8 makes a closed three (h8–j8)."),
        ("gomoku", "h8 a1 i8 a15 k8", "openThree", "k8 makes an open three (h8–k8)."),
        ("gomoku", "g8 a1 h7 a15 h8", "crossingRows", "h8 makes two open twos (g8–h8, h7–h8)."),
        ("gomoku", "h8 a1 i8 j8", "earlyBlock", "j8 blocks an open two (h8–i8)."),
        ("gomoku", "h8 a1 i8 a15 j8 k8", "blockingAThree", "k8 blocks an open three (h8–j8)."),
        ("gomoku", FOUR_THREE, "preparingAWin", "h7 threatens a four-three on h8."),
        ("gomoku", &format!("{FOUR_THREE} h8"), "stoppingAWin", "h8 stops a four-three on h8."),
        ("tictactoe", "a1 b2 b1", "directThreat", "b1 threatens to win on c1."),
        (
            "tictactoe",
            "a1 c3 b1 c1",
            "forcedBlock",
            "c1 blocks a row that was one move from winning, and threatens to win on c2.",
        ),
        // Both sets of four stones are completed on e8, which makes them one four.
        ("gomoku", "d8 j8 f8 a1 g8 a15 i8 o1 h8", "directThreat", "h8 makes a four (f8–i8)."),
        // Where six don't win, that is no four at all.
        ("gomoku-exact", "d8 j8 f8 c8 g8 a15 i8 o1 h8", "", ""),
        // Either way to an open four would leave one end an overline.
        ("renju", "d8 a1 l8 a15 g8 o1 i8 o15 h8", "closedThree", "h8 makes a closed three"),
    ] {
        let (earlier, last) = moves.rsplit_once(' ').unwrap();
        let fact = after(game, earlier).facts(&line(last, OPEN)).pop();
        assert_eq!(fact.as_ref().map_or("", |fact| fact.motif), motif, "{moves}");
        if let Some(fact) = fact {
            assert!(fact.message.to_string().starts_with(english), "{}", fact.message);
            assert_is_worded(&fact.message);
            assert_has_words(motif);
        }
    }
}

#[test]
fn only_moves_that_need_no_thought_are_obvious() {
    for (game, moves, id, is_obvious) in [
        ("tictactoe", "a1 b2 b1", "c1", true),
        ("tictactoe", "a1 b2 b1 a3", "c1", true),
        ("tictactoe", "a1 b1 b2 c3", "a3", false),
        ("gomoku", "h8 a1 i8 a15 j8 o1", "k8", true),
        ("gomoku", &format!("{FOUR_THREE} o15"), "h8", false),
    ] {
        assert_eq!(after(game, moves).is_obvious(id), is_obvious, "{moves} {id}");
    }
}

#[test]
fn random_games_of_any_shape_get_legal_lines_and_fitting_words() {
    let (mut dice, stop, mut wins) = (fastrand::Rng::with_seed(5), Stop::default(), 0);
    for name in ["tictactoe", "mnk:4x3x3", "mnk:4x4x4", "mnk:6x6x6", "gomoku-exact:6", "renju:6"] {
        let (mut play, mut searcher) =
            (after(name, ""), games::find(name).unwrap().searcher(TABLE_BYTES));
        let has_fives = !name.starts_with(['t', 'm']);
        while let Some(id) = dice.choice(play.legal()) {
            if play.legal().len() <= 12 {
                let Finding { best, played, .. } =
                    Finding::search_with(&mut *searcher, &*play, &id, &stop).unwrap();
                let hint = Hint::search_with(&mut *searcher, &*play, &stop).unwrap();
                hint.steps.iter().for_each(|step| assert_is_worded(&step.message));
                if best.evaluation.score.0.signum() > played.evaluation.score.0.signum() {
                    let (reason, mut end) = (explained(&*play, best, played), play.duplicate());
                    reason.line.iter().for_each(|id| end.play(id).unwrap());
                    assert!(end.outcome().unwrap().winner.is_some(), "{}", reason.message);
                    let words = reason.message.to_string() + &hint.steps[2].message.to_string();
                    assert!(has_fives || !words.contains("four") && !words.contains("three"));
                    wins += 1;
                }
            }
            play.play(&id).unwrap();
        }
    }
    assert!(wins > 5, "{wins}");
}
