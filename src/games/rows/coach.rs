//! Says why a move was a mistake, where replaying the engine's lines shows it.

use super::notation::point_name;
use super::{Point, Position};
use crate::contract::{Case, Coaching, Reason};
use crate::rules::{Position as _, Side};
use crate::search::Line;

/// With this many empty points or fewer, a review solves the position however long it takes.
const SOLVED_EMPTIES: usize = 12;

pub fn coaching(position: &Position) -> Coaching {
    let nodes = (position.empties().count() > SOLVED_EMPTIES).then_some(20_000);
    Coaching { logit: 250, nodes, counts_margin: false }
}

pub fn reason(position: &Position, case: Case<Point>) -> Option<Reason<Point>> {
    let (mover, name) = (position.turn(), |point| point_name(position.shape(), point));
    let (best, played) = (&case.best.moves[..], &case.played.moves[..]);
    let can_win = winner(position, case.best) == Some(mover);
    let missed = || Reason::new("misses_win", best).with("count", best.len().div_ceil(2));
    if can_win && best.len() == 1 || winner(position, case.played) != Some(!mover) {
        return can_win.then(missed);
    }
    let completions = completions(&position.play(played[0]).play(played[1]), !mover);
    Some(match (played, &completions[..]) {
        (&[_, win], _) => Reason::new("fails_to_block", played).with("square", name(win)),
        (&[_, fork, _, _], &[one, other, ..]) => Reason::new("double_threat", played)
            .with("reply", name(fork))
            .with("one", name(one))
            .with("other", name(other)),
        _ => Reason::new("forced_sequence", played)
            .with("reply", name(played[1]))
            .with("count", played.len() / 2),
    })
}

/// Who wins by force, if the line goes on to show it.
fn winner(start: &Position, line: &Line<Point>) -> Option<Side> {
    let end = line.moves.iter().fold(*start, |position, &point| position.play(point));
    end.winner().filter(|_| line.evaluation.score.is_decisive())
}

/// Where `side` would complete a row.
fn completions(position: &Position, side: Side) -> Vec<Point> {
    let completes = |&point: &Point| position.shape().is_in_row(side, position.stones(side), point);
    position.empties().iter().filter(completes).collect()
}
