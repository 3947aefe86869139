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
    /// The longest that anyone at a table waits for the full engine.
    pub const USUAL_TIME: Duration = Duration::from_secs(2);

    /// These limits, or the usual time if nothing else would end a search at this level.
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
    /// Kept back for the way from the engine to the clock.
    const OVERHEAD: Duration = Duration::from_millis(30);
    /// How many more moves a game is assumed to last.
    const HORIZON: u32 = 20;
    /// How many fair shares one hard move may take.
    const MOST_SHARES: u32 = 4;
    /// The next iteration takes about as long as all before it, so none begins after this part of a share.
    const LAST_START: f64 = 0.65;

    /// When to begin no further iteration, and when to abandon the one under way.
    fn allot(self) -> (Duration, Duration) {
        let usable = self.remaining.saturating_sub(Self::OVERHEAD);
        let moves = self.moves_to_go.unwrap_or(Self::HORIZON).clamp(1, Self::HORIZON);
        let share = (usable / moves).saturating_add(self.increment / 4 * 3);
        let hard = share.saturating_mul(Self::MOST_SHARES).min(usable / 2);
        (share.mul_f64(Self::LAST_START).min(hard / 2), hard)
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
    /// Its nodes when it last read the time.
    reported: u64,
    /// Every thread's nodes, added whenever it reads the time.
    all_nodes: Arc<AtomicU64>,
    /// The clock's time to begin no further iteration, and what the search has scaled it by.
    soft_time: Duration,
    time_scale: f64,
    hard_time: Duration,
    stop: Stop,
    is_proving: bool,
    enforced: bool,
    exhausted: bool,
}

impl Budget {
    /// Reading the time costs more than visiting a node.
    const NODES_BETWEEN_LOOKS: u64 = 512;

    /// Starts the clock.
    pub fn new(limits: Limits, stop: Stop) -> Self {
        let (soft, hard) = limits.clock.map_or((Duration::MAX, Duration::MAX), TimeLeft::allot);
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
            enforced: true,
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
        if self.nodes - self.reported >= Self::NODES_BETWEEN_LOOKS {
            self.look_around();
        }
        self.exhausted |= self.enforced && self.nodes > self.node_limit;
        (!self.exhausted).then_some(())
    }

    #[cold]
    fn look_around(&mut self) {
        self.all_nodes.fetch_add(self.nodes - self.reported, Ordering::Relaxed);
        self.reported = self.nodes;
        self.exhausted |= self.stop.is_raised() || self.elapsed() >= self.hard_time;
    }

    /// Takes more or less of the clock than usual, as the choice is hard or easy.
    pub fn scale_time(&mut self, factor: f64) {
        self.time_scale = factor;
    }

    /// Adds its nodes to a count that other threads share.
    pub(super) fn counting_into(self, all_nodes: Arc<AtomicU64>) -> Self {
        Self { all_nodes, ..self }
    }

    /// The same, for a search of which only a proof is wanted.
    pub(super) fn proving(self, is_proving: bool) -> Self {
        Self { is_proving, ..self }
    }

    /// Whether the effort is better spent on proving the result than on choosing a move.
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

    /// Whether the node limit holds. Time and [`Stop`] always do.
    pub(super) fn enforce_node_limit(&mut self, enforced: bool) {
        self.enforced = enforced;
    }

    /// Whether another iteration is worth beginning.
    pub(super) fn allows_iteration(&self) -> bool {
        let has_time = self.elapsed() < self.hard_time
            && self.elapsed().div_f64(self.time_scale) < self.soft_time;
        has_time && !self.exhausted && !self.stop.is_raised()
    }
}
