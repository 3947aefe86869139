use std::path::PathBuf;

use clap::Args;

use crate::language::Message;
use crate::store::{self, Store, StoreError};

/// Where games are kept.
#[derive(Args)]
pub struct Data {
    /// Keep games in this folder instead of the platform's data folder
    #[arg(long, value_name = "DIR", env = "PLYWOOD_DATA")]
    data: Option<PathBuf>,
}

impl Data {
    /// What to add to a command line so that it finds the same games.
    #[cfg(feature = "terminal")]
    pub fn as_argument(&self) -> String {
        let quoted =
            |folder: &PathBuf| shlex::try_quote(&folder.to_string_lossy()).ok().map(String::from);
        self.data
            .as_ref()
            .and_then(quoted)
            .map(|folder| format!(" --data {folder}"))
            .unwrap_or_default()
    }

    pub async fn open(&self) -> Result<Store, Message> {
        let folder = self.data.clone().or_else(store::default_folder);
        let folder = folder.ok_or(Message::new("no-data-folder"))?;
        Store::open(&folder).await.map_err(|error| {
            let id = if matches!(error, StoreError::TooNew) {
                "store-too-new"
            } else {
                "store-unusable"
            };
            Message::new(id)
                .with("folder", folder.display().to_string())
                .with("cause", error.to_string())
        })
    }
}
