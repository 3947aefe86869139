//! Reasons beyond material. Each must separate the two lines, in the direction of the evaluation.

use super::Mistake;
use super::aims::{AIMS, Aim};
use super::concessions::CONCESSIONS;
use super::features::{has_queen, pieces};
use super::material::{balance, gain, value};
use super::point::Point;
use super::replay::{Replay, Step};
use crate::contract::{Meaning, Reason};
use crate::games::chess::{Move, Position, Role};
use crate::rules::Side;
use crate::search::Score;

/// The two lines are compared after this many plies.
const HORIZON: usize = 8;
/// An aim counts if it is reached within this many of a side's moves.
const MAX_STEPS: usize = 3;
/// An aim that the other line reaches this many plies later still separates the two.
const CLEAR_DELAY: usize = 4;
/// A move of delay costs an aim this many places in the order of aims.
const DELAY: usize = 7;
/// Where the concessions stand in that order.
const CONCESSION_RANK: usize = 5;
/// With this deficit an ending is bad.
const BAD_ENDING: Score = Score(-200);

/// The aim or concession that best separates the lines, among those that can explain the drop.
pub fn reason(mistake: &Mistake) -> Option<Reason<Move>> {
    let (best, played) = (&mistake.best, &mistake.played);
    let (side, best_replies) = (best.side(), best.replies());
    let plies = HORIZON.min(best.moves.len()).min(played.moves.len());
    let [good, bad] = [best, played].map(|line| settled(line, plies));
    let can_explain = |(_, aim): &(usize, &Aim)| aim.weight >= mistake.drop();
    let mut found = Vec::new();
    for (rank, aim) in AIMS.iter().enumerate().filter(can_explain) {
        let ways = [
            ("allows", &mistake.replies, &best_replies, !side, [bad, good]),
            ("misses", best, played, side, [good, bad]),
        ];
        for (way, line, other, side, [end, other_end]) in ways {
            let Some(point) = first_point(aim, line) else { continue };
            let separates = match aim.measure {
                Some(measure) => {
                    measure(end, side) > measure(other_end, side)
                        && first_point(aim, other).is_none_or(|it| !it.is_like(&point))
                }
                None => first_point(aim, other).is_none_or(|it| it.ply >= point.ply + CLEAR_DELAY),
            };
            // That the opponent develops, castles or improves a piece is not the mistake's doing.
            let is_own_affair = matches!(point.motif, "development" | "castling" | "pieceActivity");
            // Nearly every line has some threat or enemy pawn break in it, so only an immediate one is a reason.
            let is_incidental = point.ply > 0
                && (matches!(aim.kind, "pressure" | "loses_time")
                    || aim.kind == "pawn_break" && way == "allows");
            if separates && !is_incidental && !(way == "allows" && is_own_affair) {
                found.push((rank + DELAY * (point.ply / 2), aim.kind, way, point, line));
            }
        }
    }
    for (rank, aim) in CONCESSIONS.iter().enumerate().filter(can_explain) {
        let is_worse = aim.measure.is_some_and(|measure| measure(bad, side) < measure(good, side));
        let at_once = |line: &Replay| (aim.detect)(&line.steps().next()?);
        if let Some(point) = at_once(played).filter(|_| is_worse && at_once(best).is_none()) {
            found.push((CONCESSION_RANK + 2 * rank, aim.kind, "concedes", point, played));
        }
    }
    let (_, kind, way, point, line) = found.into_iter().min_by_key(|it| it.0)?;
    let shown = if way == "misses" { best } else { played };
    let plies = (point.ply + 4).min(shown.moves.len());
    let diagram = point.diagram(line, usize::from(way == "concedes"));
    let reason = Reason::with_short_form(kind, &shown.moves[..plies]);
    let reason = Reason { motifs: vec![point.motif], diagram, ..reason };
    Some(reason.with("way", way).with("point", point.sentence(line)))
}

/// Whether [`reason`] gives this kind.
pub fn is_kind(kind: &str) -> bool {
    AIMS.iter().chain(&CONCESSIONS).any(|aim| aim.kind == kind)
}

fn first_point(aim: &Aim, line: &Replay) -> Option<Point> {
    let earlier = line.last.map_or(line.positions[0], |(position, _)| position);
    let start = balance(&line.positions[0], line.side()).max(balance(&earlier, line.side()));
    // Once material has been won, an aim is not what the line is about.
    let is_level = |step: &Step| balance(step.before, step.side) <= start;
    line.steps().take(MAX_STEPS).take_while(is_level).find_map(|step| (aim.detect)(&step))
}

/// The position after so many plies, or after the captures that follow them.
fn settled<'a>(line: &'a Replay, plies: usize) -> &'a Position {
    let is_capture = |&ply: &usize| gain(&line.positions[ply], line.moves[ply]) > 0;
    &line.positions[plies + (plies..line.moves.len()).take_while(is_capture).count()]
}

/// The move trades the queens or the last pieces, the ending is bad, and the best line avoids it.
pub fn bad_ending(mistake: &Mistake) -> Option<Reason<Move>> {
    let (played, start) = (&mistake.played, &mistake.played.positions[0]);
    let is_bare = |it: &Position| Side::BOTH.into_iter().all(|side| pieces(it, side).is_empty());
    let is_queenless = |it: &Position| Side::BOTH.into_iter().all(|side| !has_queen(it, side));
    let endings = [("pawns", is_bare as fn(&Position) -> bool), ("queens", is_queenless)];
    let (ending, plies) = endings.into_iter().find_map(|(ending, is_reached)| {
        let plies = played.positions.iter().take(4).position(is_reached).filter(|&it| it > 1)?;
        let is_avoided = !mistake.best.positions.iter().take(HORIZON).any(is_reached);
        let lost = |side| {
            let total = |it: &Position| -> i32 {
                pieces(it, side)
                    .into_iter()
                    .filter_map(|at| it.board().role_at(at))
                    .map(value)
                    .sum()
            };
            total(start) - total(&played.positions[plies])
        };
        let is_trade = Side::BOTH.into_iter().all(|side| lost(side) >= value(Role::Knight));
        (is_avoided && is_trade).then_some((ending, plies))
    })?;
    let (last, moves) = (played.moves[plies - 1], &played.moves[..plies]);
    let mut reason = Reason::with_short_form("bad_ending", moves);
    reason.motifs = vec![if ending == "pawns" { "pawnEndgame" } else { "trade" }];
    reason.diagram = reason
        .diagram
        .arrow(moves[1].from().into(), moves[1].to().into(), Meaning::Threat)
        .cells([last.to().into()], Meaning::Victim);
    let reason = reason.with("ending", ending).with("lead", played.text(0..plies));
    (mistake.score <= BAD_ENDING).then_some(reason)
}

/// The opponent checks until a position repeats, where the best move keeps an advantage.
pub fn perpetual_check(mistake: &Mistake) -> Option<Reason<Move>> {
    let line = &mistake.replies;
    let checks = line.steps().take_while(|step| step.after.is_check()).count();
    let first = line.steps().next().filter(|_| checks >= MAX_STEPS && mistake.score == Score(0))?;
    let point = Point::new(&first, "perpetualCheck").piece(
        first.after,
        first.after.king(),
        Meaning::Victim,
    );
    let reason = Reason::with_short_form("perpetual_check", &mistake.played.moves[..2 * checks]);
    let reason = Reason { motifs: vec![point.motif], diagram: point.diagram(line, 0), ..reason };
    Some(reason.with("point", point.sentence(line)))
}
