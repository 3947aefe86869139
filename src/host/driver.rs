//! What happens at a table without anyone asking: deadlines and the computer's moves.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::{HostError, LiveTable, Result};
use crate::language::Message;
use crate::players::{self, Urgency};
use crate::rules::Side;
use crate::search::Level;
use crate::table::{Action, Moment, Player, Sender, Submission, Table};

/// How long a table that nobody uses stays in memory.
const IDLE: Duration = Duration::from_secs(60);
/// How long to leave a failing store alone.
const RETRY: Duration = Duration::from_secs(1);

/// What a table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Duty {
    Think { side: Side, level: Level, board_version: u64 },
    Expire(Moment),
    Rest,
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
            Ok(()) if duty == Duty::Rest && live.host.release(&live) => return,
            Ok(()) => {}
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
    match table.seats()[side].player {
        Player::Computer(level) => {
            Duty::Think { side, level, board_version: table.board_version() }
        }
        _ => table.deadline().map_or(Duty::Rest, Duty::Expire),
    }
}

async fn perform(live: &Arc<LiveTable>, table: Arc<Table>, duty: Duty) -> Result<()> {
    let host = &live.host;
    match duty {
        Duty::Think { side, level, .. } => think(live, table, side, level).await?,
        Duty::Expire(deadline) => {
            sleep(deadline.since(host.time.now().await?).into()).await;
            let venue = host.venue;
            live.arrange(move |table: &Table, now| Ok(table.expire(venue, now))).await?;
        }
        Duty::Rest => sleep(IDLE).await,
    }
    Ok(())
}

async fn think(live: &Arc<LiveTable>, table: Arc<Table>, side: Side, level: Level) -> Result<()> {
    let (pace, version) = (live.host.pace, table.version());
    let (pause, urgency) = if table.seats_a_person() {
        (pace.reply, Urgency::Awaited)
    } else {
        (pace.exhibition, Urgency::Unhurried)
    };
    let search = live.host.pool.run(urgency, move |stop| {
        let limits = players::limits_at(&table, level);
        players::choose(table.play(), level, limits, table.setup().seed, stop)
    });
    let (choice, ()) = tokio::join!(search, sleep(pause));
    let choice = choice.ok_or(Message::new("game-over"))?;
    let submission = Submission {
        think_ms: Some(choice.thought.into()),
        ..Submission::new(version, Action::Move { text: choice.id })
    };
    live.act(Sender::Program(side), submission).await.map(drop)
}
