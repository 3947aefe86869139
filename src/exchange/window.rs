//! The part of a file that is in memory.

use std::io::{self, Read};

use super::text::TextStream;
use crate::contract::Passage;

/// The most text that one game may take.
pub const LARGEST_GAME_MIB: usize = 16;
const BLOCK: usize = 256 << 10;
/// How far past its game a format may look to see where that ends.
const LOOKAHEAD: usize = 8 << 10;

/// Slides along a text, growing only while one game doesn't fit.
pub(super) struct Window<R> {
    stream: TextStream<R>,
    text: String,
    start: usize,
    reaches_end: bool,
    /// An offset into `text` up to which lines have been counted, and the line there.
    counted: (usize, usize),
}

/// What lies at the front of a window.
pub(super) enum Front {
    Passage(Passage),
    TooLarge,
    End,
}

impl<R: Read> Window<R> {
    pub fn open(source: R) -> io::Result<Self> {
        let stream = TextStream::new(source);
        let mut window =
            Self { stream, text: String::new(), start: 0, reaches_end: false, counted: (0, 1) };
        window.grow()?;
        Ok(window)
    }

    /// What has been read from the file and not yet passed.
    pub fn text(&self) -> &str {
        &self.text[self.start..]
    }

    /// Reads the next passage, without passing it.
    pub fn front(&mut self, read: impl Fn(&str) -> Passage) -> io::Result<Front> {
        loop {
            if self.text().is_empty() && self.reaches_end {
                return Ok(Front::End);
            }
            let passage = read(self.text());
            if self.reaches_end || passage.length + LOOKAHEAD < self.text().len() {
                return Ok(Front::Passage(passage));
            }
            if self.text().len() > LARGEST_GAME_MIB << 20 {
                return Ok(Front::TooLarge);
            }
            self.grow()?;
        }
    }

    pub fn pass(&mut self, length: usize) {
        self.start += length;
    }

    /// The line, from 1, that is so many bytes ahead. It must not be asked to go back.
    pub fn line_at(&mut self, ahead: usize) -> usize {
        let (from, line) = self.counted;
        let to = (self.start + ahead).clamp(from, self.text.len());
        let bytes = self.text.as_bytes();
        let feeds = memchr::memchr_iter(b'\n', &bytes[from..to]).count();
        // Old Macs end a line with a lone carriage return.
        let has_no_feeds = memchr::memchr(b'\n', &bytes[..bytes.len().min(LOOKAHEAD)]).is_none();
        let is_lone = |at: &usize| bytes.get(from + at + 1) != Some(&b'\n');
        let returns = if has_no_feeds {
            memchr::memchr_iter(b'\r', &bytes[from..to]).filter(is_lone).count()
        } else {
            0
        };
        self.counted = (to, line + feeds + returns);
        self.counted.1
    }

    /// Doubles what lies ahead, so that a large game is read again only a few times.
    fn grow(&mut self) -> io::Result<()> {
        self.line_at(0);
        self.text.drain(..self.start);
        (self.counted.0, self.start) = (self.counted.0 - self.start, 0);
        self.reaches_end = self.stream.read(self.text.len().max(BLOCK), &mut self.text)?;
        Ok(())
    }
}
