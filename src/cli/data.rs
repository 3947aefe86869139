use std::path::PathBuf;

use clap::Args;

use crate::language::Message;
use crate::services::{Location, Storage, StoreError};

/// Where games are kept.
#[derive(Args)]
pub struct Data {
    /// Keep games in this folder instead of the platform's data folder
    #[arg(long, value_name = "DIR", env = "PLYWOOD_DATA")]
    data: Option<PathBuf>,

    /// Keep games in PostgreSQL, which several servers can share
    #[arg(long, value_name = "URL", env = "PLYWOOD_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl Data {
    /// What to add to a command line so that it finds the same games.
    #[cfg(feature = "terminal")]
    pub fn as_argument(&self) -> String {
        let quoted = |folder: &PathBuf| {
            let folder = folder.to_string_lossy();
            if cfg!(windows) {
                // A path there has no quotes in it. A last backslash would escape the closing one.
                let escape = if folder.ends_with('\\') { "\\" } else { "" };
                Some(format!("\"{folder}{escape}\""))
            } else {
                shlex::try_quote(&folder).ok().map(String::from)
            }
        };
        if self.database.is_some() {
            // It may hold a password.
            return " --database URL".to_owned();
        }
        self.data
            .as_ref()
            .and_then(quoted)
            .map(|folder| format!(" --data {folder}"))
            .unwrap_or_default()
    }

    /// The store, which is made if there is none.
    pub async fn open(&self) -> Result<Storage, Message> {
        let location = self.location()?;
        Storage::open(&location).await.map_err(|error| match location {
            Location::Folder(folder) => refusal(&error, &folder.display().to_string()),
            Location::Database(_) => {
                Message::new("database-unusable").with("cause", error.to_string())
            }
        })
    }

    pub fn location(&self) -> Result<Location, Message> {
        let Some(url) = &self.database else {
            let folder = self.data.clone().map(Location::Folder).or_else(Location::default_folder);
            return folder.ok_or(Message::new("no-data-folder"));
        };
        match url.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Location::Database(url.clone())),
            _ => Err(Message::new("bad-database")),
        }
    }
}

fn refusal(error: &StoreError, place: &str) -> Message {
    let id = match error {
        StoreError::TooNew => "store-too-new",
        StoreError::Damaged(_) => "store-is-damaged",
        _ => "store-unusable",
    };
    Message::new(id).with("folder", place).with("cause", error.to_string())
}
