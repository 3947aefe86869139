//! A file's life: listed, then checked and loaded once, and given up at its first fault.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::checksum;
use super::source::Source;
use super::table::{Kind, Table};
use crate::games::chess::tablebase::material::Material;
use crate::language::Message;

/// Files of up to this size are kept in memory, until they take `MEMORY_BYTES` together.
const MEMORY_FILE_BYTES: u64 = 32 << 20;
const MEMORY_BYTES: u64 = 256 << 20;

/// What the files of a set share.
#[derive(Default)]
pub struct Shared {
    problems: Mutex<Vec<Message>>,
    /// The size of all the files that have asked to be kept in memory.
    wanted_bytes: AtomicU64,
    /// Whether a file is being checked in the background. One at a time spares the disk.
    is_checking: AtomicBool,
}

impl Shared {
    pub fn report(&self, problem: Message) {
        self.problems.lock().unwrap_or_else(PoisonError::into_inner).push(problem);
    }

    pub fn take_problems(&self) -> Vec<Message> {
        std::mem::take(&mut self.problems.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub struct TableFile {
    pub path: PathBuf,
    pub bytes: u64,
    key: (Material, Kind),
    table: OnceLock<Option<Table>>,
    is_damaged: AtomicBool,
    shared: Arc<Shared>,
}

impl TableFile {
    pub fn new(path: PathBuf, key: (Material, Kind), shared: Arc<Shared>) -> Arc<Self> {
        let bytes = fs::metadata(&path).map_or(0, |metadata| metadata.len());
        Arc::new(Self {
            path,
            bytes,
            key,
            table: OnceLock::new(),
            is_damaged: false.into(),
            shared,
        })
    }

    /// A file is blocks of 64 bytes, and then its checksum.
    pub fn has_possible_size(&self) -> bool {
        self.bytes > 64 && self.bytes % 64 == checksum::BYTES
    }

    pub fn is_damaged(&self) -> bool {
        self.is_damaged.load(Ordering::Relaxed)
    }

    /// Its table, if it is sound. A file of over `patience` bytes is loaded in the background.
    pub fn table(self: &Arc<Self>, patience: u64) -> Option<&Table> {
        if self.table.get().is_none() && self.bytes > patience {
            self.load_in_background();
            return None;
        }
        let table = self.table.get_or_init(|| self.load().map_err(|it| self.give_up(&it)).ok());
        table.as_ref().filter(|_| !self.is_damaged())
    }

    /// Reports the first fault, and uses the file no more.
    pub fn give_up(&self, error: &io::Error) {
        if self.is_damaged.swap(true, Ordering::Relaxed) {
            return;
        }
        let problem = match error.kind() {
            ErrorKind::InvalidData | ErrorKind::UnexpectedEof => {
                Message::new("chess-syzygy-damaged")
            }
            _ => Message::new("chess-syzygy-unreadable").with("cause", error.to_string()),
        };
        self.shared.report(problem.with("file", self.path.display().to_string()));
    }

    fn load_in_background(self: &Arc<Self>) {
        if self.shared.is_checking.swap(true, Ordering::Relaxed) {
            return;
        }
        let file = self.clone();
        let load = move || {
            file.table(u64::MAX);
            file.shared.is_checking.store(false, Ordering::Relaxed);
        };
        if std::thread::Builder::new().spawn(load).is_err() {
            self.shared.is_checking.store(false, Ordering::Relaxed);
        }
    }

    fn load(&self) -> io::Result<Table> {
        if !self.has_possible_size() {
            fs::metadata(&self.path)?;
            return Err(ErrorKind::InvalidData.into());
        }
        let fits = self.bytes <= MEMORY_FILE_BYTES
            && self.shared.wanted_bytes.fetch_add(self.bytes, Ordering::Relaxed) + self.bytes
                <= MEMORY_BYTES;
        let source = Source::open(&self.path, self.bytes, fits)?;
        checksum::verify(&source, self.bytes)?;
        Table::new(source, self.key.0, self.key.1)
    }
}
