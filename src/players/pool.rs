use std::num::NonZero;
use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::task::{JoinError, JoinHandle};

use crate::search::Stop;

/// Runs searches away from the async runtime, one to a core, in the order that they were asked for.
#[derive(Clone, Debug)]
pub struct Pool {
    workers: Arc<Semaphore>,
    /// One fewer than the workers, so that unhurried searches never take them all.
    spare: Arc<Semaphore>,
}

impl Default for Pool {
    fn default() -> Self {
        Self::new(std::thread::available_parallelism().map_or(1, NonZero::get))
    }
}

/// How much it matters that a search begins soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// A person is waiting for it.
    Awaited,
    /// It may be kept waiting.
    Unhurried,
}

impl Pool {
    fn new(workers: usize) -> Self {
        let permits = |count| Arc::new(Semaphore::new(count));
        Self { workers: permits(workers), spare: permits((workers - 1).max(1)) }
    }

    /// Waits for a worker and runs `search` on it. Dropping the future stops the search.
    pub async fn run<T: Send + 'static>(
        &self,
        urgency: Urgency,
        search: impl FnOnce(Stop) -> T + Send + 'static,
    ) -> T {
        let _spare = match urgency {
            Urgency::Awaited => None,
            Urgency::Unhurried => self.spare.acquire().await.ok(),
        };
        let worker = self.workers.clone().acquire_owned().await.expect("the pool is never closed");
        let stop = Stop::default();
        let _waiting = StopOnDrop(stop.clone());
        let task = tokio::task::spawn_blocking(move || {
            let _worker = worker;
            search(stop)
        });
        joined(task).await
    }
}

/// A task's result, or its panic passed on.
pub async fn joined<T>(task: JoinHandle<T>) -> T {
    match task.await.map_err(JoinError::try_into_panic) {
        Ok(answer) => answer,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and will drop this future.
        Err(Err(_cancelled)) => std::future::pending().await,
    }
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn unhurried_searches_leave_a_worker_free() {
        let pool = Pool::new(2);
        let endless = |stop: Stop| {
            while !stop.is_raised() {
                std::thread::yield_now();
            }
        };
        tokio::select! {
            biased;
            () = pool.run(Urgency::Unhurried, endless) => unreachable!(),
            () = pool.run(Urgency::Unhurried, endless) => unreachable!(),
            answer = pool.run(Urgency::Awaited, |_| 42) => assert_eq!(answer, 42),
        }
    }
}
