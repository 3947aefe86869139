//! Finds the tactics in a line that wins material or mates, and picks the one that explains it.

use super::material::value;
use super::point::Point;
use super::replay::{Replay, Step};
use super::{attacks, captures, defenders};

/// Finds a tactic that begins with a move.
type Detector = fn(&Step) -> Option<Point>;

/// Where one move is several of these, the earlier explains it better.
const NAMED: [Detector; 12] = [
    attacks::discovery,
    attacks::fork,
    attacks::skewer,
    attacks::absolute_pin,
    attacks::pinned_defender,
    defenders::quietly_capturing_defender,
    defenders::deflection,
    defenders::attraction,
    attacks::trapped_piece,
    attacks::paid_skewer,
    defenders::intermezzo,
    attacks::promotion,
];
/// These are named only where nothing above explains the line.
const LESSER: [Detector; 5] = [
    attacks::mate_threat,
    defenders::capturing_defender,
    attacks::relative_pin,
    attacks::double_attack,
    attacks::double_threat,
];
/// A tactic that begins after this many of the attacker's moves is too remote to teach anything.
const MAX_STEPS: usize = 4;

fn found(line: &Replay, detectors: &[Detector]) -> Vec<Point> {
    let at = |step: Step| Vec::from_iter(detectors.iter().filter_map(|detect| detect(&step)));
    line.steps().take(MAX_STEPS).flat_map(at).collect()
}

/// Whether a point comes late, and after a quiet move, so that the line may well go otherwise.
pub fn is_remote(line: &Replay, point: &Point) -> bool {
    let is_quiet =
        |step: Step| step.captured().is_none() && !step.after.is_check() && !step.before.is_check();
    let quiet = line.steps().take(point.ply / 2).filter(|&step| is_quiet(step)).count();
    quiet > usize::from(point.ply <= 2) || point.ply >= 2 * MAX_STEPS
}

/// The tactics on the way to a mate.
pub fn before_mate(line: &Replay) -> Vec<Point> {
    let first = line.steps().next().and_then(|step| captures::winning_capture(&step));
    let (forks, mut points): (Vec<_>, Vec<_>) =
        found(line, &NAMED).into_iter().partition(|point| point.is_worded("fork"));
    points.extend(first.filter(|point| point.motif == "hangingPiece"));
    points.extend(found(line, &[defenders::sacrifice]));
    // A fork is the least of what a mating attack does.
    points.extend(forks.into_iter().filter(|point| point.motif == "fork"));
    points
}

/// The tactics by which a line, which ends with the gain, wins `pawns`. The main one is first.
pub fn winning(line: &Replay, pawns: i32) -> Vec<Point> {
    let is_enough =
        |point: &Point| point.subject.is_none_or(|(role, _)| 2 * value(role) >= pawns.min(6));
    let first = line.steps().next().and_then(|step| captures::winning_capture(&step));
    let mut points = found(line, &NAMED);
    points.retain(|point| !is_remote(line, point));
    let minor = points.first().cloned();
    points.retain(|point| is_enough(point) || point.motif == "pin");
    match first.clone() {
        // The first capture explains the line if it wins most of the gain by itself.
        Some(first) if first.motif != "recapture" && is_enough(&first) => {
            let is_plain = first.motif == "hangingPiece" || first.is_worded("cheaperAttacker");
            let ahead = points.iter().take_while(|it| it.ply == 0 && !is_plain).count();
            points.insert(ahead, first);
        }
        Some(first) if first.motif == "hangingPiece" => points.push(first),
        _ => {}
    }
    if points.is_empty() {
        let is_all = |point: &Point| point.subject.is_some_and(|(role, _)| value(role) <= pawns);
        let immune = || captures::immune_capture(&line.steps().next()?).filter(is_enough);
        let lesser =
            || found(line, &LESSER).into_iter().find(|it| is_enough(it) && !is_remote(line, it));
        let recapture = first.filter(|it| it.motif == "recapture" && is_enough(it) && is_all(it));
        points.extend(
            recapture.or_else(immune).or_else(lesser).or(minor).or_else(|| main_capture(line)),
        );
    }
    if let Some(main) = points.first().map(|point| point.ply) {
        // What comes well after the main tactic only collects the gain.
        points.retain(|point| point.ply <= main.max(2));
        points.extend(found(line, &[defenders::sacrifice]));
    }
    points
}

/// The capture that takes most in a line with no named tactic, not counting even trades.
fn main_capture(line: &Replay) -> Option<Point> {
    let net = |step: &Step| {
        let answered = step.last_capture().filter(|&(on, _)| on == step.mv.to());
        let paid = if step.is_taken() { value(step.role()) } else { 0 };
        step.captured().map(|it| value(it) - paid.max(answered.map_or(0, |(_, it)| value(it))))
    };
    let step = line.steps().min_by_key(|step| std::cmp::Reverse(net(step)))?;
    match captures::winning_capture(&step) {
        Some(point) if point.motif == "recapture" => captures::capture(&step, "combination"),
        Some(point) if step.ply == 0 => Some(point),
        Some(mut point) => {
            point.motif = "combination";
            Some(point)
        }
        None => captures::capture(&step, "combination"),
    }
}

/// The names of the points' motifs, each once.
pub fn motifs<'a>(points: impl IntoIterator<Item = &'a Point>) -> Vec<&'static str> {
    let mut names = Vec::new();
    for point in points {
        if !names.contains(&point.motif) {
            names.push(point.motif);
        }
    }
    names
}
