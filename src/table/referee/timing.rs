//! Clocks, deadlines and pauses.

use super::{Decision, Request};
use crate::rules::{BySide, Outcome, Side, Termination};
use crate::table::RefusalKind::Conflict;
use crate::table::{ClockReading, Event, Fact, Millis, Moment, Stage, Table, Venue};

/// How long a timed game waits for the first move of a player who has just sat down.
const FIRST_MOVE_WAIT: Millis = Millis::seconds(30);
/// The same for a player who has had to wait, and may be in another tab or still sending the link.
const LONG_FIRST_MOVE_WAIT: Millis = Millis::seconds(600);
/// How long a bot waits for a move without a clock. It can play only so many games at once.
const BOTS_OPPONENT_WAIT: Millis = Millis::seconds(1800);
/// What "more time" gives.
const GIFT: Millis = Millis::seconds(15);

/// A move arrived after its maker's time was gone.
pub(super) struct TooLate;

impl Table {
    /// For how long a computer's move is left to the server that began its turn.
    pub const PROGRAM_GRACE: Millis = Millis::seconds(5);

    /// How long a bot has for each move of a game without a clock, so that one which has gone loses.
    pub const BOT_MOVE_WAIT: Millis = Millis::seconds(120);

    /// The side whose clock is running.
    pub fn running_clock(&self) -> Option<Side> {
        self.awaited().filter(|_| self.clock().is_some() && self.has_begun())
    }

    /// What the clocks show at `now`.
    pub fn clocks(&self, now: Moment) -> Option<BySide<Millis>> {
        let mut clocks = self.clock()?.at(self.play().plies());
        let turn = self.turn();
        let mut elapsed = self.turn_length(now);
        if self.seats()[turn].is_program() {
            // A program thinks for at most half its time. Any more is a wait for a core, which is free.
            elapsed = elapsed.min(Millis(clocks[turn].0 / 2));
        }
        clocks[turn] = clocks[turn] - elapsed;
        Some(clocks)
    }

    /// When the game ends unless the awaited person moves, or answers its challenge. A program has no deadline: it is charged
    /// for its thinking alone when it answers, so that waiting for a free worker costs it nothing.
    pub fn deadline(&self) -> Option<Moment> {
        if self.stage() == Stage::Open {
            return self.invited().map(|_| self.turn_began + Self::CHALLENGE_WAIT);
        }
        let side = self.awaited().filter(|&side| !self.seats()[side].is_program())?;
        let Some(clock) = self.clock() else {
            return self.untimed_wait(side).map(|wait| self.turn_began + wait);
        };
        // A terminal has no lag to allow for, and no opponent who waits for a first move.
        let is_remote = self.venue() == Venue::Server;
        if !self.has_begun() {
            return self.first_move_wait(side).filter(|_| is_remote).map(|it| self.turn_began + it);
        }
        let grace = if is_remote { clock.grace(side) } else { Millis::ZERO };
        Some(self.turn_began + (clock.at(self.play().plies())[side] - self.spent) + grace)
    }

    /// How long a side may take over a move without a clock. There is no limit unless a bot plays.
    fn untimed_wait(&self, side: Side) -> Option<Millis> {
        match (self.seats()[side].is_bot(), self.has_begun()) {
            (true, true) => Some(Self::BOT_MOVE_WAIT),
            (true, false) => Some(FIRST_MOVE_WAIT),
            (false, _) if !self.seats()[!side].is_bot() => None,
            (false, true) => Some(BOTS_OPPONENT_WAIT),
            (false, false) => Some(LONG_FIRST_MOVE_WAIT),
        }
    }

    fn is_in_arena(&self) -> bool {
        self.setup().tournament.as_ref().is_some_and(|tournament| tournament.is_arena)
    }

    /// How long a side may take over its first move. There is no limit unless another person waits.
    fn first_move_wait(&self, side: Side) -> Option<Millis> {
        if self.seats()[side].is_bot() {
            return Some(FIRST_MOVE_WAIT);
        }
        let opponent = self.seats()[!side].guest()?;
        // Whoever has taken a move back has shown up.
        if self.seats()[side].guest() == Some(opponent) || self.has_shifted_since(1) {
            return None;
        }
        if self.is_in_arena() {
            return Some(FIRST_MOVE_WAIT);
        }
        let has_just_joined = self.joined.is_some_and(|(joiner, at)| {
            joiner == side && self.turn_began.since(at) <= FIRST_MOVE_WAIT
        });
        // After its first piece, an opening rule asks for real thought.
        let is_quick = has_just_joined && self.opening().is_none_or(|it| it.plies() == 0);
        Some(if is_quick { FIRST_MOVE_WAIT } else { LONG_FIRST_MOVE_WAIT })
    }

    /// When any server must act here even if nobody asks: at a deadline, or for a computer that the
    /// server which began its turn has left waiting.
    pub fn due_at(&self) -> Option<Moment> {
        let is_programs_turn = self.awaited().is_some_and(|side| self.seats()[side].is_program());
        let due = if is_programs_turn {
            Some(self.turn_began + Self::PROGRAM_GRACE)
        } else {
            self.deadline()
        };
        due.filter(|_| self.venue() == Venue::Server)
    }

    /// The event that ends the game if its deadline has passed. Only its own venue may say so.
    pub fn expire(&self, venue: Venue, now: Moment) -> Option<Event> {
        self.deadline().filter(|&deadline| venue == self.venue() && now >= deadline)?;
        let no_show = || vec![Fact::Ended(Outcome::draw(Termination::NoShow))];
        Some(Event::unprompted(now, if self.has_begun() { self.flag_falls() } else { no_show() }))
    }

    /// The event with which a terminal lets go of the table, pausing it. None if it isn't there.
    pub fn leave(&self, venue: Venue, now: Moment) -> Option<Event> {
        let pause = self.awaited().map(|_| Fact::Paused);
        let facts = [self.stop_clock(now), pause, Some(Fact::VenueChanged(Venue::Server))];
        (self.venue() == venue)
            .then(|| Event::unprompted(now, facts.into_iter().flatten().collect()))
    }

    pub(super) fn flag_falls(&self) -> Vec<Fact> {
        let all_of_it = self.clock().map(|clock| clock.at(self.play().plies())[self.turn()]);
        all_of_it.map(Fact::Spent).into_iter().chain([Fact::Ended(self.flag_fall())]).collect()
    }

    /// Charges a person on move for the turn so far.
    pub(super) fn stop_clock(&self, now: Moment) -> Option<Fact> {
        let side = self.running_clock()?;
        (!self.seats()[side].is_program()).then(|| Fact::Spent(self.turn_length(now)))
    }

    fn turn_length(&self, now: Moment) -> Millis {
        match self.running_clock() {
            Some(_) => self.spent + now.since(self.turn_began),
            None => self.spent,
        }
    }
}

impl Request<'_> {
    /// The mover's clock after the move, if clocks have started.
    pub(super) fn press_clock(&self, side: Side) -> Result<Option<ClockReading>, TooLate> {
        let table = self.table;
        let Some(clock) = table.clock().filter(|_| table.has_begun()) else { return Ok(None) };
        let elapsed = table.turn_length(self.context.now);
        let thought = self.submission.think_ms.unwrap_or(elapsed);
        let (elapsed, lag) =
            if self.is_program() { (thought, Millis::ZERO) } else { (elapsed, elapsed - thought) };
        clock.press(table.play().plies(), side, elapsed, lag).map(Some).ok_or(TooLate)
    }

    pub(super) fn pause(&self) -> Decision {
        self.check_may_control(self.table.policy().pausing)?;
        self.check_not_over()?;
        Conflict.unless(!self.table.is_paused(), "game-paused")?;
        let stop = self.table.stop_clock(self.context.now);
        Ok(stop.into_iter().chain([Fact::Paused]).collect())
    }

    pub(super) fn resume(&self) -> Decision {
        self.check_may_control(self.table.policy().pausing)?;
        self.check_not_over()?;
        Conflict.unless(self.table.is_paused(), "not-paused")?;
        Ok(vec![Fact::Resumed])
    }

    pub(super) fn give_time(&self) -> Decision {
        let side = self.playing_side()?;
        Conflict.unless(self.table.clock().is_some(), "no-clock")?;
        Conflict.unless(self.table.setup().tournament.is_none(), "not-in-a-tournament")?;
        Ok(vec![Fact::TimeGiven(!side, GIFT)])
    }

    pub(super) fn go_berserk(&self) -> Decision {
        let (table, side) = (self.table, self.playing_side()?);
        let has_time_to_give = table
            .clock()
            .is_some_and(|it| !it.is_berserk(side) && it.control().base > Millis::ZERO);
        let has_moved = table.has_begun()
            || table.choices().next().is_some_and(|ply| table.play().turn_at(ply) == side);
        Conflict.unless(table.is_in_arena() && has_time_to_give && !has_moved, "cannot-berserk")?;
        Ok(vec![Fact::WentBerserk(side)])
    }

    /// The turn so far is not charged: the process that ran it may have ended long ago.
    pub(super) fn take_over(&self) -> Decision {
        self.check_may_control(self.table.policy().pausing)?;
        Conflict.unless(self.table.venue() != self.context.venue, "already-here")?;
        Ok(vec![Fact::VenueChanged(self.context.venue)])
    }
}
