//! Games between members: who may see and join them, challenges, and phrases.

use super::Club;
use crate::club::{Aid, Content, Directory, Mail, Member, Phrase, Terms};
use crate::rules::{BySide, Side};
use crate::services::tables::NewTable;
use crate::services::{Result, ServiceError, Source, wall_clock};
use crate::store::{random_id, random_number};
use crate::table::RefusalKind::{Conflict, Forbidden, Missing, OverLimit};
use crate::table::{GameId, GuestId, Player, Policy, Seat, Table};

impl From<&Member> for Seat {
    fn from(member: &Member) -> Self {
        Self { player: Player::Person(member.id.clone()), name: Some(member.name.clone()) }
    }
}

impl Club {
    /// Refuses a game that a visitor may not see, in the same words as if there were none.
    pub async fn check_may_see(
        &self,
        directory: &Directory,
        viewer: Option<&GuestId>,
        id: &GameId,
    ) -> Result<()> {
        let game = self.library.summary(id).await?;
        if game.source == Source::Table
            && directory.sees_game(viewer, &Vec::from_iter(game.guests()))
        {
            return Ok(());
        }
        // Whoever has worked on a game keeps it. One that was not played here belongs to the first of them.
        let holders = self.store.holders(id).await?;
        let is_visible = viewer.is_some_and(|viewer| holders.contains(viewer))
            || game.source != Source::Table
                && directory.sees_game(viewer, &Vec::from_iter(holders.first()));
        if is_visible { Ok(()) } else { Err(ServiceError::no_such_game()) }
    }

    /// Refuses a guest who would begin a game at a table, by its open seat or a rematch, that the club doesn't allow.
    pub async fn check_may_play(&self, guest: &GuestId, table: &Table) -> Result<()> {
        let Some(directory) = self.directory().await? else { return Ok(()) };
        let seats = Side::BOTH.map(|side| &table.seats()[side]);
        let mut others = seats.iter().filter_map(|seat| seat.guest()).chain([table.maker()]);
        Forbidden.unless(
            others.all(|other| directory.may_meet(guest, other)),
            "club-members-play-members",
        )?;
        let aid =
            seats.iter().any(|seat| seat.is_program() || seat.is_bot()).then_some(Aid::Computer);
        Ok(directory.check_is_open(guest, (Some(&table.setup().game), aid), wall_clock())?)
    }

    /// Refuses a game that a guest's teacher has closed for the meeting.
    pub async fn check_is_open(&self, guest: &GuestId, game: &str) -> Result<()> {
        let Some(directory) = self.directory().await? else { return Ok(()) };
        Ok(directory.check_is_open(guest, (Some(game), None), wall_clock())?)
    }

    /// Offers another member a game. Gives the challenge's id.
    pub async fn challenge(
        &self,
        asker: &GuestId,
        opponent: &GuestId,
        terms: &Terms,
    ) -> Result<String> {
        let directory = self.current().await?;
        let sender = directory.require_member(asker)?;
        let is_known = |it: &&Member| it.id != *asker && directory.sees(sender, it);
        directory.member(opponent).filter(is_known).ok_or(Missing.because("no-such-member"))?;
        let terms = terms.checked()?;
        for guest in [asker, opponent] {
            directory.check_is_open(guest, (Some(&terms.game), None), wall_clock())?;
        }
        self.send(asker, opponent, Content::Challenge { terms }).await
    }

    /// Accepts a challenge. Both members' screens open the table, whose sides are drawn by lot.
    pub async fn accept(&self, asker: &GuestId, id: &str) -> Result<GameId> {
        let directory = self.current().await?;
        let (recipient, gone) =
            (directory.require_member(asker)?, || Missing.because("no-such-challenge"));
        let mail =
            self.store.mail().await?.into_iter().find(|it| it.id == id && it.recipient == *asker);
        let Some(Mail { sender, content: Content::Challenge { terms }, .. }) = mail else {
            return Err(gone().into());
        };
        let sender = directory.member(&sender).ok_or_else(gone)?;
        directory.check_is_open(asker, (Some(&terms.game), None), wall_clock())?;
        let mut seats = BySide { first: sender, second: recipient }.map(Seat::from);
        if random_number().is_multiple_of(2) {
            seats.swap();
        }
        self.with_claim(&[asker, &sender.id], async {
            self.store.delete_mail(id).await?.then_some(()).ok_or_else(gone)?;
            let table = self.create_table(&terms, seats, false).await?;
            self.store.withdraw_challenges(asker).await?;
            self.call_to_table((asker, &sender.id), &table).await.map(|()| table)
        })
        .await
    }

    /// Declines or withdraws a challenge, or notes that a call to a table has been followed.
    pub async fn dismiss(&self, asker: &GuestId, id: &str) -> Result<()> {
        self.current().await?.require_member(asker)?;
        let is_theirs =
            |mail: &Mail| mail.id == id && [&mail.sender, &mail.recipient].contains(&asker);
        if self.store.mail().await?.iter().any(is_theirs) {
            self.store.delete_mail(id).await?;
            self.notify_change();
        }
        Ok(())
    }

    /// Says a phrase to the opponent at a table.
    ///
    /// # Errors
    /// If either's teacher has switched phrases off, or the last one is still shown.
    pub async fn say(&self, asker: &GuestId, table: &GameId, phrase: Phrase) -> Result<()> {
        let directory = self.current().await?;
        let sender = directory.require_member(asker)?;
        // PostgreSQL would fail on a NUL.
        Missing.unless(!table.0.contains('\0'), "no-such-game")?;
        let game = self.store.game(table).await?;
        let opponent = game
            .as_ref()
            .and_then(|game| directory.member(game.players[!game.side_of(asker)?].guest()?));
        let opponent = opponent.ok_or(Missing.because("no-such-member"))?;
        let mut groups = [sender, opponent]
            .into_iter()
            .filter_map(|it| directory.groups.get(it.group.as_ref()?));
        Forbidden.unless(groups.all(|group| group.allows_phrases), "club-phrases-off")?;
        self.send(asker, &opponent.id, Content::Phrase { table: table.clone(), phrase })
            .await
            .map(drop)
    }

    /// Runs `work` while no other request, on any node, starts a game for any of some members.
    pub(super) async fn with_claim<T>(
        &self,
        members: &[&GuestId],
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        Conflict.unless(self.store.claim_members(members).await?, "club-being-paired")?;
        let outcome = work.await;
        self.store.release_members(members).await?;
        outcome
    }

    /// Makes a table. The projector shows any but a pupil's own work, which has no help.
    pub(super) async fn create_table(
        &self,
        terms: &Terms,
        seats: BySide<Seat>,
        is_assigned: bool,
    ) -> Result<GameId> {
        let policy = match Policy::default_for(&seats) {
            _ if is_assigned => Policy::TEST,
            Policy::FRIENDLY if terms.rated => Policy::RATED,
            usual => usual,
        };
        let new = NewTable::on_terms(terms, seats, policy, !is_assigned)?;
        Ok(self.tables.create(new).await?.snapshot().id().clone())
    }

    pub(in crate::services) async fn call_to_table(
        &self,
        (sender, recipient): (&GuestId, &GuestId),
        table: &GameId,
    ) -> Result<()> {
        self.store.withdraw_challenges(recipient).await?;
        self.send(sender, recipient, Content::Seat { table: table.clone() }).await.map(drop)
    }

    async fn send(
        &self,
        sender: &GuestId,
        recipient: &GuestId,
        content: Content,
    ) -> Result<String> {
        let mail =
            Mail { id: random_id(), sender: sender.clone(), recipient: recipient.clone(), content };
        OverLimit.unless(self.store.send_mail(&mail).await?, "club-phrase-too-soon")?;
        self.notify_change();
        Ok(mail.id)
    }
}
