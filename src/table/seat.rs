use std::fmt;

use serde::{Deserialize, Serialize};

use super::{GuestId, Name};
use crate::language::Message;
use crate::search::{Level, Persona, Strength};

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    /// Nobody yet.
    Open,
    /// A person, or a bot that plays over the network.
    Person(GuestId),
    /// The built-in computer, as an engine.
    Computer(Level),
    /// The built-in computer, playing like a person.
    Persona(Persona),
    /// An outside engine. Only the command line that names it can make it move.
    Engine,
    /// The outside engine that has this name in the server's configuration.
    Hosted(Name),
}

impl Player {
    /// The guest, if it is a person.
    pub fn guest(&self) -> Option<&GuestId> {
        match self {
            Self::Person(guest) => Some(guest),
            _ => None,
        }
    }

    /// How it plays, if it is the built-in computer.
    pub fn strength(&self) -> Option<Strength> {
        match *self {
            Self::Computer(level) => Some(level.into()),
            Self::Persona(persona) => Some(persona.into()),
            _ => None,
        }
    }

    /// What to call a player that is not a person.
    pub fn label(&self) -> Option<Message> {
        match self {
            Self::Open => Some(Message::new("seat-open")),
            Self::Engine => Some(Message::new("seat-engine")),
            Self::Hosted(name) => Some(Message::new("seat-named").with("name", name.as_str())),
            Self::Person(_) => None,
            Self::Computer(level) => {
                Some(Message::new("seat-computer").with("level", u8::from(*level)))
            }
            Self::Persona(persona) => {
                Some(Message::new("seat-persona").with("rating", persona.elo.to_string()))
            }
        }
    }

    /// Reads `computer`, `computer:N`, `elo:RATING` or `elo:RATING:STYLE`. Any other text gives `None`.
    pub fn parse_computer(text: &str) -> Option<Result<Self, Message>> {
        match text.split_once(':') {
            None if text == "computer" => Some(Ok(Self::Computer(Level::FULL))),
            Some(("computer", level)) => Some(level.parse().map(Self::Computer)),
            Some(("elo", persona)) => Some(persona.parse().map(Self::Persona)),
            _ => None,
        }
    }
}

impl From<Strength> for Player {
    fn from(strength: Strength) -> Self {
        match strength {
            Strength::Level(level) => Self::Computer(level),
            Strength::Persona(persona) => Self::Persona(persona),
        }
    }
}

/// As players are named in the API and on the command line.
impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open => formatter.write_str("open"),
            Self::Person(guest) if guest.is_bot() => formatter.write_str("bot"),
            Self::Person(_) => formatter.write_str("human"),
            Self::Computer(level) => write!(formatter, "computer:{level}"),
            Self::Persona(persona) => write!(formatter, "elo:{persona}"),
            Self::Engine => formatter.write_str("engine"),
            Self::Hosted(name) => write!(formatter, "engine:{}", name.as_str()),
        }
    }
}

/// A place at a table. It plays one side at a time, which [can change](super::Fact::SidesSwapped).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// Who sits there.
    pub player: Player,
    /// What they are called, if they have said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
}

impl Seat {
    /// The guest who sits here, if it is a person.
    pub fn guest(&self) -> Option<&GuestId> {
        self.player.guest()
    }

    /// Whether someone may still sit down here.
    pub fn is_open(&self) -> bool {
        self.player == Player::Open
    }

    /// Whether a program sits here that Plywood runs itself.
    pub fn is_program(&self) -> bool {
        !matches!(self.player, Player::Open | Player::Person(_))
    }

    /// Whether an outside engine sits here.
    pub fn is_engine(&self) -> bool {
        matches!(self.player, Player::Engine | Player::Hosted(_))
    }

    /// Whether a bot sits here.
    pub fn is_bot(&self) -> bool {
        self.guest().is_some_and(GuestId::is_bot)
    }

    /// What to call whoever sits here, given what to call a person without a name.
    pub fn label(&self, nameless: Message) -> Message {
        match &self.name {
            Some(name) => Message::new("seat-named").with("name", name.as_str()),
            None => self.player.label().unwrap_or(nameless),
        }
    }
}

impl From<Player> for Seat {
    fn from(player: Player) -> Self {
        Self { player, name: None }
    }
}
