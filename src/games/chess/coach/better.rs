//! What the better move does, as far as that bears on the mistake.

use super::material::{MAX_PLIES, Swing};
use super::point::Point;
use super::replay::Step;
use super::threats::{attackers, cheapest_capture, exchange, reach, winnable};
use super::{Mistake, defence, facts, positional, tactics};
use crate::contract::Meaning::{Support, Threat, Victim};
use crate::contract::Reason;
use crate::games::chess::{Bitboard, Move, MoveKind, Position, Square};
use crate::language::Message;
use crate::rules::Position as _;

/// A sentence on what the best move does. It claims no gain, so it needs no proof.
pub fn recommendation(mistake: &Mistake, reason: &Reason<Move>) -> Option<Message> {
    let best = &mistake.best;
    let (better, played) = (best.steps().next()?, mistake.played.steps().next()?);
    let tactic = Swing::shown(best, MAX_PLIES).filter(|swing| swing.pawns > 0).and_then(|swing| {
        let main = tactics::winning(&best.cut(swing.plies), swing.pawns).into_iter().next();
        main.filter(|point| point.ply == 0 || point.ply == 2 && point.motif != "combination")
    });
    let danger = Danger::of(&played, reason);
    let met = defence::defence(&played);
    let defence = || match defence::defence(&better)? {
        point if met.as_ref().is_none_or(|it| !it.is_like(&point)) => Some(point),
        point => point.is_worded("escapes").then(|| better_square(&better)),
    };
    // Where a move had to be found against a threat, its other aims are not why it is better.
    let aim = || {
        let shared = facts::quiet_points(&mistake.played);
        let is_slight = |point: &Point| danger.is_some() && point.motif == "pieceActivity";
        let mut points = facts::quiet_points(best).into_iter().filter(|point| !is_slight(point));
        points.find(|point| !shared.iter().any(|it| it.is_like(point))).filter(|_| {
            danger.as_ref().is_none_or(|it| !it.is_urgent) || better.captured().is_some()
        })
    };
    let prevention = danger.as_ref().and_then(|it| it.prevention(&better));
    let point = (tactic.clone().filter(|point| point.ply == 0))
        .or_else(|| defence().filter(|point| point.is_worded("stops-mate")))
        .or_else(|| prevention.clone().filter(|point| !point.is_worded("better-square")))
        .or(tactic)
        .or_else(defence)
        .or(prevention)
        .or_else(aim)?;
    Some(point.recommendation(best))
}

fn better_square(step: &Step) -> Point {
    Point::worded(step, "defensiveMove", "better-square").piece(step.before, step.mv.from(), Victim)
}

/// The punishment of a mistake, seen from the position before it.
struct Danger<'a> {
    mistake: &'a Step<'a>,
    reply: Move,
    /// The pieces at stake.
    victims: Bitboard,
    /// The position before the mistake with the opponent to move, unless it was check.
    passed: Option<Position>,
    /// Whether it is about mate, or a piece at stake was attacked already.
    is_urgent: bool,
}

impl<'a> Danger<'a> {
    fn of(mistake: &'a Step<'a>, reason: &Reason<Move>) -> Option<Self> {
        let is_punished = reason.line[0] == mistake.mv && !positional::is_kind(reason.kind);
        let reply = mistake.answer().filter(|_| is_punished)?;
        let is_marked = |square: &Square| {
            let now = if *square == mistake.mv.from() { mistake.mv.to() } else { *square };
            reason.diagram.cells.contains(&(now.into(), Victim))
        };
        let own = mistake.before.board().side(mistake.side);
        let victims: Bitboard = own.into_iter().filter(is_marked).collect();
        let passed = mistake.before.play_null();
        let is_attacked = |square| passed.is_some_and(|it| winnable(&it, square) > 0);
        let is_urgent = matches!(reason.kind, "allows_mate" | "mate_threat")
            || victims.into_iter().any(is_attacked);
        Some(Self { mistake, reply, victims, passed, is_urgent })
    }

    /// How a move saves a piece at stake, or else spoils the reply.
    fn prevention(&self, step: &Step) -> Option<Point> {
        let from = step.mv.from();
        let is_same_piece = from == self.mistake.mv.from();
        let saved = self.victims.into_iter().find_map(|square| {
            let passed = self.passed.filter(|it| winnable(it, square) > 0)?;
            defence::rescue(step, cheapest_capture(&passed, square)?)
        });
        let is_withdrawn = self.victims.contains(from)
            && step.mv.kind() != MoveKind::Castle
            && !step.falls(step.mv.to());
        match saved {
            Some(point) if is_same_piece && point.is_worded("escapes") => Some(better_square(step)),
            Some(point) => Some(point),
            None if is_withdrawn && !is_same_piece => Some(
                Point::worded(step, "defensiveMove", "withdraws").piece(step.before, from, Victim),
            ),
            None => self.spoils_reply(step).filter(|_| step.answer() != Some(self.reply)),
        }
    }

    fn spoils_reply(&self, step: &Step) -> Option<Point> {
        let (after, to, target) = (step.after, step.mv.to(), self.reply.to());
        let point = |wording| {
            Point::worded(step, "defensiveMove", wording)
                .with("reply", self.mistake.after.san(self.reply))
                .with("target", target.to_string())
        };
        let allows = |position: &Position| position.legal_moves().contains(&self.reply);
        // A reply to the piece that the mistake moved has no counterpart after another move.
        if target == self.mistake.mv.to() {
            return None;
        } else if step.mv.capture_square() == Some(self.reply.from()) {
            return Some(point("takes-first").other(step.before, self.reply.from(), Threat));
        } else if !allows(after) {
            let was_threat = self.passed.as_ref().is_some_and(allows) && !after.is_check();
            return was_threat.then(|| point("rules-out").other(after, self.reply.from(), Threat));
        }
        let gained = exchange(after, self.reply);
        let is_defended = !attackers(after, target, step.side).is_empty();
        if self.victims.contains(target) && target != step.mv.from() {
            let was_won = exchange(self.mistake.after, self.reply) > 0;
            (was_won && gained <= 0 && is_defended)
                .then(|| point("keeps-defended").piece(after, target, Support))
        } else {
            let was_free = attackers(self.mistake.after, target, step.side).is_empty();
            let was_safe = exchange(self.mistake.after, self.reply) >= 0;
            let is_spoilt = gained < 0 && was_safe || gained == 0 && was_free;
            (reach(after, to).contains(target) && is_spoilt)
                .then(|| point("guards-square").other(after, self.reply.from(), Threat))
        }
    }
}
