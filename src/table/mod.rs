//! A game being played, and its referee.
//!
//! Nothing here does I/O or reads a clock. [`Table::judge`] turns a [`Submission`] into an
//! [`Event`] or a [`Refusal`], and [`Table::apply`] takes an event as fact. The server, the
//! terminal and the match runner all play through those two.

mod action;
mod clock;
mod event;
mod identity;
mod offer;
mod record;
mod referee;
mod refusal;
mod seat;
mod state;
mod summary;
mod time;
pub mod wording;

pub use action::{Action, Sender, Submission};
pub use clock::{Clock, Reading, TimeControl};
pub use event::{Event, Fact, Setup, Venue};
pub use identity::{GameId, GuestId, Name, ShortCode};
pub use offer::{Notice, Offer, OfferKind, OfferResponse};
pub use referee::Circumstances;
pub use refusal::{Refusal, RefusalKind};
pub use seat::{Player, Seat};
pub use state::Table;
pub use summary::{Stage, Summary};
pub use time::{Millis, Moment};
