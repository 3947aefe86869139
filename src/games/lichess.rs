//! What lichess's Bot and Board APIs call the games. Those that it doesn't have keep their own names.

use serde::{Deserialize, Serialize};

use crate::language::{Language, Message};

const STANDARD: (&str, &str) = ("standard", "Standard");
const CHESS960: (&str, &str) = ("chess960", "Chess960");
const FROM_POSITION: (&str, &str) = ("fromPosition", "From Position");

/// The game that its ratings by speed are of.
pub const RATED_BY_SPEED: &str = "chess";

/// A game as the API describes it.
#[derive(Debug, Serialize)]
pub struct Described {
    /// Which game it is.
    pub variant: Variant,
    /// Where play began, or `startpos`.
    #[serde(rename = "initialFen")]
    start: String,
}

/// A game's names.
#[derive(Clone, Debug, Serialize)]
pub struct Variant {
    key: String,
    /// Clients choose their rules by this.
    pub name: String,
    short: String,
}

impl Described {
    /// The game with this name, from this position.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn new(name: &str, start: &str) -> Result<Self, Message> {
        let game = super::find(name)?;
        let title = Language::ENGLISH.say(&game.title());
        let is_usual = start == game.begin(None, 0)?.position_at(0);
        let (key, name) = match name.split(':').next() {
            Some("chess") if is_usual => STANDARD,
            Some("chess") => FROM_POSITION,
            Some("chess960") => CHESS960,
            _ => (name, title.as_str()),
        };
        let start = if key == STANDARD.0 { "startpos" } else { start }.to_owned();
        let variant = Variant { key: key.into(), name: name.into(), short: name.into() };
        Ok(Self { variant, start })
    }
}

/// A game as a challenge asks for it.
#[derive(Debug, Default, Deserialize)]
pub struct Requested {
    variant: Option<String>,
    #[serde(rename = "fen")]
    position: Option<String>,
}

impl Requested {
    /// The game's name.
    pub fn game(&self) -> &str {
        let key = self.variant.as_deref().unwrap_or_default();
        if ["", STANDARD.0, FROM_POSITION.0].contains(&key) { "chess" } else { key }
    }

    /// Where to begin, if not at the game's own start.
    pub fn position(&self) -> Option<String> {
        self.position.clone().filter(|text| !["", "startpos"].contains(&text.as_str()))
    }
}

/// The `status` of a game that its rules have ended for this reason.
pub fn status_by_rules(reason: &str, has_winner: bool) -> &'static str {
    match reason {
        "checkmate" => "mate",
        "stalemate" => "stalemate",
        _ if has_winner => "variantEnd",
        _ => "draw",
    }
}
