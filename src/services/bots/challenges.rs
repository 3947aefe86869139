//! Making and answering challenges, and acting without a table's version.

use std::collections::HashSet;
use std::sync::Arc;

use super::Bots;
use crate::club::Aid;
use crate::language::Message;
use crate::rules::Side;
use crate::services::tables::{LiveTable, NewTable};
use crate::services::{GameSummary, Guest, Result, wall_clock};
use crate::table::RefusalKind::{Conflict, Forbidden, Invalid, Missing, OverLimit, Stale};
use crate::table::{
    Action, DeclineReason, GameId, GuestId, Player, Refusal, Seat, Sender, Stage, Submission, Table,
};

/// A guest may have made so many challenges that await their answers.
const MOST_OPEN: usize = 5;
/// Two players may have so many games on, so that one can't take up all of a bot.
const MOST_BETWEEN_TWO: usize = 4;
/// An action is decided so often at most, if the board changes under it.
const ATTEMPTS: usize = 3;

impl From<Guest> for Seat {
    fn from(guest: Guest) -> Self {
        Self { player: Player::Person(guest.id), name: guest.name }
    }
}

impl Bots {
    /// The bot with this name, if it is connected.
    ///
    /// # Errors
    /// If there is none, or it is not.
    pub async fn online(&self, name: &str) -> Result<Guest> {
        let bot = self.roster.named(name).await?;
        let message = Message::new("bot-offline").with("name", bot.name());
        Ok(bot.is_online.then_some(bot.guest).ok_or(Refusal { kind: Conflict, message })?)
    }

    /// The same, or else the person who has this id.
    pub async fn opponent(&self, name: &str) -> Result<Guest> {
        match self.online(name).await {
            Err(error) if error.is(Missing) => {
                let person = self.store.guest(&GuestId(name.to_owned())).await?;
                let directory = self.club.directory().await?;
                let is_archived = |id: &GuestId| {
                    directory
                        .as_ref()
                        .and_then(|it| it.members.get(id))
                        .is_some_and(|it| it.is_archived)
                };
                person.filter(|guest| !guest.id.is_bot() && !is_archived(&guest.id)).ok_or(error)
            }
            bot => bot,
        }
    }

    /// Makes a table that may seat a bot, or invite anyone.
    ///
    /// # Errors
    /// If the club doesn't allow the game, or its maker has too many challenges open.
    pub async fn challenge(&self, new: NewTable) -> Result<Arc<LiveTable>> {
        let seats = Side::BOTH.iter().map(|&side| &new.seats[side]).chain(&new.invited);
        let players = Vec::from_iter(seats.clone().filter_map(Seat::guest));
        Invalid.unless(players.len() < 2 || players[0] != players[1], "challenge-oneself")?;
        let directory = self.club.directory().await?;
        let is_member =
            |guest: &GuestId| directory.as_ref().is_some_and(|it| it.members.contains_key(guest));
        let has_bot = players.iter().any(|guest| guest.is_bot());
        let has_program = seats.clone().any(Seat::is_program);
        // Members challenge each other through the club, which knows who may see whom.
        let is_allowed = has_bot || has_program || !players.iter().any(|guest| is_member(guest));
        Forbidden.unless(is_allowed, "club-members-play-members")?;
        let have_ratings = !has_program && players.iter().all(|it| it.is_bot() || is_member(it));
        Invalid.unless(!new.policy.rated || have_ratings, "challenge-cannot-be-rated")?;
        for (directory, guest) in
            directory.iter().flat_map(|it| players.iter().map(move |guest| (it, guest)))
        {
            directory.check_is_open(guest, (Some(&new.game), Some(Aid::Computer)), wall_clock())?;
        }
        let open = self.challenges_of(&new.maker).await?;
        let made = open.iter().filter(|game| game.guests().any(|guest| *guest == new.maker));
        OverLimit.unless(made.count() < MOST_OPEN, "too-many-challenges")?;
        if let [one, other] = players[..] {
            let shared = self.games_between(one, other).await?;
            OverLimit.unless(shared < MOST_BETWEEN_TWO, "too-many-games-together")?;
        }
        self.tables.create(new).await.inspect(|_| self.hurry())
    }

    async fn games_between(&self, one: &GuestId, other: &GuestId) -> Result<usize> {
        let games = self.store.engagements(&[one.clone(), other.clone()]).await?;
        let running = games.iter().filter(|(_, _, stage)| *stage == Stage::Playing);
        let mut seen = HashSet::new();
        Ok(running.filter(|(_, id, _)| !seen.insert(id)).count())
    }

    /// The open challenges to or from a guest.
    pub async fn challenges_of(&self, guest: &GuestId) -> Result<Vec<GameSummary>> {
        Ok(self.store.challenges_of(guest).await?)
    }

    /// A table as it is now, if the guest sits at it or has been challenged to it.
    ///
    /// # Errors
    /// Otherwise, in the same words as if there were none.
    pub async fn own_table(&self, guest: &GuestId, id: &GameId) -> Result<Arc<LiveTable>> {
        let live = self.tables.get(id).await?;
        let is_own = |table: &Table| table.sides_of(guest).next().is_some() || table.invites(guest);
        Missing.unless(is_own(&live.snapshot()), "no-such-table").map(|()| live).map_err(Into::into)
    }

    /// Takes the seat that is kept for a guest.
    pub async fn accept(&self, guest: Guest, id: &GameId) -> Result<()> {
        let live = self.own_table(&guest.id, id).await?;
        self.club.check_may_play(&guest.id, &live.snapshot()).await?;
        live.join(guest).await.map(|_| self.hurry())
    }

    /// Declines a challenge.
    pub async fn decline(&self, guest: &GuestId, id: &GameId, reason: DeclineReason) -> Result<()> {
        let (live, guest) = (self.tables.get(id).await?, guest.clone());
        let decline = move |table: &Table, now| table.decline(&guest, reason, now);
        live.update(decline).await.map(|_| self.hurry())
    }

    /// Does at a table's present version what `choose` makes of it, if anything.
    pub async fn act(
        &self,
        guest: &GuestId,
        live: &Arc<LiveTable>,
        choose: impl Fn(&Table) -> Option<Action>,
    ) -> Result<()> {
        let _visit = live.visit(guest.clone());
        for attempt in 1.. {
            let table =
                if self.store.is_shared() { live.refresh().await? } else { live.snapshot() };
            let Some(action) = choose(&table) else { break };
            match live
                .act(Sender::Guest(guest.clone()), Submission::new(table.version(), action))
                .await
            {
                Err(error) if error.is(Stale) && attempt < ATTEMPTS => {}
                Err(error) => return Err(error),
                Ok(after) if after.outcome().is_some() => {
                    self.hurry();
                    break;
                }
                Ok(_) => break,
            }
        }
        Ok(())
    }

    /// Plays a move, unless it is the guest's last one sent again.
    pub async fn play(&self, guest: &GuestId, live: &Arc<LiveTable>, text: &str) -> Result<()> {
        let action = |table: &Table| {
            (!table.is_repeated_move(guest, text)).then(|| Action::Move { text: text.to_owned() })
        };
        self.act(guest, live, action).await
    }

    /// Has a bot that is connected accept the rematch that it has been offered, since its API has no word for that.
    pub async fn answer_rematch(&self, live: &Arc<LiveTable>, by: &GuestId) -> Result<()> {
        let table = live.snapshot();
        let Some(seat) = table.sides_of(by).next().map(|side| &table.seats()[!side]) else {
            return Ok(());
        };
        let Some((bot, name)) = seat.guest().filter(|it| it.is_bot()).zip(seat.name.as_ref())
        else {
            return Ok(());
        };
        let is_here = self.online(name.as_str()).await.is_ok_and(|guest| guest.id == *bot);
        let answer = if is_here { Action::Rematch } else { Action::DeclineRematch };
        self.act(bot, live, |table| (!table.offers().is_empty()).then(|| answer.clone())).await
    }
}
