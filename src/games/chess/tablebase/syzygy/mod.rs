//! A reader of Syzygy files, which hold results (WDL) and distances to zeroing (DTZ).
//!
//! `folders` lists the files, `file` loads one once its `checksum` is right, `table` reads its
//! header, `index` numbers a position, and `pairs` decompresses its value. `probe` adds the moves
//! that the files leave out. A value that needs a missing or damaged file is unknown.

mod checksum;
mod file;
mod folders;
mod index;
mod pairs;
mod probe;
mod source;
mod table;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use self::file::{Shared, TableFile};
use self::probe::Prober;
pub(in crate::games::chess) use self::probe::Verdict;
use self::table::Kind;
use super::material::Material;
use super::{Probe, Wdl};
use crate::games::chess::Position;
use crate::language::Message;

/// The most pieces that the format has tables for.
const MAX_PIECES: usize = 7;
/// The smallest files are checked at once, up to this size in all, and the others when first needed.
const EAGER_BYTES: u64 = 32 << 20;

/// What was found in the folders.
#[derive(Clone, Debug, Default)]
pub struct SyzygyReport {
    /// How many endings have a file of results that is not known to be damaged.
    pub tables: usize,
    /// The most pieces that any of them has, kings included.
    pub max_pieces: usize,
    /// The folders and files that are missing or can't be used.
    pub problems: Vec<Message>,
}

impl SyzygyReport {
    /// How many tables there are, in words.
    pub fn summary(&self) -> Message {
        Message::new("chess-syzygy-found")
            .with("count", self.tables)
            .with("pieces", self.max_pieces)
    }
}

/// A set of Syzygy files.
pub struct Syzygy {
    files: HashMap<(Material, Kind), Arc<TableFile>>,
    max_pieces: usize,
    shared: Arc<Shared>,
    hits: AtomicU64,
}

impl Syzygy {
    /// Finds the files in some folders, which are separated by `:`, or by `;` on Windows. An empty
    /// path, or `<empty>`, names none.
    pub fn open(path: &str) -> (Self, SyzygyReport) {
        let shared = Arc::<Shared>::default();
        let mut files = folders::list(path, &shared);
        let missing = folders::missing(&files);

        let mut by_size = Vec::from_iter(files.values());
        by_size.sort_by_key(|file| (file.bytes, &file.path));
        let mut total = 0;
        for file in by_size {
            total += file.bytes;
            if total <= EAGER_BYTES || !file.has_possible_size() {
                file.table(u64::MAX);
            }
        }
        files.retain(|_, file| !file.is_damaged());

        let sizes = || files.keys().filter(|key| key.1 == Kind::Wdl).map(|key| key.0.size());
        let (tables, max_pieces) = (sizes().count(), sizes().max().unwrap_or(0));
        let problems = shared.take_problems().into_iter().chain(missing).collect();
        let report = SyzygyReport { tables, max_pieces, problems };
        (Self { files, max_pieces, shared, hits: AtomicU64::new(0) }, report)
    }

    /// The value of a position, if the files are certain of it. It waits for a file to be checked,
    /// which takes about a second for each gigabyte.
    pub fn probe(&self, position: &Position) -> Option<Probe> {
        let Verdict { least, most, zeroing_plies } = self.prober(u64::MAX).verdict(position)?;
        let zeroing_plies = zeroing_plies.filter(|_| least != Wdl::Draw);
        (least == most).then_some(Probe { wdl: least, mate_plies: None, zeroing_plies })
    }

    /// The problems that probes have met since the last call. Each is given once.
    pub fn take_problems(&self) -> Vec<Message> {
        self.shared.take_problems()
    }

    /// A prober that waits for files of up to `patience` bytes to be checked. Larger ones are checked
    /// in the background, and count as missing until then.
    pub(in crate::games::chess) fn prober(&self, patience: u64) -> Prober<'_> {
        Prober { syzygy: self, patience }
    }

    /// Whether a position has few enough pieces, and no castling rights.
    #[inline(always)]
    pub(in crate::games::chess) fn covers(&self, position: &Position) -> bool {
        position.board().occupied().count() as usize <= self.max_pieces
            && position.setup().castling_rooks.is_empty()
    }

    /// How many positions searches have found in the files.
    pub(in crate::games::chess) fn hits(&self) -> u64 {
        self.hits.load(Ordering::Relaxed)
    }

    pub(in crate::games::chess) fn add_hits(&self, hits: u64) {
        self.hits.fetch_add(hits, Ordering::Relaxed);
    }
}
