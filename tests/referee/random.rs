//! Random actions, versions and times from both seats and a stranger.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use plywood::games::FAMILIES;
use plywood::language::Message;
use plywood::rules::{BySide, Side};
use plywood::table::{Action, Event, Millis, Moment, Submission, Table, wording};

use crate::scene::Who::{self, Ann, Bob, Eve, Nobody};
use crate::scene::{FIRST_COMPUTER, SECOND_COMPUTER, Scene, play};

const TABLES_OF_EACH: u64 = 600;
const STEPS: usize = 120;
/// How much more is tried at a table whose game has ended.
const STEPS_AFTER_THE_END: usize = 25;
const SEATINGS: [[Who; 2]; 6] = [
    [Ann, Bob],
    [Bob, Ann],
    [Ann, Nobody],
    [Ann, Ann],
    [Ann, SECOND_COMPUTER],
    [FIRST_COMPUTER, SECOND_COMPUTER],
];
const CLOCKS: [Option<&str>; 4] = [None, Some("5+3"), Some("0.5+0"), Some("0+2")];

/// Every action but a move. Those that end a game are tried less often.
fn controls(dice: &mut Rng) -> (Vec<Action>, Vec<Action>) {
    let plies = dice.bool().then(|| dice.u32(..4));
    let gentle = vec![
        Action::OfferDraw,
        Action::DeclineDraw,
        Action::Takeback { plies },
        Action::AcceptTakeback,
        Action::DeclineTakeback,
        Action::Redo { plies },
        Action::Pause,
        Action::Resume,
        Action::GiveTime,
        Action::ClaimWin,
        Action::ClaimDraw,
        Action::Rematch,
        Action::DeclineRematch,
    ];
    (gentle, vec![Action::Resign, Action::Abort, Action::AcceptDraw])
}

fn random_submission(scene: &Scene, who: Who, dice: &mut Rng) -> Submission {
    let (gentle, endings) = controls(dice);
    let is_allowed = |action: &Action| {
        scene.table.allows(&who.sender(), &scene.current(action.clone()), scene.context)
    };
    let action = match dice.u8(..30) {
        0 => dice.choice(endings).unwrap(),
        1 => dice.choice([play("z99"), play("pass"), play(""), Action::TakeOver]).unwrap(),
        2..10 => dice.choice(gentle).unwrap(),
        // Blind chance would seldom hit on an action in the moment when it is allowed.
        10..18 => {
            let allowed: Vec<_> = gentle.into_iter().filter(is_allowed).collect();
            dice.choice(allowed).unwrap_or(Action::Rematch)
        }
        _ => play(&dice.choice(scene.table.play().legal()).unwrap_or_default()),
    };
    let current = scene.table.version();
    Submission {
        version: match dice.u8(..12) {
            0 => dice.u64(..current + 3),
            1 => current - 1,
            2 => u64::MAX,
            _ => current,
        },
        action,
        side: dice.choice(Side::BOTH).filter(|_| dice.u8(..8) == 0),
        think_ms: dice.choice([None, None, Some(0), Some(700), Some(1500)]).unwrap().map(Millis),
    }
}

fn let_time_pass(scene: &mut Scene, dice: &mut Rng) {
    match dice.u8(..40) {
        0 => scene.wait(dice.u64(..90)),
        1 => scene.drift(Millis(dice.u64(..90_000))),
        _ => scene.drift(Millis(dice.u64(..600))),
    }
    scene.context.away = BySide::from_fn(|_| dice.bool().then(|| Millis(dice.u64(..200_000))));
}

/// All that can be seen of a table.
fn portrait(table: &Table, now: Moment) -> String {
    let board = (
        table.state(),
        table.play().ahead(),
        table.board_version(),
        (table.seats(), table.stage(), table.code()),
    );
    let time = (table.clock(), table.clocks(now), table.deadline(), table.is_paused());
    let talk = (table.offers(), table.notice(), table.rematch(), table.version());
    format!("{board:?}\n{time:?}\n{talk:?}")
}

fn through_json(event: &Event) -> Event {
    let stored: Event = serde_json::from_str(&serde_json::to_string(event).unwrap()).unwrap();
    assert_eq!(&stored, event);
    stored
}

fn assert_has_words(table: &Table) {
    let mut messages = vec![wording::status(table)];
    messages.extend(table.outcome().map(|outcome| outcome.explanation()));
    messages.extend(table.offers().iter().map(|&offer| wording::offer(table, offer)));
    messages.extend(table.notice().map(|(_, news)| wording::notice(&*table.play().game(), news)));
    for words in messages.iter().map(Message::to_string) {
        assert!(!words.is_empty() && !words.contains('{'), "{words}");
    }
}

/// Throws things at one table, and gives its events.
fn besiege(game: &str, seed: u64) -> Vec<Event> {
    let mut dice = Rng::with_seed(seed);
    let (players, clock) = (dice.choice(SEATINGS).unwrap(), dice.choice(CLOCKS).unwrap());
    let mut scene = Scene::set_up(game, players, clock, None);
    let mut stored = vec![through_json(&scene.events[0])];
    let mut steps_after_the_end = 0;
    for step in 0..STEPS {
        let label = format!("{game} with seed {seed} at step {step}");
        let_time_pass(&mut scene, &mut dice);
        if players[1] == Nobody && dice.u8(..4) == 0 {
            assert!(scene.join(Bob).is_ok() || scene.outcome().is_some(), "{label}");
        }
        let who = dice.choice([scene.on_move(), players[0], players[1], Ann, Bob, Eve]).unwrap();
        let submission = random_submission(&scene, who, &mut dice);
        let before = scene.events.len();
        let verdict = scene.submit(who, &submission);

        let after = scene.events.len();
        if who == Eve {
            assert_eq!((&verdict, after), (&Err("not-seated".into()), before), "{label}");
        }
        match verdict {
            Ok(()) => {
                assert_eq!(scene.submit(who, &submission), Ok(()), "{label}");
                assert_eq!(scene.events.len(), after, "{label}: a repeat took effect");
            }
            // Only time that had run out may have changed the table.
            Err(cause) => {
                assert!(
                    scene.events[before..].iter().all(|event| event.cause.is_none()),
                    "{label}"
                );
                assert_ne!(Message::new(cause.clone()).to_string(), cause, "{label}");
            }
        }

        if stored.len() < after {
            stored.extend(scene.events[stored.len()..].iter().map(through_json));
            let (replayed, now) = (Table::replay(&stored).unwrap(), scene.context.now);
            assert_eq!(portrait(&replayed, now), portrait(&scene.table, now), "{label}");
            assert_has_words(&replayed);
        }
        let table = &scene.table;
        assert!(table.running_clock().is_none() || table.due_at().is_some(), "{label}");
        assert!(table.play().outcome().is_none() || table.outcome().is_some(), "{label}");
        steps_after_the_end += usize::from(table.outcome().is_some());
        if steps_after_the_end > STEPS_AFTER_THE_END {
            break;
        }
    }
    stored
}

#[test]
fn the_replayed_table_is_the_live_one_and_a_stranger_changes_nothing() {
    let mut took_effect = HashSet::new();
    for (family, seeds) in FAMILIES.iter().zip((0..).step_by(TABLES_OF_EACH as usize)) {
        let events =
            (seeds..seeds + TABLES_OF_EACH).flat_map(|seed| besiege(family.menu[0].name, seed));
        took_effect.extend(events.filter_map(|event| Some(discriminant(&event.cause?.1.action))));
    }
    let (gentle, endings) = controls(&mut Rng::with_seed(0));
    for action in gentle.iter().chain(&endings) {
        assert!(took_effect.contains(&discriminant(action)), "{action:?} never took effect");
    }
}
