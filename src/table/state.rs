use std::num::NonZero;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::offer::Offers;
use super::{
    Clock, ClockReading, DeclineReason, Event, Fact, GameId, GuestId, Millis, Moment, Notice,
    Offer, Policy, Seat, Setup, ShortCode, Venue,
};
use crate::contract::{Opening, OpeningMove, OpeningRule, Playthrough, State};
use crate::games;
use crate::language::Message;
use crate::rules::{BySide, Outcome, Side};

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// A seat is free.
    Open,
    /// The game is on.
    Playing,
    /// It has ended.
    Over,
}

/// A game being played: the result of applying its events in order.
#[derive(Clone)]
pub struct Table {
    setup: Arc<Setup>,
    version: u64,
    /// The last version in which the board changed.
    board_version: u64,
    /// The last version that brought more than a move.
    eventful_version: u64,
    /// The last version that went back or forward.
    shift_version: u64,
    play: Box<dyn Playthrough>,
    /// Boxed, because few tables have one.
    pub(super) opening: Option<Box<Opening>>,
    /// The seat that plays each side now.
    seats: BySide<Seat>,
    /// How many plies had been played when the seats last changed sides.
    last_swap_ply: usize,
    policy: Policy,
    maker: GuestId,
    venue: Venue,
    clock: Option<Clock>,
    outcome: Option<Outcome>,
    paused: bool,
    has_rematch: bool,
    /// Whether it has ever ended. A take-back may have reopened it since.
    has_ended: bool,
    /// The side of the player who took the open seat, and when they did.
    pub(super) joined: Option<(Side, Moment)>,
    pub(super) declined: Option<DeclineReason>,
    notice: Option<(u64, Notice)>,
    /// When the turn began or was last resumed.
    pub(super) turn_began: Moment,
    /// How much of the turn was used before that.
    pub(super) spent: Millis,
    pub(super) offers: Offers,
    /// The fingerprint of the submission behind each version.
    pub(super) fingerprints: Vec<Option<NonZero<u64>>>,
}

impl Table {
    /// The table that its first event describes.
    ///
    /// # Errors
    /// If the event is not an opening, or its game, position or opening rule is unknown.
    pub fn open(event: &Event) -> Result<Self, Message> {
        let [Fact::Opened(setup)] = event.facts.as_slice() else {
            return Err(Message::new("events-out-of-order"));
        };
        let mut play = games::find(&setup.game)?.begin(Some(&setup.start), setup.seed)?;
        setup.given.iter().try_for_each(|id| play.play(id))?;
        let rule = setup.opening.as_ref().map(|name| OpeningRule::find(&*play.game(), name));
        Ok(Self {
            opening: rule.transpose()?.map(|rule| Box::new(Opening::new(rule))),
            version: 1,
            board_version: 1,
            eventful_version: 1,
            shift_version: 1,
            seats: setup.seats.clone(),
            last_swap_ply: 0,
            policy: setup.policy.unwrap_or_else(|| Policy::default_for(&setup.seats)),
            maker: setup.maker.clone(),
            venue: setup.venue,
            clock: setup.clock.map(|control| Clock::new(control, play.plies())),
            outcome: None,
            paused: false,
            has_rematch: false,
            has_ended: false,
            joined: None,
            declined: None,
            notice: None,
            turn_began: event.at,
            spent: Millis::ZERO,
            offers: Offers::default(),
            fingerprints: vec![None],
            setup: Arc::new((**setup).clone()),
            play,
        })
    }

    /// The table after all of its events.
    ///
    /// # Errors
    /// If the events don't follow from one another, as they do when the referee made them.
    pub fn replay(events: &[Event]) -> Result<Self, Message> {
        let (first, rest) = events.split_first().ok_or(Message::new("events-out-of-order"))?;
        let mut table = Self::open(first)?;
        rest.iter().try_for_each(|event| table.apply(event))?;
        Ok(table)
    }

    /// Takes the table to its next version.
    ///
    /// # Errors
    /// If the event is not this table's next, which leaves the table half changed.
    pub fn apply(&mut self, event: &Event) -> Result<(), Message> {
        self.version += 1;
        // A move also ends whatever was said about an opening's last step.
        let is_in_opening = self.opening().is_some_and(|it| it.plies() == self.play.plies());
        if !event.is_plain_move() || self.paused || self.notice.is_some() || is_in_opening {
            self.eventful_version = self.version;
        }
        self.fingerprints
            .push(event.cause.as_ref().map(|(sender, asked)| asked.fingerprint(sender)));
        event.facts.iter().try_for_each(|fact| self.apply_fact(fact, event.at))
    }

    fn apply_fact(&mut self, fact: &Fact, at: Moment) -> Result<(), Message> {
        match fact {
            Fact::Opened(_) => return Err(Message::new("events-out-of-order")),
            Fact::Seated(side, seat) => {
                if self.seats[*side].is_open() {
                    (self.turn_began, self.joined) = (at, Some((*side, at)));
                }
                self.seats[*side] = seat.clone();
            }
            Fact::WasAway(_) => {}
            Fact::SidesSwapped => {
                self.joined = self.joined.map(|(side, at)| (!side, at));
                self.seats.swap();
                self.offers.swap_sides();
                let turn = self.turn();
                if let Some(clock) = &mut self.clock {
                    clock.charge(self.play.plies(), turn, self.spent);
                    clock.swap_sides();
                }
                self.last_swap_ply = self.play.plies();
                self.begin_turn(at);
            }
            Fact::MakerChanged(guest) => self.maker = guest.clone(),
            Fact::Moved(id, reading) => {
                let (side, before) = (self.turn(), self.play.plies());
                self.play.play(id)?;
                if let Some(opening) = self.opening.as_mut().filter(|it| it.step().is_some()) {
                    opening.advance(OpeningMove::Place(id.clone()));
                }
                if let Some(clock) = &mut self.clock {
                    clock.record(side, *reading, before, self.play.plies());
                }
                self.begin_turn(at);
            }
            &Fact::Chose(choice, reading) => {
                self.advance_opening(OpeningMove::Choose(choice), reading, at)?;
            }
            Fact::Proposed(id, reading) => {
                self.advance_opening(OpeningMove::Propose(id.clone()), *reading, at)?;
            }
            Fact::Shifted(plies) => {
                self.play.shift(*plies)?;
                (self.outcome, self.shift_version) = (None, self.version);
                self.begin_turn(at);
            }
            Fact::Spent(spent) => (self.spent, self.turn_began) = (*spent, at),
            Fact::TimeGiven(side, gift) => {
                if let Some(clock) = &mut self.clock {
                    clock.give(*side, *gift);
                }
                self.notice = Some((self.version, Notice::TimeGiven(*side)));
            }
            &Fact::WentBerserk(side) => {
                if let Some(clock) = &mut self.clock {
                    clock.go_berserk(side);
                }
                self.notice = Some((self.version, Notice::WentBerserk(side)));
            }
            &Fact::Offered(kind, by) => {
                self.offers.open.push(Offer { kind, by, version: self.version });
                self.notice = None;
            }
            &Fact::Answered(kind, answer) => {
                self.offers.close(kind, answer, self.play.plies());
                self.notice = Some((self.version, Notice::Answered(kind, answer)));
            }
            &Fact::Declined(reason) => self.declined = Some(reason),
            &Fact::StoodIn(side, fault) => {
                self.notice = Some((self.version, Notice::StoodIn(side, fault)));
            }
            Fact::Paused => self.paused = true,
            Fact::Resumed => (self.paused, self.turn_began) = (false, at),
            Fact::VenueChanged(venue) => (self.venue, self.turn_began) = (*venue, at),
            Fact::Ended(outcome) => {
                (self.outcome, self.has_ended) = (Some(outcome.clone()), true);
                (self.paused, self.notice) = (false, None);
                self.offers.open.clear();
            }
            Fact::RematchBegun => self.has_rematch = true,
        }
        Ok(())
    }

    /// Applies a step of the opening that puts nothing on the board.
    fn advance_opening(
        &mut self,
        made: OpeningMove,
        reading: Option<ClockReading>,
        at: Moment,
    ) -> Result<(), Message> {
        let side = self.turn();
        self.opening.as_mut().ok_or(Message::new("events-out-of-order"))?.advance(made);
        if let Some((clock, reading)) = self.clock.as_mut().zip(reading) {
            clock.restate(self.play.plies(), side, reading);
        }
        self.begin_turn(at);
        Ok(())
    }

    fn begin_turn(&mut self, at: Moment) {
        self.board_version = self.version;
        (self.turn_began, self.spent) = (at, Millis::ZERO);
        (self.paused, self.notice) = (false, None);
    }

    /// The table's id.
    pub fn id(&self) -> &GameId {
        &self.setup.id
    }

    /// What the table began with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many events it has had.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The last version in which the board changed.
    pub fn board_version(&self) -> u64 {
        self.board_version
    }

    /// Whether moves are all that has happened since a version.
    pub fn has_only_moved_since(&self, version: u64) -> bool {
        self.eventful_version <= version
    }

    /// Whether it has gone back or forward since a version.
    pub fn has_shifted_since(&self, version: u64) -> bool {
        self.shift_version > version
    }

    /// The moves.
    pub fn play(&self) -> &dyn Playthrough {
        &*self.play
    }

    /// The game in brief.
    pub fn state(&self) -> State {
        let state = self.play.state(self.outcome.clone());
        match self.unfinished_opening().filter(|_| self.outcome.is_none()) {
            Some(opening) => {
                State { turn: Some(self.turn()), legal: opening.legal(self.play()), ..state }
            }
            None => state,
        }
    }

    /// Who sits where.
    pub fn seats(&self) -> &BySide<Seat> {
        &self.seats
    }

    /// The guest who made the table.
    pub fn maker(&self) -> &GuestId {
        &self.maker
    }

    /// Where it is being played.
    pub fn venue(&self) -> Venue {
        self.venue
    }

    /// The clock, in a timed game.
    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whether the clock and the computer are stopped.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The offers that await an answer.
    pub fn offers(&self) -> &[Offer] {
        &self.offers.open
    }

    /// The latest notice, with the version that brought it.
    pub fn notice(&self) -> Option<(u64, Notice)> {
        self.notice
    }

    /// The table of the rematch, once it has begun.
    pub fn rematch(&self) -> Option<&GameId> {
        self.has_rematch.then_some(&self.setup.rematch)
    }

    /// The first side that has nobody yet.
    pub fn open_seat(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].is_open())
    }

    /// The side that is expected to move now, if the game is on and not paused.
    pub fn awaited(&self) -> Option<Side> {
        (self.outcome.is_none() && !self.paused && self.open_seat().is_none()).then(|| self.turn())
    }

    /// How far the game has got.
    pub fn stage(&self) -> Stage {
        match (self.outcome(), self.open_seat()) {
            (Some(_), _) => Stage::Over,
            (None, Some(_)) => Stage::Open,
            (None, None) => Stage::Playing,
        }
    }

    /// The short code, which leads to the table until the game first ends.
    pub fn code(&self) -> Option<ShortCode> {
        // A table that was stored without a policy gave its code up when it filled, and another may have it.
        let is_given_up = self.setup.policy.is_none() && self.open_seat().is_none();
        self.setup.code.filter(|_| !self.has_ended && !is_given_up)
    }

    /// What the table allows.
    pub fn policy(&self) -> Policy {
        self.policy
    }

    /// What the mover's clock showed after the move that followed `ply` plies, in a timed game. A move
    /// under an opening rule has none, since either player may have made it.
    pub fn clock_after_move(&self, ply: usize) -> Option<Millis> {
        let clock = self.clock().filter(|_| ply >= self.opening().map_or(0, Opening::plies))?;
        Some(clock.recorded_at(ply + 1)[self.play.turn_at(ply)])
    }

    /// How many plies can't be taken back: an opening that was given or had a rule, and whatever came
    /// before a swap of sides.
    pub fn fixed_plies(&self) -> usize {
        let opening = self.opening().map_or(self.setup.given.len(), Opening::plies);
        self.last_swap_ply.max(opening)
    }

    /// Whether a person sits in either seat.
    pub fn seats_a_person(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.seats[side].guest().is_some())
    }

    /// Whether both players have acted, which starts the clocks and ends the right to abort.
    pub fn has_begun(&self) -> bool {
        match self.opening() {
            // The second player's first act is a choice.
            Some(opening) => opening.choices().next().is_some(),
            None => self.choices().nth(1).is_some(),
        }
    }

    /// Whether a move can't be played now, and is the last one that this guest made.
    pub fn is_repeated_move(&self, guest: &GuestId, text: &str) -> bool {
        let is_theirs = |side| self.seats[side].guest() == Some(guest);
        if self.awaited().is_some_and(is_theirs) && self.play.identify(text).is_ok() {
            return false;
        }
        self.choices().rfind(|&ply| is_theirs(self.play.turn_at(ply))).is_some_and(|ply| {
            let mut before = self.play.duplicate();
            before.seek(ply);
            before.identify(text).is_ok_and(|id| id == self.play.move_at(ply).as_str())
        })
    }

    /// The plies at which a player chose the move.
    pub(super) fn choices(&self) -> impl DoubleEndedIterator<Item = usize> {
        (self.setup.given.len()..self.play.plies()).filter(|&ply| !self.play.is_pass(ply))
    }
}
