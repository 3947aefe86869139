use serde::{Deserialize, Serialize};

use super::{GameId, GuestId, Seat, ShortCode, Table, TimeControl};
use crate::contract::Cell;
use crate::rules::{BySide, Outcome, Side};

/// How far a table has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// A seat is free.
    Open,
    /// The game is on.
    Playing,
    /// It has ended.
    Over,
}

/// What a list shows of a table, stored beside its events so that lists replay nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The table's id.
    pub id: GameId,
    /// The game's name.
    pub game: String,
    /// How far it has got.
    pub stage: Stage,
    /// Who sits where.
    pub seats: BySide<Seat>,
    /// Who made it.
    pub maker: GuestId,
    /// The time control.
    pub clock: Option<TimeControl>,
    /// Whether the lobby shows it.
    pub listed: bool,
    /// The code, while it leads to an open seat.
    pub code: Option<ShortCode>,
    /// The position, as text.
    pub position: String,
    /// The cells of the last move.
    pub last_move: Vec<Cell>,
    /// How many plies have been played.
    pub plies: usize,
    /// Whose turn it is, or would be.
    pub turn: Side,
    /// How it ended.
    pub outcome: Option<Outcome>,
}

impl Summary {
    /// The guests who have the table among their games; one may be named twice.
    pub fn guests(&self) -> impl Iterator<Item = &GuestId> {
        Side::BOTH.into_iter().filter_map(|side| self.seats[side].guest()).chain([&self.maker])
    }
}

impl Table {
    /// How far the table has got.
    pub fn stage(&self) -> Stage {
        match (self.outcome(), self.open_seat()) {
            (Some(_), _) => Stage::Over,
            (None, Some(_)) => Stage::Open,
            (None, None) => Stage::Playing,
        }
    }

    /// The code, while it leads to an open seat.
    pub fn code(&self) -> Option<ShortCode> {
        self.setup().code.filter(|_| self.stage() == Stage::Open)
    }

    /// What a list shows of the table.
    pub fn summary(&self) -> Summary {
        let (setup, play) = (self.setup(), self.play());
        Summary {
            id: setup.id.clone(),
            game: setup.game.clone(),
            stage: self.stage(),
            seats: self.seats().clone(),
            maker: self.maker().clone(),
            clock: setup.clock,
            listed: setup.listed,
            code: self.code(),
            position: play.position_at(play.plies()),
            last_move: play.last_move_cells(play.plies()),
            plies: play.plies(),
            turn: play.turn(),
            outcome: self.outcome().cloned(),
        }
    }
}
