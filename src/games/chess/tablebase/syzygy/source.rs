//! A file's bytes. It is not mapped, since a mapped file that shrinks ends the process.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::SystemTime;

pub enum Source {
    Memory(Vec<u8>),
    /// With the time of its last change before it was checked.
    Disk(File, Option<SystemTime>),
}

/// Makes a check that has failed into the error of a damaged file.
pub fn sound<T>(value: Option<T>) -> io::Result<T> {
    value.ok_or_else(|| ErrorKind::InvalidData.into())
}

impl Source {
    pub fn open(path: &Path, bytes: u64, is_kept_in_memory: bool) -> io::Result<Self> {
        let file = File::open(path)?;
        if !is_kept_in_memory {
            let modified = file.metadata()?.modified().ok();
            return Ok(Self::Disk(file, modified));
        }
        let mut contents = vec![0; bytes as usize];
        read_at(&file, 0, &mut contents)?;
        Ok(Self::Memory(contents))
    }

    /// Fills the buffer from an offset.
    pub fn read(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        match self {
            Self::Memory(contents) => {
                let rest = usize::try_from(offset).ok().and_then(|offset| contents.get(offset..));
                buffer.copy_from_slice(sound(rest.and_then(|rest| rest.get(..buffer.len())))?);
                Ok(())
            }
            Self::Disk(file, _) => read_at(file, offset, buffer),
        }
    }

    pub fn array<const N: usize>(&self, offset: u64) -> io::Result<[u8; N]> {
        let mut array = [0; N];
        self.read(offset, &mut array).map(|()| array)
    }

    /// Fails if the file has been written to since it was opened.
    pub fn check_unchanged(&self) -> io::Result<()> {
        let Self::Disk(file, modified) = self else { return Ok(()) };
        sound((file.metadata()?.modified().ok() == *modified).then_some(()))
    }
}

#[cfg(unix)]
fn read_at(file: &File, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, buffer, offset)
}

#[cfg(windows)]
fn read_at(file: &File, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
    let read = std::os::windows::fs::FileExt::seek_read(file, buffer, offset)?;
    sound((read == buffer.len()).then_some(()))
}

#[cfg(not(any(unix, windows)))]
fn read_at(_file: &File, _offset: u64, _buffer: &mut [u8]) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

/// Reads a header from start to end.
pub struct Cursor<'a> {
    pub source: &'a Source,
    pub offset: u64,
}

impl Cursor<'_> {
    pub fn array<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        self.source.array(self.skip(N as u64))
    }

    pub fn byte(&mut self) -> io::Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn word(&mut self) -> io::Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn arrays<const N: usize>(&mut self, count: usize) -> io::Result<Vec<[u8; N]>> {
        let mut arrays = vec![[0; N]; count];
        self.source.read(self.skip((count * N) as u64), arrays.as_flattened_mut())?;
        Ok(arrays)
    }

    /// Passes over some bytes, and gives their offset.
    pub fn skip(&mut self, bytes: u64) -> u64 {
        self.offset += bytes;
        self.offset - bytes
    }

    pub fn align(&mut self, bytes: u64) {
        self.offset = self.offset.next_multiple_of(bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_on_disk_that_changes_is_noticed() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, b"abcdef").unwrap();
        file.as_file().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        let [memory, disk] = [true, false].map(|kept| Source::open(file.path(), 6, kept).unwrap());
        for source in [&memory, &disk] {
            assert_eq!(&source.array(2).unwrap(), b"cde");
            assert!(source.array::<3>(4).is_err() && source.check_unchanged().is_ok());
        }
        std::fs::write(&file, b"abXdef").unwrap();
        assert!(disk.check_unchanged().is_err());
        assert_eq!(&memory.array(2).unwrap(), b"cde");
    }
}
