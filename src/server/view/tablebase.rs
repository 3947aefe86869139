//! What the endgame tables say of a position on the analysis board.

use serde::Serialize;
use utoipa::ToSchema;

use crate::contract::{Caveat, Playthrough, Prospect, TableMoves, TableValue};
use crate::language::{Language, Message};

#[derive(Serialize, ToSchema)]
#[schema(as = Tablebase)]
pub struct TablebaseView {
    /// The result for the side to move.
    result: Prospect,
    /// Who wins and how soon, for a person.
    text: String,
    /// Every legal move, the best first.
    moves: Vec<TablebaseMove>,
}

/// A move's value for its maker. Distances count the move itself.
#[derive(Serialize, ToSchema)]
pub struct TablebaseMove {
    id: String,
    notation: String,
    result: Prospect,
    /// The plies until the win or the loss, if the tables hold them.
    plies: Option<u16>,
    /// The plies until the count for the move limit starts again, if the tables hold them.
    zeroing_plies: Option<u16>,
    caveat: Option<Caveat>,
    /// The same for a person.
    text: String,
}

impl TablebaseView {
    pub fn new(play: &dyn Playthrough, moves: &TableMoves, language: Language) -> Self {
        let options = play.options();
        let view = |(id, value): &(String, TableValue)| TablebaseMove {
            id: id.clone(),
            notation: options.iter().find(|it| it.id == *id).map_or(id, |it| &it.notation).clone(),
            result: value.prospect,
            plies: value.plies,
            zeroing_plies: value.zeroing_plies,
            caveat: value.caveat,
            text: language.say(&qualified(of_move(*value), *value)),
        };
        let best = moves.best();
        Self {
            result: best.prospect,
            text: language.say(&qualified(of_position(play, best), best)),
            moves: moves.all().iter().map(view).collect(),
        }
    }
}

fn of_position(play: &dyn Playthrough, best: TableValue) -> Message {
    let winner = if best.prospect == Prospect::Win { play.turn() } else { !play.turn() };
    let message = match (best.prospect, best.plies) {
        (Prospect::Draw, _) => Message::new("line-drawn"),
        (_, Some(plies)) => Message::new("line-wins-in").with("count", plies.div_ceil(2)),
        (_, None) => Message::new("line-wins"),
    };
    message.with("side", play.game().side_name(winner))
}

fn of_move(value: TableValue) -> Message {
    let result = match value.prospect {
        Prospect::Win => "win",
        Prospect::Draw => return Message::new("line-drawn"),
        Prospect::Loss => "loss",
    };
    match (value.plies, value.zeroing_plies) {
        (Some(plies), _) => {
            Message::new(format!("table-{result}-in")).with("count", plies.div_ceil(2))
        }
        (None, Some(plies)) => Message::new(format!("table-{result}-zeroing")).with("count", plies),
        (None, None) => Message::new(format!("table-{result}")),
    }
}

fn qualified(message: Message, value: TableValue) -> Message {
    match value.caveat {
        None => message,
        Some(Caveat::Repetition) => Message::new("table-drawn-by-repetition"),
        Some(Caveat::MoveLimit) => Message::new("table-drawn-by-limit"),
    }
}
