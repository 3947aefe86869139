//! Syzygy files.

use super::Probe;
use crate::games::chess::Position;
use crate::language::Message;

/// What was found in the folders.
#[derive(Clone, Debug, Default)]
pub struct SyzygyReport {
    /// How many endings have a file of results.
    pub tables: usize,
    /// The most pieces that any of them has, kings included.
    pub max_pieces: usize,
    /// The folders and files that are missing or can't be used.
    pub problems: Vec<Message>,
}

/// A set of Syzygy files.
pub struct Syzygy;

impl Syzygy {
    /// Lists the files in some folders.
    pub fn open(_path: &str) -> (Self, SyzygyReport) {
        (Self, SyzygyReport::default())
    }

    /// The value of a position.
    pub fn probe(&self, _position: &Position) -> Option<Probe> {
        None
    }

    /// The problems that probes have met since the last call.
    pub fn take_problems(&self) -> Vec<Message> {
        Vec::new()
    }
}
