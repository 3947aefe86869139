//! Works through the queue of reviews, one game at a time with its plies on all cores. So the first
//! to ask is done first, rather than everyone at the very end.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};

use super::Coach;
use crate::services::{Result, ServiceError};
use crate::store::ReviewRequest;

/// How often the findings so far are stored, which shows them on every node and renews the claim.
const SAVE_INTERVAL: Duration = Duration::from_millis(400);
/// How often an idle node looks for requests that it was not woken for, such as those of a dead node.
const POLL: Duration = Duration::from_secs(2);
/// How long a guest's requests wait once their quota is used up.
const QUOTA_WAIT_MILLIS: i64 = 5_000;
/// How many plies are under way for each core. Some take far longer than others, and they are
/// collected in order.
const PLIES_A_CORE: usize = 4;

impl Coach {
    pub(in crate::services) async fn work_through_queue(self: Arc<Self>) {
        let mut was_failing = false;
        loop {
            let worked = self.work_on_next_request().await;
            if worked.as_ref().is_err_and(ServiceError::is_closed) {
                return;
            }
            if let (Err(error), false) =
                (&worked, std::mem::replace(&mut was_failing, worked.is_err()))
            {
                tracing::warn!(%error, "a review could not go on, and will try again");
            }
            if !matches!(worked, Ok(true)) {
                let _ = tokio::time::timeout(POLL, self.queue_changed.notified()).await;
            }
        }
    }

    /// Says whether there was one.
    async fn work_on_next_request(&self) -> Result<bool> {
        self.store.outdate_reviews_of_finished_games().await?;
        let Some(request) = self.store.claim_next_review().await? else { return Ok(false) };
        match self.work_on(&request).await {
            Err(error) if error.is_transient() => return Err(error),
            // One game that can't be reviewed must not hold up the queue.
            Err(error) => {
                if let ServiceError::Store(error) = error {
                    tracing::error!(%error, "a game could not be reviewed");
                }
                self.store.abandon_review(&request).await?;
            }
            Ok(()) => {}
        }
        Ok(true)
    }

    /// Goes on with a request until it is done, another comes first, or its guest's quota is used up.
    async fn work_on(&self, request: &ReviewRequest) -> Result<()> {
        let mut reviewable = self.reviewable(&request.game).await?;
        let findings = &mut reviewable.findings;
        let subject = Arc::new(findings.subject.clone());
        let mut examined = stream::iter(findings.plies.len()..subject.moves.len())
            .map(|ply| self.engines.examine(subject.clone(), ply))
            .buffered(PLIES_A_CORE * self.engines.cores());
        let mut saved_at = Instant::now();
        while let Some((finding, time)) = examined.next().await.transpose()? {
            findings.plies.push(finding);
            let has_quota = self.engines.charge(&request.guest, time).is_ok();
            if findings.is_complete() || has_quota && saved_at.elapsed() < SAVE_INTERVAL {
                continue;
            }
            self.store.save_findings(&request.game, findings).await?;
            saved_at = Instant::now();
            if !has_quota {
                return Ok(self.store.postpone_reviews(&request.guest, QUOTA_WAIT_MILLIS).await?);
            }
            if self.store.claim_next_review().await?.as_ref() != Some(request) {
                return Ok(());
            }
        }
        if !reviewable.is_reviewed {
            self.store.save_findings(&request.game, &reviewable.findings).await?;
        }
        self.finish_review(request, reviewable).await
    }
}
