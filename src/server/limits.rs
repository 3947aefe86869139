//! What one address may ask of the server. The defaults leave room for a class of forty behind one.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use clap::Args;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use tokio::time::sleep;

use super::error::ApiError;

/// Addresses that have been quiet for long are forgotten after this many requests.
const CLEANUP_PERIOD: usize = 1 << 16;

/// The limits, and the proxies through which addresses are told.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Believe X-Forwarded-For from this address or network; several may be given
    #[arg(long, value_name = "ADDR", env = "PLYWOOD_PROXY", value_delimiter = ',', value_parser = network)]
    pub proxy: Vec<IpNet>,

    /// Open connections, from everyone together
    #[arg(long, value_name = "N", env = "PLYWOOD_MAX_CONNECTIONS", default_value = "30000")]
    pub max_connections: NonZero<usize>,

    /// Open connections from one address
    #[arg(long, value_name = "N", env = "PLYWOOD_MAX_CONNECTIONS_EACH", default_value = "1000")]
    pub max_connections_each: NonZero<usize>,

    /// Seconds to wait for a connection's next request, or for more of a body
    // Longer than the minute for which proxies keep a connection, so that they close it first.
    #[arg(long, value_name = "N", env = "PLYWOOD_MAX_SILENCE", default_value = "75")]
    pub max_silence: NonZero<u32>,

    /// New guests from one address in an hour
    #[arg(long, value_name = "N", env = "PLYWOOD_MAX_GUESTS", default_value = "1000")]
    pub max_guests: NonZero<u32>,

    /// New tables from one address in an hour
    #[arg(long, value_name = "N", env = "PLYWOOD_MAX_TABLES", default_value = "5000")]
    pub max_tables: NonZero<u32>,

    /// Moves, socket messages and other changes from one address in a minute
    #[arg(long, value_name = "N", env = "PLYWOOD_MAX_ACTIONS", default_value = "20000")]
    pub max_actions: NonZero<u32>,

    /// Short codes tried from one address in a minute
    #[arg(long, value_name = "N", env = "PLYWOOD_MAX_CODES", default_value = "120")]
    pub max_codes: NonZero<u32>,

    /// Cards and check-in codes of a club tried from one address in a minute
    #[arg(long, value_name = "N", env = "PLYWOOD_MAX_CARDS", default_value = "600")]
    pub max_cards: NonZero<u32>,

    /// MiB of imports from one address in an hour
    #[arg(long, value_name = "N", env = "PLYWOOD_MAX_IMPORTS", default_value = "1024")]
    pub max_imports: NonZero<u32>,

    /// Minutes of engine time for one guest in an hour
    #[arg(long, value_name = "N", env = "PLYWOOD_MAX_ENGINE", default_value = "45")]
    pub max_engine: NonZero<u32>,
}

fn network(text: &str) -> Result<IpNet, ipnet::AddrParseError> {
    text.parse::<IpAddr>().map(IpNet::from).or_else(|_| text.parse())
}

/// How much of something each address, or each other kind of caller, has left.
pub(super) struct RateLimit<Key: Clone + Eq + Hash = IpAddr> {
    left: DefaultKeyedRateLimiter<Key>,
    refusal: &'static str,
    requests: AtomicUsize,
}

impl<Key: Clone + Eq + Hash> RateLimit<Key> {
    pub fn new(quota: Quota, refusal: &'static str) -> Self {
        Self { left: RateLimiter::keyed(quota), refusal, requests: AtomicUsize::new(0) }
    }

    pub fn spend(&self, key: Key) -> Result<(), ApiError> {
        self.spend_many(key, 1)
    }

    /// The same, but waits for up to so long before it refuses.
    pub async fn spend_within(&self, key: Key, patience: Duration) -> Result<(), ApiError> {
        let deadline = Instant::now() + patience;
        loop {
            match self.spend(key.clone()) {
                Err(refusal) if Instant::now() + refusal.wait() < deadline => {
                    sleep(refusal.wait()).await
                }
                done => return done,
            }
        }
    }

    pub fn spend_many(&self, key: Key, amount: u32) -> Result<(), ApiError> {
        if self.requests.fetch_add(1, Relaxed).is_multiple_of(CLEANUP_PERIOD) {
            self.left.retain_recent();
        }
        match NonZero::new(amount).map(|amount| self.left.check_key_n(&key, amount)) {
            None | Some(Ok(Ok(()))) => Ok(()),
            // No amount of waiting would make room for it.
            Some(Err(_)) => Err(ApiError::of_status(StatusCode::PAYLOAD_TOO_LARGE)),
            Some(Ok(Err(not_until))) => {
                let wait = not_until.wait_time_from(self.left.clock().now());
                Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, self.refusal).retry_after(wait))
            }
        }
    }
}

pub(super) struct RateLimits {
    pub guests: RateLimit,
    pub tables: RateLimit,
    pub actions: RateLimit,
    pub codes: RateLimit,
    pub cards: RateLimit,
    /// In KiB.
    pub imports: RateLimit,
}

impl RateLimits {
    pub fn new(limits: &Limits) -> Self {
        let kib = limits.max_imports.saturating_mul(const { NonZero::new(1024).unwrap() });
        Self {
            guests: RateLimit::new(Quota::per_hour(limits.max_guests), "too-many-guests"),
            tables: RateLimit::new(Quota::per_hour(limits.max_tables), "too-many-tables"),
            actions: RateLimit::new(Quota::per_minute(limits.max_actions), "too-many-actions"),
            codes: RateLimit::new(Quota::per_minute(limits.max_codes), "too-many-codes"),
            cards: RateLimit::new(Quota::per_minute(limits.max_cards), "too-many-codes"),
            imports: RateLimit::new(Quota::per_hour(kib), "too-many-imports"),
        }
    }
}
