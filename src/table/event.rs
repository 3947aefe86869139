//! What is stored of a table. These types are a file format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use super::{
    ClockReading, DeclineReason, EngineFault, GameId, GuestId, Millis, Moment, OfferKind,
    OfferResponse, Policy, Seat, Sender, ShortCode, Submission, TimeControl,
};
use crate::contract::{OpeningChoice, Playthrough};
use crate::rules::{BySide, Outcome, Side};

/// Where a table is being played. Everywhere else it can only be watched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    /// On whatever server runs on the store.
    #[default]
    Server,
    /// In the terminal that drew this number.
    Terminal(u32),
}

/// What a table begins with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The table's id.
    pub id: GameId,
    /// The game's name.
    pub game: String,
    /// The first position, as text.
    pub start: String,
    /// Whether the maker gave that position, so that a rematch begins there too.
    pub is_custom_start: bool,
    /// The moves of a balanced opening, which nobody chose and nobody can take back.
    pub given: Vec<String>,
    /// The name of the opening rule, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<String>,
    /// The ids of the opening that the built-in computer has been asked to play, from the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<String>,
    /// Who sits where.
    pub seats: BySide<Seat>,
    /// Whom the open seat is kept for, in a challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invited: Option<Seat>,
    /// The time control, if any.
    pub clock: Option<TimeControl>,
    /// What the table allows. Without one it is the [default](Policy::default_for) for its seats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub policy: Option<Policy>,
    /// Who made the table.
    pub maker: GuestId,
    /// Whether the lobby shows it.
    pub listed: bool,
    /// The short code, if it was made with an open seat.
    pub code: Option<ShortCode>,
    /// Seeds the start position and the computer's random choices.
    pub seed: u64,
    /// Where it is played at first.
    pub venue: Venue,
    /// The id that a rematch will have.
    pub rematch: GameId,
    /// The tournament that it is a game of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentGame>,
}

/// What a table knows of its tournament. Its players can't call it off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentGame {
    /// The tournament's id.
    pub id: String,
    /// Whether it is an arena, which waits less long for a first move and lets players go berserk.
    pub is_arena: bool,
}

impl Setup {
    /// For a game between programs that no store will keep, from where `play` starts.
    pub fn unstored(play: &dyn Playthrough, seats: BySide<Seat>) -> Self {
        Self {
            id: GameId::default(),
            game: play.game().name(),
            start: play.position_at(0),
            is_custom_start: true,
            line: Vec::new(),
            given: Vec::new(),
            opening: None,
            seats,
            invited: None,
            clock: None,
            policy: None,
            maker: GuestId::default(),
            listed: false,
            code: None,
            seed: 0,
            venue: Venue::Terminal(0),
            rematch: GameId::default(),
            tournament: None,
        }
    }
}

/// One change of a table, which takes it to its next version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// When it happened.
    pub at: Moment,
    /// Who asked for what, so that a repeat is recognised. An expired deadline has no cause.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<(Sender, Submission)>,
    /// What happened, in order.
    pub facts: Vec<Fact>,
}

impl Event {
    /// Whether it takes moves back or redoes them.
    pub fn is_shift(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::Shifted(_)))
    }

    /// Whether it ends the game.
    pub fn is_ending(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::Ended(_)))
    }

    /// Whether it is a move that neither ends the game nor answers an offer.
    pub fn is_plain_move(&self) -> bool {
        matches!(self.facts[..], [Fact::Moved(..)])
    }
}

/// Something that happened at a table. The referee does not check it again on replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    /// The table was made. This is the first event's only fact.
    Opened(Box<Setup>),
    /// Someone sat down, or changed their name.
    Seated(Side, Seat),
    /// This side's player was not at the table when it filled. Only stored games have it, and it has no effect.
    WasAway(Side),
    /// The seats changed sides, each with its clock, as some opening rules have them do.
    SidesSwapped,
    /// The table passed to another identity of its maker.
    MakerChanged(GuestId),
    /// A move was played, with its maker's clock if that was running.
    Moved(String, Option<ClockReading>),
    /// A choice was made under the opening rule, with its maker's clock if that was running.
    Chose(OpeningChoice, Option<ClockReading>),
    /// A move was proposed under the opening rule, with its maker's clock if that was running.
    Proposed(String, Option<ClockReading>),
    /// The game went back or forward by so many plies.
    Shifted(isize),
    /// The side to move has used this much of its turn so far.
    Spent(Millis),
    /// A side was given more time.
    TimeGiven(Side, Millis),
    /// A side gave up half of its time and its increment.
    WentBerserk(Side),
    /// A side made an offer.
    Offered(OfferKind, Side),
    /// An offer was closed.
    Answered(OfferKind, OfferResponse),
    /// The clock and the computer were stopped.
    Paused,
    /// They were started again.
    Resumed,
    /// Play moved elsewhere.
    VenueChanged(Venue),
    /// The challenge was declined. The ending follows.
    Declined(DeclineReason),
    /// This side's outside engine failed, and the built-in computer made the move before this.
    StoodIn(Side, EngineFault),
    /// The game ended.
    Ended(Outcome),
    /// The rematch was opened.
    RematchBegun,
}

impl Event {
    /// Facts that no submission asked for.
    pub fn unprompted(at: Moment, facts: Vec<Fact>) -> Self {
        Self { at, cause: None, facts }
    }

    /// A table's first event.
    pub fn opening(at: Moment, setup: Setup) -> Self {
        Self::unprompted(at, vec![Fact::Opened(Box::new(setup))])
    }
}

/// Takes the names out of the seats that a guest has had at a table, and out of those that passed to them from
/// an earlier identity. Gives the indices of the events that have seats.
pub fn anonymise(events: &mut [Event], guest: &GuestId) -> Vec<usize> {
    let (mut is_theirs, mut changed) = (BySide::<bool>::default(), Vec::new());
    for (index, event) in events.iter_mut().enumerate().rev() {
        for fact in event.facts.iter_mut().rev() {
            let seats = match fact {
                Fact::Seated(side, seat) => vec![(*side, seat)],
                Fact::Opened(setup) => {
                    if let Some(seat) =
                        setup.invited.as_mut().filter(|it| it.guest() == Some(guest))
                    {
                        seat.name = None;
                    }
                    vec![
                        (Side::First, &mut setup.seats.first),
                        (Side::Second, &mut setup.seats.second),
                    ]
                }
                Fact::SidesSwapped => {
                    is_theirs.swap();
                    continue;
                }
                _ => continue,
            };
            for (side, seat) in seats {
                is_theirs[side] |= seat.guest() == Some(guest);
                seat.name.take_if(|_| is_theirs[side]);
            }
            changed.push(index);
        }
    }
    changed
}
