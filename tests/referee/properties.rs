//! What holds at every table, whoever sends whatever.

use std::cell::RefCell;
use std::collections::HashSet;
use std::mem::discriminant;

use plywood::language::Message;
use plywood::rules::Termination;
use plywood::table::{Event, Fact, Moment, OfferKind, Permission, Policy, Sender, Table, wording};

use crate::random::{Attempt, controls, for_all_sessions};
use crate::scene::Who::Eve;

/// All that can be observed of a table.
fn describe(table: &Table, now: Moment) -> String {
    let board = (table.state(), table.play().ahead(), table.board_version());
    let seating = (table.seats(), table.stage(), table.code());
    let time = (table.clock(), table.clocks(now), table.deadline(), table.is_paused());
    let offers = (table.offers(), table.notice(), table.rematch(), table.version());
    format!("{board:?}\n{seating:?}\n{time:?}\n{offers:?}")
}

/// Whether an event is nothing but the game's end at a deadline.
fn is_timeout(event: &Event) -> bool {
    let is_part_of_it = |fact: &Fact| match fact {
        Fact::Ended(end) => end.reason.is_flag_fall() || end.reason == Termination::NoShow,
        other => matches!(other, Fact::Spent(_)),
    };
    event.cause.is_none() && event.is_ending() && event.facts.iter().all(is_part_of_it)
}

#[test]
fn a_refusal_changes_nothing_and_a_stranger_is_always_refused() {
    for_all_sessions(|session| {
        session.run(|scene, Attempt { who, verdict, before, .. }| {
            let (events, now) = (&scene.events[before.version() as usize..], scene.context.now);
            if *who == Eve {
                assert_eq!((verdict, events), (&Err("not-seated".into()), &[][..]));
            }
            let Err(cause) = verdict else { return };
            assert_ne!(Message::new(cause.clone()).to_string(), *cause, "the refusal has no text");
            match events {
                [] => assert_eq!(describe(&scene.table, now), describe(before, now)),
                // A deadline that had already passed is noticed before the submission is refused.
                [event] => assert!(is_timeout(event), "{event:?}"),
                _ => panic!("{events:?}"),
            }
        });
    });
}

#[test]
fn replaying_the_stored_events_gives_the_same_table() {
    for_all_sessions(|session| {
        let mut stored: Vec<Event> = Vec::new();
        session.run(|scene, _| {
            if stored.len() == scene.events.len() {
                return;
            }
            let json = serde_json::to_string(&scene.events[stored.len()..]).unwrap();
            stored.extend(serde_json::from_str::<Vec<Event>>(&json).unwrap());
            assert_eq!(stored, scene.events);
            let (replayed, now) = (Table::replay(&stored).unwrap(), scene.context.now);
            assert_eq!(describe(&replayed, now), describe(&scene.table, now));
        });
    });
}

#[test]
fn a_repeat_has_no_effect_at_once_or_later() {
    for_all_sessions(|session| {
        let scene = session.run(|scene, Attempt { who, submission, verdict, .. }| {
            if verdict.is_ok() {
                assert_eq!(scene.table.decide(&who.sender(), submission, scene.context), Ok(None));
            }
        });
        for (sender, submission) in scene.events.iter().filter_map(|event| event.cause.as_ref()) {
            let effect = scene.table.decide(sender, submission, scene.context).ok().flatten();
            assert_eq!(effect, None, "{submission:?}");
        }
    });
}

#[test]
fn the_policy_is_never_violated() {
    for_all_sessions(|session| {
        session.for_each_event(|before, event, after| {
            assert_eq!(after.policy(), before.policy());
            let sender = event.cause.as_ref().map(|(sender, _)| sender);
            for fact in &event.facts {
                assert!(policy_allows(before, sender, fact), "{event:?}");
            }
        });
    });
}

fn policy_allows(table: &Table, sender: Option<&Sender>, fact: &Fact) -> bool {
    let Policy { takebacks, rematch, pausing, claims, .. } = table.policy();
    let is_permitted = |permission, kind| match permission {
        Permission::Never => false,
        Permission::ByAgreement => table.offers().iter().any(|offer| {
            offer.kind == kind && sender.is_some_and(|sender| table.is_held_by(!offer.by, sender))
        }),
        Permission::Always => true,
    };
    match fact {
        Fact::Shifted(1..) => takebacks == Permission::Always,
        Fact::Shifted(_) => is_permitted(takebacks, OfferKind::Takeback),
        Fact::RematchBegun => is_permitted(rematch, OfferKind::Rematch),
        Fact::Offered(OfferKind::Takeback, _) => takebacks == Permission::ByAgreement,
        Fact::Offered(OfferKind::Rematch, _) => rematch == Permission::ByAgreement,
        Fact::Paused | Fact::Resumed | Fact::VenueChanged(_) => pausing,
        Fact::Ended(outcome) if outcome.reason == Termination::Abandoned => claims,
        _ => true,
    }
}

#[test]
fn every_state_is_consistent_and_can_be_put_into_words() {
    for_all_sessions(|session| {
        session.for_each_event(|_, _, table| {
            assert!(table.running_clock().is_none() || table.due_at().is_some());
            assert!(table.play().outcome().is_none() || table.outcome().is_some());

            let mut messages = vec![wording::status(table)];
            messages.extend(table.outcome().map(|outcome| outcome.explanation()));
            messages.extend(table.offers().iter().map(|&offer| wording::offer(table, offer)));
            messages.extend(table.notice().map(|(_, notice)| wording::notice(table, notice)));
            for text in messages.iter().map(Message::to_string) {
                assert!(!text.is_empty() && !text.contains('{'), "{text}");
            }
        });
    });
}

/// Without this, the properties could hold only because the sessions never get far.
#[test]
fn the_sessions_exercise_every_action() {
    let (actions, facts) = (RefCell::new(HashSet::new()), RefCell::new(HashSet::new()));
    for_all_sessions(|session| {
        for event in session.run(|_, _| {}).events {
            facts.borrow_mut().extend(event.facts.iter().map(discriminant));
            actions.borrow_mut().extend(event.cause.map(|(_, sent)| discriminant(&sent.action)));
        }
    });
    let (common, endings) = controls(&mut fastrand::Rng::with_seed(0));
    for action in common.iter().chain(&endings) {
        assert!(actions.borrow().contains(&discriminant(action)), "{action:?} never took effect");
    }
    assert!(facts.borrow().contains(&discriminant(&Fact::SidesSwapped)));
}
