//! How each kind of exercise answers right and wrong tries.

use plywood::contract::Meaning;
use plywood::games;
use plywood::language::Language;
use plywood::learn::Grade;
use plywood::learn::lessons::Task;
use plywood::review::TABLE_BYTES;
use plywood::search::{Level, Request, Stop};

use crate::{grade, task, tasks};

/// The grade of the last of some answers, each of the others having been accepted.
fn answer(task: &Task, answers: &str) -> Grade {
    let (mut progress, mut last) = (Vec::new(), None::<Grade>);
    for text in answers.split(' ') {
        if let Some(grade) = last {
            assert!(grade.is_right && !grade.is_over, "before {text}: {}", grade.message);
            progress.extend(grade.line);
        }
        last = Some(grade(&task.exercise.clone().at(&progress).unwrap(), text));
    }
    last.unwrap()
}

fn check(task: &Task, cases: &[(&str, bool, &str)]) {
    for &(answers, is_right, words) in cases {
        let grade = answer(task, answers);
        let said = grade.message.to_string();
        assert!(grade.is_right == is_right && said.contains(words), "{answers}: {said}");
    }
}

#[test]
fn stars_are_collected_in_any_order_and_a_longer_way_is_told_the_par() {
    let rook = task(
        "chess",
        "position = '8/8/8/8/8/8/8/R7 w'; stars = 'a5 e5 e1'; solution = 'Ra5 Re5 Re1'",
    );
    check(
        &rook,
        &[
            ("Re1", true, "Left to get: 2."),
            ("Re1 Re5 Ra5", true, "3 moves is the shortest way"),
            ("Ra8 Ra5 Re5 Re1", true, "Done in 4 moves. It can be done in 3."),
        ],
    );
    let step = rook.exercise.clone().at(&["a1h1".to_owned()]).unwrap();
    assert!(
        step.identify("h1g2")
            .unwrap_err()
            .to_string()
            .starts_with("A rook moves only in straight lines")
    );
    let hint = step.hint(&mut *step.play.game().searcher(TABLE_BYTES), &Stop::default());
    assert_eq!(hint.unwrap().best.id, "h1e1");

    let guarded = task("chess", "position = '8/8/2r5/8/8/8/8/N7 w'; stars = 'c6'; guarded = true");
    check(&guarded, &[("Nc2", false, "the black rook on c6 would capture it")]);
    assert_eq!(answer(&guarded, "Nc2").diagram.arrows[0].2, Meaning::Threat);
    let pawn =
        task("chess", "position = '8/8/4p3/8/8/8/4P3/8 w'; stars = 'e3 e5'; solution = 'e3 e4 e5'");
    check(&pawn, &[("e3", true, "Left"), ("e4", false, "can’t get them all")]);
}

#[test]
fn squares_are_tapped_in_any_order_and_a_wrong_one_is_told_why() {
    let knight = task(
        "chess",
        "solo = true; position = '8/8/8/8/8/8/8/N7 w'; tap = 'moves'; solution = 'b3 c2'",
    );
    check(
        &knight,
        &[
            ("c2", true, "1 more"),
            ("c2 Ｃ２", true, "1 more"),
            ("c2 b3", true, "them all"),
            ("b2", false, "jumps in an L"),
        ],
    );
    let start = task("othello", "tap = 'moves'; solution = 'c4 d3 e6 f5'");
    check(&start, &[("d4", false, "already taken"), ("a1", false, "flip")]);
    let fours = task(
        "gomoku",
        "first = 'h8 i8 j8'; second = 'g8 a1 a2'; tap = 'moves four'; solution = 'k8 l8'",
    );
    check(&fours, &[("m8", false, "doesn’t threaten to win")]);
    let step = knight.exercise.clone().at(&[]).unwrap();
    assert_eq!(step.identify("a1").unwrap_err().id(), "lesson-tap-the-target");
    assert!([knight, start, fours].iter().all(|task| task.check().is_ok()));
}

#[test]
fn any_move_that_meets_the_requirements_is_accepted() {
    let checks =
        task("chess", "position = '4k3/8/8/8/8/8/8/R5K1 w'; find = 'check'; solution = 'Ra8+'");
    check(
        &checks,
        &[("Ra8+", true, "Right"), ("Re1+", true, "Right"), ("Ra7", false, "king is not attacked")],
    );
    let escape =
        task("chess", "position = '4k3/7p/8/2p5/3N4/8/P6P/4K3 w'; find = 'safe'; solution = 'Nf3'");
    check(&escape, &[("Nb5", true, "Right"), ("h3", false, "knight")]);
    assert_ne!(answer(&escape, "h3").diagram, Default::default());
    let block =
        task("tictactoe", "first = 'b2'; second = 'a1 a2'; find = 'block'; solution = 'a3'");
    assert!(!answer(&block, "c1").is_right && answer(&block, "a3").is_over);
}

#[test]
fn a_move_as_good_as_the_solution_is_accepted_and_a_worse_one_is_refuted() {
    let free = task(
        "chess",
        "position = '6k1/5ppp/8/3q4/8/2N5/5PPP/3R2K1 w'; find = 'good'; solution = 'Rxd5'",
    );
    check(&free, &[("Nxd5", true, "Solved"), ("Ne4", false, "Qxd1#")]);
    let line = task("chess", "find = 'exact'; solution = 'e4 e5 Nf3'");
    check(
        &line,
        &[
            ("d4", false, "not the move of this lesson"),
            ("e4 Ba6", false, "bishop"),
            ("e4 Nf3", true, "Solved"),
        ],
    );
}

#[test]
fn a_win_must_come_in_time_by_any_way() {
    let mate = task("chess", "position = '7k/8/6K1/8/8/8/8/RQ6 w'; win = 1; solution = 'Ra8#'");
    check(
        &mate,
        &[
            ("Qb8#", true, "Solved"),
            ("Ra2", false, "Black can answer Kg8"),
            ("Qb3", false, "Stalemate"),
        ],
    );
    let three =
        task("gomoku", "first = 'h8 i8 j8'; second = 'h9 i9 a1'; win = 2; solution = 'g8 f8 k8'");
    check(&three, &[("k8", true, "Find the next move"), ("l8", false, "in 2 moves")]);
}

#[test]
fn a_play_out_goes_on_by_any_sound_way_and_stops_a_move_that_spoils_it() {
    let pawn =
        task("chess", "position = '8/8/4k3/8/4K3/8/4P3/8 w'; play = 'promote'; solution = 'e3'");
    check(&pawn, &[("Kd4", true, "Your move"), ("Ke3", false, "Ke5")]);
    let rook = task("chess", "position = '8/8/8/4k3/8/8/8/R3K3 w'; play = 'win'; solution = 'Ke2'");
    check(&rook, &[("Ra4", true, "Your move")]);
    let hold =
        task("tictactoe", "after = 'a1'; play = 'draw'; solution = 'b2 a2 a3 c1 b1 b3 c2 c3'");
    check(&hold, &[("a2", false, "a2"), ("b2 a3 b1 c2", true, "Draw")]);
}

#[test]
fn every_hint_and_a_wrong_try_at_every_kind_have_words_in_every_language() {
    for (place, task) in tasks().step_by(19) {
        let step = task.exercise.clone().at(&[]).unwrap();
        let (game, stop) = (step.play.game(), Stop::default());
        let mut engine = game.searcher(TABLE_BYTES);
        let hints = step.hint_steps(&mut *engine, &stop).expect(&place).map(|hint| hint.message);
        let tried = match step.cells_found() {
            Some(_) => game.layout().name(game.layout().cell(1, 1).unwrap()),
            None => step.play.legal().pop().unwrap(),
        };
        let grades = [grade(&step, &tried), step.give_up(&mut *engine, &stop).expect(&place)];
        for message in hints.into_iter().chain(grades.map(|grade| grade.message)) {
            assert!(
                Language::all().all(|it| !it.say(&message).contains('{')),
                "{place}: {message}"
            );
        }
    }
}

#[test]
fn the_mini_games_end_by_their_own_rules_and_a_high_level_beats_a_low_one() {
    let game = games::find("minichess:pawns").unwrap();
    for (position, mv, reason) in [
        ("8/P7/8/8/8/8/7p/8 w", "a8", "pawn_arrived"),
        ("8/8/8/3p4/4P3/8/8/8 w", "exd5", "all_captured"),
        ("8/8/4p3/8/4P3/8/8/8 w", "e5", "blocked"),
    ] {
        let play = game.clone().begin(Some(position), 0).unwrap();
        assert_eq!(play.outcome_after(mv).unwrap().unwrap().reason.code(), reason);
    }
    for seed in 1..=4 {
        let (mut play, strong) = (game.clone().begin(None, 0).unwrap(), seed as usize % 2);
        while play.outcome().is_none() {
            let level =
                Level::try_from(if play.turn() as usize == strong { 7 } else { 1 }).unwrap();
            let request = Request { level, seed, ..Request::default() };
            let report = game.searcher(1 << 16).search(&*play, &request, &mut |_| {});
            play.play(report.best().unwrap()).unwrap();
        }
        assert_eq!(
            play.outcome().unwrap().winner.map(|side| side as usize),
            Some(strong),
            "seed {seed}"
        );
    }
}

#[test]
fn in_a_position_of_the_tables_every_winning_move_is_good_and_no_other() {
    let task =
        task("chess", "position = '8/4PK2/8/8/8/8/1k5q/8 b'; find = 'good'; solution = 'Qh5+'");
    let moves = ["Qh7+", "Qc7", "Qf4+", "Qf2+", "Qb8", "Kb3"];
    assert_eq!(moves.map(|it| answer(&task, it).is_right), [true, true, true, true, false, false]);
}
