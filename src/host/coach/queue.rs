//! Works through each guest's queue of reviews.
//!
//! A guest has one task, which takes the pool for a moment at a time. The pool serves whoever has
//! waited longest, so guests take turns however long their queues are.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::host::{Host, HostError, Result};
use crate::language::Message;
use crate::players::Urgency;
use crate::review::Subject;
use crate::store::Findings;
use crate::table::{GuestId, TableId};

/// A turn ends with the first move that is finished after this long.
const TURN: Duration = Duration::from_millis(200);
/// How long to leave a failing store alone.
const RETRY: Duration = Duration::from_secs(5);

#[derive(Default)]
struct Task {
    /// Whether the queue may have grown since the task last looked.
    is_stirred: bool,
    /// The game in hand, and how many of its plies are done.
    progress: Option<(TableId, usize)>,
}

#[derive(Default)]
pub(in crate::host) struct Queues(Mutex<HashMap<GuestId, Task>>);

impl Queues {
    fn tasks(&self) -> MutexGuard<'_, HashMap<GuestId, Task>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends a guest's task, unless it has to look again.
    fn retire(&self, guest: &GuestId) -> bool {
        let mut tasks = self.tasks();
        let is_stirred = tasks.get_mut(guest).is_some_and(|task| std::mem::take(&mut task.is_stirred));
        !is_stirred && tasks.remove(guest).is_some()
    }
}

impl Host {
    /// How many plies of a game in a guest's queue have been examined.
    pub fn review_progress(&self, guest: &GuestId, id: &TableId) -> usize {
        let progress = self.reviews.tasks().get(guest).and_then(|task| task.progress.clone());
        progress.filter(|(in_hand, _)| in_hand == id).map_or(0, |(_, plies)| plies)
    }

    /// Sees to it that a guest's queue is worked through.
    pub(in crate::host) fn stir_reviews(self: &Arc<Self>, guest: &GuestId) {
        self.reviews.tasks().entry(guest.clone()).and_modify(|task| task.is_stirred = true).or_insert_with(|| {
            tokio::spawn(self.clone().work_through(guest.clone()));
            Task::default()
        });
    }

    async fn work_through(self: Arc<Self>, guest: GuestId) {
        loop {
            match self.review_next(&guest).await {
                Ok(false) if self.reviews.retire(&guest) => return,
                Ok(_) => {}
                Err(error) => {
                    tracing::warn!(%error, "a review could not go on, and will try again");
                    tokio::time::sleep(RETRY).await;
                }
            }
        }
    }

    /// Says whether there was one.
    async fn review_next(&self, guest: &GuestId) -> Result<bool> {
        let queued = self.store.queued_reviews(guest).await?;
        let Some(id) = queued.first() else { return Ok(false) };
        match self.review_for(guest, id).await {
            Err(HostError::Refused(_)) => self.store.drop_study(guest, id).await?,
            reviewed => reviewed?,
        }
        Ok(true)
    }

    async fn review_for(&self, guest: &GuestId, id: &TableId) -> Result<()> {
        let (record, subject) = self.subject(id).await?;
        let findings = match self.findings(id, &subject).await? {
            Some(findings) => findings,
            None => self.examine(guest, id, subject).await?,
        };
        self.teach(guest, id, &record, findings).await
    }

    async fn examine(&self, guest: &GuestId, id: &TableId, subject: Subject) -> Result<Findings> {
        let mut findings = Findings { subject, plies: Vec::new() };
        while findings.plies.len() < findings.subject.moves.len() {
            let turn = self.pool.run(Urgency::Unhurried, move |stop| {
                let (began, Findings { subject, plies }) = (Instant::now(), &mut findings);
                while plies.len() < subject.moves.len() && began.elapsed() < TURN {
                    plies.push(subject.examine(plies.len(), &stop)?);
                }
                Ok::<_, Message>(findings)
            });
            findings = turn.await?;
            let progress = Some((id.clone(), findings.plies.len()));
            self.reviews.tasks().entry(guest.clone()).and_modify(|task| task.progress = progress);
        }
        Ok(findings)
    }
}
