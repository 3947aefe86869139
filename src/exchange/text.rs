//! Decodes a file as it is read.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::sgf;
use crate::contract::likeliest_encoding;
use crate::language::Language;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The text that some bytes hold, in whichever encoding.
pub fn decode(bytes: &[u8]) -> String {
    likeliest_encoding(bytes, Language::default()).decode(bytes).0.into_owned()
}

/// A file's text. The encoding is detected in the first block that is not ASCII, however late.
pub(super) enum TextStream<'a> {
    Ascii(Box<dyn Read + 'a>, Language),
    Decoded(Box<dyn BufRead + 'a>),
}

impl TextStream<'_> {
    /// Adds about `count` bytes of text, and says whether they were the last.
    pub fn read(&mut self, count: usize, text: &mut String) -> io::Result<bool> {
        let (source, language) = match self {
            Self::Ascii(source, language) => (source, *language),
            Self::Decoded(decoded) => return read_decoded(decoded, count, text),
        };
        let mut block = Vec::with_capacity(count);
        source.take(count as u64).read_to_end(&mut block)?;
        if block.is_ascii() {
            text.push_str(str::from_utf8(&block).map_err(io::Error::other)?);
            return Ok(block.len() < count);
        }
        // The detector needs more than the block's last few bytes, which may be all it would get.
        if block.len() == count {
            source.take(count as u64).read_to_end(&mut block)?;
        }
        let guessed = likeliest_encoding(&block, language);
        let declared = sgf::declared_encoding(&block).filter(|&it| ![guessed, it].contains(&UTF_8));
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(declared.or(Some(guessed)))
            .bom_override(true)
            .build(io::Cursor::new(block).chain(std::mem::replace(source, Box::new(io::empty()))));
        *self = Self::Decoded(Box::new(BufReader::new(decoded)));
        self.read(count, text)
    }
}

fn read_decoded(decoded: &mut impl BufRead, count: usize, text: &mut String) -> io::Result<bool> {
    let goal = text.len() + count;
    while text.len() < goal {
        // The decoder fills a buffer with whole characters.
        let piece = str::from_utf8(decoded.fill_buf()?).map_err(io::Error::other)?;
        let length = piece.len();
        if length == 0 {
            return Ok(true);
        }
        // Files that were joined have a byte-order mark where each began.
        text.extend(piece.split(BYTE_ORDER_MARK));
        decoded.consume(length);
    }
    Ok(false)
}
