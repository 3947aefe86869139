//! Shares the engine out among guests: each has an allowance of time, and one search of a kind at once.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::{Host, Result};
use crate::players::Urgency;
use crate::search::Stop;
use crate::table::{GuestId, RefusalKind};

/// What the allowance is counted in. No search costs less.
const UNIT: Duration = Duration::from_millis(50);
/// How long a search that can't be refused waits before it asks again.
const PATIENCE: Duration = Duration::from_secs(1);
/// Guests who have left are forgotten once there are this many.
const CROWD: usize = 10_000;

type Turnstile = tokio::sync::Mutex<()>;

pub(super) struct Rations {
    allowances: Option<DefaultKeyedRateLimiter<GuestId>>,
    turnstiles: Mutex<HashMap<(GuestId, bool), Weak<Turnstile>>>,
}

impl Rations {
    pub fn new(minutes_an_hour: Option<NonZero<u32>>) -> Self {
        let units_a_minute =
            NonZero::new((60_000 / UNIT.as_millis()) as u32).expect("a unit is short");
        let quota = |minutes: NonZero<u32>| Quota::per_hour(minutes.saturating_mul(units_a_minute));
        Self {
            allowances: minutes_an_hour.map(|minutes| RateLimiter::keyed(quota(minutes))),
            turnstiles: Mutex::default(),
        }
    }

    fn turnstile(&self, guest: &GuestId, urgency: Urgency) -> Arc<Turnstile> {
        let mut all = self.turnstiles.lock().unwrap_or_else(PoisonError::into_inner);
        if all.len() >= CROWD && all.len() == all.capacity() {
            all.retain(|_, turnstile| turnstile.strong_count() > 0);
            self.allowances.iter().for_each(|allowances| allowances.retain_recent());
        }
        let slot = all.entry((guest.clone(), urgency == Urgency::Awaited)).or_default();
        let turnstile = slot.upgrade().unwrap_or_default();
        *slot = Arc::downgrade(&turnstile);
        turnstile
    }
}

impl Host {
    /// Takes the time that a search is expected to last from a guest's allowance.
    ///
    /// # Errors
    /// If it is used up.
    pub fn charge(&self, guest: &GuestId, cost: Duration) -> Result<()> {
        let units = NonZero::new(cost.div_duration_f64(UNIT) as u32).unwrap_or(NonZero::<u32>::MIN);
        let allowances = self.rations.allowances.as_ref();
        let is_allowed =
            allowances.is_none_or(|all| matches!(all.check_key_n(guest, units), Ok(Ok(()))));
        Ok(RefusalKind::Excess.unless(is_allowed, "engine-time-used")?)
    }

    /// Waits until the guest's allowance covers a search that can't be refused, and charges it.
    pub(super) async fn charge_in_time(&self, guest: &GuestId, cost: Duration) {
        while self.charge(guest, cost).is_err() {
            tokio::time::sleep(PATIENCE).await;
        }
    }

    /// Runs a search on the pool, after the guest's earlier ones. So guests take turns, however
    /// many searches each has asked for. Dropping the future stops the search.
    pub async fn search_for<T: Send + 'static>(
        &self,
        guest: &GuestId,
        urgency: Urgency,
        search: impl FnOnce(Stop) -> T + Send + 'static,
    ) -> T {
        let _turn = self.rations.turnstile(guest, urgency).lock_owned().await;
        self.pool.run(urgency, search).await
    }
}
