//! Opening and closing the database.

use std::fs::{DirBuilder, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection};
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::events::commit_moves;
use super::notifications::{Notifier, Url};
use super::{Result, Store, StoreError, random_id, upgrade};

pub(super) const FILE_NAME: &str = "plywood.db";
static MIGRATIONS: Migrator = sqlx::migrate!();
/// The key of an advisory lock: "plywood" in ASCII.
const MIGRATION_LOCK: i64 = 0x70_6c79_776f_6f64;
const READERS: u32 = 4;
const POSTGRES_WRITERS: u32 = 4;
/// How long a request waits for a PostgreSQL that is away before it is refused.
const POSTGRES_TIMEOUT: Duration = Duration::from_secs(3);
/// A server that freezes, or is cut off, in a transaction would keep its locks from the others.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '10s'";
/// `FULL` flushes each commit, so that what was acknowledged survives a power cut too. On macOS a
/// flush gets past the drive's cache only with `fullfsync`, which covers checkpoints as well.
const PRAGMAS: &str =
    "PRAGMA busy_timeout = 10000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";
/// The cache is large enough for the pages of thousands of running games. A long log lets a page
/// change many times for each time that a checkpoint copies it.
const WRITER_PRAGMAS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 2000";

/// Where this platform keeps a user's data for Plywood.
pub fn default_folder() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "plywood")?.data_dir().to_owned())
}

impl Store {
    /// Opens the store in a folder, making both if need be.
    ///
    /// # Errors
    /// If the folder can't be written to, or holds something that this release can't read.
    pub async fn open(folder: &Path) -> Result<Self> {
        let file = create_privately(folder)?;
        // Two processes that both find the file empty would both set it up.
        let setting_up = private_file(&folder.join("plywood.lock"))?;
        setting_up.lock()?;
        let url = sqlite_url(&file);
        // A pool would try again for half a minute, and then only say that it had timed out.
        sqlx::any::install_default_drivers();
        let mut first = AnyConnection::connect(&url).await?;
        sqlx::raw_sql(PRAGMAS).execute(&mut first).await?;
        let store =
            Self::prepared(sqlite(&url, 1)?, sqlite(&url, READERS)?, Notifier::default()).await?;
        // These are set last, so that a store which is refused is not changed.
        sqlx::raw_sql(WRITER_PRAGMAS).execute(&store.writer).await?;
        first.close().await?;
        Ok(Self { folder: Some(folder.to_owned()), ..store })
    }

    /// Opens the store in a PostgreSQL database, setting it up if need be.
    ///
    /// # Errors
    /// If it can't be reached, or holds something that this release can't read.
    pub async fn connect(url: &str) -> Result<Self> {
        first_connection(url).await?.close().await?;
        Self::prepared(
            postgres(url, POSTGRES_WRITERS)?,
            postgres(url, READERS)?,
            Notifier { node: random_id().into(), url: Some(Url(url.into())) },
        )
        .await
    }

    /// Opens the store in a PostgreSQL database, unless that would set it up or migrate it.
    pub(super) async fn connect_unchanged(url: &str) -> Result<Self> {
        const UNDEFINED_TABLE: &str = "42P01";
        let mut connection = first_connection(url).await?;
        let applied =
            sqlx::query("SELECT version FROM _sqlx_migrations").fetch_all(&mut connection).await;
        connection.close().await?;
        match applied.map_err(StoreError::from) {
            Err(error) if error.has_code(&[UNDEFINED_TABLE]) => Err(StoreError::Missing),
            Err(error) => Err(error),
            Ok(applied) if applied.len() < MIGRATIONS.iter().count() => Err(StoreError::TooOld),
            Ok(_) => Self::connect(url).await,
        }
    }

    /// A store that is kept in memory only.
    ///
    /// # Errors
    /// If memory runs out.
    pub async fn in_memory() -> Result<Self> {
        let connection = sqlite("sqlite::memory:", 1)?;
        Self::prepared(connection.clone(), connection, Notifier::default()).await
    }

    /// Waits for what is being written, and folds the log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    async fn prepared(writer: AnyPool, readers: AnyPool, notifier: Notifier) -> Result<Self> {
        migrate(&writer, notifier.is_shared()).await?;
        let (moves, queue) = mpsc::unbounded_channel();
        let (runtime, committing) =
            (Handle::current(), commit_moves(writer.clone(), notifier.clone(), queue));
        // The committer has its own thread: as a task it would wait behind every socket after each statement.
        std::thread::Builder::new().spawn(move || runtime.block_on(committing))?;
        let store = Self { writer, readers, folder: None, notifier, moves };
        store.ensure_owner().await?;
        Ok(store)
    }
}

/// Applies all migrations in one transaction, so that after a failure the earlier release still opens the store.
async fn migrate(writer: &AnyPool, is_postgres: bool) -> Result<()> {
    let mut transaction = writer.begin().await?;
    if is_postgres {
        // The migrator's own lock ends before this transaction does, so a second node would not wait long enough.
        let lock =
            sqlx::query("SELECT COUNT(*) FROM pg_advisory_xact_lock($1)").bind(MIGRATION_LOCK);
        lock.execute(&mut *transaction).await?;
    }
    MIGRATIONS.run_to(upgrade::MIGRATION, &mut *transaction).await?;
    upgrade::copy_old_rows(&mut transaction).await?;
    MIGRATIONS.run(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::TooNew,
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            error => Self::damaged(error),
        }
    }
}

fn options(connections: u32) -> AnyPoolOptions {
    sqlx::any::install_default_drivers();
    AnyPoolOptions::new().max_connections(connections).idle_timeout(None).max_lifetime(None)
}

/// A single connection reports why a database can't be used, where a pool would only say that it has timed out.
async fn first_connection(url: &str) -> Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    let mut connection = with_timeout(AnyConnection::connect(url)).await?;
    let encoding: String =
        sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut connection).await?;
    if encoding == "UTF8" { Ok(connection) } else { Err(StoreError::Encoding(encoding)) }
}

pub(super) async fn with_timeout<T>(query: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(timeout(POSTGRES_TIMEOUT, query).await.map_err(io::Error::from)??)
}

fn postgres(url: &str, connections: u32) -> Result<AnyPool> {
    let options =
        options(connections).acquire_timeout(POSTGRES_TIMEOUT).after_connect(|connection, _| {
            Box::pin(async { sqlx::raw_sql(POSTGRES_SETTINGS).execute(connection).await.map(drop) })
        });
    Ok(options.connect_lazy(url)?)
}

fn sqlite(url: &str, connections: u32) -> Result<AnyPool> {
    let options = options(connections)
        .test_before_acquire(false)
        .after_connect(|connection, _| {
            Box::pin(async { sqlx::raw_sql(PRAGMAS).execute(connection).await.map(drop) })
        })
        // On a full disk SQLite ends a transaction by itself. The driver believes that it goes on,
        // and would nest the next ones in it, which then might never be committed.
        .after_release(|connection, _| {
            Box::pin(async {
                if connection.is_in_transaction() {
                    connection.ping().await?;
                }
                Ok(!connection.is_in_transaction())
            })
        });
    Ok(options.connect_lazy(url)?)
}

pub(super) fn read_only(file: &Path) -> Result<AnyPool> {
    Ok(options(1).connect_lazy(&format!("{}?mode=ro", sqlite_url(&std::path::absolute(file)?)))?)
}

fn sqlite_url(file: &Path) -> String {
    format!("sqlite:{}", percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC))
}

/// Makes the folder and the database file, readable by this user only. SQLite gives its other files
/// the same permissions.
fn create_privately(folder: &Path) -> io::Result<PathBuf> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    // The permissions of a folder that already holds other files are left alone.
    #[cfg(unix)]
    if folder.read_dir()?.next().is_none() {
        std::fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700)).ok();
    }
    let file = std::path::absolute(folder.join(FILE_NAME))?;
    // Closing a file drops this process's locks on it, so one that may be in use is left alone.
    if !file.exists() {
        private_file(&file)?;
    }
    Ok(file)
}

pub(super) fn private_file(path: &Path) -> io::Result<std::fs::File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Windows locks a file only if it is open for reading or writing, and not just for appending.
    options.create(true).truncate(false).read(true).write(true).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn every_connection_flushes_to_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).await.unwrap();
        // A reader makes the checkpoint if it is the last to close.
        for pool in [&store.writer, &store.readers] {
            for (pragma, expected) in [("PRAGMA synchronous", 2), ("PRAGMA fullfsync", 1)] {
                let value: i64 = sqlx::query_scalar(pragma).fetch_one(pool).await.unwrap();
                assert_eq!(value, expected, "{pragma}");
            }
        }
    }
}
