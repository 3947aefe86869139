//! The opening explorer's sources of games: the built-in book, a guest's own games, the club's, and
//! the collections that a guest has imported.
//!
//! Every method fails if the store does.

mod collections;
mod played;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use tokio::sync::{Notify, Semaphore};

use self::played::TracedGames;
use super::coach::Asker;
use super::tasks::blocking;
use super::{Coach, Library, Result};
use crate::club::Directory;
use crate::contract::Playthrough;
use crate::explorer::segment::Selection;
use crate::explorer::{MoveCount, Tally, book_moves, move_ids};
use crate::games;
use crate::rules::Side;
pub use crate::store::Collection;
use crate::store::{GameSummary, Store, menu_item, search_name};
use crate::table::{GameId, GuestId, RefusalKind};

/// How many games a look-up names.
const MOST_EXAMPLES: usize = 6;

/// Whose games to count.
pub enum Source {
    /// The built-in book's: those of the band that has this rating, or all.
    Book(Option<u16>),
    /// The asker's own, on this side or on either.
    Own(Option<Side>),
    /// Those of the club's members, as far as the asker may see them.
    Club(Arc<Directory>),
    /// Those that the asker has imported.
    Imported {
        /// The id of one collection. Without it, each game of them all counts once.
        collection: Option<String>,
        /// A player's whole name, and the side that they had, if that matters.
        player: Option<(String, Option<Side>)>,
    },
}

/// What was played in a position.
pub struct Exploration {
    /// The commonest first.
    pub moves: Vec<MoveCount>,
    /// Some of the latest games.
    pub examples: Vec<Example>,
    /// The share of the source that has been counted, if the rest is still being indexed.
    pub progress: Option<f64>,
}

/// A game that went on from the position.
pub struct Example {
    /// The game.
    pub game: GameSummary,
    /// The number of the position's node in its record.
    pub node: usize,
    /// The id of the move that was played, as it would be played in the position that was asked about.
    pub played: String,
}

/// What a source has for a position.
#[derive(Default)]
struct Found {
    tally: Tally,
    examples: Vec<GameId>,
    progress: Option<f64>,
}

/// The service that counts games by position.
pub struct Explorer {
    store: Store,
    library: Arc<Library>,
    coach: Arc<Coach>,
    traced: Mutex<TracedGames>,
    /// The ids of the collections that this process is indexing, or is about to.
    indexing: Mutex<HashSet<String>>,
    /// One segment is made at a time, which bounds the memory and leaves a core to the games.
    indexer: Semaphore,
    /// Wakes the look-ups that wait for an index.
    indexed: Notify,
}

impl Explorer {
    pub(super) fn new(store: Store, library: Arc<Library>, coach: Arc<Coach>) -> Self {
        Self {
            store,
            library,
            coach,
            traced: Mutex::default(),
            indexing: Mutex::default(),
            indexer: Semaphore::new(1),
            indexed: Notify::new(),
        }
    }

    /// A guest's collections of a game in any of its sizes, the latest first.
    pub async fn collections(&self, guest: &GuestId, game: &str) -> Result<Vec<Collection>> {
        Ok(self.store.collections(guest, menu_item(game)).await?)
    }

    /// Counts the games that went on from the position at the cursor. It doesn't wait long for an index.
    ///
    /// # Errors
    /// If that would help the asker in a live game, or there is no such collection.
    pub async fn explore(
        self: &Arc<Self>,
        asker: &Asker,
        play: Arc<dyn Playthrough>,
        source: Source,
    ) -> Result<Exploration> {
        self.coach.check_position_is_not_live(asker, &*play).await?;
        let (guest, game) = (&asker.guest, play.game().name());
        let (item, key) = (menu_item(&game), play.orientation_at(play.plies()).key);
        let found = match source {
            Source::Book(rating) => {
                let moves = blocking(move || book_moves(&*play, rating)).await;
                return Ok(Exploration { moves, examples: Vec::new(), progress: None });
            }
            Source::Own(side) => self.search_own(guest, (item, key), side).await?,
            Source::Club(directory) => self.search_club(guest, (item, key), &directory).await?,
            Source::Imported { collection, player } => {
                let player = player.map(|(name, side)| (search_name(&name), side));
                let selection = Selection { skips_copies: collection.is_none(), player };
                self.search_collections((guest, item, collection.as_deref()), key, selection)
                    .await?
            }
        };
        let mut examples = Vec::new();
        for id in &found.examples {
            match self.example(id, &*play).await {
                // It has just been deleted.
                Err(error) if error.is(RefusalKind::Missing) => {}
                example => examples.extend(example?),
            }
        }
        Ok(Exploration { moves: found.tally.moves(&*play), examples, progress: found.progress })
    }

    async fn example(&self, id: &GameId, play: &dyn Playthrough) -> Result<Option<Example>> {
        let (game, record) = tokio::try_join!(self.library.summary(id), self.library.record(id))?;
        let found =
            games::find(&record.game)?.find_visit(&record.start, &mut record.moves(), play)?;
        Ok(found.and_then(|(ply, visit)| {
            let node = record.parent(record.main_line().nth(ply)?)?.index();
            Some(Example { game, node, played: move_ids(play).remove(&visit.code)? })
        }))
    }
}
