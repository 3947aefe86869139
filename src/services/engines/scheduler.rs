//! Decides which search runs next.
//!
//! A search starts as soon as fewer searches of its own or a higher priority are running than there
//! are cores. So it never waits for a less urgent one: the two share a core until that one ends,
//! which is soon, because long work is cut into short searches.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use crate::search::Stop;
use crate::services::tasks::{StopOnDrop, blocking, lock};

/// How much it matters that a search begins soon, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Priority {
    /// A computer's move that a person is waiting for.
    Move,
    /// A hint or a drill's answer, or the first lines on an analysis board.
    Hint,
    /// The deeper lines on an analysis board.
    Analysis,
    /// Reviews, and games between two computers. One of these always runs, so that they never starve.
    Background,
}

const PRIORITIES: usize = Priority::Background as usize + 1;

pub(super) struct Scheduler {
    cores: usize,
    queues: Mutex<Queues>,
}

#[derive(Default)]
struct Queues {
    running: [usize; PRIORITIES],
    waiting: [VecDeque<oneshot::Sender<Permit>>; PRIORITIES],
}

/// The right to run one search, until it is dropped.
struct Permit {
    scheduler: Arc<Scheduler>,
    priority: usize,
}

impl Drop for Permit {
    fn drop(&mut self) {
        lock(&self.scheduler.queues).running[self.priority] -= 1;
        self.scheduler.grant_permits();
    }
}

impl Scheduler {
    pub fn new(cores: usize) -> Arc<Self> {
        Arc::new(Self { cores, queues: Mutex::default() })
    }

    pub fn cores(&self) -> usize {
        self.cores
    }

    /// Waits for its turn and runs `search` on a thread of its own. Dropping the future stops it.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        priority: Priority,
        search: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> T {
        let (sender, granted) = oneshot::channel();
        lock(&self.queues).waiting[priority as usize].push_back(sender);
        self.grant_permits();
        let permit = granted.await.expect("the scheduler outlives this call");
        let stop = Stop::default();
        let _stop_on_drop = StopOnDrop(stop.clone());
        blocking(move || {
            let _permit = permit;
            search(&stop)
        })
        .await
    }

    fn grant_permits(self: &Arc<Self>) {
        while let Some((waiter, priority)) = self.next_waiter() {
            // If the waiter has just gone, the permit is dropped here and passes to the next.
            let _ = waiter.send(Permit { scheduler: self.clone(), priority });
        }
    }

    /// The first waiter that may start, which is then counted as running.
    fn next_waiter(&self) -> Option<(oneshot::Sender<Permit>, usize)> {
        let Queues { running, waiting } = &mut *lock(&self.queues);
        (0..PRIORITIES).find_map(|priority| {
            let is_starving = priority == Priority::Background as usize && running[priority] == 0;
            if running[..=priority].iter().sum::<usize>() >= self.cores && !is_starving {
                return None;
            }
            let waiter =
                std::iter::from_fn(|| waiting[priority].pop_front()).find(|it| !it.is_closed())?;
            running[priority] += 1;
            Some((waiter, priority))
        })
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    /// A search that runs until it is dropped, and has been queued by the time that this returns.
    fn endless(scheduler: &Arc<Scheduler>, priority: Priority) -> impl Future<Output = ()> {
        let mut search = Box::pin(scheduler.run(priority, |stop| {
            while !stop.is_raised() {
                std::thread::yield_now();
            }
        }));
        assert!((&mut search).now_or_never().is_none());
        search
    }

    #[tokio::test]
    async fn a_search_waits_only_for_those_that_are_as_urgent() {
        use Priority::{Analysis, Background, Hint, Move};
        let scheduler = Scheduler::new(2);
        let running = || lock(&scheduler.queues).running;
        let reviews = [Background; 3].map(|priority| endless(&scheduler, priority));
        assert_eq!(running(), [0, 0, 0, 2]);
        let urgent = [Analysis, Move, Move, Hint].map(|priority| endless(&scheduler, priority));
        assert_eq!(running(), [2, 0, 1, 2]);

        drop((urgent, reviews));
        assert_eq!(scheduler.run(Hint, |_| 42).await, 42);
    }

    #[tokio::test]
    async fn background_work_never_starves() {
        let scheduler = Scheduler::new(1);
        let _busy = endless(&scheduler, Priority::Move);
        assert_eq!(scheduler.run(Priority::Background, |_| 42).await, 42);
    }
}
