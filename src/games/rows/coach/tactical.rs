//! Mistakes that allow a forced win, or miss one.

use super::has_named_rows;
use super::positional::{spent_kind, wrong_end};
use super::prover::Prover;
use super::row::{self, Row, RowKind};
use super::win::{Method, Win};
use crate::contract::{Case, Meaning, Reason};
use crate::games::rows::notation::point_name;
use crate::games::rows::{Point, Position};
use crate::language::Message;
use crate::rules::Position as _;

/// `missed` is the win that the best move begins.
pub fn reason(
    prover: &mut Prover,
    position: &Position,
    case: Case<Point>,
    missed: Option<&Win>,
) -> Option<Reason<Point>> {
    if missed.is_some_and(|win| win.method == Method::CompleteRow) {
        return missed.map(misses);
    }
    match punishment(prover, position, case) {
        Some(win) => allows(position, case, &win),
        None => missed.map(misses),
    }
}

/// The opponent's forced win after the mistake.
fn punishment(prover: &mut Prover, position: &Position, case: Case<Point>) -> Option<Win> {
    let (&mistake, proof) = case.played.moves.split_first()?;
    let (after, score) = (position.play(mistake), case.played.evaluation.score);
    let is_lost = score.is_decisive() && score.0 < 0;
    let proven = is_lost.then(|| Win::new(prover, &after, proof)).flatten();
    let wins = proven.into_iter().chain(Win::by_fours(prover, &after));
    wins.min_by_key(|win| win.line.len())
}

fn misses(win: &Win) -> Reason<Point> {
    let achievement = win.achievement();
    let reason = Reason::with_short_form("misses_win", &win.line).with("does", achievement.phrase);
    Reason { motifs: achievement.motifs, diagram: achievement.diagram, ..reason }
}

fn allows(position: &Position, case: Case<Point>, win: &Win) -> Option<Reason<Point>> {
    let (mistake, best) = (case.played.moves[0], case.best.moves[0]);
    let (shape, after) = (position.shape(), position.play(mistake));
    let (reply, mut achievement) = (&win.attacks[0], win.achievement());
    let made = Row::made(position, position.turn(), mistake);
    let left = Row::of_side(&after, after.turn());
    let is_ignored = |row: &Row| row.kind == RowKind::OpenThree && reply.rows[0].includes(row);
    let is_answered =
        |row: &Row| row.is_forcing() && Row::blocked(&after, reply.point).contains(row);

    let (kind, row) = if win.method == Method::CompleteRow {
        achievement.motifs = vec!["forcedBlock"];
        ("fails_to_block", None)
    } else if win.method == Method::OpenFour
        && let Some(three) = left.into_iter().find(is_ignored)
    {
        achievement.motifs.insert(0, "blockingAThree");
        let is_race = made.first().is_some_and(|row| row.kind == RowKind::OpenThree);
        (if is_race { "slower_attack" } else { "ignores_three" }, Some(three))
    } else if let Some(three) = wrong_end(position, mistake, best) {
        achievement.motifs.insert(0, "blockingSide");
        ("wrong_end", Some(three))
    } else if has_named_rows(shape)
        && let Some(threat) = made.into_iter().find(is_answered)
    {
        achievement.motifs.insert(0, "threatInReserve");
        (spent_kind(position, &threat, best), Some(threat))
    } else {
        let kind = match win.method {
            _ if win.forces_foul() => "allows_forced_foul",
            Method::OpenFour | Method::DoubleFour | Method::DoubleThreat => "double_threat",
            Method::FourThree => "allows_four_three",
            Method::DoubleThree => "allows_double_three",
            Method::ContinuousFours => "allows_continuous_fours",
            _ => "forced_sequence",
        };
        (kind, None)
    };
    let (name, does) = (point_name(shape, reply.point), achievement.phrase);
    let block =
        Message::new("rows-block-wins").with("reply", name.as_str()).with("does", does.clone());
    let mut reason = Reason::with_short_form(kind, &[&[mistake], &win.line[..]].concat())
        .with("reply", name)
        .with("does", does)
        .with("block", block);
    if row.is_some() {
        reason = reason.with("rows", row::name(shape, row.as_slice())?);
    }
    let diagram = row::draw(achievement.diagram, row.as_slice(), Meaning::Support);
    Some(Reason { motifs: achievement.motifs, diagram, ..reason })
}
