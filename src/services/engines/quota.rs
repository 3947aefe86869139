//! Shares engine time out among guests: each has a quota, and one search of a priority at a time.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::OwnedMutexGuard;

use super::Priority;
use crate::services::tasks::lock;
use crate::table::GuestId;

/// What the quota is counted in. No search costs less.
const UNIT: Duration = Duration::from_millis(10);
/// Guests who are not searching are forgotten once this many are known.
const CLEANUP_THRESHOLD: usize = 10_000;

type Turn = tokio::sync::Mutex<()>;

pub(super) struct Quotas {
    limiter: Option<DefaultKeyedRateLimiter<GuestId>>,
    turns: Mutex<HashMap<(GuestId, Priority), Weak<Turn>>>,
}

impl Quotas {
    pub fn new(minutes_an_hour: Option<NonZero<u32>>) -> Self {
        let units_a_minute =
            NonZero::new((60_000 / UNIT.as_millis()) as u32).expect("a unit is short");
        let quota = |minutes: NonZero<u32>| Quota::per_hour(minutes.saturating_mul(units_a_minute));
        Self {
            limiter: minutes_an_hour.map(|minutes| RateLimiter::keyed(quota(minutes))),
            turns: Mutex::default(),
        }
    }

    /// Takes time from a guest's quota. False if too little is left.
    pub fn charge(&self, guest: &GuestId, cost: Duration) -> bool {
        let units = NonZero::new(cost.div_duration_f64(UNIT) as u32).unwrap_or(NonZero::<u32>::MIN);
        self.limiter
            .as_ref()
            .is_none_or(|limiter| matches!(limiter.check_key_n(guest, units), Ok(Ok(()))))
    }

    /// Waits until the guest's earlier searches of this priority are done.
    pub fn wait_for_turn(
        &self,
        guest: &GuestId,
        priority: Priority,
    ) -> impl Future<Output = OwnedMutexGuard<()>> + use<> {
        let mut turns = lock(&self.turns);
        if turns.len() >= CLEANUP_THRESHOLD && turns.len() == turns.capacity() {
            turns.retain(|_, turn| turn.strong_count() > 0);
            self.limiter.iter().for_each(|limiter| limiter.retain_recent());
        }
        let slot = turns.entry((guest.clone(), priority)).or_default();
        let turn = slot.upgrade().unwrap_or_default();
        *slot = Arc::downgrade(&turn);
        turn.lock_owned()
    }
}
