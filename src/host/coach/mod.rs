//! The engine as a teacher: reviews, drills, hints and saved analysis.

mod drills;
mod levels;
mod queue;
mod reviews;
mod variations;

use std::time::Duration;

use sha2::{Digest, Sha256};

pub use self::drills::Answer;
pub(super) use self::queue::Queues;
pub use self::variations::Analysis;
use super::{Host, Result};
use crate::contract::{MoveOption, Playthrough};
use crate::games;
use crate::players::Urgency;
use crate::review::Finding;
use crate::rules::Side;
use crate::table::{GameId, GuestId, RefusalKind, Stage, Summary, Table};

/// About how long it takes to judge one move.
const ONE_MOVE: Duration = Duration::from_millis(200);
/// How many of a guest's latest unfinished games a position is compared with.
const MOST_WATCHED: u32 = 100;

/// Tells positions apart by what can be seen and done in them, and not by how they were reached.
fn position_key(play: &dyn Playthrough) -> String {
    let pieces =
        play.board_at(play.plies()).into_iter().map(|piece| piece.map_or("", |piece| piece.id));
    let seen = (play.game().name(), play.turn(), pieces.collect::<Vec<_>>(), play.legal());
    hex::encode(&Sha256::digest(serde_json::to_vec(&seen).expect("it holds only lists"))[..12])
}

fn is_on_between_people(summary: &Summary) -> bool {
    summary.stage != Stage::Over && !Side::BOTH.iter().any(|&side| summary.seats[side].is_program())
}

impl Host {
    /// Refuses if this is a table at which two people are still playing.
    ///
    /// # Errors
    /// If it is, or the store fails.
    pub async fn allow_help_in(&self, id: &GameId) -> Result<()> {
        let is_on = self.store.summary(id).await?.as_ref().is_some_and(is_on_between_people);
        Ok(RefusalKind::Forbidden.unless(!is_on, "no-help-while-on")?)
    }

    /// Refuses if a guest has this position before them in a game against a person.
    ///
    /// # Errors
    /// If they have, or the store fails.
    pub async fn allow_help_with(&self, guest: &GuestId, play: &dyn Playthrough) -> Result<()> {
        let (name, tables) =
            (play.game().name(), self.store.tables_of(guest, 0, MOST_WATCHED).await?);
        let is_contest = |table: &&Summary| {
            let has_opponent = table.seats.first.guest() != table.seats.second.guest();
            is_on_between_people(table) && has_opponent && table.plies > 0 && table.game == name
        };
        for table in tables.iter().filter(is_contest) {
            let live = games::find(&name)?.begin(Some(&table.position), 0)?;
            RefusalKind::Forbidden
                .unless(position_key(&*live) != position_key(play), "no-help-while-on")?;
        }
        Ok(())
    }

    /// A good move for a guest whose turn it is against a program.
    ///
    /// # Errors
    /// If it is not, or the store fails.
    pub async fn hint(&self, guest: &GuestId, table: &Table) -> Result<MoveOption> {
        let (play, seats) = (table.play().duplicate(), table.seats());
        let may_ask = seats[play.turn()].guest() == Some(guest) && seats[!play.turn()].is_program();
        RefusalKind::Forbidden.unless(may_ask && table.outcome().is_none(), "no-hint")?;
        self.allow_help_with(guest, &*play).await?;
        self.charge(guest, ONE_MOVE)?;
        let search = self.search_for(guest, Urgency::Unhurried, move |stop| {
            let best = Finding::hint(&*play, &stop)?.moves.swap_remove(0);
            play.options().into_iter().find(|option| option.id == best)
        });
        Ok(search.await.ok_or(RefusalKind::Forbidden.because("no-hint"))?)
    }
}
