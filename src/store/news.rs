//! How servers that share a PostgreSQL database tell each other what has changed.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use sqlx::postgres::PgListener;
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::connect::in_time;
use super::{Result, Store};
use crate::table::{GameId, GuestId};

const CHANNEL: &str = "plywood";
/// A notification must be under 8,000 bytes.
const MOST_AT_ONCE: usize = 80;
/// How often SQLite is asked for other processes' writes, and a lost connection is tried again.
const POLL: Duration = Duration::from_millis(250);
/// After this long without news the line is tried, since one that is cut may only fall silent.
const QUIET: Duration = Duration::from_secs(2);

/// What another process has done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    /// It has stored an event.
    Changed {
        /// At this table.
        id: GameId,
        /// Whether the lobby shows the table.
        is_listed: bool,
    },
    /// It has erased a table.
    Erased(GameId),
    /// A guest has connected to a table there.
    Came(GameId, GuestId),
    /// They are still connected.
    Stays(GameId, GuestId),
    /// They have gone.
    Left(GameId, GuestId),
    /// Anything may have changed.
    Unknown,
}

/// Sends a server's news. With SQLite it has nobody to tell.
#[derive(Clone, Debug, Default)]
pub(super) struct Herald {
    /// The server's name for this run.
    pub node: Arc<str>,
    /// The database, if it is PostgreSQL.
    pub url: Option<Url>,
}

/// It may hold a password.
#[derive(Clone)]
pub(super) struct Url(pub Arc<str>);

impl std::fmt::Debug for Url {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Url")
    }
}

impl Herald {
    /// The news goes out if, and when, the transaction commits.
    pub async fn tell(
        &self,
        connection: &mut AnyConnection,
        news: impl IntoIterator<Item = News>,
    ) -> Result<()> {
        let news: Vec<_> = news.into_iter().take_while(|_| self.url.is_some()).collect();
        for items in news.chunks(MOST_AT_ONCE) {
            // Its result has a type that only PostgreSQL's own driver reads.
            let notify = sqlx::query("SELECT COUNT(*) FROM pg_notify($1, $2)").bind(CHANNEL);
            notify
                .bind(serde_json::to_string(&(&*self.node, items))?)
                .execute(&mut *connection)
                .await?;
        }
        Ok(())
    }

    /// Passes other servers' news on until the connection is lost.
    async fn relay(
        &self,
        mut listener: PgListener,
        listeners: &mpsc::UnboundedSender<News>,
    ) -> Result<Infallible> {
        // What was sent before this is lost.
        let _ = listeners.send(News::Unknown);
        loop {
            let Ok(received) = timeout(QUIET, listener.try_recv()).await else {
                in_time(sqlx::query("SELECT 1").execute(&mut listener)).await?;
                continue;
            };
            let notification = received?.ok_or(io::Error::from(io::ErrorKind::ConnectionReset))?;
            let (node, news): (String, Vec<News>) = serde_json::from_str(notification.payload())?;
            if *node != *self.node {
                news.into_iter().for_each(|item| drop(listeners.send(item)));
            }
        }
    }
}

async fn listen(url: &Url) -> Result<PgListener> {
    let mut listener = in_time(PgListener::connect(&url.0)).await?;
    listener.eager_reconnect(false);
    in_time(listener.listen(CHANNEL)).await?;
    Ok(listener)
}

impl Store {
    /// Whether other servers may be using the database.
    pub fn is_shared(&self) -> bool {
        self.herald.url.is_some()
    }

    /// Tells the other servers.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn tell(&self, news: Vec<News>) -> Result<()> {
        self.herald.tell(&mut *self.readers.acquire().await?, news).await
    }

    /// What other processes do from now on, for as long as the receiver is kept.
    pub fn news(&self) -> mpsc::UnboundedReceiver<News> {
        let (store, (listeners, news)) = (self.clone(), mpsc::unbounded_channel());
        tokio::spawn(async move {
            tokio::select! {
                () = listeners.closed() => {}
                () = store.gather_news(&listeners) => {}
            }
        });
        news
    }

    async fn gather_news(&self, listeners: &mpsc::UnboundedSender<News>) {
        let (mut seen, mut could_listen) = (None, true);
        loop {
            if let Some(url) = &self.herald.url {
                let listener = listen(url).await;
                let is_new_failure =
                    std::mem::replace(&mut could_listen, listener.is_ok()) || could_listen;
                let Err(error) = async { self.herald.relay(listener?, listeners).await }.await;
                if is_new_failure {
                    tracing::warn!(%error, "the other servers can't be heard just now");
                }
            } else if let Ok(writes) =
                sqlx::query_scalar::<_, i64>("PRAGMA data_version").fetch_one(&self.writer).await
                && seen.replace(writes) != Some(writes)
            {
                let _ = listeners.send(News::Unknown);
            }
            tokio::time::sleep(POLL).await;
        }
    }
}
