//! What a host does unasked: it hears other processes' news, takes up what has fallen due, and
//! tells other servers who is here.

use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{MissedTickBehavior, interval};

use super::presence::RENEWAL;
use super::{Host, LiveTable, Result};
use crate::store::News;
use crate::table::{Millis, Table, Venue};

/// How often the host looks for what is due, and beats if a clock runs.
const PULSE: Duration = Duration::from_millis(250);
/// A table is brought into memory this long before it is due.
pub(super) const FORESIGHT: Millis = Millis::seconds(1);
/// How often it looks for reviews that another server has dropped.
const REVIEW_SWEEP: Duration = Duration::from_secs(5);

pub(super) fn start(host: &Arc<Host>, gossip: UnboundedReceiver<News>) {
    let weak = || Arc::downgrade(host);
    tokio::spawn(hear(weak(), host.store.news()));
    tokio::spawn(every(PULSE, weak(), async |host| host.take_up_what_is_due(FORESIGHT).await));
    if host.store.is_shared() {
        tokio::spawn(pass_on(weak(), gossip));
        tokio::spawn(every(REVIEW_SWEEP, weak(), async |host| host.take_up_reviews().await));
        tokio::spawn(every(RENEWAL, weak(), async |host| {
            for live in host.in_memory() {
                live.tell_who_stays();
                live.doubt_old_news();
            }
            Ok(())
        }));
    }
}

async fn every<F>(period: Duration, host: Weak<Host>, chore: impl Fn(Arc<Host>) -> F)
where
    F: Future<Output = Result<()>>,
{
    let (mut ticks, mut was_failing) = (interval(period), false);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        let Some(host) = host.upgrade() else { return };
        let done = chore(host).await;
        if let (Err(error), false) = (&done, std::mem::replace(&mut was_failing, done.is_err())) {
            tracing::warn!(%error, "the store is not answering");
        }
    }
}

async fn hear(host: Weak<Host>, mut news: UnboundedReceiver<News>) {
    while let Some(item) = news.recv().await {
        let Some(host) = host.upgrade() else { return };
        host.take_in(item);
    }
}

/// Gossip that is lost is made good at the next renewal.
async fn pass_on(host: Weak<Host>, mut gossip: UnboundedReceiver<News>) {
    let mut items = Vec::new();
    while gossip.recv_many(&mut items, usize::MAX).await > 0 {
        let Some(host) = host.upgrade() else { return };
        let _ = host.store.tell(std::mem::take(&mut items)).await;
    }
}

async fn catch_up(tables: Vec<Arc<LiveTable>>) {
    for live in tables {
        while live.refresh().await.is_err_and(|error| error.is_passing()) {
            tokio::time::sleep(PULSE).await;
        }
    }
}

impl Host {
    fn take_in(&self, news: News) {
        let held = |id| self.cache().get(id).cloned();
        match &news {
            News::Changed { id, .. } => {
                drop(held(id).map(|live| tokio::spawn(catch_up(vec![live]))))
            }
            News::Unknown => drop(tokio::spawn(catch_up(self.in_memory()))),
            News::Erased(id) => drop(self.cache().remove(id)),
            News::Came(id, _) | News::Stays(id, _) | News::Left(id, _) => {
                held(id).inspect(|live| live.hear_of_guest(&news));
            }
        }
        if matches!(news, News::Unknown | News::Changed { is_listed: true, .. }) {
            self.lobbies.iter().for_each(|lobby| lobby.send_replace(()));
        }
    }

    /// Brings the tables that are due within `foresight` into memory, where their drivers see to them.
    pub(super) async fn take_up_what_is_due(self: &Arc<Self>, foresight: Millis) -> Result<()> {
        if self.venue != Venue::Server {
            let is_timed = |table: Arc<Table>| table.clock().is_some() && table.awaited().is_some();
            if self.in_memory().iter().any(|live| is_timed(live.snapshot())) {
                self.time.now().await?;
            }
            return Ok(());
        }
        let Some(earliest) = self.store.next_due().await? else { return Ok(()) };
        let soon = self.time.now().await? + foresight;
        if earliest <= soon {
            for id in self.store.tables_due(soon).await? {
                if let Err(error) = self.table(&id).await {
                    tracing::error!(%error, "a table could not be taken up");
                }
            }
        }
        Ok(())
    }

    pub(super) async fn take_up_reviews(self: &Arc<Self>) -> Result<()> {
        self.store
            .guests_awaiting_reviews()
            .await?
            .iter()
            .for_each(|guest| self.stir_reviews(guest));
        Ok(())
    }
}
