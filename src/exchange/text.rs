//! The one place where bytes become text.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};

use super::sgf;

/// The detector is slow, and learns nothing from ASCII or from more lines than these.
const LINES_OF_EVIDENCE: usize = 200;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The text that some bytes hold, in whichever encoding.
pub fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes).decode(bytes).0.into_owned()
}

/// A byte-order mark overrules this, once the bytes are decoded.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let telling = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    for line in telling.take(LINES_OF_EVIDENCE) {
        detector.feed(line, false);
    }
    detector.guess(None, Utf8Detection::Allow)
}

/// Decodes a stream. Its encoding is chosen when the first byte that is not ASCII comes.
pub(super) struct TextStream<R> {
    source: R,
    bytes: Vec<u8>,
    decoder: Option<Decoder>,
}

impl<R: Read> TextStream<R> {
    pub fn new(source: R) -> Self {
        Self { source, bytes: Vec::new(), decoder: None }
    }

    /// Adds the text of the next `count` bytes or so, and says whether they were the last.
    pub fn read(&mut self, count: usize, text: &mut String) -> io::Result<bool> {
        self.bytes.clear();
        let mut is_last = self.read_bytes(count)?;
        if self.decoder.is_none() && !self.bytes.is_ascii() {
            // The first such byte may be the block's last, and one byte is no evidence.
            is_last = is_last || self.read_bytes(count)?;
            let guessed = encoding_of(&self.bytes);
            let declared = sgf::declared_encoding(&self.bytes)
                .filter(|&declared| ![guessed, declared].contains(&UTF_8));
            self.decoder = Some(declared.unwrap_or(guessed).new_decoder());
        }
        match &mut self.decoder {
            Some(decoder) => {
                text.reserve(
                    decoder.max_utf8_buffer_length(self.bytes.len()).expect("a block is small"),
                );
                let _ = decoder.decode_to_string(&self.bytes, text, is_last);
                // Files that were joined have a byte-order mark where each began.
                if text.contains(BYTE_ORDER_MARK) {
                    *text = text.replace(BYTE_ORDER_MARK, "");
                }
            }
            None => text.push_str(str::from_utf8(&self.bytes).expect("ASCII is UTF-8")),
        }
        Ok(is_last)
    }

    fn read_bytes(&mut self, count: usize) -> io::Result<bool> {
        Ok(self.source.by_ref().take(count as u64).read_to_end(&mut self.bytes)? < count)
    }
}
