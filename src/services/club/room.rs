//! What is going on in the club now, and who is here. Who is here is not stored: each open page reports
//! every few seconds, and nodes pass that on.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::Club;
use crate::club::{Directory, GroupId, Mail};
use crate::learn::Rating;
use crate::services::tasks::lock;
use crate::services::{Result, ServiceError};
use crate::store::{DemonstrationState, Notification};
use crate::table::{GameId, GuestId, Stage};

/// How often what changes without a request is looked at: who has gone, what has expired, what has ended.
const TICK: Duration = Duration::from_secs(2);
/// Someone is here for so long after a report, which bridges the change from one page to the next.
const HERE_FOR: Duration = Duration::from_secs(12);

#[derive(Default)]
pub(super) struct Presence {
    last_seen: HashMap<GuestId, Instant>,
    /// Who has reported to this node since the others were last told.
    unannounced: HashSet<GuestId>,
}

/// The whole club at one moment. Each member is shown only a part of it.
pub struct Activity {
    /// Its members and groups.
    pub directory: Arc<Directory>,
    /// Who has a page open.
    pub here: HashSet<GuestId>,
    /// The game that each is playing against another person, or in front of the room.
    pub playing: HashMap<GuestId, GameId>,
    /// Whether each is at their group's meeting, where that is known.
    pub attendance: HashMap<GuestId, bool>,
    /// The ratings of those who are here, by game.
    pub ratings: HashMap<GuestId, BTreeMap<String, Rating>>,
    /// The mail that has not expired.
    pub mail: Vec<Mail>,
    /// How far each group's demonstration board has got.
    pub demonstrations: HashMap<GroupId, DemonstrationState>,
}

impl Club {
    /// How often an open page must report.
    pub const REPORT_INTERVAL: Duration = Duration::from_secs(4);

    /// Changes whenever the [`activity`](Self::activity) may have.
    pub fn changes(&self) -> watch::Receiver<u64> {
        self.changes.subscribe()
    }

    pub(super) fn notify_change(&self) {
        self.changes.send_modify(|count| *count += 1);
    }

    /// What is going on, as of the last change. However many sockets ask, it is read once.
    pub async fn activity(&self) -> Result<Arc<Activity>> {
        let wanted = *self.changes.borrow();
        let mut cached = self.activity.lock().await;
        if let Some((_, activity)) = cached.as_ref().filter(|(count, _)| *count >= wanted) {
            return Ok(activity.clone());
        }
        let count = *self.changes.borrow();
        let activity = Arc::new(self.read_activity().await?);
        *cached = Some((count, activity.clone()));
        Ok(activity)
    }

    /// What is going on, without waiting to be told of another node's changes.
    pub async fn read_activity(&self) -> Result<Activity> {
        let store = &self.store;
        let (playing, attendance, mail, demonstrations) = tokio::try_join!(
            store.members_games_on(),
            store.attendance(),
            store.mail(),
            store.demonstration_states()
        )?;
        let here = {
            let mut presence = lock(&self.presence);
            presence.last_seen.retain(|_, seen| seen.elapsed() < HERE_FOR);
            HashSet::from_iter(presence.last_seen.keys().cloned())
        };
        let ratings = self
            .with_ledger(|ledger| here.iter().map(|id| (id.clone(), ledger.ratings(id))).collect());
        Ok(Activity {
            directory: self.current().await?,
            ratings: ratings.await?,
            here,
            playing: HashMap::from_iter(playing),
            attendance,
            mail,
            demonstrations,
        })
    }

    /// Notes that a member has a page open on this node.
    pub fn report_presence(&self, member: &GuestId) {
        lock(&self.presence).unannounced.insert(member.clone());
        self.mark_as_here(member.clone());
    }

    fn mark_as_here(&self, member: GuestId) {
        if lock(&self.presence).last_seen.insert(member, Instant::now()).is_none() {
            self.notify_change();
        }
    }

    /// Notes that a member has signed out of a device. Any other of theirs soon reports again.
    pub async fn leave(&self, member: &GuestId) -> Result<()> {
        let left = Notification::MemberLeft(member.clone());
        self.receive(&left);
        Ok(self.store.notify(vec![left]).await?)
    }

    /// Acts on what another process has done.
    pub(in crate::services) fn receive(&self, notification: &Notification) {
        match notification {
            Notification::ClubChanged | Notification::Resync => self.notify_change(),
            Notification::MemberHere(member) => self.mark_as_here(member.clone()),
            Notification::MemberLeft(member) => {
                let mut presence = lock(&self.presence);
                presence.last_seen.remove(member);
                presence.unannounced.remove(member);
                self.notify_change();
            }
            _ => {}
        }
    }

    /// Counts finished games as they come, and keeps the sockets and the other nodes up to date.
    pub(in crate::services) async fn run(self: Arc<Self>) {
        let (mut endings, mut ticks) =
            (self.tables.lobby_changes(Stage::Over), tokio::time::interval(TICK));
        ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut was_failing = false;
        loop {
            let done = tokio::select! {
                _ = ticks.tick() => self.tick().await,
                Ok(()) = endings.changed() => self.count_finished_games().await,
            };
            if done.as_ref().is_err_and(ServiceError::is_closed) {
                return;
            }
            if let (Err(error), false) = (&done, std::mem::replace(&mut was_failing, done.is_err()))
            {
                tracing::warn!(%error, "the club's games can't be counted just now");
            }
        }
    }

    async fn tick(&self) -> Result<()> {
        if self.store.club_revision().await?.is_none() {
            // Bots have ratings without a club.
            return self.count_finished_games().await;
        }
        self.notify_change();
        let here = std::mem::take(&mut lock(&self.presence).unannounced);
        self.store.notify(here.into_iter().map(Notification::MemberHere).collect()).await?;
        self.count_finished_games().await?;
        // So that no request waits for years of results after a start or a correction.
        self.with_ledger(|_| ()).await
    }
}
