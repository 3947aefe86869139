//! What happens at a table without anyone asking: deadlines and the computer's moves.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::LiveTable;
use super::background::LOOKAHEAD;
use crate::players::move_limits_at;
use crate::rules::Side;
use crate::search::Limits;
use crate::services::engines::Priority;
use crate::services::{Result, ServiceError};
use crate::table::{Action, Context, Fact, Moment, Player, Sender, Submission, Table};

/// What a move of a handicapped level takes from its guest's quota.
const LEAST_COST: Duration = Duration::from_millis(50);
/// A person's hardest move takes so many times the pause before a reply, on top of it. That is short of
/// [`Table::PROGRAM_GRACE`].
const HARDEST_MOVE_PAUSES: u32 = 9;
/// The wait takes no more than this part of the clock.
const CLOCK_DIVISOR: u32 = 50;
/// How long to wait after the store has failed.
const RETRY: Duration = Duration::from_secs(1);

/// What a table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Think { side: Side, board_version: u64 },
    Expire(Moment),
    Wait,
}

/// Whether anything happened while a task ran.
enum Activity {
    Busy,
    /// Nothing happened, and nothing is due soon.
    Idle,
}

/// Acts for a table until it leaves memory.
pub(super) async fn drive(live: Arc<LiveTable>) {
    let mut changes = live.changes();
    loop {
        let table = live.snapshot();
        let task = task_at(&live, &table);
        // A change that leaves the task as it is, such as a new name, doesn't restart a search.
        let superseded = async {
            while task_at(&live, &live.snapshot()) == task {
                changes.next().await;
            }
        };
        let done = tokio::select! {
            () = superseded => continue,
            done = perform(&live, table, task) => done,
        };
        match done {
            Ok(Activity::Idle) if live.tables.release(&live) => return,
            Ok(_) => {}
            // Someone changed the table just as the computer moved.
            Err(ServiceError::Refused(_)) if task_at(&live, &live.snapshot()) != task => {}
            Err(error) => {
                tracing::warn!(%error, "a table could not go on, and will try again");
                sleep(RETRY).await;
            }
        }
    }
}

fn task_at(live: &LiveTable, table: &Table) -> Task {
    match table.awaited() {
        _ if table.venue() != live.tables.venue => Task::Wait,
        Some(side) if table.seats()[side].is_program() => {
            Task::Think { side, board_version: table.board_version() }
        }
        _ => table.deadline().map_or(Task::Wait, Task::Expire),
    }
}

async fn perform(live: &Arc<LiveTable>, table: Arc<Table>, task: Task) -> Result<Activity> {
    let tables = &live.tables;
    let due_in = |moment: Moment| Duration::from(moment.since(tables.time.peek()));
    match task {
        Task::Think { side, board_version } => {
            if tables.store.is_shared() && !live.has_committed_since(board_version) {
                sleep(table.due_at().map_or(Duration::ZERO, due_in)).await;
            }
            Box::pin(think(live, table, side)).await?;
        }
        Task::Expire(deadline) if due_in(deadline) <= tables.idle + Duration::from(LOOKAHEAD) => {
            drop(table);
            sleep(due_in(deadline)).await;
            let venue = tables.venue;
            live.update(move |table: &Table, now| Ok(table.expire(venue, now))).await?;
        }
        Task::Expire(_) | Task::Wait => {
            drop(table);
            sleep(tables.idle).await;
            return Ok(Activity::Idle);
        }
    }
    Ok(Activity::Busy)
}

async fn think(live: &Arc<LiveTable>, table: Arc<Table>, side: Side) -> Result<()> {
    let (tables, version, board_version) = (&live.tables, table.version(), table.board_version());
    let (pause, priority) = if table.seats_a_person() {
        (tables.pace.reply, Priority::Move)
    } else {
        (tables.pace.exhibition, Priority::Background)
    };
    let mut stood_in = None;
    let search = async {
        if let Player::Hosted(name) = &table.seats()[side].player {
            let (choice, fault) = tables.engines.hosted_move_or_own(&table, name, priority).await;
            stood_in = fault;
            return choice;
        }
        let Some(strength) = table.seats()[side].player.strength() else {
            let (outside, position) = (tables.outside_engines.clone(), table.clone());
            return tables
                .engines
                .run(table.maker(), priority, move |stop| outside.choose(&position, stop))
                .await;
        };
        let cost = if strength.is_full() { Limits::USUAL_TIME } else { LEAST_COST };
        tables.engines.charge_when_possible(table.maker(), cost).await;
        // Without a clock only the full level is limited by time, so the others play the same under any load.
        let move_limits = move_limits_at(&table, Limits::default().or_usual_time(strength.level()));
        tables.engines.computer_move(&table, priority, strength, move_limits).await
    };
    let choice = match tokio::join!(search, sleep(pause)).0 {
        Ok(choice) => choice,
        Err(forfeit) => {
            let end = move |table: &Table, now| {
                Ok(table.force_end(forfeit.outcome(side), now).filter(|_| {
                    table.board_version() == board_version && table.awaited().is_some()
                }))
            };
            return live.update(end).await.map(drop);
        }
    };
    let clock = move_limits_at(&table, Limits::default()).limits.clock;
    let wait = hesitation(choice.difficulty, clock.map(|it| it.remaining), tables.pace.reply);
    if !wait.is_zero() {
        sleep(wait).await;
    }
    let submission = Submission {
        think_ms: Some((choice.thought + wait).into()),
        ..Submission::new(version, Action::Move { text: choice.id })
    };
    let Some(fault) = stood_in else {
        return live.act(Sender::Program(side), submission).await.map(drop);
    };
    let venue = tables.venue;
    let play_and_tell = move |table: &Table, now| {
        let context = Context { now, venue, ..Context::default() };
        let mut event = table.decide(&Sender::Program(side), &submission, context)?;
        event.iter_mut().for_each(|event| event.facts.push(Fact::StoodIn(side, fault)));
        Ok(event)
    };
    live.update(play_and_tell).await.map(drop)
}

/// How much longer the computer takes over a move that a person would find hard. Its clock is charged for that.
fn hesitation(difficulty: u8, time_left: Option<Duration>, pause: Duration) -> Duration {
    let longest = time_left.map_or(Duration::MAX, |time_left| time_left / CLOCK_DIVISOR);
    longest.min(pause * HARDEST_MOVE_PAUSES) * difficulty.into() / 100
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Elo, Level, Persona, Strength};

    #[test]
    fn a_hard_move_takes_longer_but_only_a_small_part_of_the_clock() {
        for (difficulty, seconds_left, millis) in [
            (0, None, 0),
            (50, None, 1350),
            (100, None, 2700),
            (100, Some(600), 2700),
            (100, Some(10), 200),
            (100, Some(0), 0),
        ] {
            let time_left = seconds_left.map(Duration::from_secs);
            let wait = hesitation(difficulty, time_left, Duration::from_millis(300));
            assert_eq!(wait.as_millis(), millis, "{difficulty}, {seconds_left:?}");
        }
    }

    #[test]
    fn the_highest_rating_is_not_limited_by_time_as_the_full_level_is() {
        assert_ne!(Strength::from(Persona::from(Elo::MAX)).level(), Level::FULL);
    }
}
