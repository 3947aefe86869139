//! Ids, short codes and names.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::language::Message;

/// A stored game's id, whether it was played here or imported. It can't be guessed, so whoever knows
/// it may see the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct GameId(pub String);

/// A guest's id. It is not a secret, and grants no access.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = MemberId))]
pub struct GuestId(pub String);

impl GuestId {
    /// The store's queries know this too.
    const BOT_PREFIX: &str = "bot-";

    /// The id of a new bot.
    pub fn of_bot(random: &str) -> Self {
        Self(format!("{}{random}", Self::BOT_PREFIX))
    }

    /// Whether it is a bot's. The id itself says so, so that no table or list has to ask the store.
    pub fn is_bot(&self) -> bool {
        self.0.starts_with(Self::BOT_PREFIX)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Six digits that lead to a table until its game ends. Digits can be read aloud and typed in
/// any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShortCode(pub u32);

impl ShortCode {
    /// Every code.
    pub const RANGE: std::ops::Range<u32> = 100_000..1_000_000;

    /// Reads a code however it is spaced, in ASCII or full-width digits.
    pub fn parse(typed: &str) -> Option<Self> {
        let mut digits = typed.chars().filter(|c| c.is_alphanumeric()).map(|c| match c {
            '０'..='９' => Some(u32::from(c) - u32::from('０')),
            _ => c.to_digit(10),
        });
        let number =
            digits.try_fold(0_u32, |sum, digit| sum.checked_mul(10)?.checked_add(digit?))?;
        Self::RANGE.contains(&number).then_some(Self(number))
    }
}

impl fmt::Display for ShortCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {:03}", self.0 / 1000, self.0 % 1000)
    }
}

/// What a player is called: one short line, in any script.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const LONGEST: usize = 60;

    /// The name that someone typed, or none if they left it blank.
    ///
    /// # Errors
    /// Refuses a long name, and characters that would disturb the text around it.
    pub fn parse(typed: &str) -> Result<Option<Self>, Message> {
        let name = typed.trim();
        let disturbs = |c: char| {
            c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        if name.chars().count() > Self::LONGEST {
            Err(Message::new("name-too-long").with("longest", Self::LONGEST))
        } else if name.chars().any(disturbs) {
            Err(Message::new("name-not-plain"))
        } else {
            Ok((!name.is_empty()).then(|| Self(name.to_owned())))
        }
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for typed in ["120034", "120 034", " 120-034\n", "１２０　０３４"] {
            assert_eq!(ShortCode::parse(typed), Some(ShortCode(120_034)), "{typed}");
        }
        for typed in ["", "12003", "1200345", "12o034", "99999999999999"] {
            assert_eq!(ShortCode::parse(typed), None, "{typed}");
        }
        assert_eq!(ShortCode(120_034).to_string(), "120 034");
    }

    #[test]
    fn a_name_is_one_short_line_in_any_script() {
        for name in ["Аня", "さくら", "ليلى", "<b>&\"'", "👨‍👩‍👧"] {
            assert_eq!(Name::parse(&format!(" {name} ")).unwrap().unwrap().as_str(), name);
        }
        assert_eq!(Name::parse("  "), Ok(None));
        assert_eq!(Name::parse("a\x1b[2Jb").unwrap_err().id(), "name-not-plain");
        assert_eq!(Name::parse("a\u{202e}b").unwrap_err().id(), "name-not-plain");
        assert_eq!(Name::parse(&"я".repeat(61)).unwrap_err().id(), "name-too-long");
    }
}
