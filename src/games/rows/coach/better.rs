//! What the better move does, as far as that bears on the mistake.

use super::achievement::Impact;
use super::prover::Prover;
use super::row::{self, Row, RowKind};
use crate::games::rows::notation::point_name;
use crate::games::rows::{Point, Position};
use crate::language::Message;
use crate::rules::Position as _;

/// A verb phrase for the first move of `best`, which wins nothing by force. `punishment` is the
/// opponent's win after the mistake, if there is one.
pub fn phrase(
    prover: &mut Prover,
    position: &Position,
    best: &[Point],
    punishment: Option<&[Point]>,
) -> Option<Message> {
    let impact = Impact::of(prover, position, best[0]);
    match punishment {
        // The twos and threes that such a move also makes are not why it holds.
        Some(win) if impact.is_mere_building() => {
            win.iter().step_by(2).any(|&it| it == best[0]).then(|| Message::new("rows-does-deny"))
        }
        _ => {
            let phrase = impact.achievement()?.phrase;
            Some(match block_after_four(position, &impact, best) {
                Some(sequel) => sequel.with("first", phrase),
                None => phrase,
            })
        }
    }
}

/// A four that blocks nothing may only put off the move that matters.
fn block_after_four(position: &Position, impact: &Impact, best: &[Point]) -> Option<Message> {
    let &[four, block, next, ..] = best else { return None };
    impact.threat().filter(|row| row.kind == RowKind::Four && impact.blocked.is_empty())?;
    let standing = Row::blocked(position, next);
    let mut blocked = Row::blocked(&position.play(four).play(block), next);
    blocked.retain(|row| standing.contains(row) && super::has_named_rows(position.shape()));
    let sequel =
        Message::new("rows-does-then-block").with("rows", row::name(position.shape(), &blocked)?);
    Some(sequel.with("point", point_name(position.shape(), next)))
}
