//! The files in a zip archive.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;

use self_cell::{MutBorrow, self_cell};
use tempfile::SpooledTempFile;
use zip::read::ZipFile;
use zip::result::ZipError;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::SizeLimit;
use super::reader::unreadable;
use crate::contract::OpenError;
use crate::language::Message;

/// An archive's index is at its end, so it is copied before it is read: to disk, if it is larger than this.
const LARGEST_IN_MEMORY: usize = 32 << 20;
/// Word's and LibreOffice's documents are zip archives with one of these files.
const SIGNS_OF_A_DOCUMENT: [&str; 2] = ["[content_types].xml", "mimetype"];
/// The extensions of notes and illustrations. A file with any other is meant to hold games.
const NOTE_EXTENSIONS: [&str; 12] =
    ["", "txt", "md", "htm", "html", "url", "pdf", "png", "jpg", "gif", "ini", "db"];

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
        // Folders have no name of their own, and systems hide their metadata behind a full stop.
        files.retain(|(_, path)| split_path(path).1.starts_with(|first| first != '.'));
        Ok(Self { zip, by_path, remaining: files.into_iter() })
    }

    /// Whether any of its folders has a file with this name.
    pub fn has_file(&self, name: &str) -> bool {
        self.by_path.keys().any(|path| split_path(path).1.eq_ignore_ascii_case(name))
    }

    /// The path and the contents of the next file.
    pub fn next_file(&mut self) -> Option<(String, Result<Entry, Message>)> {
        let (index, path) = self.remaining.next()?;
        Some((path, self.entry(index)))
    }

    /// The contents of the file with this name, in the folder of the one at `path`. A file that can't
    /// be unpacked is given as empty, so that it is not taken for one that is missing.
    pub fn neighbour(&self, path: &str, name: &str, limit: &SizeLimit) -> Option<Vec<u8>> {
        let index = self.by_path.get(&[split_path(path).0, name].concat().to_lowercase())?;
        let mut bytes = Vec::new();
        let is_read = self
            .entry(*index)
            .is_ok_and(|entry| limit.apply(entry).read_to_end(&mut bytes).is_ok());
        Some(if is_read { bytes } else { Vec::new() })
    }

    fn entry(&self, index: usize) -> Result<Entry, Message> {
        let method = self.zip.clone().by_index_raw(index).map_err(explain)?.compression();
        if !SUPPORTED_COMPRESSION_METHODS.contains(&method) {
            return Err(other_kind_of_zip());
        }
        Entry::try_new(MutBorrow::new(self.zip.clone()), |zip| zip.borrow_mut().by_index(index))
            .map_err(explain)
    }
}

/// Whether a file that can't be opened for this cause only accompanies an archive's games.
pub(super) fn is_companion(path: &str, cause: &OpenError) -> bool {
    let name = split_path(path).1.to_lowercase();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let has_no_games =
        matches!(cause, OpenError::UnknownFormat | OpenError::Empty | OpenError::NoteOrPicture(_));
    NOTE_EXTENSIONS.contains(&extension) && (stem == "readme" || has_no_games)
}

/// A path's folder, with its last slash, and its name.
fn split_path(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn other_kind_of_zip() -> Message {
    Message::new("file-is-other-archive").with("format", "zip")
}

fn explain(error: ZipError) -> Message {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
            Message::new("zip-has-password")
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            other_kind_of_zip()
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
