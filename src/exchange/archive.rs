//! The files in a zip archive.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;

use self_cell::{MutBorrow, self_cell};
use tempfile::SpooledTempFile;
use zip::ZipArchive;
use zip::read::ZipFile;
use zip::result::ZipError;

use super::SizeLimit;
use super::reader::unreadable;
use crate::language::Message;

/// An archive's index is at its end, so it is copied before it is read: to disk, if it is larger than this.
const LARGEST_IN_MEMORY: usize = 32 << 20;
/// Word's and LibreOffice's documents are zip archives with one of these files.
const SIGNS_OF_A_DOCUMENT: [&str; 2] = ["[content_types].xml", "mimetype"];
/// How the names begin of the files that systems and publishers put beside the games.
const NOT_GAMES: [&str; 7] =
    [".", "readme", "read me", "licen", "copying", "thumbs.db", "desktop.ini"];

pub(super) struct Archive {
    zip: ZipArchive<SharedFile>,
    /// Each file's index, by its path in lower case.
    by_path: HashMap<String, usize>,
    /// The index and path of each file that is still to be read.
    remaining: std::vec::IntoIter<(usize, String)>,
}

impl Archive {
    pub fn open(mut file: impl Read) -> Result<Self, Message> {
        let mut copy = SpooledTempFile::new(LARGEST_IN_MEMORY);
        io::copy(&mut file, &mut copy).map_err(unreadable)?;
        let shared = SharedFile { file: Rc::new(RefCell::new(copy)), position: 0 };
        let zip = ZipArchive::new(shared).map_err(explain)?;
        let path = |index| Some((index, zip.name_for_index(index)?.ok()?.replace('\\', "/")));
        let mut files: Vec<_> = (0..zip.len()).filter_map(path).collect();
        let by_path: HashMap<_, _> =
            files.iter().map(|(index, path)| (path.to_lowercase(), *index)).collect();
        if SIGNS_OF_A_DOCUMENT.iter().any(|&sign| by_path.contains_key(sign)) {
            return Err(Message::new("file-is-document"));
        }
        files.retain(|(_, path)| {
            let name = split_path(path).1.to_lowercase();
            !name.is_empty() && !NOT_GAMES.iter().any(|start| name.starts_with(start))
        });
        Ok(Self { zip, by_path, remaining: files.into_iter() })
    }

    /// The path and the contents of the next file that may hold games.
    pub fn next_file(&mut self) -> Option<(String, Result<Entry, Message>)> {
        let (index, path) = self.remaining.next()?;
        Some((path, self.entry(index)))
    }

    /// The contents of the file with this name, in the folder of the one at `path`.
    pub fn neighbour(&self, path: &str, name: &str, limit: &SizeLimit) -> Option<Vec<u8>> {
        let index = self.by_path.get(&[split_path(path).0, name].concat().to_lowercase())?;
        let mut bytes = Vec::new();
        limit.apply(self.entry(*index).ok()?).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    fn entry(&self, index: usize) -> Result<Entry, Message> {
        Entry::try_new(MutBorrow::new(self.zip.clone()), |zip| zip.borrow_mut().by_index(index))
            .map_err(explain)
    }
}

/// A path's folder, with its last slash, and its name.
fn split_path(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn explain(error: ZipError) -> Message {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
            Message::new("zip-has-password")
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            Message::new("file-is-other-archive").with("format", "zip")
        }
        error => unreadable(error.into()),
    }
}

type Unpacking<'a> = ZipFile<'a, SharedFile>;

self_cell!(
    /// One file of an archive, which is unpacked as it is read.
    pub(super) struct Entry {
        owner: MutBorrow<ZipArchive<SharedFile>>,
        #[not_covariant]
        dependent: Unpacking,
    }
);

impl Read for Entry {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.with_dependent_mut(|_, file| file.read(buffer))
    }
}

/// A file of which each clone has its own position, so that two entries can be open at once.
#[derive(Clone)]
pub(super) struct SharedFile {
    file: Rc<RefCell<SpooledTempFile>>,
    position: u64,
}

impl Read for SharedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = self.file.borrow_mut();
        file.seek(SeekFrom::Start(self.position))?;
        file.read(buffer).inspect(|&count| self.position += count as u64)
    }
}

impl Seek for SharedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let mut file = self.file.borrow_mut();
        file.seek(SeekFrom::Start(self.position))?;
        file.seek(to).inspect(|&position| self.position = position)
    }
}
