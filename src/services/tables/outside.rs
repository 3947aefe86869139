use std::sync::{Arc, Mutex, MutexGuard};

use crate::contract::EngineError;
use crate::players::{Choice, Forfeit, Program, move_limits_at};
use crate::rules::{BySide, Side};
use crate::search::{Level, Limits, Stop};
use crate::services::tasks::lock;
use crate::table::Table;

/// The outside engines at a terminal's one table. A server has none. Clones share them.
#[derive(Clone, Default)]
pub struct OutsideEngines(Arc<BySide<Mutex<Slot>>>);

type Slot = Option<Box<dyn Program>>;

impl OutsideEngines {
    /// Seats an engine.
    pub fn seat(&self, side: Side, engine: Box<dyn Program>) {
        *self.on(side) = Some(engine);
    }

    /// Ends the engines' processes, once they have stopped thinking.
    pub fn shut_down(&self) {
        Side::BOTH.into_iter().for_each(|side| *self.on(side) = None);
    }

    /// Asks the engine of the side to move. Without a clock it gets as long as the computer does.
    pub(super) fn choose(&self, table: &Table, stop: &Stop) -> Result<Choice, Forfeit> {
        let mut move_limits = move_limits_at(table, Limits::default());
        move_limits.limits = move_limits.limits.or_usual_time(Level::FULL);
        self.on(table.play().turn()).as_mut().ok_or(EngineError::Abandoned)?.choose(
            table.play(),
            move_limits,
            stop,
        )
    }

    fn on(&self, side: Side) -> MutexGuard<'_, Slot> {
        lock(&self.0[side])
    }
}
