//! How people choose a move, as rules of thumb. There are no games of people to learn them from.
//!
//! A move appeals by the rows that it makes and blocks. A beginner cares more for making than for
//! blocking, overlooks rows that are diagonal or broken, and looks mostly near the last move.

use super::lines::{Lines, Segment};
use super::pattern::{Pattern, run_length};
use super::{Point, Position, Shape};
use crate::contract::{Calibration, Intent, Prior, Priors};
use crate::rules::{History, Position as _, Side};
use crate::search::Elo;

/// The share of a row's value that is seen, at ratings of 400, 1000, 1600 and 2200: if it is the
/// opponent's, if it is diagonal, and if it has a gap.
const BLOCKING: [f32; 4] = [0.42, 0.7, 0.9, 0.95];
const DIAGONAL: [f32; 4] = [0.6, 0.75, 0.95, 1.0];
const BROKEN: [f32; 4] = [0.55, 0.7, 0.9, 1.0];
/// The further share of a block that is seen if the opponent threatens nothing yet.
const EARLY_BLOCK: f32 = 0.7;
/// What each step from the last move takes from the logit, up to so many steps.
const EACH_STEP: [f32; 4] = [0.5, 0.4, 0.2, 0.1];
const FARTHEST: usize = 5;
/// The pull of the centre, which is far stronger on an empty board.
const EACH_STEP_FROM_CENTRE: f32 = 0.15;
const EACH_FIRST_STEP_FROM_CENTRE: f32 = 1.5;

/// For each 200 points from 400, fitted so that each step scores about 70% against the one below.
const CAUTION: [f32; 10] = [0.0, 0.01, 0.022, 0.042, 0.088, 0.122, 0.155, 0.28, 0.85, 4.0];
const DEPTH: [f32; 10] = [1.0, 1.0, 1.0, 1.0, 1.0, 2.0, 3.0, 4.0, 5.0, 7.0];

/// The first two directions of [`Lines`] are across and down.
const STRAIGHT_DIRECTIONS: usize = 2;

pub fn priors(history: &History<Position>, elo: Elo) -> Priors<Point> {
    let position = history.current();
    let (shape, lines, us) = (position.shape(), Lines::of(position), position.turn());
    let last = history.plies().checked_sub(1).and_then(|ply| history.move_at(ply));
    let is_empty = position.empties().count() == shape.area();
    let pull = if is_empty { EACH_FIRST_STEP_FROM_CENTRE } else { EACH_STEP_FROM_CENTRE };
    let prior = |point| {
        let segments = lines.through(point);
        let (made, blocked) =
            (Sight::of(&segments, shape, us, elo), Sight::of(&segments, shape, !us, elo));
        let steps = last.map_or(0, |last| distance(shape, point, last).min(FARTHEST));
        let urgency = if blocked.strongest >= Pattern::OpenFour { 1.0 } else { EARLY_BLOCK };
        let logit = made.value + elo.interpolate(&BLOCKING) * urgency * blocked.value
            - elo.interpolate(&EACH_STEP) * steps as f32
            - pull * (shape.distance_from_centre(point) as f32).sqrt() / 2.0;
        Prior { mv: point, logit, intent: intent(made.strongest, blocked.strongest) }
    };
    let calibration = Calibration {
        sharpness: 1.0,
        caution: elo.interpolate(&CAUTION),
        depth: elo.interpolate(&DEPTH).round() as u32,
    };
    Priors::new(position.legal_moves().into_iter().map(prior).collect(), calibration)
}

/// What a person sees in the rows that one side's stone would make on a point.
struct Sight {
    value: f32,
    strongest: Pattern,
}

impl Sight {
    fn of(segments: &[Segment], shape: Shape, side: Side, elo: Elo) -> Self {
        let (mut values, mut strongest) = (Vec::new(), Pattern::Dead);
        for (direction, &segment) in segments.iter().enumerate() {
            let pattern = Pattern::of(segment, shape, side);
            let (value, lacking) = worth(pattern);
            // On a small board, a stone that stands alone is a pattern too, but it catches no eye.
            let stones = shape.length().saturating_sub(lacking + 1);
            let share = |table, applies| if applies { elo.interpolate(table) } else { 1.0 };
            let is_joined =
                [1, -1].iter().any(|&step| run_length(segment.moved(step).stones(side)) >= stones);
            let seen =
                share(&DIAGONAL, direction >= STRAIGHT_DIRECTIONS) * share(&BROKEN, !is_joined);
            values.push(if stones == 0 { value.min(1.0) } else { value * seen });
            strongest = strongest.max(if value > 0.0 { pattern } else { Pattern::Dead });
        }
        values.sort_by(|one, other| other.total_cmp(one));
        // The strongest row draws the eye, and each further one counts half as much as the last.
        Self { value: values.iter().rfold(0.0, |rest, value| value + rest / 2.0), strongest }
    }
}

/// What a pattern adds to the logit of the move that makes it, and how many stones it still lacks.
fn worth(pattern: Pattern) -> (f32, usize) {
    match pattern {
        Pattern::Five => (24.0, 0),
        Pattern::OpenFour => (13.0, 1),
        Pattern::Four => (5.0, 1),
        Pattern::OpenThree | Pattern::WideThree => (5.0, 2),
        Pattern::Three => (2.5, 2),
        Pattern::OpenTwo | Pattern::WideTwo => (2.2, 3),
        Pattern::Two => (0.8, 3),
        Pattern::Dead | Pattern::One | Pattern::OpenOne | Pattern::TwoFours | Pattern::Overline => {
            (0.0, 4)
        }
    }
}

fn intent(made: Pattern, blocked: Pattern) -> Intent {
    match made {
        Pattern::Five => Intent::Gift,
        Pattern::Four | Pattern::OpenFour => Intent::Take,
        _ if blocked > made => Intent::Defend,
        Pattern::Dead => Intent::Other,
        _ => Intent::Attack,
    }
}

fn distance(shape: Shape, one: Point, other: Point) -> usize {
    let (one, other) = (shape.coordinates(one), shape.coordinates(other));
    one.0.abs_diff(other.0).max(one.1.abs_diff(other.1))
}
