//! Practice in endings, and the verdicts of the endgame tables.

use plywood::contract::{Caveat, Difficulty, EndingAim, Playthrough, Prospect, replay};
use plywood::games;
use plywood::language::Language;
use plywood::learn::endings::{EndingAttempt, Mastery, Practice};
use plywood::learn::{Exercise, Grade};
use plywood::review::{Finding, Label, Review, Subject, TABLE_BYTES};
use plywood::search::Stop;

/// White mates in two with Kg6 or Kf7.
const ROOK: &str = "7k/8/5K2/8/8/8/8/R7 w - - 0 1";
/// Black draws only by Ke8.
const OPPOSITION: &str = "8/4k3/4P3/4K3/8/8/8/8 b - - 0 1";

fn ids(moves: &str) -> Vec<String> {
    moves.split_whitespace().map(String::from).collect()
}

fn at(game: &str, position: &str, moves: &str) -> Box<dyn Playthrough> {
    replay(&games::find(game).unwrap(), position, &ids(moves)).unwrap()
}

fn exercise(ending: &str, position: &str) -> Exercise {
    Practice::find("chess", ending).unwrap().exercise(position).unwrap()
}

fn grade(exercise: &Exercise, progress: &[String], text: &str) -> Grade {
    let step = exercise.clone().at(progress).unwrap();
    let mut engine = exercise.game().unwrap().searcher(TABLE_BYTES);
    step.grade(&mut *engine, &step.identify(text).unwrap(), &Stop::default()).unwrap()
}

/// Follows the hints to the end, and gives the last grade.
fn follow_hints(exercise: &Exercise) -> Grade {
    let (mut engine, stop) = (exercise.game().unwrap().searcher(TABLE_BYTES), Stop::default());
    let mut progress = Vec::new();
    loop {
        let step = exercise.clone().at(&progress).unwrap();
        let id = step.hint(&mut *engine, &stop).unwrap().best.id;
        let grade = step.grade(&mut *engine, &id, &stop).unwrap();
        assert!(grade.is_right, "{} {progress:?}: {}", exercise.start, grade.message);
        if grade.is_over {
            return grade;
        }
        progress.extend(grade.line);
    }
}

fn pick(game: &str, ending: &str, difficulty: Difficulty, seed: u64) -> Exercise {
    let practice = Practice::find(game, ending).unwrap();
    let position = practice.endings.position(ending, difficulty, seed, &Stop::default());
    practice.exercise(&position.unwrap()).unwrap()
}

/// The final margin for the side to move, by trying every line.
fn minimax(play: &dyn Playthrough) -> i32 {
    match play.final_score() {
        Some(score) => score[play.turn()] as i32 - score[!play.turn()] as i32,
        None => play.legal().iter().map(|id| margin_after(play, id)).max().unwrap(),
    }
}

fn margin_after(play: &dyn Playthrough, id: &str) -> i32 {
    let mut next = play.duplicate();
    next.play(id).unwrap();
    if next.turn() == play.turn() { minimax(&*next) } else { -minimax(&*next) }
}

#[test]
fn every_ending_has_words_in_every_language() {
    for game in ["chess", "othello"] {
        for ending in games::find(game).unwrap().endings().unwrap().list() {
            for message in [&ending.group, &ending.title, &ending.advice] {
                assert!(Language::all().all(|it| it.has(message.id())), "{message:?}");
            }
        }
    }
}

#[test]
fn othello_grades_agree_with_trying_every_line() {
    for (ending, least) in [("win-4", 1), ("win-7", 1), ("hold-6", 0)] {
        for difficulty in Difficulty::ALL {
            let exercise = pick("othello", ending, difficulty, 7);
            let play = at("othello", &exercise.start, "");
            assert_eq!(minimax(&*play).signum(), least);
            let keeps = |id: &String| {
                let is_right = grade(&exercise, &[], id).is_right;
                assert_eq!(is_right, margin_after(&*play, id) >= least, "{} {id}", exercise.start);
                is_right
            };
            let keeping = play.legal().into_iter().filter(keeps).count();
            assert!(keeping < play.legal().len());
            assert!(difficulty != Difficulty::Hard || keeping == 1);
            let end = at("othello", &exercise.start, &follow_hints(&exercise).line.join(" "));
            let score = end.final_score().unwrap();
            assert_eq!(score[play.turn()] as i32 - score[!play.turn()] as i32, minimax(&*play));
        }
    }
}

#[test]
fn a_rook_mates_as_late_as_the_difficulty_says() {
    for (difficulty, moves) in Difficulty::ALL.into_iter().zip([2..=4, 5..=10, 11..=16]) {
        let grade = follow_hints(&pick("chess", "win-kr-k", difficulty, 1));
        assert!(moves.contains(&grade.line.len().div_ceil(2)), "{:?}", grade.line);
        assert!(grade.message.to_string().contains("nobody can do it in fewer"));
    }
}

#[test]
fn a_slow_move_is_accepted_and_counted() {
    let rook = exercise("win-kr-k", ROOK);
    let slow = grade(&rook, &[], "Ra7");
    assert!(slow.is_right && slow.message.to_string().contains("quicker"), "{}", slow.message);
    let end = grade(&rook, &ids("a1b1 h8g8 f6g6 g8h8"), "Rb8#");
    assert!(end.message.to_string().ends_with("You took 3 moves, and best play takes 2."));
}

#[test]
fn the_fifty_move_rule_and_repetition_let_a_win_go() {
    let late = exercise("win-kr-k", &ROOK.replace(" 0 1", " 97 90"));
    assert!(grade(&late, &[], "Kg6").is_right);
    let slow = grade(&late, &[], "Ra2");
    assert!(!slow.is_right && slow.message.to_string().contains("fifty-move rule"));

    // After Ra1, Kh8 would bring the first position back for the third time.
    let moves = "a1b1 h8g8 b1a1 g8h8 a1c1 h8g8";
    let value = at("chess", ROOK, moves).table_moves().unwrap().value_of("c1a1").unwrap();
    assert_eq!((value.prospect, value.caveat), (Prospect::Draw, Some(Caveat::Repetition)));
    assert!(!grade(&exercise("win-kr-k", ROOK), &ids(moves), "Ra1").is_right);
    assert!(grade(&exercise("win-kr-k", ROOK), &ids(moves), "Rd1").is_right);
}

#[test]
fn the_hint_is_accepted_however_often_positions_have_repeated() {
    let (exercise, stop) =
        (exercise("win-kp-k", "8/1p5K/8/8/8/8/8/6k1 b - - 0 1"), Stop::default());
    let mut engine = exercise.game().unwrap().searcher(TABLE_BYTES);
    for seed in 0..8 {
        let (mut dice, mut progress) = (fastrand::Rng::with_seed(seed), Vec::new());
        for _ in 0..40 {
            let step = exercise.clone().at(&progress).unwrap();
            let hinted = step.hint(&mut *engine, &stop).unwrap().best.id;
            let hinted = grade(&exercise, &progress, &hinted);
            assert!(hinted.is_right, "{progress:?}: {}", hinted.message);
            let tried = grade(&exercise, &progress, &dice.choice(step.play.legal()).unwrap());
            if tried.is_right && !tried.is_over {
                progress.extend(tried.line);
            }
        }
    }
}

#[test]
fn a_draw_is_held_against_an_opponent_who_keeps_trying() {
    let hold = exercise("hold-k-kp", OPPOSITION);
    let wrong = grade(&hold, &[], "Kd8");
    assert!(!wrong.is_right);
    assert!(wrong.message.to_string().ends_with("Ke8 would have held the draw."));
    // Pushing the pawn would give it away, and these four leave Black a single defence.
    let reply = &grade(&hold, &[], "Ke8").line[1];
    assert!(["e5d5", "e5d6", "e5f5", "e5f6"].contains(&reply.as_str()), "{reply}");
    let end = follow_hints(&hold);
    assert!(end.message.to_string().starts_with("You held the draw!"));
    // After Kd5, Ke5 and Kf5, White has only a third repetition or the loss of the pawn left.
    assert!((9..30).contains(&end.line.len()), "{:?}", end.line);
}

#[test]
fn a_review_marks_the_moves_that_change_the_result_and_no_slow_ones() {
    let review = |start: &str, moves: &str| {
        let subject =
            Subject { game: "chess".into(), start: start.into(), moves: ids(moves), given: 0 };
        let examine = |ply| subject.examine(ply, &Stop::default()).unwrap();
        let findings: Vec<_> = (0..subject.moves.len()).map(examine).collect();
        Review::new(&subject, &findings).unwrap().summary(Language::ENGLISH).moves
    };
    // White passes up a mate in one, and then stalemates.
    let moves = review("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "f1f2 h8g8 f2f3 g8h8 f3f7");
    let labels: Vec<_> = moves.iter().map(|it| it.label).collect();
    assert_eq!(labels, [Some(Label::Inaccuracy), None, None, None, Some(Label::Blunder)]);
    assert_eq!(moves[4].kind, Some("win_to_draw"));

    let moves = review(OPPOSITION, "e7d8 e6e7");
    assert_eq!((moves[0].kind, moves[0].best.as_str()), (Some("draw_to_loss"), "e7e8"));
    assert!(moves[0].reason.as_ref().unwrap().ends_with("Ke8 holds the draw."));
    assert_eq!((moves[1].kind, moves[1].best.as_str()), (Some("win_to_draw"), "e5d6"));

    // The mate at the end of a long line explains nothing.
    let moves =
        review("8/8/8/4k3/8/8/4P3/4K3 w - - 0 1", "e1d2 e5d4 e2e3 d4e4 d2e2 e4f5 e2f3 f5g5 f3e4");
    assert_eq!(moves[7].kind, Some("draw_to_loss"));
    let said = serde_json::to_string(&moves).unwrap();
    assert!(!said.contains("queen") && !said.contains("combination"), "{said}");
}

#[test]
fn a_finding_that_was_stored_without_a_table_value_still_opens() {
    let line = r#"{"moves": ["a1a8"], "evaluation": {"score": 0, "exact": true, "proven": true}}"#;
    let json = format!(r#"{{"best": {line}, "played": {line}, "best_chance": 50, "chance": 50}}"#);
    assert_eq!(serde_json::from_str::<Finding>(&json).unwrap().table_value, None);
}

#[test]
fn a_drill_accepts_exactly_the_moves_that_keep_the_result() {
    // Only the king's steps to the key squares win. The stored solution is an engine's error.
    let position = "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1";
    let drill = Exercise::of_mistake("chess", (position, 0), "e3d2", "e3d3");
    let play = at("chess", position, "");
    let values = play.table_moves().unwrap();
    assert_eq!(values.value_of("e3d3").unwrap().prospect, Prospect::Draw);
    for (id, value) in values.all() {
        assert_eq!(grade(&drill, &[], id).is_right, value.prospect == Prospect::Win, "{id}");
    }
    assert_eq!(follow_hints(&drill).line[0], values.best_move());
}

#[test]
fn mastery_takes_three_clean_positions_in_a_row_and_stays() {
    let streak = |results: &[bool]| {
        let attempt =
            |&is_clean| EndingAttempt { ending: "a".into(), difficulty: "easy".into(), is_clean };
        let mastery = Mastery::new(results.iter().map(attempt).collect());
        (mastery.streak("a", Difficulty::Easy), mastery.next_difficulty("a"))
    };
    assert_eq!(streak(&[true, true, false, true]), (1, Difficulty::Easy));
    assert_eq!(streak(&[false, true, true, true, false]), (3, Difficulty::Medium));
}

#[test]
#[ignore = "makes every table, and solves endings of 20 empty squares"]
fn deep_every_ending_can_be_played_to_its_end_at_every_difficulty() {
    for game in ["chess", "othello"] {
        for ending in games::find(game).unwrap().endings().unwrap().list() {
            let length = |it| follow_hints(&pick(game, &ending.id, it, 3)).line.len();
            let lengths = Difficulty::ALL.map(length);
            let is_graded = game != "chess" || ending.aim != EndingAim::Win;
            assert!(is_graded || lengths.is_sorted_by(|a, b| a < b), "{}: {lengths:?}", ending.id);
        }
    }
}
