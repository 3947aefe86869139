//! Reasons of mate and material: the punishment of the played line, or the chance in the best one.

use super::features::is_ending;
use super::material::{MAX_PLIES, SHORT_PLIES, Swing, gain, value};
use super::mates::Mate;
use super::point::{Point, name};
use super::replay::Replay;
use super::threats::{exchange, reach, winnable};
use super::{Mistake, aims, tactics};
use crate::contract::Reason;
use crate::games::chess::{Move, Role};
use crate::language::Message;
use crate::search::Score;

/// If the score drops by less than this many centipawns for each pawn of material, the material was
/// sacrificed and is not the mistake.
const MIN_CENTIPAWNS_PER_PAWN: i32 = 30;
/// A loss of `n` pawns, if less than a piece, explains a drop of at most `n + 1` times this.
const MAX_CENTIPAWNS_PER_PAWN: i32 = 170;
/// A smaller drop than this may be positional, even if the line has a tactic in it.
const MIN_BLOW: i32 = 180;
/// The most plies that a sentence lists after a point.
const MAX_SEQUEL: usize = 6;
/// The motifs that need no more than a capture.
const CAPTURES: [&str; 5] =
    ["hangingPiece", "freePawn", "cheaperAttacker", "tooFewDefenders", "recapture"];

/// A mate that is allowed, or one of at most `longest` moves that is missed.
pub fn mate(mistake: &Mistake, longest: usize) -> Option<Reason<Move>> {
    let allowed = Mate::of(&mistake.replies).filter(|_| mistake.score < -Score::MAX_ESTIMATE);
    let missed = || {
        Mate::of(&mistake.best)
            .filter(|mate| mistake.best_score > Score::MAX_ESTIMATE && mate.count <= longest)
    };
    let (kind, mate, line, shown) = match allowed {
        Some(mate) => ("allows_mate", mate, &mistake.replies, &mistake.played),
        None => ("misses_mate", missed()?, &mistake.best, &mistake.best),
    };
    let points = tactics::before_mate(line);
    let opening = points
        .iter()
        .find(|it| it.ply == 0 && !matches!(it.motif, "hangingPiece" | "fork") && mate.count > 1);
    let words = match opening {
        Some(point) => point.sentence(line).followed_by(mate.picture),
        None => mate.picture,
    };
    let mut motifs = tactics::motifs([&mate.point].into_iter().chain(&points));
    if motifs[0] != "mate" {
        motifs.push("mate");
    }
    let diagram = mate.point.diagram(line, 0);
    let reason = Reason { motifs, diagram, ..Reason::with_short_form(kind, shown.moves) };
    Some(reason.with("count", mate.count).with("reply", line.san(0)).with("point", words))
}

/// A reason, and whether its point is [remote](tactics::is_remote).
type Told = (Reason<Move>, bool);

/// A reason of material, and whether that much material accounts for the whole drop.
pub struct Material {
    pub reason: Reason<Move>,
    pub is_enough: bool,
}

/// The material that the first `horizon` plies of the two lines show to be lost or missed.
/// A gain is claimed only if `may_claim`, and then only where it is proved.
pub fn material(mistake: &Mistake, horizon: usize, may_claim: bool) -> Option<Material> {
    let [kept, lost] = [&mistake.best, &mistake.played].map(|line| Swing::shown(line, horizon));
    let [won, left] = [kept, lost].map(|swing| swing.map_or(0, |it| it.pawns));
    let shortfall = won - left;
    let drop = mistake.best_score.0 - mistake.score.0;
    if shortfall <= 0 || drop < MIN_CENTIPAWNS_PER_PAWN * shortfall.min(value(Role::Rook)) {
        return None;
    }
    let is_enough = shortfall >= value(Role::Knight)
        || mistake.drop() <= MAX_CENTIPAWNS_PER_PAWN * (shortfall + 1);
    let may_claim = may_claim && is_enough;
    let reason = match lost {
        Some(lost) if left < 0 && (-left >= won || left < -1) => {
            let loss = loss(mistake, lost, may_claim);
            // A chance with a name teaches more than a loss without one.
            let is_nameless = loss.as_ref().is_none_or(|it| it.0.kind == "loses_material");
            let missed = kept
                .filter(|_| is_nameless && won >= -left)
                .and_then(|it| miss(mistake, it, may_claim));
            missed.filter(|it| it.0.kind != "misses_material").or(loss)
        }
        _ if won >= value(Role::Knight) && regained_pawns(mistake, horizon) < won => {
            let missed = miss(mistake, kept?, may_claim);
            match missed.as_ref().is_some_and(|it| it.0.kind != "misses_material") {
                true => missed,
                false => regained(mistake, horizon).or(missed),
            }
        }
        _ => regained(mistake, horizon).or_else(|| miss(mistake, kept?, may_claim)),
    };
    let (reason, is_remote) = reason?;
    let is_slight = reason.kind == "misses_material" && shortfall == 1;
    // Before the ending, a pawn that falls late in a quiet line is only the engine's guess.
    (!is_remote || shortfall > 1 || is_ending(&mistake.best.positions[0]))
        .then_some(Material { reason, is_enough: is_enough && !is_remote && !is_slight })
}

/// A tactic or a winning capture that the mistake allows and the best move doesn't, whatever the
/// two lines' totals are.
pub fn blow(mistake: &Mistake) -> Option<Reason<Move>> {
    let reasons =
        [MAX_PLIES, SHORT_PLIES].into_iter().filter_map(|horizon| regained(mistake, horizon));
    reasons.map(|(reason, _)| reason).next().filter(|_| mistake.drop() >= MIN_BLOW)
}

fn loss(mistake: &Mistake, swing: Swing, may_claim: bool) -> Option<Told> {
    let line = mistake.replies.cut(swing.plies - 1);
    let points = tactics::winning(&line, -swing.pawns);
    let is_claimed = may_claim && !says_it_all(points.first()?, swing);
    let outcome = is_claimed.then(|| outcome(swing, &mistake.played, &line, &points[0])).flatten();
    told(
        punishment(mistake, &points[0]),
        &points,
        &line,
        &mistake.played.moves[..swing.plies],
        outcome,
    )
}

fn regained_pawns(mistake: &Mistake, horizon: usize) -> i32 {
    Swing::shown(&mistake.replies, horizon - 1).map_or(0, |swing| swing.pawns)
}

/// A tactic that wins back what the mistake took, where the best move would have kept it.
fn regained(mistake: &Mistake, horizon: usize) -> Option<Told> {
    let swing = Swing::shown(&mistake.replies, horizon - 1).filter(|swing| swing.pawns > 0)?;
    let line = mistake.replies.cut(swing.plies);
    let points = tactics::winning(&line, swing.pawns);
    let main = points.first().filter(|it| !matches!(it.motif, "recapture" | "combination"))?;
    let anyway = mistake.best.replies();
    if tactics::winning(&anyway.cut(swing.plies), swing.pawns).iter().any(|it| it.is_like(main)) {
        return None;
    }
    told(punishment(mistake, main), &points, &line, &mistake.played.moves[..=swing.plies], None)
}

fn miss(mistake: &Mistake, swing: Swing, may_claim: bool) -> Option<Told> {
    let line = mistake.best.cut(swing.plies);
    let points = tactics::winning(&line, swing.pawns);
    let main = points.first().filter(|_| swing.pawns > 0)?;
    let (before, mv) = (&mistake.played.positions[0], mistake.played.moves[0]);
    let kind = match main.motif {
        // The mistake took as much itself.
        _ if gain(before, mv) >= swing.pawns && mv.to() == line.moves[0].to() => return None,
        "recapture" if mistake.played.moves[0].to() == line.moves[0].to() => return None,
        "recapture" => "misses_recapture",
        "combination" if main.ply == 0 => "misses_capture",
        "combination" => "misses_material",
        motif if CAPTURES.contains(&motif) => "misses_capture",
        _ => "misses_tactic",
    };
    // A capture that only takes back what was just lost wins nothing.
    let is_claimed = may_claim && !says_it_all(main, swing) && !mistake.follows_capture();
    let outcome = is_claimed.then(|| outcome(swing, &mistake.best, &line, main)).flatten();
    told(kind, &points, &line, line.moves, outcome)
}

/// The proved total of `whole`. Where that is not the piece which `main` goes after in `line`, the moves
/// that make the difference come first.
fn outcome(swing: Swing, whole: &Replay, line: &Replay, main: &Point) -> Option<Message> {
    let (total, rest) = (swing.proved_outcome(whole)?, main.ply + 1..line.moves.len());
    let differs = !main.is_worded("pinned-defender")
        && main.subject.is_some_and(|(role, _)| role != Role::King && !swing.includes(whole, role));
    Some(match differs && (1..=MAX_SEQUEL).contains(&rest.len()) {
        true => Message::new("chess-goes-on").with("lead", line.text(rest)).followed_by(total),
        false => total,
    })
}

/// Whether the point is a promotion, or a plain capture of all that is won. A claim would add nothing.
fn says_it_all(point: &Point, swing: Swing) -> bool {
    point.motif == "promotion"
        || matches!(point.motif, "hangingPiece" | "freePawn" | "recapture" | "combination")
            && point.subject.is_some_and(|(role, _)| value(role) == swing.pawns.abs())
}

/// The kind of a mistake that this point punishes.
fn punishment(mistake: &Mistake, point: &Point) -> &'static str {
    match (point.motif, point.subject) {
        (motif, Some((_, square))) if CAPTURES.contains(&motif) => {
            let (before, mv) = (&mistake.played.positions[0], mistake.played.moves[0]);
            let after = &mistake.played.positions[1];
            let has_moved = mv.to() == square;
            if has_moved && before.victim(mv).is_some() {
                "bad_trade"
            } else if !has_moved && before.play_null().is_some_and(|it| winnable(&it, square) > 0) {
                "ignores_threat"
            } else if !has_moved
                && reach(before, mv.from()).contains(square)
                && !reach(after, mv.to()).contains(square)
            {
                "moves_defender"
            } else if motif == "tooFewDefenders" {
                "too_few_defenders"
            } else if motif == "cheaperAttacker" {
                "exposes_piece"
            } else {
                "hanging"
            }
        }
        _ if point.is_worded("fork") => "fork",
        _ if point.is_worded("shielding") => "skewer",
        ("doubleAttack", _) => "double_attack",
        ("pin", _) if point.is_worded("pinned-defender") => "pinned_guard",
        ("pin", _) => "pin",
        ("skewer", _) => "skewer",
        ("discoveredAttack", _) => "discovery",
        ("trappedPiece", _) => "trapped_piece",
        ("deflection" | "overloading" | "capturingDefender", _) => "loses_defender",
        ("attraction", _) => "attraction",
        ("intermezzo", _) => "in_between_move",
        ("promotion", _) => "allows_promotion",
        ("mateThreat", _) => "mate_threat",
        _ => "loses_material",
    }
}

/// The reason that tells the first of `points`, which were found in `line`.
fn told(
    kind: &'static str,
    points: &[Point],
    line: &Replay,
    shown: &[Move],
    outcome: Option<Message>,
) -> Option<Told> {
    let main = points.first()?;
    // A sequence with no named tactic is easier to follow from the threat that starts it.
    let is_sequence = main.motif == "combination" && main.ply > 0;
    let start = line.steps().next().filter(|_| is_sequence).and_then(|step| aims::threatens(&step));
    let told = is_sequence.then(|| surrender(line, main)).flatten();
    let told = told.unwrap_or_else(|| main.sentence(line));
    let sentences = start.iter().map(|point| point.sentence(line)).chain([told]);
    let words = sentences.chain(outcome).reduce(Message::followed_by)?;
    let reason = Reason {
        motifs: tactics::motifs(points),
        diagram: main.diagram(line, 0),
        ..Reason::with_short_form(kind, shown)
    };
    let reason = reason.with("point", words).with("reply", line.san(0));
    let reason = match main.subject {
        Some((role, square)) => reason.with("piece", name(role)).with("square", square.to_string()),
        None => reason,
    };
    Some((reason, tactics::is_remote(line, main)))
}

/// Where the piece that `capture` takes has just gone there, a sentence that says it was given up.
fn surrender(line: &Replay, capture: &Point) -> Option<Message> {
    let ((role, square), ply) = (capture.subject?, capture.ply - 1);
    let (before, mv) = (&line.positions[ply], line.moves[ply]);
    (mv.to() == square && role != Role::Pawn && exchange(before, mv) < 0).then(|| {
        Message::new("chess-gives-up")
            .with("lead", line.text(0..ply))
            .with("answer", line.san(ply))
            .with("piece", name(role))
    })
}
