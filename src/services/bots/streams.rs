//! Event streams. Each node reads the challenges and games of all its listeners from the store, and tells
//! each what has changed. So a stream knows of what happens on any node, and begins with all that is going on.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::Bots;
use crate::services::tasks::lock;
use crate::services::{Result, ServiceError, random_id, wall_clock};
use crate::table::{GameId, GuestId, Stage};

/// How often the store is read, and how soon again at the earliest if something has happened here.
const POLL: Duration = Duration::from_millis(250);
const SHORTEST_POLL: Duration = Duration::from_millis(20);
/// How often a node says which bots are connected to it, and for how long that holds.
const RENEWAL: Duration = Duration::from_secs(4);
const ONLINE_MILLIS: i64 = 10_000;
/// A stream with so many unread updates is closed. Its client gets the present state when it comes back.
const MOST_UNREAD: usize = 1024;

/// A table of a listener's has come to another stage.
#[derive(Clone, Debug)]
pub struct Update {
    /// The table.
    pub id: GameId,
    /// The stage that they last heard of, if any.
    pub before: Option<Stage>,
    /// `Open` is a challenge that awaits its answer.
    pub stage: Stage,
}

/// It ends when its guest opens another.
pub type EventStream = mpsc::Receiver<Update>;

pub(super) struct Listener {
    stream: String,
    updates: mpsc::Sender<Update>,
    /// There is none before the first reading.
    known: Option<HashMap<GameId, Stage>>,
}

impl Listener {
    /// Sends what has changed. False if the stream has no room for it.
    fn tell(&mut self, now: HashMap<GameId, Stage>) -> bool {
        let is_first = self.known.is_none();
        let known = self.known.take().unwrap_or_default();
        // Endings come first, since they free a client for the next game.
        let gone = known.keys().filter(|id| !now.contains_key(id)).map(|id| (id, &Stage::Over));
        let changes = gone.chain(&now).filter(|&(id, stage)| known.get(id) != Some(stage));
        let is_read =
            changes.filter(|(_, stage)| !is_first || **stage != Stage::Over).all(|(id, &stage)| {
                self.updates
                    .try_send(Update { id: id.clone(), before: known.get(id).copied(), stage })
                    .is_ok()
            });
        self.known = Some(now);
        is_read
    }
}

impl Bots {
    /// Opens a guest's event stream, and closes the one that they had. A bot is online while it has one.
    pub async fn listen(&self, guest: &GuestId) -> Result<EventStream> {
        let (stream, (updates, received)) = (random_id(), mpsc::channel(MOST_UNREAD));
        if guest.is_bot() {
            self.store.open_bot_stream(guest, &stream, wall_clock() + ONLINE_MILLIS).await?;
        }
        lock(&self.listeners).insert(guest.clone(), Listener { stream, updates, known: None });
        self.has_news.notify_one();
        Ok(received)
    }

    /// Has the streams here read the store at once.
    pub fn hurry(&self) {
        self.has_news.notify_one();
    }

    pub(in crate::services) async fn run(self: Arc<Self>) {
        let (mut renewed, mut was_failing) = (Instant::now(), false);
        loop {
            if lock(&self.listeners).is_empty() {
                self.has_news.notified().await;
            }
            let mut done = self.tell_listeners().await;
            if renewed.elapsed() >= RENEWAL {
                (done, renewed) = (done.and(self.renew_streams().await), Instant::now());
            }
            if done.as_ref().is_err_and(ServiceError::is_closed) {
                return;
            }
            if let (Err(error), false) = (&done, std::mem::replace(&mut was_failing, done.is_err()))
            {
                tracing::warn!(%error, "the bots can't be told of their games just now");
            }
            sleep(SHORTEST_POLL).await;
            let _ = timeout(POLL - SHORTEST_POLL, self.has_news.notified()).await;
        }
    }

    async fn tell_listeners(&self) -> Result<()> {
        let streams = self.streams(|_| true);
        let guests = Vec::from_iter(streams.keys().cloned());
        let mut stages = HashMap::<_, HashMap<_, _>>::new();
        for (guest, id, stage) in self.store.engagements(&guests).await? {
            stages.entry(guest).or_default().insert(id, stage);
        }
        let mut closed = Vec::new();
        lock(&self.listeners).retain(|guest, listener| {
            // One that has come since the reading waits for the next.
            let is_open = streams.get(guest) != Some(&listener.stream)
                || !listener.updates.is_closed()
                    && listener.tell(stages.remove(guest).unwrap_or_default());
            closed.extend((!is_open && guest.is_bot()).then(|| listener.stream.clone()));
            is_open
        });
        Ok(self.store.renew_bot_streams(&closed, 0).await.map(drop)?)
    }

    /// Keeps the bots here online, and closes the streams of those that have opened one on another node.
    async fn renew_streams(&self) -> Result<()> {
        let streams = Vec::from_iter(self.streams(GuestId::is_bot).into_values());
        let kept = self.store.renew_bot_streams(&streams, wall_clock() + ONLINE_MILLIS).await?;
        lock(&self.listeners)
            .retain(|_, it| !streams.contains(&it.stream) || kept.contains(&it.stream));
        Ok(())
    }

    fn streams(&self, is_wanted: impl Fn(&GuestId) -> bool) -> HashMap<GuestId, String> {
        let listeners = lock(&self.listeners);
        let wanted = listeners.iter().filter(|(guest, _)| is_wanted(guest));
        wanted.map(|(guest, listener)| (guest.clone(), listener.stream.clone())).collect()
    }
}
