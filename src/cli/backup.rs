use std::path::PathBuf;

use clap::Args;

use super::data::Data;
use crate::language::{Language, Message};
use crate::services::{Location, StoreError};

const BACKUP_EXAMPLES: &str = "Examples:
  plywood backup monday.db
  plywood backup monday.db --database postgres://plywood@db.example.org/plywood";
const RESTORE_EXAMPLES: &str = "Examples:
  plywood restore monday.db --data ./club
  plywood restore club/plywood.db --database postgres://plywood@db.example.org/plywood";

/// Copy all saved games to a new file, even while they are being played
#[derive(Args)]
#[command(after_help = BACKUP_EXAMPLES)]
pub struct Backup {
    /// The file to make
    file: PathBuf,

    #[command(flatten)]
    data: Data,
}

/// Fill a store that has no games from a backup, or from another store's file
#[derive(Args)]
#[command(after_help = RESTORE_EXAMPLES)]
pub struct Restore {
    /// The file to read
    file: PathBuf,

    #[command(flatten)]
    data: Data,
}

impl Backup {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self, language: Language) -> anyhow::Result<()> {
        let about = |id| Message::new(id).quoting("path", &self.file.to_string_lossy());
        if self.file.exists() {
            return Err(about("backup-exists").into());
        }
        let location = self.data.location()?;
        let missing = match &location {
            Location::Folder(folder) => {
                Message::new("no-store").with("folder", folder.display().to_string())
            }
            Location::Database(_) => Message::new("no-store-in-database"),
        };
        location.back_up(&self.file).await.map_err(|error| match error {
            StoreError::Missing => missing,
            error => about("backup-failed").with("cause", error.to_string()),
        })?;
        eprintln!("{}", language.say(&about("backup-done")));
        Ok(())
    }
}

impl Restore {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self, language: Language) -> anyhow::Result<()> {
        let about = |id| Message::new(id).quoting("path", &self.file.to_string_lossy());
        std::fs::File::open(&self.file)
            .map_err(|error| super::files::unopened(&self.file, &error))?;
        let store = self.data.open().await?;
        let done = store.restore(&self.file).await;
        store.close().await;
        done.map_err(|error| match error {
            StoreError::InUse => Message::new("restore-in-use"),
            StoreError::NotEmpty => Message::new("restore-not-empty"),
            error => about("restore-failed").with("cause", error.to_string()),
        })?;
        eprintln!("{}", language.say(&about("restore-done")));
        Ok(())
    }
}
