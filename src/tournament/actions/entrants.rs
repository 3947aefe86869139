//! Entering players, and changing their entries.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Context, Outcome};
use crate::events::Bye;
use crate::language::Message;
use crate::table::Refusal;
use crate::table::RefusalKind::{Conflict, Forbidden, Invalid};
use crate::tournament::{Entrant, EntrantId, Format, NewEntrant, Tournament};

const MOST_PLAYERS: usize = 2_000;
const MOST_IN_A_ROUND_ROBIN: usize = 50;
/// Those who were removed count too, since their rows stay.
const MOST_ENTRIES: usize = 5 * MOST_PLAYERS;

fn name_key(entrant: &Entrant) -> Option<String> {
    Some(entrant.name.as_ref()?.as_str().to_lowercase())
}

fn name_taken(entrant: &Entrant) -> Refusal {
    let name = entrant.name.as_ref().map_or("", |name| name.as_str());
    Refusal { kind: Conflict, message: Message::new("tournament-name-taken").with("name", name) }
}

impl Tournament {
    /// Refuses so many more players if its format has no room for them.
    pub(in crate::tournament) fn check_room_for(&self, more: usize) -> Outcome {
        let (format, count) = (self.format(), self.players().count());
        let most = if format.is_round_robin() { MOST_IN_A_ROUND_ROBIN } else { MOST_PLAYERS };
        if count + more > most || self.entrants.len() + more > MOST_ENTRIES {
            return Err(Message::new("tournament-full").with("most", most).into());
        }
        let fits = match self.progress.rounds {
            _ if more == 0 => true,
            0 => true,
            // A latecomer can only take the place that the bye has.
            _ if format.is_round_robin() => count + more <= count.next_multiple_of(2),
            rounds => format != Format::Knockout || rounds == 1,
        };
        Conflict.unless(fits, "tournament-too-late")
    }

    /// Members who are in already are passed over.
    pub(super) fn enter(&mut self, list: &[NewEntrant]) -> Outcome {
        let mut guests =
            HashSet::<_>::from_iter(self.players().filter_map(|(_, it)| it.guest.clone()));
        let is_new =
            |new: &&NewEntrant| new.member.clone().is_none_or(|guest| guests.insert(guest));
        let list = Vec::from_iter(list.iter().filter(is_new));
        self.check_room_for(list.len())?;
        let mut names =
            HashSet::<_>::from_iter(self.players().map(|(_, entrant)| name_key(entrant)));
        for new in list {
            let mut entrant = Entrant { guest: new.member.clone(), ..Entrant::default() };
            entrant.describe(new)?;
            Forbidden.unless(!entrant.is_bot() || self.settings().bots, "tournament-no-bots")?;
            // Two members may have one name, and only a teacher can change that.
            let is_member = self.settings().club && new.member.is_some();
            if !names.insert(name_key(&entrant)) && !is_member {
                return Err(name_taken(&entrant));
            }
            self.entrants.push(Arc::new(entrant));
            self.drop_fixed_draft();
        }
        Ok(())
    }

    /// The draft of a round robin or a bracket is for the field that it was made with.
    fn drop_fixed_draft(&mut self) {
        if self.format().is_round_robin()
            || self.format() == Format::Knockout && self.progress.rounds == 0
        {
            self.drop_draft();
        }
    }

    pub(super) fn join(&mut self, name: Option<&str>, context: &Context) -> Outcome {
        let typed = || NewEntrant { name: name.map(String::from), ..NewEntrant::default() };
        let new = context.member.clone().unwrap_or_else(typed);
        self.enter(&[NewEntrant { member: Some(context.guest.clone()), ..new }])
    }

    pub(super) fn claim(&mut self, id: EntrantId, context: &Context) -> Outcome {
        Forbidden.unless(!self.settings().club, "tournament-no-claims")?;
        let is_free = self.player(id)?.guest.is_none() && self.entrant_of(&context.guest).is_none();
        Conflict
            .unless(is_free || self.entrant_of(&context.guest) == Some(id), "tournament-claimed")?;
        self.change_entrant(id, |entrant| entrant.guest = Some(context.guest.clone()))
    }

    /// Whether whoever has its link may say which entrant they are.
    pub fn allows_claims(&self) -> bool {
        !self.settings().club && (self.settings().open || !self.settings().listed)
    }

    pub(super) fn set_away(&mut self, id: EntrantId, is_away: bool, context: &Context) -> Outcome {
        if self.player(id)?.is_away != is_away && (is_away || !self.pairs_freely()) {
            self.take_out_of_draft(id, context);
        }
        self.change_entrant(id, |entrant| entrant.is_away = is_away)
    }

    /// Whether its rounds are paired among whoever is there, and not by a schedule or a bracket.
    fn pairs_freely(&self) -> bool {
        matches!(self.format(), Format::Swiss | Format::Keizer)
    }

    /// The rest of the draft stays if it can.
    fn take_out_of_draft(&mut self, id: EntrantId, context: &Context) {
        let is_in_draft =
            self.boards_of_round(self.progress.rounds + 1).any(|(_, it)| it.side_of(id).is_some());
        if is_in_draft && (!self.pairs_freely() || self.take_out_of_round(id, context).is_err()) {
            self.drop_draft();
        }
    }

    pub(super) fn unclaim(&mut self, id: EntrantId) -> Outcome {
        Forbidden.unless(!self.settings().club, "tournament-no-claims")?;
        self.change_entrant(id, |entrant| (entrant.guest, entrant.is_resting) = (None, false))
    }

    pub(super) fn change_entrant(
        &mut self,
        id: EntrantId,
        change: impl FnOnce(&mut Entrant),
    ) -> Outcome {
        self.player(id)?;
        change(self.entrant_mut(id));
        Ok(())
    }

    pub(super) fn describe(&mut self, id: EntrantId, details: &NewEntrant) -> Outcome {
        let old = self.player(id)?;
        let mut new = old.clone();
        new.describe(details)?;
        if name_key(&new) != name_key(old)
            && self.players().any(|(_, other)| name_key(other) == name_key(&new))
        {
            return Err(name_taken(&new));
        }
        // A new rating gives a new place on the starting list only until play begins.
        new.seed.take_if(|_| new.rating != old.rating && self.progress.last_paired() == 0);
        self.change_entrant(id, |entrant| *entrant = new)
    }

    pub(super) fn remove(&mut self, id: EntrantId, context: &Context) -> Outcome {
        self.player(id)?;
        let is_scheduled = self.format().is_round_robin() && self.progress.rounds > 0;
        let is_on_a_board = |tournament: &Self| {
            tournament.standing_boards().any(|(_, it)| it.side_of(id).is_some())
        };
        self.take_out_of_draft(id, context);
        let undone = self.progress.undone.iter().flatten();
        let is_in_undone_round =
            undone.into_iter().any(|board| self.boards[board.0].side_of(id).is_some());
        Conflict.unless(
            !is_scheduled && !is_on_a_board(self) && !is_in_undone_round,
            "tournament-has-played",
        )?;
        self.change_entrant(id, |entrant| {
            *entrant = Entrant { is_removed: true, ..Entrant::default() }
        })
    }

    pub(super) fn grant_bye(
        &mut self,
        id: EntrantId,
        round: usize,
        bye: Option<Bye>,
        context: &Context,
    ) -> Outcome {
        self.player(id)?;
        Invalid.unless(self.pairs_freely(), "tournament-no-byes")?;
        Invalid.unless(
            bye != Some(Bye::Allocated) && (1..=self.most_rounds()).contains(&round),
            "tournament-bad-bye",
        )?;
        let is_paired = self.boards_of_round(round).any(|(_, board)| board.side_of(id).is_some());
        if is_paired && bye.is_some() {
            Conflict.unless(round == self.progress.last_paired(), "tournament-was-paired")?;
            self.take_out_of_round(id, context)?;
        }
        self.change_entrant(id, |entrant| match bye {
            Some(bye) => drop(entrant.byes.insert(round, bye)),
            None => drop(entrant.byes.remove(&round)),
        })
    }
}
