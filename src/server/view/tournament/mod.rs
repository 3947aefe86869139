//! A tournament as one visitor sees it.

mod entrants;
mod files;
mod overview;
mod rounds;
mod standings;

use std::collections::HashSet;

pub use entrants::EntrantView;
pub use overview::{ListedView, TournamentView};
pub use rounds::RoundView;
use serde::Serialize;
pub use standings::{ExplanationView, StandingsQuery, StandingsView};
use utoipa::ToSchema;

use crate::club::{Directory, Member};
use crate::language::{Language, Message};
use crate::server::visitor::Visitor;
use crate::services::tournaments::{Seen, Snapshot};
use crate::table::wording;
use crate::tournament::{EntrantId, Tournament};

/// An entrant in a list.
#[derive(Clone, Serialize, ToSchema)]
#[schema(as = TournamentPlayer)]
pub struct PlayerView {
    id: EntrantId,
    /// A number stands in for a name that the visitor may not see.
    name: String,
}

pub struct Onlooker<'a> {
    snapshot: &'a Snapshot,
    tournament: &'a Tournament,
    is_organiser: bool,
    /// The entrant that the visitor is.
    own: Option<EntrantId>,
    language: Language,
    /// For a pupil, from whom the club may keep names and ratings.
    pupil: Option<(&'a Directory, &'a Member)>,
    /// Whom that pupil has met.
    opponents: HashSet<EntrantId>,
    is_member: bool,
}

impl<'a> Onlooker<'a> {
    pub fn new(seen: &'a Seen, visitor: &'a Visitor) -> Self {
        let (snapshot, tournament) = (&*seen.snapshot, &seen.snapshot.tournament);
        let own = visitor.id().and_then(|guest| tournament.entrant_of(guest));
        let pupil = visitor
            .require_member()
            .ok()
            .filter(|_| tournament.settings().club && !seen.is_organiser);
        let opponents = own.filter(|_| pupil.is_some()).into_iter().flat_map(|own| {
            let boards =
                tournament.begun_boards().filter(move |(_, board)| board.side_of(own).is_some());
            boards.filter_map(move |(_, board)| board.opponent_of(own))
        });
        Self {
            snapshot,
            tournament,
            is_organiser: seen.is_organiser,
            own,
            language: visitor.language,
            pupil,
            opponents: opponents.collect(),
            is_member: visitor.member().is_some(),
        }
    }

    fn sees(&self, id: EntrantId) -> bool {
        let Some((directory, pupil)) = self.pupil else { return true };
        let member = self.tournament.entrants[id.0]
            .guest
            .as_ref()
            .and_then(|guest| directory.members.get(guest));
        member.is_none_or(|member| directory.sees(pupil, member)) || self.opponents.contains(&id)
    }

    fn sees_ratings(&self) -> bool {
        self.pupil.is_none_or(|(directory, pupil)| directory.shows_ratings_to(pupil))
    }

    fn player(&self, id: EntrantId) -> PlayerView {
        let name = self.tournament.entrants[id.0].name.as_ref().filter(|_| self.sees(id));
        let unnamed = || {
            self.language
                .say(&Message::new("tournament-unnamed").with("number", (id.0 + 1).to_string()))
        };
        let name = name.map_or_else(unnamed, |name| name.as_str().to_owned());
        let is_bot = self.tournament.entrants[id.0].is_bot();
        PlayerView { id, name: if is_bot { self.language.say(&wording::bot(&name)) } else { name } }
    }
}
