use serde::{Deserialize, Serialize};

use crate::language::Message;
use crate::rules::{BySide, Side};

/// What needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    /// Ending the game level.
    Draw,
    /// Returning to the asker's last turn.
    Takeback,
    /// Playing again.
    Rematch,
}

impl OfferKind {
    /// The name in JSON and in message ids.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Takeback => "takeback",
            Self::Rematch => "rematch",
        }
    }
}

/// An offer that awaits its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What is offered.
    pub kind: OfferKind,
    /// Who offers it.
    pub by: Side,
    /// The version that it first appeared in.
    pub version: u64,
}

/// What became of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferResponse {
    /// The opponent agreed.
    Accepted,
    /// The opponent said no.
    Declined,
    /// Its maker took it back.
    Withdrawn,
    /// A move was played before it was answered.
    Lapsed,
}

impl OfferResponse {
    /// The name in message ids.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::Declined => "declined",
            Self::Withdrawn => "withdrawn",
            Self::Lapsed => "lapsed",
        }
    }
}

/// Something that happened off the board, shown until the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// An offer of this kind was closed.
    Answered(OfferKind, OfferResponse),
    /// This side was given more time.
    TimeGiven(Side),
    /// This side gave up half of its time.
    WentBerserk(Side),
    /// This side's outside engine failed, and the built-in computer made its move.
    StoodIn(Side, EngineFault),
}

/// How an outside engine failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EngineFault {
    /// It is not configured, can't be started, or doesn't play the game.
    Unavailable,
    /// It exited.
    Crashed,
    /// It didn't answer in time.
    Hung,
    /// Its answer was no legal move.
    BadAnswer,
}

impl EngineFault {
    /// Says what the engine with this name did.
    pub fn explanation(self, engine: &str) -> Message {
        let id = match self {
            Self::Unavailable => "hosted-unavailable",
            Self::Crashed => "hosted-crashed",
            Self::Hung => "hosted-hung",
            Self::BadAnswer => "hosted-bad-answer",
        };
        Message::new(id).with("name", engine)
    }
}

/// A table's open offers, and who has been making too many.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Offers {
    pub open: Vec<Offer>,
    failures: [BySide<Failures>; 3],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Failures {
    count: u32,
    last_ply: usize,
}

impl Offers {
    /// After this many declined offers of a kind, each further one must wait.
    const FREE_FAILURES: u32 = 2;
    const PLIES_TO_WAIT: usize = 20;

    pub fn find(&self, kind: OfferKind) -> Option<Offer> {
        self.open.iter().copied().find(|offer| offer.kind == kind)
    }

    pub fn close(&mut self, kind: OfferKind, answer: OfferResponse, ply: usize) {
        let Some(offer) = self.find(kind) else { return };
        self.open.retain(|open| open.kind != kind);
        let failures = &mut self.failures[kind as usize][offer.by];
        *failures = match (answer, kind) {
            (OfferResponse::Accepted, _) => Failures::default(),
            // Playing on is the usual way to decline a draw.
            (OfferResponse::Declined, _) | (OfferResponse::Lapsed, OfferKind::Draw) => {
                Failures { count: failures.count + 1, last_ply: ply }
            }
            (OfferResponse::Withdrawn | OfferResponse::Lapsed, _) => *failures,
        };
    }

    /// Keeps each offer and each count with its seat when the seats change sides.
    pub fn swap_sides(&mut self) {
        self.open.iter_mut().for_each(|offer| offer.by = !offer.by);
        self.failures.iter_mut().for_each(BySide::swap);
    }

    pub fn is_throttled(&self, kind: OfferKind, by: Side, ply: usize) -> bool {
        let failures = self.failures[kind as usize][by];
        failures.count >= Self::FREE_FAILURES && ply < failures.last_ply + Self::PLIES_TO_WAIT
    }
}
