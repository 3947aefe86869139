//! Opening, backing up and restoring a store. Every method fails as [`StoreError`] describes.

use std::path::{Path, PathBuf};

use super::bots::Roster;
use crate::store::{Secret, SecretKind, Store, StoreError, default_folder};

/// Where a store is.
#[derive(Clone)]
pub enum Location {
    /// An SQLite file in this folder.
    Folder(PathBuf),
    /// The PostgreSQL database at this URL, which may hold a password.
    Database(String),
}

impl Location {
    /// The folder in which this platform keeps a user's data for Plywood.
    pub fn default_folder() -> Option<Self> {
        default_folder().map(Self::Folder)
    }

    /// Writes all that the store held at one moment to a new file, while others go on using it.
    pub async fn back_up(&self, file: &Path) -> Result<(), StoreError> {
        match self {
            Self::Folder(folder) => Store::back_up_folder(folder, file).await,
            Self::Database(url) => Store::back_up_database(url, file).await,
        }
    }
}

/// An open store, to start the services on.
pub struct Storage(Store);

impl Storage {
    /// Opens a store, making or migrating it if need be.
    pub async fn open(location: &Location) -> Result<Self, StoreError> {
        match location {
            Location::Folder(folder) => Store::open(folder).await.map(Self),
            Location::Database(url) => Store::connect(url).await.map(Self),
        }
    }

    /// A store that is kept in memory only.
    pub async fn in_memory() -> Result<Self, StoreError> {
        Store::in_memory().await.map(Self)
    }

    /// Fills a store that has no games from a backup, or from another store's file.
    pub async fn restore(&self, file: &Path) -> Result<(), StoreError> {
        self.0.restore(file).await
    }

    /// Where a server last ran on this store.
    pub async fn address(&self) -> Result<Option<String>, StoreError> {
        self.0.address().await
    }

    /// Notes where a server runs on this store, for the sign-in links that other processes print.
    pub async fn set_address(&self, address: &str) -> Result<(), StoreError> {
        self.0.set_address(address).await
    }

    /// The secret of a link that signs the store's owner in, once.
    pub async fn owners_link(&self) -> Result<Secret, StoreError> {
        self.0.add_secret(&self.0.owner().await?.id, SecretKind::Link).await
    }

    /// The list of bots.
    pub fn bots(&self) -> Roster {
        Roster(self.0.clone())
    }

    /// Waits for what is being written, and closes the store.
    pub async fn close(&self) {
        self.0.close().await;
    }

    pub(super) fn store(&self) -> &Store {
        &self.0
    }
}
