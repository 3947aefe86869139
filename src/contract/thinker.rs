use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::Searcher;
use crate::search::{self, Stop};

/// How long searches may go on once nobody can ask for more, so that a piped script gets its answer.
const LAST_SEARCHES: Duration = Duration::from_secs(3);

type Job = Box<dyn FnOnce(&mut Box<dyn Searcher>) + Send>;

/// An engine on a thread of its own, so that commands are heard while it searches. Its jobs are
/// done in the order given.
pub struct Thinker {
    jobs: Sender<Job>,
    stop: Stop,
}

impl Thinker {
    /// Starts the thread.
    pub fn new(mut searcher: Box<dyn Searcher>) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        search::thread()
            .spawn(move || queue.into_iter().for_each(|job| job(&mut searcher)))
            .expect("a thread can be started");
        Self { jobs, stop: Stop::default() }
    }

    /// Queues a job. It is to end soon once its [`Stop`] is raised.
    pub fn start(&self, job: impl FnOnce(&mut Box<dyn Searcher>, Stop) + Send + 'static) {
        let stop = self.stop.clone();
        self.jobs
            .send(Box::new(move |searcher| job(searcher, stop)))
            .expect("a search has panicked");
    }

    /// Stops every job so far, and waits until they have ended.
    pub fn stop(&mut self) {
        std::mem::take(&mut self.stop).raise();
        let _ = self.idleness().recv();
    }

    /// Gives the jobs so far a little time to end by themselves, and then stops them.
    pub fn finish(mut self) {
        let _ = self.idleness().recv_timeout(LAST_SEARCHES);
        self.stop();
    }

    /// Hangs up once the jobs so far are done.
    fn idleness(&self) -> Receiver<()> {
        let (sender, receiver) = mpsc::channel();
        self.start(move |_, _| drop(sender));
        receiver
    }
}
