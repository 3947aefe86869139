//! One member: their entry, card and devices, and merging, exporting and erasing them.

use std::collections::BTreeMap;

use futures_util::TryStreamExt;

use super::{Club, Device, EarlierGuest, required_name};
use crate::club::{CountedResult, Member, RatingPoint, Role};
use crate::exchange;
use crate::record::Tags;
use crate::services::library::Query;
use crate::services::{GameSummary, Guest, Result};
use crate::store::{ClubEdit, PersonalRecords, Secret, random_card};
use crate::table::{GuestId, RefusalKind, Stage};

/// What a member's page shows.
pub struct MemberDetails {
    /// The member.
    pub member: Member,
    /// Their rating after each rated game, by game.
    pub histories: BTreeMap<String, Vec<RatingPoint>>,
    /// Where they are signed in.
    pub devices: Vec<Device>,
}

/// All that the club keeps of a member.
pub struct MemberExport {
    /// Their entry and their ratings.
    pub details: MemberDetails,
    /// Their attendance and attempts.
    pub records: PersonalRecords,
    /// Their games in each format that holds any, by the format's name.
    pub games: Vec<(&'static str, String)>,
    /// The name and the text of a file for each of their repertoires.
    pub repertoires: Vec<(String, String)>,
}

impl Club {
    /// A member's entry, ratings and devices.
    pub async fn member(&self, asker: &GuestId, id: &GuestId) -> Result<MemberDetails> {
        let member = self.current().await?.readable(asker, id)?.clone();
        let copy = |(game, history): (&String, &Vec<_>)| (game.clone(), history.clone());
        let histories = self.with_ledger(|ledger| ledger.histories(id).map(copy).collect()).await?;
        Ok(MemberDetails { member, histories, devices: self.store.devices(id).await? })
    }

    /// Some of their finished games, the latest first, each with how it counts if it is rated.
    pub async fn games_of(
        &self,
        asker: &GuestId,
        id: &GuestId,
        (skip, most): (usize, usize),
    ) -> Result<Vec<(GameSummary, Option<CountedResult>)>> {
        self.current().await?.readable(asker, id)?;
        Ok(self.store.member_games(id, skip, most).await?)
    }

    /// Renames a member, or makes a teacher a head or no longer one. A teacher may rename themselves.
    pub async fn change_member(
        &self,
        asker: &GuestId,
        id: &GuestId,
        name: Option<&str>,
        is_head: Option<bool>,
    ) -> Result<()> {
        let owner = self.people.owner().await?.id;
        let (old, new) = self
            .edit(|directory| {
                directory.require_teacher(asker)?;
                let mut member = directory.readable(asker, id)?.clone();
                let old = member.name.clone();
                member.name = name.map(required_name).transpose()?.unwrap_or(member.name);
                if let Some(is_head) = is_head {
                    directory.require_head(asker)?;
                    RefusalKind::Invalid.unless(member.is_teacher(), "club-not-a-teacher")?;
                    RefusalKind::Conflict.unless(is_head || *id != owner, "club-needs-head")?;
                    member.role = if is_head { Role::Head } else { Role::Teacher };
                }
                Ok((vec![ClubEdit::Member(member.clone())], (old, member.name)))
            })
            .await?;
        self.store.rename_entrant(id, &new).await?;
        self.people.rename(&Guest { id: id.clone(), name: Some(old) }, Some(new)).await.map(drop)
    }

    /// Gives a member a new card. The old one stops working, and all their devices are signed out.
    ///
    /// # Errors
    /// If it is the asker's own, since they would be signed out before they had seen the new one.
    pub async fn replace_card(&self, asker: &GuestId, id: &GuestId) -> Result<Secret> {
        self.edit(|directory| {
            let member = directory.managed(asker, id)?;
            RefusalKind::Conflict.unless(asker != id, "club-own-card")?;
            RefusalKind::Conflict.unless(!member.is_archived, "club-is-archived")?;
            let (edit, card) = if member.is_teacher() {
                let card = Secret::generate();
                (ClubEdit::TeachersCard(id.clone(), card.clone()), card)
            } else {
                let code = random_card();
                (
                    ClubEdit::Member(Member { card: Some(code.clone()), ..member.clone() }),
                    Secret::presented(&code),
                )
            };
            Ok((vec![ClubEdit::SignOut(id.clone()), edit], card))
        })
        .await
    }

    /// Signs out the device of a member's whose token's hash begins so.
    pub async fn sign_out_device(&self, asker: &GuestId, id: &GuestId, prefix: &str) -> Result<()> {
        self.current().await?.readable(asker, id)?;
        let device =
            self.store.devices(id).await?.into_iter().find(|it| it.hash.starts_with(prefix));
        let Device { hash, .. } = device.ok_or(RefusalKind::Missing.because("no-such-device"))?;
        self.store.revoke_hash(&hash).await?;
        self.people.end_sessions(vec![hash]).await?;
        self.leave(id).await
    }

    /// The guests whose work may be merged into a member's. Only a head is offered those who were never on one
    /// of that member's devices.
    pub async fn earlier_guests(&self, asker: &GuestId, id: &GuestId) -> Result<Vec<EarlierGuest>> {
        let directory = self.current().await?;
        directory.managed(asker, id)?;
        Ok(self.store.earlier_guests(id, directory.require_head(asker).is_ok()).await?)
    }

    /// Passes all the work of one of those guests to a member. Gives how many games that was.
    pub async fn merge(&self, asker: &GuestId, id: &GuestId, guest: &GuestId) -> Result<usize> {
        let is_offered = self.earlier_guests(asker, id).await?.iter().any(|it| it.id == *guest);
        RefusalKind::Missing.unless(is_offered, "no-such-person")?;
        let count = self.people.transfer_games(guest, id).await?;
        if !self.people.profile(guest).await?.has_work() {
            // The name is often the member's own, and their browser would go on showing it.
            self.store.rename_guest(guest, None).await?;
            self.edit(|_| Ok((vec![ClubEdit::SignOut(guest.clone())], ()))).await?;
        }
        self.store.announce_uncounted_games(id).await?;
        self.count_finished_games().await.map(|()| count)
    }

    /// All that the club keeps of a member.
    pub async fn export(&self, asker: &GuestId, id: &GuestId) -> Result<MemberExport> {
        let (details, mut games) = (self.member(asker, id).await?, Vec::new());
        for format in exchange::collecting_formats() {
            match self.library.clone().export_all(id.clone(), &Query::default(), format).await {
                Err(error) if error.is(RefusalKind::Missing) => {}
                texts => games.push((format.name, texts?.try_collect().await?)),
            }
        }
        let mut repertoires = Vec::new();
        for own in self.store.repertoires(id).await? {
            let repertoire = self.store.repertoire(&own).await?;
            let format = repertoire.formats()[0];
            let name = format!("{}.{}", own.file_stem(), format.name);
            repertoires.push((name, repertoire.write(format, &Tags::default())?));
        }
        let records = self.store.personal_records(id).await?;
        Ok(MemberExport { details, records, games, repertoires })
    }

    /// Erases a member's name and work for good. Their opponents keep their games and ratings. It can be
    /// repeated after a failure.
    pub async fn erase(&self, asker: &GuestId, id: &GuestId) -> Result<()> {
        self.change_members(asker, std::slice::from_ref(id), None, Some(true)).await?;
        for game in self.store.tables_seating(id).await? {
            if self.store.game(&game).await?.is_some_and(|game| game.stage != Stage::Over) {
                self.tables.call_off(&game).await?;
            }
            self.store.anonymise_table(&game, id).await?;
            self.tables.evict(&game);
        }
        self.library.delete_all(id, &Query::default()).await?;
        self.edit(|directory| {
            directory.managed(asker, id).map(|_| (vec![ClubEdit::Erase(id.clone())], ()))
        })
        .await
    }
}
