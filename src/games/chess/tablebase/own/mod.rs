//! Our own tables, made by retrograde analysis when they are first needed.
//!
//! `layout` numbers the positions, `exits` values the captures and pawn moves, `retrograde` works
//! back from those and the mates, and `cache` keeps the result on disk.

mod cache;
mod exits;
mod layout;
mod retrograde;
mod table;
mod value;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use self::layout::{MAX_PIECES, Pieces};
use self::table::Table;
use self::value::{Metric, Value};
use super::material::Material;
use super::{Probe, Wdl};
use crate::games::chess::ending::FIFTY_MOVES;
use crate::games::chess::{MoveKind, Position};
use crate::rules::Position as _;

/// This holds the ending with the most dependencies, KPvKP, together with all of them.
const MEMORY_BYTES: usize = 160 << 20;

type Key = (Material, Metric);
/// Threads that ask for a table while it is being made wait on its cell.
type Cell = Arc<OnceLock<Arc<Table>>>;

/// Exact tables for all endings of up to four pieces.
#[derive(Default)]
pub struct OwnTables {
    cache_folder: Mutex<Option<PathBuf>>,
    /// The tables in memory, the least recently used first.
    cells: Mutex<Vec<(Key, Cell)>>,
}

impl OwnTables {
    /// Names the folder in which tables are cached from now on.
    pub fn set_cache_folder(&self, folder: PathBuf) {
        *lock(&self.cache_folder) = Some(folder);
    }

    /// The value of a position of up to four pieces without castling rights.
    pub fn probe(&self, position: &Position) -> Option<Probe> {
        probe(position, &|key| Some(self.table(key)))
    }

    /// Whether the tables that a position and its successors need are in memory.
    pub fn is_ready(&self, position: &Position) -> bool {
        let is_ready = |position: &Position| {
            !is_covered(position) || probe(position, &|key| self.cell(key).get().cloned()).is_some()
        };
        position.board().occupied().count() as usize > MAX_PIECES + 1
            || is_ready(position)
                && position.legal_moves().into_iter().all(|mv| is_ready(&position.play(mv)))
    }

    fn cell(&self, key: Key) -> Cell {
        let mut cells = lock(&self.cells);
        let found = cells.iter().rposition(|(other, _)| *other == key);
        let cell = found.map_or_else(Cell::default, |index| cells.remove(index).1);
        cells.push((key, cell.clone()));
        cell
    }

    fn table(&self, key: Key) -> Arc<Table> {
        let cell = self.cell(key);
        if let Some(table) = cell.get() {
            return table.clone();
        }
        let table = cell.get_or_init(|| Arc::new(self.read_or_make(key))).clone();
        self.evict();
        table
    }

    fn read_or_make(&self, (material, metric): Key) -> Table {
        let folder = lock(&self.cache_folder).clone();
        if let Some(table) = folder.as_ref().and_then(|it| cache::read(it, material, metric)) {
            return table;
        }
        let successors = material.successors().into_iter();
        let successors = Vec::from_iter(successors.map(|it| self.table((it, Metric::Mate))));
        let table = retrograde::solve(material, metric, &successors);
        if let Some(folder) = folder {
            // A table that can't be cached is only made again by the next process.
            let _ = cache::write(&folder, &table, metric);
        }
        table
    }

    /// Drops the least recently used tables until the rest fit.
    fn evict(&self) {
        let bytes = |cell: &Cell| cell.get().map_or(0, |table| table.values.len());
        let mut cells = lock(&self.cells);
        let total: usize = cells.iter().map(|(_, cell)| bytes(cell)).sum();
        let mut excess = total.saturating_sub(MEMORY_BYTES);
        cells.retain(|(_, cell)| {
            let freed = bytes(cell).min(excess);
            excess -= freed;
            freed == 0
        });
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn is_covered(position: &Position) -> bool {
    position.board().occupied().count() as usize <= MAX_PIECES
        && position.setup().castling_rooks.is_empty()
}

fn probe(position: &Position, tables: &dyn Fn(Key) -> Option<Arc<Table>>) -> Option<Probe> {
    if !is_covered(position) {
        return None;
    }
    let mate = value(position, Metric::Mate, tables)?;
    let Some(mate_plies) = mate.plies() else { return Some(Probe::DRAW) };
    let probe = Probe { wdl: mate.wdl(), mate_plies: Some(mate_plies), zeroing_plies: None };
    let plies_left = FIFTY_MOVES.saturating_sub(position.setup().halfmove_clock);
    if mate_plies <= plies_left {
        return Some(probe);
    }
    // No later phase of these endings takes fifty moves, so only the next zeroing move can be late.
    let zeroing = value(position, Metric::Zeroing, tables)?;
    debug_assert!(zeroing.wdl() == probe.wdl && probe.wdl != Wdl::Draw);
    let zeroing_plies = zeroing.plies().filter(|&plies| plies <= plies_left);
    Some(if zeroing_plies.is_some() { Probe { zeroing_plies, ..probe } } else { Probe::DRAW })
}

/// The tables leave out the right to capture en passant, so that move is tried here.
fn value(
    position: &Position,
    metric: Metric,
    tables: &dyn Fn(Key) -> Option<Arc<Table>>,
) -> Option<Value> {
    let table = tables((Material::of(position.board()).normalized(), metric))?;
    let mut best = table.value(&Pieces::from_iter(position.board().iter()), position.turn());
    if position.setup().en_passant.is_some() {
        for mv in position.legal_moves().into_iter().filter(|mv| mv.kind() == MoveKind::EnPassant) {
            best = best.max(value(&position.play(mv), Metric::Mate, tables)?.before_exit(metric));
        }
    }
    Some(best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_that_ask_at_once_share_one_table() {
        let (tables, key) = (OwnTables::default(), (material("KPvK"), Metric::Mate));
        let made = std::thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(|| tables.table(key))).map(|it| it.join().unwrap())
        });
        assert!(made.iter().all(|table| Arc::ptr_eq(table, &made[0])));
    }

    #[test]
    fn the_least_recently_used_tables_leave_memory() {
        let tables = OwnTables::default();
        let keys = ["KQvK", "KRvK", "KPvK"].map(|name| (material(name), Metric::Mate));
        for index in [0, 1, 0, 2] {
            let (layout, values) = (layout::Layout::new(keys[index].0), vec![0; MEMORY_BYTES / 2]);
            tables.cell(keys[index]).get_or_init(|| Arc::new(Table { layout, values }));
            tables.evict();
        }
        assert_eq!(keys.map(|key| tables.cell(key).get().is_some()), [true, false, true]);
    }

    /// The figures are Nalimov's, in moves.
    #[test]
    fn the_longest_mates_are_the_known_ones() {
        let tables = OwnTables::default();
        for (name, moves) in [
            ("KQvK", 10),
            ("KRvK", 16),
            ("KPvK", 28),
            ("KBBvK", 19),
            ("KBNvK", 33),
            ("KNNvK", 1),
            ("KQvKR", 35),
            ("KRvKB", 29),
            ("KRvKN", 40),
            ("KRvKP", 43),
        ] {
            let table = tables.table((material(name), Metric::Mate));
            let slowest_win = table.values.iter().filter(|&&it| it > Value::DRAW.0).min().unwrap();
            assert_eq!(Value(*slowest_win).plies(), Some(2 * moves - 1), "{name}");
        }
    }

    fn material(name: &str) -> Material {
        Material::from_name(name, MAX_PIECES).unwrap()
    }
}
