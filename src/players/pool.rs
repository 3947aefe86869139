use std::num::NonZero;
use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::task::{JoinError, JoinHandle};

use crate::search::Stop;

/// Runs searches away from the async runtime, one to a core, in the order that they were asked for.
#[derive(Clone, Debug)]
pub struct Pool {
    workers: Arc<Semaphore>,
}

impl Default for Pool {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self { workers: Arc::new(Semaphore::new(cores)) }
    }
}

impl Pool {
    /// Waits for a worker and runs `search` on it. Dropping the future stops the search.
    pub async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(Stop) -> T + Send + 'static,
    ) -> T {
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
