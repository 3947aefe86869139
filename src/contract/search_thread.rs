use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::Searcher;
use crate::search::{self, Stop};

/// How long searches may go on after the input ends, so that a piped script still gets its result.
const GRACE_PERIOD: Duration = Duration::from_secs(3);

type Job = Box<dyn FnOnce(&mut Box<dyn Searcher>) + Send>;

/// An engine on its own thread, so that commands can be read while it searches. Jobs run in the
/// order that they are queued.
pub struct SearchThread {
    jobs: Sender<Job>,
    stop: Stop,
}

impl SearchThread {
    /// Starts the thread.
    pub fn new(mut searcher: Box<dyn Searcher>) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        search::thread()
            .spawn(move || queue.into_iter().for_each(|job| job(&mut searcher)))
            .expect("a thread can be started");
        Self { jobs, stop: Stop::default() }
    }

    /// Queues a job, which must return soon after its [`Stop`] is raised.
    pub fn start(&self, job: impl FnOnce(&mut Box<dyn Searcher>, Stop) + Send + 'static) {
        let stop = self.stop.clone();
        self.jobs
            .send(Box::new(move |searcher| job(searcher, stop)))
            .expect("a search has panicked");
    }

    /// Stops every job so far, and waits until they have ended.
    pub fn stop(&mut self) {
        std::mem::take(&mut self.stop).raise();
        let _ = self.when_idle().recv();
    }

    /// Gives the jobs so far a little time to end by themselves, and then stops them.
    pub fn finish(mut self) {
        let _ = self.when_idle().recv_timeout(GRACE_PERIOD);
        self.stop();
    }

    /// A channel that disconnects once the jobs queued so far are done.
    fn when_idle(&self) -> Receiver<()> {
        let (sender, receiver) = mpsc::channel();
        self.start(move |_, _| drop(sender));
        receiver
    }
}
