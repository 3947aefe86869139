//! Guests' repertoires. A node keeps those that are in use in memory, and checks their revisions
//! with each request. An edit is stored only if the revision that it was made on is still the last.

mod drills;
mod editing;
mod files;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

pub use drills::{DrillChoice, RepertoireDrill, RepertoireSummary};
pub use editing::MoveEdit;
pub use files::RepertoireImport;

use super::{Asker, Coach};
use crate::contract::{Playthrough, replay};
use crate::learn::Pupil;
use crate::learn::repertoire::{Departure, Gap, Repertoire};
use crate::rules::Side;
use crate::services::Result;
use crate::services::tasks::{blocking, lock};
use crate::store::RepertoireId;
use crate::table::{GameId, GuestId};

/// The memory is emptied when its repertoires have more moves than this.
const MOST_CACHED_MOVES: usize = 200_000;
const MOST_GAPS: usize = 8;

struct Cached {
    revision: i64,
    size: usize,
    repertoire: Arc<Repertoire>,
}

/// The repertoires in memory.
#[derive(Default)]
pub(super) struct Cache(Mutex<HashMap<RepertoireId, Cached>>);

impl Cache {
    fn get(&self, id: &RepertoireId, revision: i64) -> Option<Arc<Repertoire>> {
        lock(&self.0).get(id).filter(|it| it.revision == revision).map(|it| it.repertoire.clone())
    }

    fn put(&self, id: &RepertoireId, revision: i64, repertoire: Arc<Repertoire>) {
        let (size, mut all) = (repertoire.size() + 1, lock(&self.0));
        if all.values().map(|it| it.size).sum::<usize>() > MOST_CACHED_MOVES {
            all.clear();
        }
        all.insert(id.clone(), Cached { revision, size, repertoire });
    }
}

impl Coach {
    /// A repertoire, for someone who looks at it after a line.
    ///
    /// # Errors
    /// If that would help them in a live game.
    pub async fn repertoire_at(
        &self,
        asker: &Asker,
        side: Side,
        line: &dyn Playthrough,
    ) -> Result<Arc<Repertoire>> {
        self.check_position_is_not_live(asker, line).await?;
        Ok(self.load_repertoire(&id_of(&asker.guest, line, side)).await?.1)
    }

    /// The likeliest replies after a line that a repertoire has no answer to, from people of the asker's strength.
    ///
    /// # Errors
    /// If that would help them in a live game.
    pub async fn repertoire_gaps(
        &self,
        asker: &Asker,
        side: Side,
        line: Box<dyn Playthrough>,
    ) -> Result<Vec<Gap>> {
        let repertoire = self.repertoire_at(asker, side, &*line).await?;
        let elo = self.rating_of(&asker.guest, &line.game().name()).await?;
        Ok(blocking(move || repertoire.gaps(&*line, elo, MOST_GAPS)).await?)
    }

    /// Where a game left a guest's repertoire for each side that they had, with the game's moves.
    pub async fn departures(
        &self,
        guest: &GuestId,
        game: &GameId,
        pupil: Pupil,
    ) -> Result<Vec<(Side, Departure, Box<dyn Playthrough>)>> {
        let variant = self.library.summary(game).await?.variant;
        let mut departures = Vec::new();
        for id in self.store.repertoires(guest).await? {
            if id.variant == variant && pupil.plays(id.side) {
                let (record, (_, repertoire)) =
                    (self.library.record(game).await?, self.load_repertoire(&id).await?);
                let play =
                    replay(&repertoire.game, &record.start, &record.moves().collect::<Vec<_>>())?;
                departures.extend(repertoire.departure(&*play).map(|it| (id.side, it, play)));
            }
        }
        Ok(departures)
    }

    /// A repertoire, and its revision.
    async fn load_repertoire(&self, id: &RepertoireId) -> Result<(i64, Arc<Repertoire>)> {
        // The revision is read first. If the moves change meanwhile, it is too old and is never matched.
        let head = self.store.repertoire_head(id).await?;
        if let Some(known) = self.repertoires.get(id, head.revision) {
            return Ok((head.revision, known));
        }
        let mut repertoire = self.store.repertoire(id).await?;
        repertoire.depth = head.depth;
        let repertoire = Arc::new(repertoire);
        if head.revision != 0 {
            self.repertoires.put(id, head.revision, repertoire.clone());
        }
        Ok((head.revision, repertoire))
    }
}

fn id_of(guest: &GuestId, line: &dyn Playthrough, side: Side) -> RepertoireId {
    RepertoireId { guest: guest.clone(), variant: line.game().name(), side }
}
