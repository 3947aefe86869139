//! What a move gives up by itself, short of material.

use super::aims::{Aim, OPENING_MOVES, SCOPE_STEP};
use super::features::{self, has_queen, is_ending, scope};
use super::point::Point;
use super::replay::Step;
use crate::contract::Meaning::{Support, Victim};
use crate::games::chess::{MoveKind, Role};

/// A piece with no more squares than this is passive.
const PASSIVE_SCOPE: u32 = 5;

/// Each one's measure must be lower at the end of the played line than at the end of the best.
pub const CONCESSIONS: [Aim; 7] = [
    Aim { kind: "weakens_king", detect: opens_king, measure: Some(features::shelter), weight: 600 },
    Aim {
        kind: "weakens_king",
        detect: loses_castling,
        measure: Some(features::castling),
        weight: 400,
    },
    Aim {
        kind: "passive_king",
        detect: retreats_king,
        measure: Some(features::king_activity),
        weight: i32::MAX,
    },
    Aim {
        kind: "weakens_pawns",
        detect: weakens_pawns,
        measure: Some(features::structure),
        weight: 300,
    },
    Aim {
        kind: "passive_piece",
        detect: buries_piece,
        measure: Some(features::activity),
        weight: 300,
    },
    Aim {
        kind: "slow_development",
        detect: delays_development,
        measure: Some(features::development),
        weight: 250,
    },
    Aim {
        kind: "bishop_pair",
        detect: gives_up_bishop,
        measure: Some(features::bishop_pair),
        weight: 200,
    },
];

fn opens_king(step: &Step) -> Option<Point> {
    let king = step.before.board().king(step.side);
    let is_opened = features::shield(step.before, step.side).contains(step.mv.from())
        && features::shelter(step.after, step.side) < features::shelter(step.before, step.side);
    let is_on_wing = !(3..=4).contains(&king.file()) || step.mv.from().file() == 5;
    (is_opened && is_on_wing && has_queen(step.after, !step.side)).then(|| {
        Point::worded(step, "exposedKing", "leaves-king")
            .piece(step.after, king, Victim)
            .mark(step.mv.from().bit(), Support)
    })
}

fn loses_castling(step: &Step) -> Option<Point> {
    let [before, after] = [step.before, step.after].map(|it| features::castling(it, step.side));
    let king = step.after.board().king(step.side);
    (after < before && has_queen(step.after, !step.side))
        .then(|| Point::worded(step, "castling", "loses-castling").piece(step.after, king, Victim))
}

fn retreats_king(step: &Step) -> Option<Point> {
    let [before, after] =
        [step.before, step.after].map(|it| features::king_activity(it, step.side));
    let king = step.after.board().king(step.side);
    (step.role() == Role::King
        && after < before
        && is_ending(step.after)
        && step.captured().is_none())
    .then(|| Point::worded(step, "activeKing", "retreats-king").piece(step.after, king, Victim))
}

fn weakens_pawns(step: &Step) -> Option<Point> {
    let [before, after] = [step.before, step.after].map(|it| features::weak_pawns(it, step.side));
    let pawn = (after & !before).first().filter(|_| after.count() > before.count())?;
    let is_isolated = features::is_isolated(step.after, step.side, pawn);
    let wording = if is_isolated { "own-isolated" } else { "own-doubled" };
    (step.role() == Role::Pawn && !step.is_taken())
        .then(|| Point::worded(step, "weakPawns", wording).piece(step.after, pawn, Victim))
}

/// The move takes most squares from the piece that moved, or from one that it blocks.
fn buries_piece(step: &Step) -> Option<Point> {
    let pieces = features::pieces(step.after, step.side).into_iter();
    pieces.filter(|_| step.mv.kind() == MoveKind::Plain && step.captured().is_none()).find_map(
        |square| {
            let has_moved = square == step.mv.to();
            let before =
                scope(step.before, step.side, if has_moved { step.mv.from() } else { square });
            let after = scope(step.after, step.side, square).count();
            (after + SCOPE_STEP <= before.count() && after <= PASSIVE_SCOPE).then(|| {
                Point::worded(step, "pieceActivity", if has_moved { "passive" } else { "blocks" })
                    .piece(step.after, square, Victim)
                    .with("before", before.count())
                    .with("after", after)
            })
        },
    )
}

fn delays_development(step: &Step) -> Option<Point> {
    let waiting = features::undeveloped(step.after, step.side);
    let is_idle = waiting.count() >= features::undeveloped(step.before, step.side).count()
        && step.mv.kind() == MoveKind::Plain
        && step.captured().is_none()
        && !step.before.is_check()
        && !(step.role() == Role::Pawn && (2..=4).contains(&step.mv.to().file()));
    (is_idle && waiting.has_several() && step.before.setup().move_number <= OPENING_MOVES).then(
        || {
            Point::worded(step, "development", "undeveloped")
                .with("count", waiting.count())
                .mark(waiting, Victim)
        },
    )
}

fn gives_up_bishop(step: &Step) -> Option<Point> {
    let had_pair = step.before.board().pieces(step.side, Role::Bishop).has_several();
    let is_trade = step.role() == Role::Bishop && step.captured() == Some(Role::Knight);
    (had_pair && is_trade && step.is_taken())
        .then(|| Point::new(step, "bishopPair").piece(step.before, step.mv.to(), Victim))
}
