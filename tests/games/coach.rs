//! What reviews say of mistakes in each game.

use plywood::contract::RecordBuilder;
use plywood::games;
use plywood::language::{Language, Message};
use plywood::record::{Mark, Record, Tags, tags};
use plywood::review::{Explanation, Hint, Label, Review, Subject, TABLE_BYTES, annotate};
use plywood::search::Stop;

pub fn record(game: &str, position: Option<&str>, moves: &str) -> Record {
    let game = games::find(game).unwrap();
    let mut builder = RecordBuilder::new(&game, position, Tags::default()).unwrap();
    moves.split_whitespace().for_each(|text| builder.play(text).unwrap());
    builder.finish()
}

pub fn review(record: &Record) -> Review {
    let subject = Subject::of(record).unwrap();
    let findings: Vec<_> = (0..subject.moves.len())
        .map(|ply| subject.examine(ply, &Stop::default()).unwrap())
        .collect();
    Review::new(&subject, &findings).unwrap()
}

/// Why one ply was a mistake. Only that ply is searched.
pub fn explanation_at(record: &Record, ply: usize) -> Explanation {
    let (subject, mut findings) = (Subject::of(record).unwrap(), vec![None; ply]);
    findings.push(subject.examine(ply, &Stop::default()).unwrap());
    Review::new(&subject, &findings).unwrap().verdicts.pop().unwrap().explanation.unwrap()
}

/// Checks that every language can say it, and that Japanese has a space on each side of a move.
#[track_caller]
pub fn assert_is_worded(message: &Message) {
    let has_square = |word: &str| {
        word.as_bytes().windows(2).any(|it| it[0].is_ascii_lowercase() && it[1].is_ascii_digit())
    };
    for language in Language::all() {
        let text = language.say(message);
        let mut words = text.split(|c: char| !c.is_alphanumeric() && !"+#=".contains(c));
        assert!(!text.contains('{') && !text.contains("  "), "{text}");
        assert!(words.all(|word| word.is_ascii() || !has_square(word)), "{text}");
    }
}

/// Checks how the last move is explained, and that every language can say it.
#[track_caller]
pub fn assert_explains(record: Record, kind: &str, english: &str) {
    let explanation = explanation_at(&record, record.moves().count() - 1);
    assert_eq!(explanation.kind, kind, "{:?}", explanation.line);
    assert!(explanation.message.to_string().starts_with(english), "{}", explanation.message);
    for language in Language::all() {
        let words = language.say(&explanation.message) + &language.text(&format!("kind-{kind}"));
        assert!(!words.contains('{'), "{words}");
    }
}

#[test]
fn forced_and_given_moves_are_nobodys_fault() {
    let mut fools_mate = record("chess", None, "f3 e5 g4 Qh4");
    let blamed = review(&fools_mate);
    assert_eq!((blamed.verdicts[2].label, blamed.turning_point), (Some(Label::Blunder), Some(2)));
    fools_mate.tags.set(tags::GIVEN, "3");
    let excused = review(&fools_mate);
    assert!(excused.verdicts.iter().all(|verdict| verdict.label.is_none()));
    assert_eq!((excused.accuracy.first, excused.accuracy.second), (None, Some(100.0)));

    let forced = review(&record("chess", Some("R5k1/5pp1/7p/8/8/8/8/6K1 b"), "Kh7"));
    assert_eq!((forced.verdicts[0].was_chosen, forced.accuracy.second), (false, None));
}

#[test]
fn null_moves_and_fouls_are_reviewed_around() {
    let passed = review(&record("chess", None, "e4 -- Qh5 -- Qxf7"));
    assert_eq!(passed.verdicts[4].label, Some(Label::Blunder));
    let fouled = review(&record("renju", None, "f8 a1 g8 o1 h7 a15 h6 o15 h8"));
    let (foul, chance) = (&fouled.verdicts[8], fouled.chances[9]);
    assert_eq!((foul.explanation.as_ref().unwrap().kind, chance), ("foul", 0.0));
    assert!(foul.label == Some(Label::Blunder) && foul.best[0] != "h8");
}

#[test]
fn a_reused_engine_finds_what_a_new_one_does() {
    for (game, moves) in [("chess", "f3 e5 g4"), ("othello", "f5 f6 e6"), ("renju", "h8 a1 h9")] {
        let (subject, stop) = (Subject::of(&record(game, None, moves)).unwrap(), Stop::default());
        let mut searcher = games::find(game).unwrap().searcher(TABLE_BYTES);
        subject.examine_with(1, &mut *searcher, &stop).unwrap();
        assert_eq!(subject.examine_with(2, &mut *searcher, &stop), subject.examine(2, &stop));
    }
}

#[test]
fn a_review_in_progress_has_its_first_verdicts_and_no_turning_point() {
    let subject = Subject::of(&record("tictactoe", None, "b2 b1 a1 c3 a3 a2 c1")).unwrap();
    let findings =
        Vec::from_iter((0..7).map(|ply| subject.examine(ply, &Stop::default()).unwrap()));
    let whole = Review::new(&subject, &findings).unwrap();
    assert_eq!(whole.turning_point, Some(1));
    for plies in 0..7 {
        let part = Review::new(&subject, &findings[..plies]).unwrap();
        let labels = |review: &Review| Vec::from_iter(review.verdicts.iter().map(|it| it.label));
        assert_eq!(labels(&part), labels(&whole)[..plies]);
        assert_eq!((part.chances.len(), part.turning_point), (plies + 1, None));
    }
}

#[test]
fn a_missed_mate_is_marked_though_the_game_stays_won() {
    let missed = record("chess", Some("7k/8/5K2/8/8/8/8/6Q1 w"), "Kf7");
    assert_explains(missed, "misses_mate", "Kf7 misses mate in one move, Qg7#.");
}

#[test]
fn allowing_a_quick_mate_is_marked_though_the_game_was_lost() {
    let lost = |mv| record("chess", Some("6k1/5ppp/8/8/8/8/r4PPP/1R1Q2K1 b"), mv);
    assert_eq!(review(&lost("h6")).verdicts[0].label, None);
    assert_eq!(review(&lost("Ra3")).verdicts[0].label, Some(Label::Inaccuracy));
}

#[test]
fn a_hint_names_its_move_once_and_first() {
    for (game, position, moves, english) in [
        ("tictactoe", None, "a1 b2 b1 a3", "Hint: c1 completes a row"),
        (
            "chess",
            Some("5r1k/6pp/7N/3Q4/8/8/8/6K1 w"),
            "",
            "Hint: Qg8+ begins the combination: after Rxg8, Nf7# is checkmate.",
        ),
    ] {
        let subject = Subject::of(&record(game, position, moves)).unwrap();
        let play = subject.before(subject.moves.len()).unwrap();
        let mut searcher = games::find(game).unwrap().searcher(TABLE_BYTES);
        let hint = Hint::search_with(&mut *searcher, &*play, &Stop::default()).unwrap();
        let answer = &hint.steps[2].message;
        assert!(answer.to_string().starts_with(english), "{answer}");
        assert_is_worded(answer);
    }
}

#[test]
fn praise_for_a_punishment_leaves_the_total_to_the_mistake() {
    let game = record("chess", Some("r5k1/pp3ppp/8/8/3n4/7N/PP3PPP/R4K2 w"), "Ke1 Nc2+");
    let moves = review(&game).summary(Language::ENGLISH).moves;
    assert!(moves[0].reason.as_ref().unwrap().contains("the opponent wins a rook"));
    assert_eq!(
        moves[1].praise_reason.as_deref(),
        Some("This punishes the mistake. Nc2+ forks the king on e1 and the rook on a1.")
    );
}

#[cfg(feature = "cli")]
#[test]
fn the_review_command_has_short_reasons() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.pgn"), "1. f3 e5 2. g4 *").unwrap();
    let run = |options: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_plywood"));
        command.current_dir(&folder).args(["--lang", "en", "review", "game.pgn", "--given", "2"]);
        let output = command.args(options).output().unwrap();
        assert!(output.status.success());
        Vec::from_iter(String::from_utf8(output.stdout).unwrap().split_whitespace()).join(" ")
    };
    assert!(run(&[]).contains("g4 allows mate in one move, Qh4#. The queen gives the mate"));
    for options in [&["--short"][..], &["--short", "--to", "pgn"]] {
        let short = run(options);
        assert!(short.contains("g4 allows mate in one move, Qh4#."), "{short}");
        assert!(short.contains(" was better.") && !short.contains("The queen"), "{short}");
    }
}

#[test]
fn even_trades_and_sacrifices_are_not_called_losses() {
    let moves = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5 Bb3 d6 O-O Na5 Nc3 Nxb3 axb3 c5 d3 Nf6 Bg5 Bb7 Qd2 Rc8 \
        Nh4 Be7 Nf5 O-O Nxe7+ Qxe7 f4 a5";
    let verdicts = review(&record("chess", None, moves)).verdicts;
    let kind = |ply: usize| verdicts[ply].explanation.as_ref().map(|it| it.kind);
    assert!(verdicts[12].explanation.iter().all(|it| !it.message.to_string().contains(" wins ")));
    assert!((0..verdicts.len()).all(|ply| kind(ply) != Some("pin")));
}

#[test]
fn annotating_keeps_the_game_and_doing_it_again_adds_nothing() {
    let mut annotated = record("chess", None, "f3 e5 g4");
    let verdicts = review(&annotated);
    annotate(&mut annotated, &verdicts, Language::ENGLISH).unwrap();
    let once = plywood::exchange::to_json(&annotated);
    assert!(annotated.moves().eq(["f2f3", "e7e5", "g2g4"]) && annotated.branches());
    assert!(
        annotated.notes(annotated.end()).comment.starts_with("Blunder. g4 allows mate in one move")
    );
    assert_eq!(annotated.notes(annotated.end()).evaluation.as_deref(), Some("#-1"));
    annotate(&mut annotated, &verdicts, Language::ENGLISH).unwrap();
    assert_eq!(plywood::exchange::to_json(&annotated), once);

    let mut marked = record("chess", None, "f3 e5 g4");
    let (end, own) = (marked.end(), Mark::from_symbol("!?").unwrap());
    marked.notes_mut(end).mark(own);
    marked.notes_mut(end).evaluation = Some("0.50".to_owned());
    marked.notes_mut(end).comment = "my idea".to_owned();
    for _ in 0..2 {
        annotate(&mut marked, &verdicts, Language::ENGLISH).unwrap();
    }
    let comment = &marked.notes(end).comment;
    assert!(comment.starts_with("my idea\nReview: Blunder. g4"), "{comment}");
    assert_eq!(comment.matches("Review:").count(), 1);
    assert_eq!(marked.notes(end).marks, [own]);
    assert_eq!(marked.notes(end).evaluation.as_deref(), Some("0.50"));
}
