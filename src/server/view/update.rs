//! What a socket is told when its table changes. Nearly every change is a move, for which a short
//! message does.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::board::PlyView;
use super::table::TableView;
use super::viewer::{ClockView, Viewer};
use crate::contract::{Effect, Gesture, MoveOption};
use crate::rules::{BySide, Side};
use crate::server::Address;
use crate::server::visitor::Visitor;
use crate::services::tables::LiveTable;

pub enum Update {
    Table(Box<TableView>),
    Moved(Box<Moved>),
}

/// The fields of a table that moves change, but for those that follow from `plies` and `options`.
#[derive(Serialize, ToSchema)]
pub struct Moved {
    version: u64,
    position: String,
    turn: Side,
    status: String,
    clock: Option<ClockView>,
    can: Vec<&'static str>,
    plies: Vec<PlyView>,
    /// Each is `[id, notation, gestures, effects]`, where an effect is `[from, to]`.
    #[schema(value_type = Vec<(String, String, Vec<(Option<u16>, u16, Option<String>)>, Vec<(Option<(u16, String)>, Option<(u16, String)>)>)>)]
    options: Packed<Vec<MoveOption>>,
    /// Each is `[from, to, choice]`.
    #[schema(value_type = Vec<(Option<u16>, u16, Option<String>)>)]
    premoves: Packed<Vec<Gesture>>,
}

/// What a socket has been told, and need not be told again.
#[derive(Clone, Copy)]
pub struct Known {
    version: u64,
    plies: usize,
    away: BySide<bool>,
}

impl Update {
    /// From what is `known` to the latest table, which is then known.
    pub fn since(
        known: &mut Option<Known>,
        live: &LiveTable,
        visitor: &Visitor,
        address: &Address,
    ) -> Self {
        let table = live.snapshot();
        let (viewer, play) = (Viewer::new(live, &table, visitor), table.play());
        let now = Known { version: table.version(), plies: play.plies(), away: viewer.away() };
        let is_moved = |before: &Known| {
            before.version < now.version
                && before.away == now.away
                && table.has_only_moved_since(before.version)
        };
        match known.replace(now) {
            Some(before) if is_moved(&before) => Self::Moved(Box::new(Moved {
                version: now.version,
                position: play.position_at(now.plies),
                turn: play.turn(),
                status: viewer.status(),
                clock: viewer.clock(),
                can: viewer.controls(),
                plies: viewer.plies(before.plies),
                options: Packed(viewer.options()),
                premoves: Packed(viewer.premoves()),
            })),
            before => {
                let kept =
                    |it: Known| if table.has_shifted_since(it.version) { 0 } else { it.plies };
                Self::Table(Box::new(TableView::new(&viewer, address, before.map(kept))))
            }
        }
    }
}

/// A list whose items are arrays of their fields. The fields' names would be half of a message.
struct Packed<L>(L);

trait Pack {
    fn pack(&self) -> impl Serialize;
}

impl<T: Pack, L: std::ops::Deref<Target = [T]>> Serialize for Packed<L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(T::pack))
    }
}

impl Pack for MoveOption {
    fn pack(&self) -> impl Serialize {
        (&self.id, &self.notation, Packed(&self.gestures[..]), Packed(&self.effects[..]))
    }
}

impl Pack for Gesture {
    fn pack(&self) -> impl Serialize {
        (self.from, self.to, &self.choice)
    }
}

impl Pack for Effect {
    fn pack(&self) -> impl Serialize {
        (&self.from, &self.to)
    }
}
