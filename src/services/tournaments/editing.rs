//! Making, changing and deleting tournaments, and the tables that follow from a change.

use std::sync::Arc;

use super::{Seen, Snapshot, Tournaments};
use crate::events::Event;
use crate::rules::Side;
use crate::services::Result;
use crate::services::tables::NewTable;
use crate::services::tasks::{blocking, joined};
use crate::store::{AttachedGame, Ending, Guest, TournamentChange, random_id, random_number};
use crate::table::RefusalKind::Forbidden;
use crate::table::{GameId, GuestId, Player, Policy, Refusal, Seat, TournamentGame};
use crate::tournament::{Action, Board, Format, Settings, Tournament, TournamentId};

/// Changes a copy of a tournament. It is called again if another node's change came first.
pub(super) trait Decide:
    Fn(&mut Tournament) -> std::result::Result<(), Refusal> + Send + Sync + 'static
{
}

impl<F: Fn(&mut Tournament) -> std::result::Result<(), Refusal> + Send + Sync + 'static> Decide
    for F
{
}

/// What is stored with a change besides the tournament's own rows.
#[derive(Default)]
pub(super) struct Extras {
    pub attached: Option<AttachedGame>,
    pub endings: Vec<Ending>,
}

impl Tournaments {
    /// Makes a tournament, perhaps from a report file.
    ///
    /// # Errors
    /// If the guest may not, or the settings or the file are refused.
    pub async fn create(
        &self,
        guest: &GuestId,
        settings: Settings,
        file: Option<Event>,
    ) -> Result<TournamentId> {
        self.check_may_organise(guest, settings.club).await?;
        let lot = Side::BOTH[(random_number() % 2) as usize];
        let mut new = Tournament::new(TournamentId(random_id()), guest.clone(), settings, lot)?;
        if let Some(event) = file {
            new = blocking(move || new.import(&event).map(|()| new)).await?;
        }
        let change = TournamentChange {
            before: None,
            after: &new,
            tables: &[],
            attached: None,
            endings: &[],
        };
        self.store.save_tournament(change).await?;
        Ok(new.id)
    }

    /// Does what a guest asks.
    ///
    /// # Errors
    /// Says why it is refused.
    pub async fn act(
        self: &Arc<Self>,
        guest: &GuestId,
        id: &TournamentId,
        mut action: Action,
    ) -> Result<Seen> {
        let seen = self.get(Some(guest), id).await?;
        let mut context = seen.context(guest);
        self.consult_roster(&seen.snapshot.tournament, &mut action, &mut context).await?;
        let snapshot = self
            .edit(id, move |tournament| tournament.apply(&action, &context), Extras::default())
            .await?;
        Ok(Seen { snapshot, ..seen })
    }

    /// Enters a guest under their own name or brings them back, or else leaves them out of the next pairings.
    ///
    /// # Errors
    /// Says why it is refused.
    pub async fn attend(
        self: &Arc<Self>,
        guest: &Guest,
        id: &TournamentId,
        is_here: bool,
    ) -> Result<()> {
        let seen = self.get(Some(&guest.id), id).await?;
        let actions = match seen.snapshot.tournament.entrant_of(&guest.id) {
            Some(entrant) => vec![Action::SetAway { entrant, away: !is_here }, Action::Ready],
            None if is_here => {
                vec![Action::Join { name: guest.name.as_ref().map(|it| it.as_str().to_owned()) }]
            }
            None => Vec::new(),
        };
        for action in actions {
            self.act(&guest.id, id, action).await?;
        }
        Ok(())
    }

    /// Deletes a tournament, and calls off its games that are on. Its players keep their games and ratings.
    ///
    /// # Errors
    /// Unless the guest runs it.
    pub async fn delete(&self, guest: &GuestId, id: &TournamentId) -> Result<()> {
        let Seen { snapshot, is_organiser } = self.get(Some(guest), id).await?;
        Forbidden.unless(is_organiser, "tournament-organiser-only")?;
        for table in snapshot.tournament.boards.iter().filter_map(|board| running_table(board)) {
            self.tables.call_off(table).await?;
        }
        self.store.delete_tournament(&snapshot.tournament).await?;
        self.slot(id).latest.send_replace(None);
        Ok(())
    }

    /// Stores what `decide` makes of a tournament. It goes on if its caller goes away, so that no table is left running.
    pub(super) async fn edit(
        self: &Arc<Self>,
        id: &TournamentId,
        decide: impl Decide,
        extras: Extras,
    ) -> Result<Arc<Snapshot>> {
        let (service, id, decide) = (self.clone(), id.clone(), Arc::new(decide));
        joined(tokio::spawn(async move {
            let slot = service.slot(&id);
            let write_lock = slot.write_lock.lock().await;
            let (before, after) = loop {
                let (before, decide) = (service.current(&id).await?, decide.clone());
                let mut after = before.tournament.clone();
                // Pairing a large field takes a while.
                let after = blocking(move || decide(&mut after).map(|()| after)).await?;
                if after == before.tournament && extras.endings.is_empty() {
                    return Ok(before);
                }
                if service.save(&before, &after, &extras).await? {
                    let after = Snapshot::new(before.revision + 1, after);
                    break (before, after);
                }
            };
            slot.publish(after.clone());
            drop(write_lock);
            service.follow_up(&before.tournament, &after.tournament).await.map(|()| after)
        }))
        .await
    }

    async fn save(&self, before: &Snapshot, after: &Tournament, extras: &Extras) -> Result<bool> {
        let new = new_tables(&before.tournament, after)
            .map(|(id, board)| Ok((id.clone(), table_for(after, board)?)));
        let new = new.collect::<Result<Vec<_>>>()?;
        let link =
            TournamentGame { id: after.id.0.clone(), is_arena: after.format() == Format::Arena };
        let tables =
            if new.is_empty() { Vec::new() } else { self.tables.prepare(link, new).await? };
        let change = TournamentChange {
            before: Some((before.revision, &before.tournament)),
            after,
            tables: &tables,
            attached: extras.attached.as_ref(),
            endings: &extras.endings,
        };
        Ok(self.store.save_tournament(change).await?)
    }

    /// Calls off the tables that are no longer wanted, and brings members to their new ones from wherever they
    /// are. If this is cut short, no result depends on it.
    async fn follow_up(&self, before: &Tournament, after: &Tournament) -> Result<()> {
        for (old, new) in before.boards.iter().zip(&after.boards) {
            let has_ended = new.played.is_some() && new.game == old.game;
            if let Some(table) =
                running_table(old).filter(|&it| running_table(new) != Some(it) && !has_ended)
            {
                self.tables.call_off(table).await?;
            }
        }
        for (table, board) in
            Vec::from_iter(new_tables(before, after).filter(|_| after.settings().club))
        {
            for member in Vec::from_iter(
                board
                    .entrants()
                    .filter_map(|id| after.entrants[id.0].guest.as_ref())
                    .filter(|guest| !guest.is_bot()),
            ) {
                self.club.call_to_table((member, member), table).await?;
            }
        }
        Ok(())
    }
}

fn running_table(board: &Board) -> Option<&GameId> {
    board.game.as_ref().filter(|_| board.is_on_screens)
}

fn new_tables<'a>(
    before: &'a Tournament,
    after: &'a Tournament,
) -> impl Iterator<Item = (&'a GameId, &'a Board)> {
    after.boards.iter().enumerate().filter_map(|(number, board)| {
        let is_known = before.boards.get(number).is_some_and(|old| old.game == board.game);
        Some((running_table(board).filter(|_| !is_known)?, &**board))
    })
}

fn table_for(tournament: &Tournament, board: &Board) -> Result<NewTable> {
    let settings = tournament.settings();
    let seats = board.players().expect("a bye has no table").map(|id| {
        let entrant = &tournament.entrants[id.0];
        Seat {
            player: entrant.guest.clone().map_or(Player::Open, Player::Person),
            name: entrant.name.clone(),
        }
    });
    let policy = Policy { rated: settings.terms.rated, ..Policy::TOURNAMENT };
    NewTable::on_terms(&settings.terms, seats, policy, settings.club || settings.listed)
}
