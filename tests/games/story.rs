//! What a review says of a game as a whole, of good moves and of the clocks.

use plywood::exchange::Reader;
use plywood::games;
use plywood::language::Language;
use plywood::review::{Finding, Hint, PraiseKind, Review, Subject, TABLE_BYTES};
use plywood::search::{Evaluation, Line, Score, Stop};

use crate::coach::{assert_explains, record};

const MOVES: &str = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6";

/// The review of a game in which White's chances after each ply are these.
fn review_with(chances: &[f64]) -> Review {
    let moves: Vec<_> = MOVES.split(' ').take(chances.len()).collect();
    let subject = Subject::of(&record("chess", None, &moves.join(" "))).unwrap();
    let finding = |(ply, id): (usize, &String)| {
        let line = Line { moves: vec![id.clone()], evaluation: Evaluation::new(Score(0), false) };
        let own = |chance: f64| if ply % 2 == 0 { chance } else { 100.0 - chance };
        Some(Finding {
            best: line.clone(),
            played: line,
            best_chance: own(ply.checked_sub(1).map_or(50.0, |last| chances[last])),
            chance: own(chances[ply]),
            second_chance: None,
            alternative: None,
            table_value: None,
        })
    };
    Review::new(&subject, &subject.moves.iter().enumerate().map(finding).collect::<Vec<_>>())
        .unwrap()
}

#[test]
fn the_turning_point_is_the_mistake_that_was_never_made_good() {
    for (chances, ply) in [
        (&[5.0, 5.0, 5.0][..], Some(0)),
        // The larger mistake was forgiven.
        (&[5.0, 30.0, 3.0, 3.0], Some(2)),
        (&[5.0, 90.0, 60.0, 60.0, 10.0, 10.0], Some(4)),
        // The game was lost before the last mistake.
        (&[18.0, 18.0, 0.0, 0.0], Some(0)),
        (&[46.0, 46.0, 38.0, 38.0, 32.0, 32.0, 25.0, 25.0, 19.0], Some(6)),
        // The second mistake only made a lost game worse.
        (&[29.0, 30.0, 8.0, 8.0], Some(0)),
        (&[5.0, 50.0, 50.0], None),
    ] {
        assert_eq!(review_with(chances).turning_point, ply, "{chances:?}");
    }
}

#[test]
fn the_story_follows_the_lead_and_the_moments_are_the_worst_mistakes() {
    let story = |chances| review_with(chances).summary(Language::ENGLISH).story.join(" ");
    assert_eq!(story(&[50.0, 90.0, 50.0, 50.0]), "Neither side kept a clear lead.");
    assert_eq!(
        story(&[50.0, 90.0, 90.0, 90.0, 50.0]),
        "White was the first to take the lead, after 1… a6. White had a winning position, and let it slip."
    );
    let swings = [44.0, 70.0, 70.0, 95.0, 40.0, 52.0, 10.0, 10.0];
    assert_eq!(
        story(&swings),
        "White was the first to take the lead, after 1… a6. Later the lead changed hands. \
         After 4. d3, Black was on top for good."
    );
    assert_eq!(review_with(&swings).moments(|_| true), [1, 4, 6]);
    for language in Language::all() {
        assert!(!review_with(&swings).summary(language).story.concat().contains('{'));
    }
}

#[test]
fn the_story_says_when_the_side_that_stood_better_lost() {
    let pgn = "[Result \"1-0\"]\n\n1. a3 a6 2. b3 1-0";
    let flagged = Reader::open(pgn.as_bytes(), None, &|_| None).unwrap().next().unwrap().unwrap();
    for (last, is_said) in [(10.0, true), (90.0, false)] {
        let mut review = review_with(&[50.0, last, last]);
        review.note_record(&flagged);
        let end = review.story.last().unwrap().to_string();
        assert_eq!(end == "Even so, White won the game, though not on the board.", is_said);
    }
}

#[test]
fn time_trouble_is_mentioned_only_for_a_mistake_with_little_time() {
    let pgn = "1. a3 {[%clk 0:05:00]} a6 {[%clk 0:00:40]} 2. b3 {[%clk 0:00:12]} b6 {[%clk 0:00:20]} 3. c3 {[%clk 0:00:09]} *";
    let timed = Reader::open(pgn.as_bytes(), None, &|_| None).unwrap().next().unwrap().unwrap();
    let mut review = review_with(&[30.0, 30.0, 10.0, 50.0, 50.0]);
    review.note_record(&timed);
    let left: Vec<_> = review.verdicts.iter().map(|verdict| verdict.millis_left).collect();
    assert_eq!(left, [None, None, Some(12_000), None, None]);
}

fn praise_of_last(position: Option<&str>, moves: &str) -> Option<PraiseKind> {
    let subject = Subject::of(&record("chess", position, moves)).unwrap();
    let mut findings = vec![None; subject.moves.len() - 1];
    findings.push(subject.examine(findings.len(), &Stop::default()).unwrap());
    Review::new(&subject, &findings).unwrap().verdicts.pop()?.praise.map(|praise| praise.kind)
}

#[test]
fn a_tactic_is_praised_and_a_recapture_is_not() {
    let fork = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w";
    assert_eq!(praise_of_last(Some(fork), "Nc7+"), Some(PraiseKind::Tactic));
    assert_eq!(praise_of_last(None, "e4 e5 Nf3 Nc6 Bb5 Nf6 Bxc6 dxc6"), None);
    assert_eq!(praise_of_last(None, "d4 d5 Nf3 Bg4 e3 Bxf3 Qxf3"), None);
    assert_eq!(praise_of_last(None, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"), None);
}

#[test]
fn a_hint_in_check_is_about_the_check_and_a_free_queen_outweighs_a_pawn() {
    let subject =
        Subject::of(&record("chess", Some("4k3/8/8/8/8/8/PP3PPP/r3K2R w K"), "")).unwrap();
    let mut searcher = games::find("chess").unwrap().searcher(TABLE_BYTES);
    let hint = Hint::search_with(&mut *searcher, &*subject.before(0).unwrap(), &Stop::default());
    assert_eq!(hint.unwrap().motif, Some("defensiveMove"));
    let free_queen = record("chess", Some("4k3/pp3ppp/8/3q4/4P3/8/PP3PPP/3QK3 w"), "a3");
    assert_explains(free_queen, "misses_capture", "a3 misses");
}

#[test]
fn only_the_last_step_of_a_hint_names_the_move() {
    for (game, position, moves, piece) in [
        ("chess", Some("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w"), "", "white knight on d5"),
        ("gomoku", None, "h8 a1 i8 g8 j8 a3 k8", "column l"),
        ("othello", None, "f5 d6", "column"),
    ] {
        let subject = Subject::of(&record(game, position, moves)).unwrap();
        let play = subject.before(subject.moves.len()).unwrap();
        let mut searcher = games::find(game).unwrap().searcher(TABLE_BYTES);
        let hint = Hint::search_with(&mut *searcher, &*play, &Stop::default()).unwrap();
        assert!(hint.steps[1].message.to_string().contains(piece), "{}", hint.steps[1].message);
        for language in Language::all() {
            let said = hint.steps.clone().map(|step| language.say(&step.message));
            let names_move = said.clone().map(|words| words.contains(&hint.best.notation));
            assert_eq!(names_move, [false, false, true], "{said:?}");
            assert!(!said.concat().contains('{'), "{said:?}");
        }
    }
}
