use crate::games::chess::Position;
use crate::language::Message;

/// A quiet position and its value. A data file is these, one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The position.
    pub position: Position,
    /// A search's value for the side to move, in centipawns.
    pub score: i16,
}

impl Sample {
    /// The packed position, and the score in little-endian order.
    pub const BYTES: usize = 34;

    /// Its bytes in a data file.
    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let mut bytes = [0; Self::BYTES];
        bytes[..32].copy_from_slice(&self.position.pack());
        bytes[32..].copy_from_slice(&self.score.to_le_bytes());
        bytes
    }

    /// The sample that [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    /// If they hold no position.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Result<Self, Message> {
        let [packed @ .., low, high] = *bytes;
        Ok(Self { position: Position::unpack(&packed)?, score: i16::from_le_bytes([low, high]) })
    }
}
