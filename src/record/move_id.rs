use std::fmt;

/// A move's id, held without allocating. Every game's ids are a few ASCII characters.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MoveId([u8; 8]);

impl MoveId {
    /// The null move: a turn that is given up although the rules don't allow it, as analysts do to show a threat.
    pub const NULL: Self = Self::new(b"0000");

    /// The id with these bytes. Zeros at the end are padding.
    ///
    /// # Panics
    /// If there are more than eight.
    #[inline]
    pub const fn new(id: &[u8]) -> Self {
        let mut bytes = [0; 8];
        bytes.split_at_mut(id.len()).0.copy_from_slice(id);
        Self(bytes)
    }

    /// The id with this text, if it is one to eight printable ASCII characters. Whether a game has
    /// such a move is not checked.
    pub fn parse(text: &str) -> Option<Self> {
        let fits = (1..=size_of::<Self>()).contains(&text.len());
        (fits && text.bytes().all(|byte| byte.is_ascii_graphic()))
            .then(|| Self::new(text.as_bytes()))
    }

    /// The id as text.
    pub fn as_str(&self) -> &str {
        let padding = u64::from_le_bytes(self.0).leading_zeros() as usize / 8;
        str::from_utf8(&self.0[..self.0.len() - padding]).expect("ids are ASCII")
    }
}

impl fmt::Debug for MoveId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}
