//! What happens at a table without anyone asking: deadlines and the computer's moves.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::upkeep::FORESIGHT;
use super::{HostError, LiveTable, Result};
use crate::players::{Choice, Computer, Forfeit, Program, Urgency, allowance_at};
use crate::rules::Side;
use crate::search::{Level, Limits, Stop};
use crate::table::{Action, Moment, Player, Sender, Submission, Table};

/// How long to leave a failing store alone.
const RETRY: Duration = Duration::from_secs(1);

/// What a table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Duty {
    Think { side: Side, board_version: u64 },
    Expire(Moment),
    Rest,
}

/// How a duty was spent.
enum Spell {
    Busy,
    /// Nothing happened, and nothing is due soon.
    Idle,
}

/// Serves a table until it leaves memory.
pub(super) async fn drive(live: Arc<LiveTable>) {
    let mut changes = live.changes();
    loop {
        let table = live.snapshot();
        let duty = duty_at(&live, &table);
        // A change that leaves the duty as it is, such as a new name, doesn't restart a search.
        let superseded = async {
            while duty_at(&live, &live.snapshot()) == duty {
                changes.next().await;
            }
        };
        let done = tokio::select! {
            () = superseded => continue,
            done = perform(&live, table, duty) => done,
        };
        match done {
            Ok(Spell::Idle) if live.host.release(&live) => return,
            Ok(_) => {}
            // Someone changed the table just as the computer moved.
            Err(HostError::Refused(_)) if duty_at(&live, &live.snapshot()) != duty => {}
            Err(error) => {
                tracing::warn!(%error, "a table could not go on, and will try again");
                sleep(RETRY).await;
            }
        }
    }
}

fn duty_at(live: &LiveTable, table: &Table) -> Duty {
    let Some(side) = table.awaited().filter(|_| table.venue() == live.host.venue) else {
        return Duty::Rest;
    };
    if table.seats()[side].is_program() {
        Duty::Think { side, board_version: table.board_version() }
    } else {
        table.deadline().map_or(Duty::Rest, Duty::Expire)
    }
}

async fn perform(live: &Arc<LiveTable>, table: Arc<Table>, duty: Duty) -> Result<Spell> {
    let host = &live.host;
    let due_in = |moment: Moment| Duration::from(moment.since(host.time.glance()));
    match duty {
        Duty::Think { side, board_version } => {
            if host.store.is_shared() && !live.has_committed_since(board_version) {
                sleep(table.due_at().map_or(Duration::ZERO, due_in)).await;
            }
            Box::pin(think(live, table, side)).await?;
        }
        Duty::Expire(deadline) if due_in(deadline) <= host.idle + Duration::from(FORESIGHT) => {
            drop(table);
            sleep(due_in(deadline)).await;
            let venue = host.venue;
            live.arrange(move |table: &Table, now| Ok(table.expire(venue, now))).await?;
        }
        Duty::Expire(_) | Duty::Rest => {
            drop(table);
            sleep(host.idle).await;
            return Ok(Spell::Idle);
        }
    }
    Ok(Spell::Busy)
}

async fn think(live: &Arc<LiveTable>, table: Arc<Table>, side: Side) -> Result<()> {
    let (pace, version) = (live.host.pace, table.version());
    let (pause, urgency) = if table.seats_a_person() {
        (pace.reply, Urgency::Awaited)
    } else {
        (pace.exhibition, Urgency::Unhurried)
    };
    let (engines, board_version) = (live.host.engines.clone(), table.board_version());
    let (maker, is_full) =
        (table.maker().clone(), table.seats()[side].player == Player::Computer(Level::FULL));
    live.host
        .charge_in_time(&maker, if is_full { Limits::USUAL_TIME } else { Duration::ZERO })
        .await;
    let search =
        live.host.search_for(&maker, urgency, move |stop| match table.seats()[side].player {
            Player::Computer(level) => ask_computer(&table, level, &stop),
            _ => engines.choose(&table, &stop),
        });
    let choice = match tokio::join!(search, sleep(pause)).0 {
        Ok(choice) => choice,
        Err(forfeit) => {
            let end = move |table: &Table, now| {
                Ok(table.end_by_ruling(forfeit.outcome(side), now).filter(|_| {
                    table.board_version() == board_version && table.awaited().is_some()
                }))
            };
            return live.arrange(end).await.map(drop);
        }
    };
    let submission = Submission {
        think_ms: Some(choice.thought.into()),
        ..Submission::new(version, Action::Move { text: choice.id })
    };
    live.act(Sender::Program(side), submission).await.map(drop)
}

/// No handicapped level is limited by time without a clock, so that it plays the same under any load.
fn ask_computer(table: &Table, level: Level, stop: &Stop) -> std::result::Result<Choice, Forfeit> {
    let allowance = allowance_at(table, Limits::default().or_usual_time(level));
    Computer::new(level, table.setup().seed).choose(table.play(), allowance, stop)
}
