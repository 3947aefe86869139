//! What one move does: the rows that it makes and blocks, and the wins that it prepares or stops.

use super::prover::Prover;
use super::row::{self, Row, RowKind};
use super::win::{Win, completions};
use super::{cell, has_named_rows};
use crate::contract::{Diagram, FactClass, Meaning};
use crate::games::rows::notation::point_name;
use crate::games::rows::{Point, Position, Shape};
use crate::language::Message;
use crate::rules::Position as _;

/// What making or blocking a row counts for. A threat is worth two open twos.
pub const TWO_WEIGHT: i32 = 2;
const CLOSED_THREE_WEIGHT: i32 = 3;
pub const THREAT_WEIGHT: i32 = 4;

/// What a move does, in words and on the board.
#[derive(Clone, Debug)]
pub struct Achievement {
    /// The main one first.
    pub motifs: Vec<&'static str>,
    pub class: FactClass,
    /// A verb phrase whose subject is the move.
    pub phrase: Message,
    pub diagram: Diagram,
}

impl Achievement {
    /// What a move does, which begins `win` if there is one.
    pub fn of(
        prover: &mut Prover,
        position: &Position,
        point: Point,
        win: Option<&Win>,
    ) -> Option<Self> {
        win.map(Win::achievement).or_else(|| Impact::of(prover, position, point).achievement())
    }
}

/// Joins two verb phrases.
pub fn and(first: Message, second: Message) -> Message {
    Message::new("rows-does-both").with("first", first).with("second", second)
}

/// What a move changes at once.
#[derive(Clone, Debug)]
pub struct Impact {
    shape: Shape,
    pub made: Vec<Row>,
    pub blocked: Vec<Row>,
    /// The win by fours that it newly threatens, if it makes no forcing row.
    prepared: Option<Win>,
    /// The win by fours that the opponent threatened, if it blocks no forcing row and yet ends that.
    stopped: Option<Win>,
}

impl Impact {
    pub fn of(prover: &mut Prover, position: &Position, point: Point) -> Self {
        let made = Row::made(position, position.turn(), point);
        let (blocked, after) = (Row::blocked(position, point), position.play(point));
        let is_quiet = !made.iter().any(Row::is_forcing) && prover.fours_in(position).is_none();
        let prepared = is_quiet.then(|| Win::by_fours(prover, &after.pass())).flatten();
        // A four only puts the opponent's threat off.
        let may_stop = !blocked.iter().any(Row::is_forcing)
            && made.iter().all(|row| row.kind < RowKind::Four)
            && prover.fours_in(&after).is_none();
        let stopped = may_stop.then(|| Win::by_fours(prover, &position.pass())).flatten();
        Self { shape: position.shape(), made, blocked, prepared, stopped }
    }

    /// How much it does, by a count that any player could make at the board.
    pub fn weight(&self) -> i32 {
        self.attack_weight()
            + weight(&self.blocked)
            + TWO_WEIGHT * i32::from(self.stopped.is_some())
    }

    /// The part of that which is for the mover's own rows.
    pub fn attack_weight(&self) -> i32 {
        weight(&self.made) + TWO_WEIGHT * i32::from(self.prepared.is_some())
    }

    /// Whether it does more than `other`, in a way that the words for the two show.
    pub fn outdoes(&self, other: &Self) -> bool {
        let defence = |it: &Self| it.weight() - it.attack_weight();
        let attacks_more = self.attack_weight() > other.attack_weight()
            && (self.prepared.is_none() || other.prepared.is_none());
        let defends_more =
            defence(self) > defence(other) && (self.stopped.is_none() || other.stopped.is_none());
        self.weight() > other.weight() && (attacks_more || defends_more)
    }

    /// Whether it neither threatens nor hinders anything.
    pub fn is_mere_building(&self) -> bool {
        self.blocked.is_empty()
            && self.stopped.is_none()
            && self.prepared.is_none()
            && self.threat().is_none()
    }

    /// The four or open three that it makes.
    pub fn threat(&self) -> Option<&Row> {
        self.made.first().filter(|row| row.is_forcing())
    }

    /// The same in words, unless it does nothing that has a name.
    pub fn achievement(&self) -> Option<Achievement> {
        let (defence, attack) = (self.defence(), self.attack());
        let is_urgent = self.stopped.is_some() || self.blocked.iter().any(Row::is_forcing);
        let is_attack = self.made.len() > 1 || self.threat().is_some() || self.prepared.is_some();
        let mut parts: Vec<_> = defence.into_iter().chain(attack).collect();
        if is_attack && !is_urgent {
            parts.reverse();
        }
        let mut diagram = row::draw(Diagram::default(), &self.made, Meaning::Threat);
        diagram = row::draw(diagram, &self.blocked, Meaning::Victim);
        for (win, meaning) in [(&self.prepared, Meaning::Threat), (&self.stopped, Meaning::Victim)]
        {
            diagram = diagram.cells(win.as_ref().map(|win| cell(win.line[0])), meaning);
        }
        Some(Achievement {
            motifs: parts.iter().map(|&(motif, _)| motif).collect(),
            class: if is_urgent { FactClass::Defence } else { FactClass::Positional },
            phrase: parts.into_iter().map(|(_, phrase)| phrase).reduce(and)?,
            diagram,
        })
    }

    fn defence(&self) -> Option<(&'static str, Message)> {
        if let Some(win) = &self.stopped {
            return Some(("stoppingAWin", Message::new("rows-does-stop").with("win", win.name())));
        }
        let motif = match self.blocked.first()?.kind {
            RowKind::OpenTwo | RowKind::ClosedThree => "earlyBlock",
            RowKind::OpenThree => "blockingAThree",
            RowKind::Four | RowKind::OpenFour | RowKind::Five => "forcedBlock",
        };
        let phrase = match has_named_rows(self.shape) {
            true => {
                Message::new("rows-does-block").with("rows", row::name(self.shape, &self.blocked)?)
            }
            false => Message::new("rows-does-block-row"),
        };
        Some((motif, phrase))
    }

    fn attack(&self) -> Option<(&'static str, Message)> {
        if let Some(win) = &self.prepared {
            let phrase = Message::new("rows-does-prepare").with("win", win.name());
            return Some(("preparingAWin", phrase));
        }
        if !has_named_rows(self.shape) {
            let point = point_name(self.shape, *completions(&self.made).first()?);
            return Some(("directThreat", Message::new("rows-does-threaten").with("point", point)));
        }
        let motif = match self.made.first()?.kind {
            RowKind::Four | RowKind::OpenFour | RowKind::Five => "directThreat",
            RowKind::OpenThree => "openThree",
            _ if self.made.len() > 1 => "crossingRows",
            RowKind::ClosedThree => "closedThree",
            RowKind::OpenTwo => "openTwo",
        };
        Some((
            motif,
            Message::new("rows-does-make").with("rows", row::name(self.shape, &self.made)?),
        ))
    }
}

pub fn weight(rows: &[Row]) -> i32 {
    let of_row = |row: &Row| match row.kind {
        RowKind::OpenTwo => TWO_WEIGHT,
        RowKind::ClosedThree => CLOSED_THREE_WEIGHT,
        _ => THREAT_WEIGHT,
    };
    rows.iter().map(of_row).sum()
}
