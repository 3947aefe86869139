//! Mistakes that show only a few moves later, in the rows that each side is left with.

use super::achievement::{TWO_WEIGHT, weight};
use super::row::{self, Row};
use super::{cell, has_named_rows};
use crate::contract::{Case, Diagram, Meaning, Reason};
use crate::games::rows::{Point, Position};
use crate::rules::Position as _;

/// How many moves of each side are compared.
const MOVES: usize = 4;
/// A single open two that takes more moves than this explains nothing.
const NEAR_MOVES: usize = 2;

/// Both sides' rows after each has moved.
struct Stock {
    own: Vec<Row>,
    opposing: Vec<Row>,
}

impl Stock {
    fn along(start: &Position, line: &[Point]) -> Vec<Self> {
        let (pairs, mover) = (line.as_chunks().0.iter().take(MOVES), start.turn());
        let after_pair = |now: &mut Position, &[own, reply]: &[Point; 2]| {
            *now = now.play(own).play(reply);
            Some(Self { own: Row::of_side(now, mover), opposing: Row::of_side(now, !mover) })
        };
        pairs.scan(*start, after_pair).collect()
    }

    /// How much more the mover has here than in `other`, and how much less the opponent.
    fn gains_over(&self, other: &Self) -> (i32, i32) {
        (weight(&self.own) - weight(&other.own), weight(&other.opposing) - weight(&self.opposing))
    }
}

/// A reason if the best line gets ahead by an open two or more, and stays so as far as it is compared.
pub fn reason(position: &Position, case: Case<Point>) -> Option<Reason<Point>> {
    if !has_named_rows(position.shape()) {
        return None;
    }
    let [best, played] = [case.best, case.played].map(|line| Stock::along(position, &line.moves));
    let gains = best.iter().zip(&played).map(|(best, played)| best.gains_over(played));
    let is_ahead = |&(_, (own, opposing)): &(_, (i32, i32))| own + opposing >= TWO_WEIGHT;
    let (index, (own, opposing)) = gains.enumerate().rev().take_while(is_ahead).last()?;
    let (best, played) = (&best[index], &played[index]);
    let (kind, line, [rows, anyway], meaning) = match own > opposing {
        true => ("builds_less", case.best, [&best.own, &played.own], Meaning::Support),
        false => (
            "lets_opponent_build",
            case.played,
            [&played.opposing, &best.opposing],
            Meaning::Threat,
        ),
    };
    let rows = &Vec::from_iter(rows.iter().filter(|row| !anyway.contains(row)).cloned());
    if index >= NEAR_MOVES && weight(rows) <= TWO_WEIGHT {
        return None;
    }
    let reason = Reason::with_short_form(kind, &line.moves[..2 * (index + 1)])
        .with("count", index + 1)
        .with("rows", row::name(position.shape(), rows)?);
    let to_come = rows.iter().flat_map(|row| row.stones.intersection(&position.empties()).iter());
    let diagram = row::draw(Diagram::default(), rows, meaning).cells(to_come.map(cell), meaning);
    Some(Reason { motifs: vec!["buildUp"], diagram, ..reason })
}
