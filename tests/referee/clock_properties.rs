//! What holds for the clocks of every table, whoever sends whatever.

use plywood::rules::{BySide, Side};
use plywood::table::{Event, Fact, Millis, Table};

use crate::random::for_all_sessions;

/// No move is refunded more lag than this, under any time control.
const MAX_LAG_REFUND: Millis = Millis::seconds(7);

/// Each side's time at the start of the current turn, with the gifts since, in a timed game.
fn time_at_turn_start(table: &Table) -> Option<BySide<Millis>> {
    Some(table.clock()?.at(table.play().plies()))
}

fn gift_to(side: Side, event: &Event) -> Millis {
    let gift = |fact: &Fact| match *fact {
        Fact::TimeGiven(to, amount) if to == side => amount.0,
        _ => 0,
    };
    Millis(event.facts.iter().map(gift).sum())
}

fn is_move(event: &Event) -> bool {
    event.facts.iter().any(|fact| matches!(fact, Fact::Moved(..)))
}

fn is_swap(event: &Event) -> bool {
    event.facts.contains(&Fact::SidesSwapped)
}

#[test]
fn time_is_created_only_by_increments_and_gifts() {
    for_all_sessions(|session| {
        session.for_each_event(|before, event, after| {
            let Some((old, new)) = time_at_turn_start(before).zip(time_at_turn_start(after)) else {
                return;
            };
            if event.is_shift() || is_swap(event) {
                return;
            }
            let increment = before.clock().unwrap().control().increment;
            let shown = before.clocks(event.at).unwrap();
            for side in Side::BOTH {
                if is_move(event) && side == before.play().turn() {
                    assert!(new[side] <= old[side] + increment, "{event:?}");
                    // A program is charged what it reports, but a person's report has a limit.
                    let limit = shown[side] + MAX_LAG_REFUND + increment;
                    assert!(before.seats()[side].is_program() || new[side] <= limit, "{event:?}");
                } else {
                    assert_eq!(new[side], old[side] + gift_to(side, event), "{event:?}");
                    // An offer, a pause or an ending doesn't give back the turn so far.
                    let limit = shown[side] + gift_to(side, event);
                    let is_within = after.clocks(event.at).unwrap()[side] <= limit;
                    assert!(before.seats()[side].is_program() || is_within, "{event:?}");
                }
            }
        });
    });
}

#[test]
fn a_moves_recorded_time_never_changes() {
    for_all_sessions(|session| {
        // The mover's clock as it was when each move was made, including those taken back.
        let mut recorded: Vec<Option<Millis>> = Vec::new();
        let mut last = None;
        session.for_each_event(|before, event, after| {
            let play = after.play();
            if is_move(event) {
                let clocks = after.clocks(event.at);
                recorded.truncate(before.play().plies());
                let plies = recorded.len()..play.plies();
                recorded.extend(plies.map(|ply| Some(clocks?[play.turn_at(ply)])));
            }
            let now: Vec<_> = (0..play.plies()).map(|ply| after.clock_after_move(ply)).collect();
            assert_eq!(now, recorded[..play.plies()], "{event:?}");
            last = Some(after.clone());
        });
        let Some(table) = last else { return };
        let record = table.record(0).unwrap();
        let exported = record.main_line().map(|node| record.notes(node).clock_ms.map(Millis));
        assert_eq!(exported.collect::<Vec<_>>(), recorded[..table.play().plies()]);
    });
}

#[test]
fn a_takeback_or_a_redo_restores_both_clocks_and_keeps_the_gifts() {
    for_all_sessions(|session| {
        // The clocks when each number of plies was reached, plus the gifts since.
        let mut expected: Vec<BySide<Millis>> = Vec::new();
        session.for_each_event(|before, event, after| {
            let Some(clocks) = after.clocks(event.at) else { return };
            let plies = after.play().plies();
            if expected.is_empty() {
                expected.extend(time_at_turn_start(before));
            }
            if is_move(event) || is_swap(event) {
                expected.truncate(if is_swap(event) { plies } else { before.play().plies() + 1 });
                expected.resize(plies + 1, clocks);
            } else if event.is_shift() {
                assert_eq!(clocks, expected[plies], "{event:?}");
            }
            for side in Side::BOTH {
                expected.iter_mut().for_each(|clocks| clocks[side] += gift_to(side, event));
            }
        });
    });
}

#[test]
fn swapping_sides_keeps_each_persons_clock() {
    for_all_sessions(|session| {
        session.for_each_event(|before, event, after| {
            for side in Side::BOTH.into_iter().filter(|_| is_swap(event)) {
                assert_eq!(after.seats()[!side], before.seats()[side]);
                // A program's turn so far is never charged, since it may have waited for a core.
                let kept = match before.seats()[side].is_program() {
                    true => time_at_turn_start(before),
                    false => before.clocks(event.at),
                };
                let shown = after.clocks(event.at).map(|clocks| clocks[!side]);
                assert_eq!(shown, kept.map(|clocks| clocks[side]));
            }
        });
    });
}
