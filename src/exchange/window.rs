//! The part of a file that is in memory.

use std::io::{self, Read};

use super::text::TextStream;
use crate::contract::Chunk;
use crate::language::Language;

/// The most text that one game may take.
pub const LARGEST_GAME_MIB: usize = 16;
const BLOCK: usize = 256 << 10;
/// How far past its game a format may look to see where that ends.
const LOOKAHEAD: usize = 8 << 10;

/// A buffer that slides along a text. It grows only while one game doesn't fit.
pub(super) struct Window<'a> {
    stream: TextStream<'a>,
    text: String,
    start: usize,
    reaches_end: bool,
    /// An offset into `text` up to which lines have been counted, and the line there.
    counted: (usize, usize),
}

/// What comes next in a window.
pub(super) enum Peeked {
    Chunk(Chunk),
    TooLarge,
    End,
}

impl<'a> Window<'a> {
    pub fn open(source: Box<dyn Read + 'a>, language: Language) -> io::Result<Self> {
        let stream = TextStream::Ascii(source, language);
        let mut window =
            Self { stream, text: String::new(), start: 0, reaches_end: false, counted: (0, 1) };
        window.grow()?;
        Ok(window)
    }

    /// The text that has been read from the file and not yet consumed.
    pub fn text(&self) -> &str {
        &self.text[self.start..]
    }

    /// Parses the next chunk, without consuming it.
    pub fn peek(&mut self, read: impl Fn(&str) -> Chunk) -> io::Result<Peeked> {
        loop {
            if self.text().is_empty() && self.reaches_end {
                return Ok(Peeked::End);
            }
            let chunk = read(self.text());
            if self.reaches_end || chunk.length + LOOKAHEAD < self.text().len() {
                return Ok(Peeked::Chunk(chunk));
            }
            if self.text().len() > LARGEST_GAME_MIB << 20 {
                return Ok(Peeked::TooLarge);
            }
            self.grow()?;
        }
    }

    pub fn consume(&mut self, length: usize) {
        self.start += length;
    }

    /// The line, from 1, that is so many bytes ahead. Calls must not go backwards.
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
