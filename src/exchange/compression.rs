//! Compressed files, which are unpacked as they are read.

use std::io::{self, Read};

/// The ways in which a file may be packed.
#[derive(Clone, Copy)]
pub(super) enum Packing {
    /// One compressed file.
    Stream(Compression),
    /// An archive of several.
    Zip,
}

#[derive(Clone, Copy)]
pub(super) enum Compression {
    Gzip,
    Bzip2,
    Zstd,
}

impl Packing {
    /// How a file that begins with these bytes is packed, if it is.
    pub fn detect(head: &[u8]) -> Option<Self> {
        Some(Self::Stream(match head {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => return Some(Self::Zip),
            [0x1f, 0x8b, ..] => Compression::Gzip,
            [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17, 0x41 | 0x72, ..] => Compression::Bzip2,
            // lichess's files begin with the second signature, that of a skippable frame.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Compression::Zstd,
            _ => return None,
        }))
    }
}

impl Compression {
    /// The unpacked bytes. Each decoder reads on after its first stream, since parallel compressors write many.
    pub fn decode<'a>(self, file: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
        Ok(match self {
            Self::Gzip => Box::new(flate2::read::MultiGzDecoder::new(file)),
            Self::Bzip2 => Box::new(bzip2::read::MultiBzDecoder::new(file)),
            Self::Zstd => Box::new(zstd::Decoder::new(file)?),
        })
    }
}
