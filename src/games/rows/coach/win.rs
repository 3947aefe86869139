//! A proven win, and the name of the way in which it is won.

use super::achievement::{Achievement, and};
use super::prover::Prover;
use super::row::{self, Row, RowKind};
use super::{cell, has_named_rows};
use crate::contract::{Diagram, FactClass, Meaning};
use crate::games::rows::notation::point_name;
use crate::games::rows::{Foul, Point, Position, Shape};
use crate::language::Message;
use crate::rules::Position as _;
use crate::search::Line;

/// How a game is won by force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    CompleteRow,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    /// A four whose only block is a foul.
    ForcedFoul,
    ContinuousFours,
    ContinuousThreats,
    /// An open four or a double four, where five don't win.
    DoubleThreat,
    /// Continuous fours or threats, where five don't win.
    ForcingSequence,
    /// Some move of the win threatens nothing yet.
    WinningSetup,
}

impl Method {
    pub fn motif(self) -> &'static str {
        match self {
            Self::CompleteRow => "completeRow",
            Self::OpenFour => "openFour",
            Self::DoubleFour => "doubleFour",
            Self::FourThree => "fourThree",
            Self::DoubleThree => "doubleThree",
            Self::ForcedFoul => "forcedFoul",
            Self::ContinuousFours => "continuousFours",
            Self::ContinuousThreats => "continuousThreats",
            Self::DoubleThreat => "doubleThreat",
            Self::ForcingSequence => "forcingSequence",
            Self::WinningSetup => "winningSetup",
        }
    }
}

/// One of the winner's moves.
#[derive(Clone, Debug)]
pub struct Attack {
    pub point: Point,
    pub rows: Vec<Row>,
    /// The point that would block its four, if that is a foul.
    foul: Option<(Point, Foul)>,
}

impl Attack {
    fn new(position: &Position, point: Point, after: &Position) -> Self {
        let rows = Row::made(position, position.turn(), point);
        let foul = match *completions(&rows) {
            [block] => after.foul(block).map(|foul| (block, foul)),
            _ => None,
        };
        Self { point, rows, foul }
    }

    /// The method, if the move's rows are more than one stone can block.
    pub fn fork(&self, shape: Shape) -> Option<Method> {
        let kind = |place: usize| self.rows.get(place).map(|row| row.kind);
        Some(match (kind(0)?, kind(1)) {
            (RowKind::Five, _) => Method::CompleteRow,
            _ if self.foul.is_some() => Method::ForcedFoul,
            _ if !has_named_rows(shape) && completions(&self.rows).len() > 1 => {
                Method::DoubleThreat
            }
            _ if !has_named_rows(shape) => return None,
            (RowKind::OpenFour, _) => Method::OpenFour,
            (RowKind::Four, Some(RowKind::Four)) => Method::DoubleFour,
            (RowKind::Four, Some(RowKind::OpenThree)) => Method::FourThree,
            (RowKind::OpenThree, Some(RowKind::OpenThree)) => Method::DoubleThree,
            _ => return None,
        })
    }

    fn is_forcing(&self) -> bool {
        self.rows.first().is_some_and(Row::is_forcing)
    }

    /// The rows that are worth naming: those that win by themselves, or else those that force.
    fn main_rows(&self) -> &[Row] {
        let least = match completions(&self.rows).len() {
            2.. => RowKind::Four,
            _ if self.foul.is_some() => RowKind::Four,
            _ if self.is_forcing() => RowKind::OpenThree,
            _ => RowKind::OpenTwo,
        };
        &self.rows[..self.rows.partition_point(|row| row.kind >= least)]
    }
}

/// The points on which the fours among `rows` would be completed.
pub fn completions(rows: &[Row]) -> Vec<Point> {
    let fours = rows.iter().filter(|row| row.kind >= RowKind::Four);
    fours.flat_map(|row| row.gaps.iter()).collect()
}

/// A forced win for the side to move.
#[derive(Clone, Debug)]
pub struct Win {
    shape: Shape,
    /// The play up to the winning row, against the most natural defence.
    pub line: Vec<Point>,
    pub method: Method,
    /// The winner's moves, up to the one that can't be answered.
    pub attacks: Vec<Attack>,
    /// What that last one makes.
    finish: Method,
}

impl Win {
    /// The win that an engine's line begins, if its score is a proven win.
    pub fn of_line(prover: &mut Prover, position: &Position, line: &Line<Point>) -> Option<Self> {
        let score = line.evaluation.score;
        (score.is_decisive() && score.0 > 0).then(|| Self::new(prover, position, &line.moves))?
    }

    /// A win by continuous fours.
    pub fn by_fours(prover: &mut Prover, position: &Position) -> Option<Self> {
        let proof = position.winner().is_none().then(|| prover.fours_in(position))??;
        Self::new(prover, position, &proof)
    }

    /// The win that begins with the first move of `proof`, which must be proven to win.
    pub fn new(prover: &mut Prover, position: &Position, proof: &[Point]) -> Option<Self> {
        let (shape, line) = (position.shape(), prover.play_out(position, proof)?);
        let (mut attacks, mut all_threaten, mut now) = (Vec::new(), true, *position);
        for &point in &line {
            let after = now.play(point);
            if now.turn() == position.turn() {
                let attack = Attack::new(&now, point, &after);
                all_threaten = all_threaten
                    && (attack.is_forcing() || prover.fours_in(&after.pass()).is_some());
                attacks.push(attack);
            }
            now = after;
        }
        if now.winner() != Some(position.turn()) {
            return None;
        }
        let is_four = |it: &Attack| it.rows.first().is_some_and(|row| row.kind >= RowKind::Four);
        let are_fours = attacks.iter().all(is_four);
        // The five only carries out the last fork, and so does an open four after a fork.
        attacks.truncate((attacks.len() - 1).max(1));
        if let [.., fork, last] = &attacks[..]
            && last.fork(shape) == Some(Method::OpenFour)
            && fork.fork(shape).is_some()
            && fork.main_rows().iter().any(|row| last.rows[0].includes(row))
        {
            attacks.pop();
        }
        let finish = attacks.last()?.fork(shape)?;
        let method = match () {
            () if attacks.len() == 1 => finish,
            () if !all_threaten => Method::WinningSetup,
            () if !has_named_rows(shape) => Method::ForcingSequence,
            () if are_fours => Method::ContinuousFours,
            () => Method::ContinuousThreats,
        };
        Some(Self { shape, line, method, attacks, finish })
    }

    /// Whether it ends with a four whose block is a foul.
    pub fn forces_foul(&self) -> bool {
        self.finish == Method::ForcedFoul
    }

    /// A noun phrase, such as “a four-three on h8”.
    pub fn name(&self) -> Message {
        self.name_from(self.method, &self.attacks[0])
    }

    fn name_from(&self, method: Method, attack: &Attack) -> Message {
        Message::new(format!("rows-win-{}", method.motif()))
            .with("point", point_name(self.shape, attack.point))
    }

    /// What its first move does.
    pub fn achievement(&self) -> Achievement {
        let (first, last) = (&self.attacks[0], &self.attacks[self.attacks.len() - 1]);
        let name = |point| point_name(self.shape, point);
        let named = |rows| row::name(self.shape, rows).filter(|_| has_named_rows(self.shape));
        let mut phrase = Message::new(format!("rows-does-{}", self.method.motif()));
        let mut motifs = vec![self.method.motif()];
        if self.attacks.len() > 1 {
            phrase = phrase.with("finish", self.name_from(self.finish, last));
            if let Some(rows) = named(first.main_rows()) {
                phrase = and(Message::new("rows-does-make").with("rows", rows), phrase);
            }
            motifs.push(self.finish.motif());
        } else if let Some(rows) = named(first.main_rows()) {
            phrase = phrase.with("rows", rows);
        }
        if let [one, other, ..] = *completions(&last.rows) {
            phrase = phrase.with("one", name(one)).with("other", name(other));
        }
        if let Some((block, foul)) = last.foul {
            phrase = phrase.with("block", name(block)).with("foul", foul.name());
        }
        let diagram = row::draw(Diagram::default(), first.main_rows(), Meaning::Threat);
        let diagram = row::draw(diagram, last.main_rows(), Meaning::Threat)
            .cells(self.attacks.iter().map(|attack| cell(attack.point)), Meaning::Support)
            .cells([cell(first.point), cell(last.point)], Meaning::Threat)
            .cells(last.foul.map(|(block, _)| cell(block)), Meaning::Victim);
        Achievement { motifs, class: FactClass::Tactic, phrase, diagram }
    }
}
