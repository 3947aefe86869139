use std::fmt;

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::table::GuestId;

/// Crockford's base 32: no letter in it can be mistaken for a digit.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

fn random_text(length: usize) -> String {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

/// An id that can't be guessed: 80 random bits.
pub fn random_id() -> String {
    random_text(16)
}

/// The code on a pupil's card: 50 random bits, which a child can type.
pub fn random_card() -> String {
    random_text(10)
}

/// A number that can't be guessed.
pub fn random_number() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}

/// The ways in which a guest proves who they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretKind {
    /// Sent with each request, as a cookie or a bearer token.
    Token,
    /// In a link that signs one browser in, once and soon.
    Link,
    /// Written down, to get a new token with.
    Recovery,
    /// Sent by a bot or an electronic board. It opens nothing but its guest's games.
    Play,
}

impl SecretKind {
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Token => "token",
            Self::Link => "link",
            Self::Recovery => "recovery",
            Self::Play => "play",
        }
    }
}

/// 120 random bits that prove who a guest is. Only its hash is stored.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

impl Secret {
    const LENGTH: usize = 24;

    /// A new secret. It proves nothing until it is stored for a guest.
    pub fn generate() -> Self {
        Self(random_text(Self::LENGTH))
    }

    /// The id that a guest gets whose first token this is, if it has the form of a token. So a
    /// browser has its id before anything is stored.
    pub fn first_guest_id(&self) -> Option<GuestId> {
        let is_token =
            self.0.len() == Self::LENGTH && self.0.bytes().all(|byte| ALPHABET.contains(&byte));
        is_token.then(|| GuestId(hex::encode(&Sha256::digest(format!("guest {}", self.0))[..10])))
    }

    /// What someone presents as a secret, forgiving the slips of copying one by hand.
    pub fn presented(text: &str) -> Self {
        // Russian letters that look the same, and the long vowel mark that a Japanese keyboard gives for a hyphen.
        const LOOK_ALIKES: [&str; 2] = ["oilавекмнорстух", "011abekmh0pctyx"];
        let correct = |c: char| {
            let slip =
                LOOK_ALIKES[0].chars().zip(LOOK_ALIKES[1].chars()).find(|&(typed, _)| typed == c);
            slip.map_or(c, |(_, meant)| meant)
        };
        let letters =
            text.nfkc().flat_map(char::to_lowercase).filter(|&c| c.is_alphanumeric() && c != 'ー');
        Self(letters.map(correct).collect())
    }

    /// The secret itself, to be given to its guest and nobody else.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// The secret in groups of four or five, for copying by hand.
    pub fn reveal_grouped(&self) -> String {
        let characters: Vec<char> = self.0.to_uppercase().chars().collect();
        let length = if characters.len().is_multiple_of(4) { 4 } else { 5 };
        characters.chunks(length).map(String::from_iter).collect::<Vec<_>>().join("-")
    }

    /// What is stored of it. A fast hash is enough, since a random secret can't be guessed.
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret(..)")
    }
}
