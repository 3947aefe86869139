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
use crate::store::Findings;
use crate::table::{GameId, GuestId};

/// A turn ends with the first move that is finished after this long.
const TURN: Duration = Duration::from_millis(200);
/// How long to leave a failing store alone.
const RETRY: Duration = Duration::from_secs(5);

/// Whether a queue may have grown since its task last looked.
type IsStirred = bool;

#[derive(Default)]
pub(in crate::host) struct Queues(Mutex<HashMap<GuestId, IsStirred>>);

impl Queues {
    fn tasks(&self) -> MutexGuard<'_, HashMap<GuestId, IsStirred>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends a guest's task, unless it has to look again.
    fn retire(&self, guest: &GuestId) -> bool {
        let mut tasks = self.tasks();
        let is_stirred = tasks.get_mut(guest).is_some_and(std::mem::take);
        !is_stirred && tasks.remove(guest).is_some()
    }
}

impl Host {
    /// Sees to it that a guest's queue is worked through.
    pub(in crate::host) fn stir_reviews(self: &Arc<Self>, guest: &GuestId) {
        self.reviews
            .tasks()
            .entry(guest.clone())
            .and_modify(|is_stirred| *is_stirred = true)
            .or_insert_with(|| {
                tokio::spawn(self.clone().work_through(guest.clone()));
                false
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

    /// Says whether there was one that no other server is working on.
    async fn review_next(&self, guest: &GuestId) -> Result<bool> {
        let queued = self.store.queued_reviews(guest).await?;
        let Some(id) = queued.first() else { return Ok(false) };
        if !self.store.claim_study(guest, id, 0).await? {
            return Ok(false);
        }
        match self.review_for(guest, id).await {
            Err(HostError::Refused(_)) => self.store.drop_study(guest, id).await?,
            reviewed => reviewed?,
        }
        Ok(true)
    }

    async fn review_for(&self, guest: &GuestId, id: &GameId) -> Result<()> {
        let (record, subject) = self.subject(id).await?;
        let known = self.findings(id, &subject).await?;
        let mut findings = known.unwrap_or(Findings { subject, plies: Vec::new() });
        while findings.plies.len() < findings.subject.moves.len() {
            self.charge_in_time(guest, TURN).await;
            let turn = self.search_for(guest, Urgency::Unhurried, move |stop| {
                let (began, Findings { subject, plies }) = (Instant::now(), &mut findings);
                while plies.len() < subject.moves.len() && began.elapsed() < TURN {
                    plies.push(subject.examine(plies.len(), &stop)?);
                }
                Ok::<_, Message>(findings)
            });
            findings = turn.await?;
            if !self.store.claim_study(guest, id, findings.plies.len()).await? {
                return Ok(());
            }
        }
        self.teach(guest, id, &record, findings).await
    }
}
