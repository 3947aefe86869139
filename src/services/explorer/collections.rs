//! Searching imported collections, and indexing each when it is first searched.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::{Explorer, Found, MOST_EXAMPLES};
use crate::contract::{Family, Game};
use crate::exchange::{self, MainLine};
use crate::explorer::Tally;
use crate::explorer::segment::{self, Builder, Header, Selection};
use crate::games;
use crate::rules::BySide;
use crate::services::Result;
use crate::services::tasks::{blocking, lock};
use crate::store::{CollectedRecord, Collection, IndexPage, search_name};
use crate::table::{GuestId, RefusalKind};

/// A look-up waits so long for an index, which is enough for a small one.
const PATIENCE: Duration = Duration::from_millis(80);
/// How many records are read from the store at once.
const BATCH: usize = 1024;

/// A guest, a kind of game, and the one collection that is wanted, if not all are.
type Scope<'a> = (&'a GuestId, &'a str, Option<&'a str>);

impl Explorer {
    pub(super) async fn search_collections(
        self: &Arc<Self>,
        scope @ (guest, menu_item, only): Scope<'_>,
        key: u64,
        selection: Selection,
    ) -> Result<Found> {
        let mut collections = self.store.collections(guest, menu_item).await?;
        collections.retain(|collection| only.is_none_or(|id| id == collection.id));
        RefusalKind::Missing
            .unless(only.is_none() || !collections.is_empty(), "explorer-no-collection")?;
        let segments: usize = collections.iter().map(Collection::segments).sum();
        let deadline = Instant::now() + PATIENCE;
        let mut pages = loop {
            let indexed = self.indexed.notified();
            let pages = self.store.index_pages(scope, key, selection.player.is_some()).await?;
            if !self.index_missing_segments(&collections, &pages)
                || timeout_at(deadline, indexed).await.is_err()
            {
                break pages;
            }
        };
        let progress = (pages.len() < segments).then(|| pages.len() as f64 / segments as f64);

        let ranks = HashMap::<_, _>::from_iter(collections.iter().map(|it| &it.id).zip(0..));
        pages.sort_by_key(|page| (ranks.get(&page.collection).copied(), Reverse(page.number)));
        let (tally, places) = blocking(move || count(&pages, key, &selection)).await;
        let mut examples = Vec::new();
        for (collection, place) in places {
            examples.extend(self.store.collected_game(&collection, place).await?);
        }
        Ok(Found { tally, examples, progress })
    }

    /// Begins to make each segment that has no part in a look-up, and says whether there is any.
    fn index_missing_segments(self: &Arc<Self>, all: &[Collection], pages: &[IndexPage]) -> bool {
        let mut finished = HashMap::<_, Vec<_>>::new();
        for page in pages {
            finished.entry(&page.collection).or_default().push(page.number as usize);
        }
        let mut is_any_missing = false;
        for collection in all {
            let finished = finished.remove(&collection.id).unwrap_or_default();
            let missing = (0..collection.segments()).rev().filter(|it| !finished.contains(it));
            let missing = Vec::from_iter(missing);
            is_any_missing |= !missing.is_empty();
            if !missing.is_empty() && lock(&self.indexing).insert(collection.id.clone()) {
                tokio::spawn(self.clone().index(collection.id.clone(), missing));
            }
        }
        is_any_missing
    }

    async fn index(self: Arc<Self>, collection: String, segments: Vec<usize>) {
        let mut has_progressed = false;
        for number in segments {
            match self.index_segment(&collection, number).await {
                Ok(was_claimed) => has_progressed |= was_claimed,
                Err(error) if error.is_closed() => break,
                Err(error) => tracing::warn!(%error, "a collection could not be indexed"),
            }
        }
        lock(&self.indexing).remove(&collection);
        if has_progressed {
            self.indexed.notify_waiters();
        }
    }

    /// False if it is left to another process.
    async fn index_segment(&self, collection: &str, number: usize) -> Result<bool> {
        let _turn = self.indexer.acquire().await;
        let Some(claim) = self.store.claim_segment(collection, number).await? else {
            return Ok(false);
        };
        let mut indexer = Indexer::default();
        let places = number * segment::GAMES..(number + 1) * segment::GAMES;
        for first in places.step_by(BATCH) {
            let mut games = Vec::new();
            for game in self.store.collected_records(collection, first..first + BATCH).await? {
                games.push(self.with_json(game).await?);
            }
            indexer = blocking(move || indexer.add_all(&games).map(|()| indexer)).await?;
        }
        let segment = blocking(|| indexer.builder.finish()).await;
        self.store.store_segment(&claim, segment).await?;
        Ok(true)
    }

    /// A downloaded game that comes back in a file may be one that was played here.
    async fn with_json(&self, game: CollectedRecord) -> Result<(Header, String)> {
        let json = match game.record {
            Some(record) => record.into_json(),
            None => exchange::to_json(&self.library.record(&game.id).await?),
        };
        let number = game.place % segment::GAMES;
        Ok((Header { number, is_copy: game.is_copy, ..Header::default() }, json))
    }
}

/// Counts a position's games, and gives the collections and places of the latest few.
fn count(pages: &[IndexPage], key: u64, selection: &Selection) -> (Tally, Vec<(String, usize)>) {
    let (mut tally, mut places) = (Tally::default(), Vec::new());
    for page in pages {
        let (wanted, mut latest) = (MOST_EXAMPLES - places.len(), BinaryHeap::new());
        let [entries, players] =
            [&page.entries, &page.players].map(|bytes| bytes.as_deref().unwrap_or_default());
        selection.count(key, (entries, players), &mut tally, |number| {
            if wanted > 0 {
                latest.push(number);
            }
        });
        let first = page.number as usize * segment::GAMES;
        let latest = std::iter::from_fn(|| latest.pop()).take(wanted);
        places.extend(latest.map(|number| (page.collection.clone(), first + number)));
    }
    (tally, places)
}

/// Replays stored records into a segment.
#[derive(Default)]
struct Indexer {
    builder: Builder,
    /// The games that it has met, by name.
    games: HashMap<String, (&'static Family, Arc<dyn Game>)>,
}

impl Indexer {
    fn add_all(&mut self, games: &[(Header, String)]) -> Result<()> {
        for (header, json) in games {
            let MainLine { game, start, moves, tags } = MainLine::from_json(json)?;
            if !self.games.contains_key(game) {
                self.games.insert(game.to_owned(), games::find_with_family(game)?);
            }
            let (family, game) = &self.games[game];
            let name = |tag| tags.known(tag).map(search_name).unwrap_or_default();
            let players = BySide::from_fn(|side| name(family.player_tags[side as usize]));
            let header = Header { result: tags.verdict(), players, ..*header };
            self.builder.add(&header, &game.visits(&start, &mut moves.into_iter())?);
        }
        Ok(())
    }
}
