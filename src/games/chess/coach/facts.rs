//! What a line of best play achieves.

use super::aims::AIMS;
use super::material::{MAX_PLIES, Swing, gain, value};
use super::mates::Mate;
use super::point::Point;
use super::replay::Replay;
use super::threats::exchange;
use super::{captures, defence, defenders, tactics};
use crate::contract::{Diagram, Fact, FactClass, Meaning, Turn};
use crate::games::chess::{Move, Position, Role};
use crate::language::Message;
use crate::rules::Position as _;
use crate::search::{Line, Score};

/// Below this score, material that is given up is lost and not sacrificed.
const SOUND: Score = Score(-50);
/// A side in check that has no more moves than this has no real choice.
const FEW_EVASIONS: u64 = 2;

pub fn facts(turn: Turn<Position>, line: &Line<Move>) -> Vec<Fact> {
    let replay = Replay::new(turn, &line.moves);
    let Some(first) = replay.steps().next() else { return Vec::new() };
    let fact = |point: &Point, class, plies, sequel: Option<Message>| Fact {
        motif: point.motif,
        class,
        message: sequel.into_iter().fold(point.achievement(&replay), Message::followed_by),
        plies,
        diagram: point.diagram(&replay, 1),
    };
    let (mut facts, mut plies, mut result) = (Vec::new(), replay.moves.len().min(3), None);
    if let Some(mate) = Mate::of(&replay).filter(|_| line.evaluation.score > Score::MAX_ESTIMATE) {
        plies = replay.moves.len();
        result = Some(Message::new("chess-mate-follows"));
        facts.push(fact(&mate.point, FactClass::Tactic, plies, Some(mate.picture)));
        let points = tactics::before_mate(&replay);
        let points = points.iter().filter(|point| point.motif != "sacrifice");
        facts.extend(points.map(|point| fact(point, FactClass::Tactic, plies, result.clone())));
    } else if let Some(swing) = Swing::shown(&replay, MAX_PLIES).filter(|swing| swing.pawns > 0) {
        let points = tactics::winning(&replay.cut(swing.plies), swing.pawns);
        let is_recapture = points.first().is_some_and(|point| point.motif == "recapture");
        result = if is_recapture { None } else { swing.proved_outcome(&replay) };
        // A gain that isn't proved is told only as what the first move does.
        let class = if result.is_some() { FactClass::Tactic } else { FactClass::Positional };
        let is_told = |it: &&Point| it.motif != "sacrifice" && (result.is_some() || it.ply == 0);
        let told = points.iter().filter(is_told).filter(|it| !tactics::is_remote(&replay, it));
        facts.extend(told.map(|point| fact(point, class, swing.plies, result.clone())));
        plies = plies.max(swing.plies);
    }
    if let Some(point) = defenders::sacrifice(&first).filter(|_| line.evaluation.score >= SOUND) {
        facts.insert(facts.len().min(1), fact(&point, FactClass::Sacrifice, plies, result));
    }
    facts.extend(defence::defence(&first).map(|it| fact(&it, FactClass::Defence, 1, None)));
    if turn.position.is_check() {
        facts.push(Fact {
            motif: "defensiveMove",
            class: FactClass::Defence,
            message: Message::new("chess-evades-check").with("move", replay.san(0)),
            plies: 1,
            diagram: Diagram::default(),
        });
    }
    facts.extend(quiet_points(&replay).iter().map(|it| fact(it, FactClass::Positional, 1, None)));
    let mut seen = Vec::new();
    facts.retain(|fact| {
        let is_new = !seen.contains(&fact.motif);
        seen.push(fact.motif);
        is_new
    });
    facts
}

/// The aims that the line's first move achieves, and else what it captures.
pub fn quiet_points(line: &Replay) -> Vec<Point> {
    let Some(first) = line.steps().next() else { return Vec::new() };
    let mut points = Vec::from_iter(captures::winning_capture(&first));
    points.extend(AIMS.iter().filter_map(|aim| (aim.detect)(&first)));
    let is_even = first.captured().is_some() && exchange(first.before, first.mv) == 0;
    if is_even && let Some(square) = first.mv.capture_square() {
        points.push(Point::new(&first, "trade").piece(first.before, square, Meaning::Victim));
    }
    points
}

/// Whether a move takes back, takes a piece for nothing, queens safely, mates or is all but forced.
pub fn is_obvious(turn: Turn<Position>, mv: Move) -> bool {
    let position = turn.position;
    let is_recapture = turn
        .last
        .is_some_and(|(before, last)| before.victim(last).is_some() && last.to() == mv.to());
    let is_free = gain(position, mv) >= value(Role::Knight)
        && exchange(position, mv) >= value(Role::Rook) - value(Role::Knight)
        && mv.promotion().is_none_or(|role| role == Role::Queen);
    is_recapture && exchange(position, mv) >= 0
        || is_free
        || position.play(mv).is_checkmate()
        || position.is_check() && position.count_moves() <= FEW_EVASIONS
}
