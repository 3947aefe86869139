//! Mistakes in a game that is still open. Each reason names something that one of the two lines
//! has and the other lacks.

use super::achievement::{Achievement, Impact, THREAT_WEIGHT};
use super::prover::Prover;
use super::row::{self, Row, RowKind};
use super::{cell, has_named_rows};
use crate::contract::{Case, Diagram, Meaning, Reason};
use crate::games::rows::notation::point_name;
use crate::games::rows::{Point, Position};
use crate::language::Message;
use crate::rules::Position as _;

/// How much of a line is shown. A row that grows later than this is not blamed on the mistake.
const SHOWN_PLIES: usize = 6;

pub fn reason(
    prover: &mut Prover,
    position: &Position,
    case: Case<Point>,
) -> Option<Reason<Point>> {
    let (best, played) = (&case.best.moves[..], &case.played.moves[..]);
    let (&[mistake, reply, ..], true) = (played, has_named_rows(position.shape())) else {
        return None;
    };
    let comparison = Comparison {
        position,
        best: &best[..best.len().min(SHOWN_PLIES - 1)],
        played: &played[..played.len().min(SHOWN_PLIES)],
        mistake: Impact::of(prover, position, mistake),
        reply: Impact::of(prover, &position.play(mistake), reply),
        better: Impact::of(prover, position, best[0]),
    };
    comparison
        .wrong_end()
        .or_else(|| comparison.spent_threat())
        .or_else(|| comparison.growing_row())
        .or_else(|| comparison.slow_move())
        .or_else(|| comparison.strong_reply(prover))
}

/// The open three that both moves block, if they are at its two ends.
pub fn wrong_end(position: &Position, mistake: Point, best: Point) -> Option<Row> {
    let by_best = Row::blocked(position, best);
    let is_between = |stone| mistake.min(best) < stone && stone < mistake.max(best);
    Row::blocked(position, mistake).into_iter().find(|row| {
        row.kind == RowKind::OpenThree && by_best.contains(row) && row.stones.iter().any(is_between)
    })
}

/// The kind of a mistake that makes `threat`. It comes too early only if the best move makes none.
pub fn spent_kind(position: &Position, threat: &Row, best: Point) -> &'static str {
    match threat.kind {
        _ if Row::made(position, position.turn(), best).iter().any(Row::is_forcing) => {
            "helpful_threat"
        }
        RowKind::OpenThree => "early_three",
        _ => "early_four",
    }
}

/// The two lines, and what their first moves change.
struct Comparison<'a> {
    position: &'a Position,
    best: &'a [Point],
    played: &'a [Point],
    mistake: Impact,
    /// The opponent's answer to the mistake.
    reply: Impact,
    better: Impact,
}

impl Comparison<'_> {
    fn wrong_end(&self) -> Option<Reason<Point>> {
        let three = wrong_end(self.position, self.played[0], self.best[0])?;
        self.punished("wrong_end", "blockingSide", &[three])
    }

    /// The mistake is a four or an open three, which the reply blocks.
    fn spent_threat(&self) -> Option<Reason<Point>> {
        let threat = self.mistake.threat().filter(|&row| self.reply.blocked.contains(row))?;
        if self.better.threat().is_some() && self.reply.made.is_empty() {
            return None;
        }
        let kind = spent_kind(self.position, threat, self.best[0]);
        let shape = self.position.shape();
        let block = match row::name(shape, &self.reply.made) {
            Some(rows) => Message::new("rows-block-gains").with("rows", rows),
            None => Message::new("rows-block-ends-threat"),
        };
        let reason = self.punished(kind, "threatInReserve", std::slice::from_ref(threat))?;
        Some(reason.with("block", block.with("reply", point_name(shape, self.played[1]))))
    }

    /// The better move blocks a row that the opponent now turns into a threat.
    fn growing_row(&self) -> Option<Reason<Point>> {
        let (shape, mut now) = (self.position.shape(), *self.position);
        let is_left = |row: &&Row| !self.mistake.blocked.contains(row);
        let left: Vec<_> = self.better.blocked.iter().filter(is_left).collect();
        for (ply, &point) in self.played.iter().enumerate() {
            let made = Row::made(&now, now.turn(), point);
            let grows = |row: &&&Row| made.iter().any(|it| it.is_forcing() && it.includes(row));
            if let Some(&row) = left.iter().find(grows) {
                let row = std::slice::from_ref(row);
                let reason = Reason::with_short_form("lets_row_grow", &self.played[..=ply])
                    .with("rows", row::name(shape, row)?)
                    .with("reply", point_name(shape, point))
                    .with("turns", ply.div_ceil(2))
                    .with("grown", row::name(shape, &made)?);
                let diagram = row::draw(Diagram::default(), &made, Meaning::Threat)
                    .cells(row[0].stones.iter().map(cell), Meaning::Support)
                    .cells([cell(point)], Meaning::Threat);
                return Some(Reason { motifs: vec!["earlyBlock"], diagram, ..reason });
            }
            now = now.play(point);
        }
        None
    }

    /// The better move makes and blocks more.
    fn slow_move(&self) -> Option<Reason<Point>> {
        let is_more = self.better.outdoes(&self.mistake);
        let Achievement { motifs, phrase, diagram, .. } =
            self.better.achievement().filter(|_| is_more)?;
        let done =
            self.mistake.achievement().map_or(Message::new("rows-does-nothing"), |it| it.phrase);
        let builds_more = self.better.attack_weight() > self.mistake.attack_weight();
        let kind = if builds_more { "slow_move" } else { "misses_block" };
        let reason =
            Reason::with_short_form(kind, self.best).with("done", done).with("does", phrase);
        Some(Reason { motifs, diagram, ..reason })
    }

    /// The reply does two things at once, which neither it nor the best reply does after the better
    /// move.
    fn strong_reply(&self, prover: &mut Prover) -> Option<Reason<Point>> {
        let after = self.position.play(self.best[0]);
        let is_legal = |&at: &Point| after.owner(at).is_none() && !after.fouls().contains(at);
        let mut rivals = [*self.best.get(1)?, self.played[1]].into_iter().filter(is_legal);
        let weight = self.reply.weight();
        let is_strong = weight >= THREAT_WEIGHT
            && rivals.all(|at| Impact::of(prover, &after, at).weight() < weight);
        is_strong.then(|| self.punished("allows_key_point", "keyPoint", &[]))?
    }

    /// A reason that says what the reply does. `rows` are those that the mistake makes or blocks.
    fn punished(
        &self,
        kind: &'static str,
        motif: &'static str,
        rows: &[Row],
    ) -> Option<Reason<Point>> {
        let (shape, reply) = (self.position.shape(), self.reply.achievement()?);
        let mut reason = Reason::with_short_form(kind, self.played)
            .with("reply", point_name(shape, self.played[1]))
            .with("does", reply.phrase);
        if let Some(name) = row::name(shape, rows) {
            reason = reason.with("rows", name);
        }
        let diagram = row::draw(reply.diagram, rows, Meaning::Support)
            .cells([cell(self.played[1])], Meaning::Threat);
        Some(Reason { motifs: vec![motif], diagram, ..reason })
    }
}
