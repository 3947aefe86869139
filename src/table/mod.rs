//! A game being played, and its referee.
//!
//! Nothing here does I/O or reads a clock. [`Table::decide`] turns a [`Submission`] into an
//! [`Event`] or a [`Refusal`], and [`Table::apply`] applies an event without checking it again. The server, the
//! terminal and the match runner all play through those two.

mod action;
mod challenge;
mod character;
mod clock;
mod event;
mod identity;
mod offer;
mod opening;
mod policy;
pub mod prompts;
mod record;
mod referee;
mod refusal;
mod seat;
mod state;
mod time;
pub mod wording;

pub use action::{Action, Sender, Submission};
pub use challenge::DeclineReason;
pub use character::Character;
pub use clock::{Clock, ClockReading, TimeControl};
pub use event::{Event, Fact, Setup, TournamentGame, Venue, anonymise};
pub use identity::{GameId, GuestId, Name, ShortCode};
pub use offer::{EngineFault, Notice, Offer, OfferKind, OfferResponse};
pub use policy::{Permission, Policy};
pub use referee::Context;
pub use refusal::{Refusal, RefusalKind};
pub use seat::{Player, Seat};
pub use state::{Stage, Table};
pub use time::{Millis, Moment};
