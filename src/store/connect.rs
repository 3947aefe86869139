//! Opening and closing the database.

use std::fs::{DirBuilder, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::AnyPool;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;

use super::{Result, Store, StoreError};

const FILE_NAME: &str = "plywood.db";
const READERS: u32 = 4;
/// `FULL` flushes each commit, so that what was acknowledged survives a power cut too.
const PRAGMAS: &str =
    "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";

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
        let path = percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
        let url = format!("sqlite:{path}");
        Self { writer: pool(&url, 1)?, readers: pool(&url, READERS)? }.prepared().await
    }

    /// A store that leaves no trace.
    ///
    /// # Errors
    /// If memory runs out.
    pub async fn in_memory() -> Result<Self> {
        let connection = pool("sqlite::memory:", 1)?;
        Self { writer: connection.clone(), readers: connection }.prepared().await
    }

    /// Waits for what is being written, and folds the log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// A number that changes whenever another process has written.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn foreign_writes(&self) -> Result<i64> {
        Ok(sqlx::query_scalar("PRAGMA data_version").fetch_one(&self.writer).await?)
    }

    async fn prepared(self) -> Result<Self> {
        sqlx::migrate!().run(&self.writer).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => StoreError::TooNew,
            MigrateError::Execute(error) => error.into(),
            error => StoreError::Damaged(error.to_string()),
        })?;
        self.ensure_owner().await?;
        Ok(self)
    }
}

fn pool(url: &str, connections: u32) -> Result<AnyPool> {
    sqlx::any::install_default_drivers();
    let options = AnyPoolOptions::new()
        .max_connections(connections)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
        .after_connect(|connection, _| {
            Box::pin(async { sqlx::raw_sql(PRAGMAS).execute(connection).await.map(drop) })
        });
    Ok(options.connect_lazy(url)?)
}

/// Makes the folder and the database file, for this user's eyes only. SQLite gives its other files
/// the same permissions.
fn create_privately(folder: &Path) -> io::Result<PathBuf> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    // A folder that holds other things is the user's to manage.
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

fn private_file(path: &Path) -> io::Result<std::fs::File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}
