//! Endgame tables: our own for up to four pieces, and a host's Syzygy files for more.
//!
//! The functions here share one set of tables in the process. [`OwnTables`] and [`Syzygy`] are
//! sets that stand alone.
//!
//! ```
//! use plywood::games::chess::tablebase::{self, Wdl};
//! use plywood::games::chess::{Position, Variant};
//!
//! let position = Position::from_fen("7k/8/5K2/8/8/8/8/R7 w - - 0 1", Variant::Standard)?;
//! let probe = tablebase::probe(&position).unwrap();
//! assert_eq!((probe.wdl, probe.mate_plies), (Wdl::Win, Some(3)));
//! # Ok::<(), plywood::language::Message>(())
//! ```

mod material;
mod own;
mod syzygy;

use std::ops::Neg;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

pub use self::own::OwnTables;
pub(super) use self::syzygy::Verdict;
pub use self::syzygy::{Syzygy, SyzygyReport};
use super::Position;
use crate::language::Message;

static OWN: LazyLock<OwnTables> = LazyLock::new(OwnTables::default);
static SYZYGY: RwLock<Option<Arc<Syzygy>>> = RwLock::new(None);

/// The result of perfect play, for the side to move. The better result is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wdl {
    /// It loses.
    Loss,
    /// Neither side can force a win before the fifty-move rule ends the game.
    Draw,
    /// It wins.
    Win,
}

impl Neg for Wdl {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// What the tables say of a position. A draw has no distances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probe {
    /// The result under the fifty-move rule, given the position's halfmove clock. Earlier
    /// positions that could be repeated are not considered.
    pub wdl: Wdl,
    /// Plies to mate, from our own tables. If this and the halfmove clock add up to over 100, the
    /// winner may have to take a longer way, and `zeroing_plies` is given too.
    pub mate_plies: Option<u16>,
    /// Plies to the next capture, pawn move or mate. Syzygy's may be one too few.
    pub zeroing_plies: Option<u16>,
}

impl Probe {
    const DRAW: Self = Self { wdl: Wdl::Draw, mate_plies: None, zeroing_plies: None };
}

/// Names the folder in which our own tables are cached. It is made when the first one is.
pub fn set_cache_folder(folder: PathBuf) {
    OWN.set_cache_folder(folder);
}

/// Names the folders with Syzygy files, as [`Syzygy::open`] takes them, in place of earlier ones.
pub fn set_syzygy_path(path: &str) -> SyzygyReport {
    let (syzygy, report) = Syzygy::open(path);
    *SYZYGY.write().unwrap_or_else(PoisonError::into_inner) =
        (report.tables > 0).then(|| Arc::new(syzygy));
    report
}

/// The problems with Syzygy files that probes have met since the last call.
pub fn take_syzygy_problems() -> Vec<Message> {
    syzygy().map(|syzygy| syzygy.take_problems()).unwrap_or_default()
}

/// The files that [`set_syzygy_path`] found, if there are any.
pub(super) fn syzygy() -> Option<Arc<Syzygy>> {
    SYZYGY.read().unwrap_or_else(PoisonError::into_inner).clone()
}

/// The value of a position, if the tables are certain of it. It makes our own table if need be,
/// which can take seconds. No table has positions with castling rights.
pub fn probe(position: &Position) -> Option<Probe> {
    OWN.probe(position).or_else(|| syzygy()?.probe(position))
}

/// Whether probing a position and its successors would return without making a table, or reading
/// one of ours from the cache.
pub fn is_ready(position: &Position) -> bool {
    OWN.is_ready(position)
}
