//! Who may see and run a tournament. A club's is for its members and is run by its teachers. Any other is for
//! whoever has its link and is run by its maker, and members don't enter it, since outsiders would learn their names.

use std::sync::Arc;

use super::{ListedTournament, Snapshot, Tournaments};
use crate::club::{Directory, Member};
use crate::services::{Result, wall_clock};
use crate::store::random_id;
use crate::table::RefusalKind::{Forbidden, Missing};
use crate::table::{GameId, GuestId, Refusal};
use crate::tournament::{Action, Context, NewEntrant, Settings, Tournament, TournamentId};

/// A tournament that someone may see.
#[derive(Clone)]
pub struct Seen {
    /// The tournament.
    pub snapshot: Arc<Snapshot>,
    /// Whether they run it.
    pub is_organiser: bool,
}

impl Seen {
    /// What a visitor is to a tournament.
    ///
    /// # Errors
    /// If they may not see it, in the same words as if there were none.
    pub fn new(
        snapshot: Arc<Snapshot>,
        directory: Option<&Directory>,
        guest: Option<&GuestId>,
    ) -> std::result::Result<Self, Refusal> {
        let tournament = &snapshot.tournament;
        let is_organiser = if guest.is_some_and(GuestId::is_bot) {
            Forbidden.unless(tournament.settings().bots, "tournament-no-bots").map(|()| false)?
        } else if tournament.settings().club {
            let member =
                directory.zip(guest).and_then(|(directory, guest)| directory.member(guest));
            member.ok_or(Missing.because("no-such-tournament"))?.is_teacher()
        } else {
            guest == Some(&tournament.organiser)
        };
        Ok(Self { snapshot, is_organiser })
    }

    pub(super) fn context(&self, guest: &GuestId) -> Context {
        Context {
            now: wall_clock(),
            guest: guest.clone(),
            is_organiser: self.is_organiser,
            member: None,
            new_game,
        }
    }
}

pub(super) fn new_game() -> GameId {
    GameId(random_id())
}

/// The one member of this name whom a teacher may enter. Typing a pupil's name must not make them a visitor,
/// whose name everyone sees and whose games are not rated.
fn member_named(roster: &Directory, teacher: &GuestId, name: &str) -> Option<GuestId> {
    let name = name.trim().to_lowercase();
    let is_meant = |it: &&Member| !it.is_archived && it.name.as_str().to_lowercase() == name;
    let mut found = roster
        .members
        .values()
        .filter(is_meant)
        .filter(|it| roster.readable(teacher, &it.id).is_ok());
    found.next().filter(|_| found.next().is_none()).map(|member| member.id.clone())
}

impl Tournaments {
    /// A tournament as it is now.
    pub async fn get(&self, guest: Option<&GuestId>, id: &TournamentId) -> Result<Seen> {
        let (snapshot, directory) = tokio::try_join!(self.current(id), self.club.directory())?;
        Ok(Seen::new(snapshot, directory.as_deref(), guest)?)
    }

    /// A guest's own tournaments, and those that are listed for them.
    pub async fn list(
        &self,
        guest: Option<&GuestId>,
        directory: Option<&Directory>,
    ) -> Result<Vec<ListedTournament>> {
        let is_member = directory
            .zip(guest)
            .is_some_and(|(directory, guest)| directory.member(guest).is_some());
        let mut listed = self.store.tournaments(guest, is_member).await?;
        listed.retain(|tournament| is_member || !tournament.progress.settings.club);
        Ok(listed)
    }

    /// Refuses a pupil who would make a tournament, and anyone but a teacher who would make one for the club.
    pub(super) async fn check_may_organise(&self, guest: &GuestId, is_clubs: bool) -> Result<()> {
        match self.club.directory().await? {
            Some(directory) if is_clubs || directory.members.contains_key(guest) => {
                directory.require_teacher(guest)?;
                Ok(())
            }
            _ => Ok(Missing.unless(!is_clubs, "no-club")?),
        }
    }

    /// Checks the members that an action would enter, and fills in what the roster says of them.
    pub(super) async fn consult_roster(
        &self,
        tournament: &Tournament,
        action: &mut Action,
        context: &mut Context,
    ) -> Result<()> {
        let directory = self.club.directory().await?;
        let (settings, asker) = (tournament.settings(), &context.guest);
        let roster = directory.as_deref().filter(|_| settings.club);
        match action {
            Action::Join { name } if asker.is_bot() => {
                let rating = Some(self.club.rating_points(asker, &settings.terms.game).await?);
                context.member =
                    Some(NewEntrant { name: name.clone(), rating, ..NewEntrant::default() });
            }
            Action::Join { .. } | Action::Claim { .. } => match roster {
                Some(roster) => {
                    let mut new = NewEntrant::default();
                    self.fill_in(
                        roster,
                        roster.require_member(asker)?,
                        &settings.terms.game,
                        &mut new,
                    )
                    .await?;
                    context.member = Some(new);
                }
                None => {
                    let is_outsider = directory.is_none_or(|it| !it.members.contains_key(asker));
                    Forbidden.unless(is_outsider, "club-members-play-members")?;
                }
            },
            Action::Enter { entrants } if context.is_organiser => {
                for new in entrants.iter_mut() {
                    new.member = new
                        .member
                        .take()
                        .or_else(|| member_named(roster?, asker, new.name.as_deref()?));
                    let Some(id) = new.member.clone() else {
                        self.recognise_bot(settings, new).await?;
                        // A bot that is entered is not asked.
                        if let (Some(directory), Some(_)) = (&directory, &new.member) {
                            directory.require_teacher(asker)?;
                        }
                        continue;
                    };
                    let roster = roster.ok_or(Forbidden.because("club-members-play-members"))?;
                    roster.readable(asker, &id)?;
                    let member = roster.member(&id).ok_or(Missing.because("no-such-member"))?;
                    self.fill_in(roster, member, &settings.terms.game, new).await?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Makes an entrant the bot that has their name, if there is one and bots are allowed.
    async fn recognise_bot(&self, settings: &Settings, new: &mut NewEntrant) -> Result<()> {
        let Some(name) = new.name.as_deref().filter(|_| settings.bots) else { return Ok(()) };
        if let Some(bot) = self.store.bots(Some(name.trim())).await?.pop() {
            let rating = self.club.rating_points(&bot.guest.id, &settings.terms.game).await?;
            (new.name, new.rating) = (Some(bot.name().to_owned()), new.rating.or(Some(rating)));
            new.member = Some(bot.guest.id);
        }
        Ok(())
    }

    async fn fill_in(
        &self,
        roster: &Directory,
        member: &Member,
        game: &str,
        new: &mut NewEntrant,
    ) -> Result<()> {
        let group = member
            .group
            .as_ref()
            .and_then(|id| roster.groups.get(id))
            .map(|it| it.name.as_str().to_owned());
        new.name = Some(member.name.as_str().to_owned());
        new.rating = new.rating.or(Some(self.club.rating_points(&member.id, game).await?));
        new.team = new.team.take().or(group.clone());
        new.category = new.category.take().or(group);
        Ok(())
    }
}
