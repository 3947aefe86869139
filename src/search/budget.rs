use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use super::Level;
use crate::language::Message;

/// When a search must end: at the first limit that it reaches. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The last iteration, in plies.
    pub depth: Option<u32>,
    /// Positions to visit.
    pub nodes: Option<u64>,
    /// Time for this move.
    pub move_time: Option<Duration>,
    /// The mover's clock, of which the search takes a share.
    pub clock: Option<TimeLeft>,
}

impl Limits {
    /// The full engine's time for a move when nothing else limits it.
    pub const USUAL_TIME: Duration = Duration::from_secs(2);

    /// These limits, with [`Self::USUAL_TIME`] added if nothing else would end a search at this
    /// level.
    #[must_use]
    pub fn or_usual_time(self, level: Level) -> Self {
        let is_endless = self == Self::default() && level == Level::FULL;
        if is_endless { Self { move_time: Some(Self::USUAL_TIME), ..self } } else { self }
    }

    /// Reads a number of seconds.
    ///
    /// # Errors
    /// If it is not above zero, or is over a year.
    pub fn parse_seconds(text: &str) -> Result<Duration, Message> {
        let seconds = text
            .trim_end_matches('s')
            .parse()
            .ok()
            .filter(|seconds| (1e-4..32e6).contains(seconds));
        seconds
            .map(Duration::from_secs_f64)
            .ok_or_else(|| Message::new("not-an-amount").quoting("text", text))
    }
}

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLeft {
    /// What the clock shows.
    pub remaining: Duration,
    /// What each move adds.
    pub increment: Duration,
    /// Moves until the clock is refilled, where the time control says.
    pub moves_to_go: Option<u32>,
}

impl TimeLeft {
    /// The move overhead: time reserved for delivering the move to the clock.
    const MOVE_OVERHEAD: Duration = Duration::from_millis(30);
    /// How many more moves a game is assumed to last.
    const DEFAULT_MOVES_TO_GO: u32 = 20;
    /// The hard limit, as a multiple of a move's equal share of the clock.
    const HARD_LIMIT_FACTOR: u32 = 4;
    /// The soft limit, as a fraction of that share. It is below 1 because the next iteration takes
    /// about as long as all earlier ones together.
    const SOFT_LIMIT_FACTOR: f64 = 0.65;

    /// The time for a move of an engine that is given no clock of its own.
    pub fn share(self) -> Duration {
        self.soft_and_hard_limits().0
    }

    /// The soft limit, after which no iteration starts, and the hard limit, which aborts the
    /// search.
    fn soft_and_hard_limits(self) -> (Duration, Duration) {
        let usable = self.remaining.saturating_sub(Self::MOVE_OVERHEAD);
        let moves = self
            .moves_to_go
            .unwrap_or(Self::DEFAULT_MOVES_TO_GO)
            .clamp(1, Self::DEFAULT_MOVES_TO_GO);
        let share = (usable / moves).saturating_add(self.increment / 4 * 3);
        let hard = share.saturating_mul(Self::HARD_LIMIT_FACTOR).min(usable / 2);
        (share.mul_f64(Self::SOFT_LIMIT_FACTOR).min(hard / 2), hard)
    }
}

/// Ends a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks the search to answer with what it has.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the search was asked to end.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

impl From<Arc<AtomicBool>> for Stop {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}

/// Counts a search's nodes and watches its limits.
#[derive(Debug)]
pub struct Budget {
    started: Instant,
    nodes: u64,
    node_limit: u64,
    /// The value of `nodes` at the last poll.
    reported: u64,
    /// The node count of all threads, which each one updates when it polls.
    all_nodes: Arc<AtomicU64>,
    /// No iteration starts after `soft_time * time_scale`.
    soft_time: Duration,
    time_scale: f64,
    hard_time: Duration,
    stop: Stop,
    is_proving: bool,
    enforces_node_limit: bool,
    exhausted: bool,
}

impl Budget {
    /// The clock is polled only this often, because reading it costs more than visiting a node.
    const NODES_PER_POLL: u64 = 512;

    /// Starts the clock.
    pub fn new(limits: Limits, stop: Stop) -> Self {
        let (soft, hard) =
            limits.clock.map_or((Duration::MAX, Duration::MAX), TimeLeft::soft_and_hard_limits);
        let move_time = limits.move_time.unwrap_or(Duration::MAX);
        Self {
            started: Instant::now(),
            nodes: 0,
            reported: 0,
            node_limit: limits.nodes.unwrap_or(u64::MAX),
            all_nodes: Arc::default(),
            soft_time: soft,
            time_scale: 1.0,
            hard_time: hard.min(move_time),
            stop,
            is_proving: false,
            enforces_node_limit: true,
            exhausted: false,
        }
    }

    /// Counts one node, or gives `None` when the search must unwind.
    #[inline(always)]
    #[must_use]
    pub fn spend(&mut self) -> Option<()> {
        self.spend_many(1)
    }

    /// Counts the nodes of a search that was too short to be worth interrupting.
    #[inline(always)]
    #[must_use]
    pub fn spend_many(&mut self, nodes: u64) -> Option<()> {
        self.nodes += nodes;
        if self.nodes - self.reported >= Self::NODES_PER_POLL {
            self.poll();
        }
        self.exhausted |= self.enforces_node_limit && self.nodes > self.node_limit;
        (!self.exhausted).then_some(())
    }

    #[cold]
    fn poll(&mut self) {
        self.all_nodes.fetch_add(self.nodes - self.reported, Ordering::Relaxed);
        self.reported = self.nodes;
        self.exhausted |= self.stop.is_raised() || self.elapsed() >= self.hard_time;
    }

    /// Scales the soft time limit: up for a difficult move, down for an easy one.
    pub fn scale_time(&mut self, factor: f64) {
        self.time_scale = factor;
    }

    /// Adds its nodes to a count that other threads share.
    pub(super) fn sharing_node_count(self, all_nodes: Arc<AtomicU64>) -> Self {
        Self { all_nodes, ..self }
    }

    /// Marks a search whose caller wants only a proven result.
    pub(super) fn proving(self, is_proving: bool) -> Self {
        Self { is_proving, ..self }
    }

    /// Whether the caller wants a proven result rather than a good move.
    pub fn is_proving(&self) -> bool {
        self.is_proving
    }

    /// The nodes that all threads have visited so far.
    pub(super) fn all_nodes(&self) -> u64 {
        self.all_nodes.load(Ordering::Relaxed) + (self.nodes - self.reported)
    }

    /// The nodes that this thread has visited so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the next node would go past the node limit.
    pub fn is_at_node_limit(&self) -> bool {
        self.enforces_node_limit && self.nodes >= self.node_limit
    }

    /// The time taken so far.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Whether time may end the search.
    pub fn is_timed(&self) -> bool {
        self.hard_time != Duration::MAX
    }

    /// Whether a limit was reached, which leaves the iteration under way unfinished.
    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// Turns the node limit on or off. The time limits and [`Stop`] always apply.
    pub(super) fn enforce_node_limit(&mut self, enforces_node_limit: bool) {
        self.enforces_node_limit = enforces_node_limit;
    }

    /// Whether another iteration is worth beginning.
    pub(super) fn allows_iteration(&self) -> bool {
        let has_time = self.elapsed() < self.hard_time
            && self.elapsed().div_f64(self.time_scale) < self.soft_time;
        has_time && !self.exhausted && !self.stop.is_raised()
    }
}
