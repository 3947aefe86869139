//! What the caller knows about a file, and how much of it may be read.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::contract::pgn::Letters;
use crate::language::Language;

/// How to read a file. The default assumes nothing about it.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The name of its game, for a file that doesn't say.
    pub game: Option<String>,
    /// The piece letters of its moves, from [`letters`](super::letters), if they are not to be detected.
    pub letters: Option<&'static Letters>,
    /// Its reader's language, which helps to tell the encoding of a few short names.
    pub language: Language,
    /// Its name. Only a refusal uses it, to say which program the file is from.
    pub file_name: String,
    /// How large it may be once it is unpacked.
    pub size_limit: SizeLimit,
}

/// A limit on the bytes that several files unpack to. Clones count together.
#[derive(Clone, Debug)]
pub struct SizeLimit {
    most: u64,
    used: Arc<AtomicU64>,
}

impl SizeLimit {
    /// Allows so many bytes.
    pub fn new(most: u64) -> Self {
        Self { most, used: Arc::default() }
    }

    /// How many bytes have been read.
    pub fn used(&self) -> u64 {
        self.used.load(Relaxed)
    }

    /// Whether reading has stopped at the limit.
    pub fn is_exceeded(&self) -> bool {
        self.used() > self.most
    }

    /// Counts what is read from a file, and fails past the limit.
    pub(super) fn apply<'a>(&self, file: impl Read + 'a) -> Box<dyn Read + 'a> {
        Box::new(Counted { file, limit: self.clone() })
    }
}

impl Default for SizeLimit {
    fn default() -> Self {
        Self::new(u64::MAX)
    }
}

struct Counted<R> {
    file: R,
    limit: SizeLimit,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.limit.used.fetch_add(count as u64, Relaxed);
        if self.limit.is_exceeded() { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(count) }
    }
}
