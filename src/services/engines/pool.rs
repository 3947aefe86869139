//! Engines that are not in use, kept so that no search has to allocate a transposition table.

use std::sync::Mutex;

use crate::contract::{Game, Searcher};
use crate::services::tasks::lock;

struct Idle {
    variant: String,
    table_bytes: usize,
    searcher: Box<dyn Searcher>,
}

pub(super) struct Pool {
    capacity: usize,
    /// The least recently used first.
    idle: Mutex<Vec<Idle>>,
}

impl Pool {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, idle: Mutex::default() }
    }

    /// Lends an engine for this game. It remembers its earlier searches unless `search` clears it.
    pub fn with<T>(
        &self,
        game: &dyn Game,
        table_bytes: usize,
        search: impl FnOnce(&mut dyn Searcher) -> T,
    ) -> T {
        let variant = game.name();
        let mut idle = lock(&self.idle);
        let place =
            idle.iter().rposition(|it| it.variant == variant && it.table_bytes == table_bytes);
        let kept = place.map(|place| idle.remove(place).searcher);
        drop(idle);

        let mut searcher = kept.unwrap_or_else(|| game.searcher(table_bytes));
        let result = search(&mut *searcher);

        let mut idle = lock(&self.idle);
        idle.push(Idle { variant, table_bytes, searcher });
        if idle.len() > self.capacity {
            idle.remove(0);
        }
        result
    }
}
