//! Says why a move was a mistake, where the engine's lines show it and no defence avoids it.

mod material;
mod motifs;
mod proof;

use self::material::{Swing, is_held_to, value};
use super::{Move, Position, Role};
use crate::contract::{Case, Coaching, Reason};
use crate::rules::Position as _;
use crate::search::{Line, Score};

pub const COACHING: Coaching = Coaching { logit: 230, nodes: Some(40_000), counts_margin: false };
/// With this lead a game counts as won.
const WINNING: Score = Score(200);
/// With this lead the engine's word is enough to say that a game is decided.
const DECISIVE: Score = Score(350);
/// The part of a drop that lies beyond this lead needs no explaining.
const OVERWHELMING: Score = Score(600);
/// How much is shown of a line that decides the game.
const DECISIVE_PLIES: usize = 8;
/// A loss of `n` pawns, if less than a piece, explains a drop of at most `n + 1` times this.
const MAX_CENTIPAWNS_PER_PAWN: i32 = 170;
/// If the score drops by less than this many centipawns for each pawn of material, the material was
/// sacrificed and is not the mistake.
const MIN_CENTIPAWNS_PER_PAWN: i32 = 35;

/// A line, and the position before each of its moves and after the last.
struct Replay<'a> {
    moves: &'a [Move],
    positions: Vec<Position>,
}

impl<'a> Replay<'a> {
    fn new(start: &Position, line: &'a Line<Move>) -> Self {
        let mut positions = vec![*start];
        for (ply, &mv) in line.moves.iter().enumerate() {
            positions.push(positions[ply].play(mv));
        }
        Self { moves: &line.moves, positions }
    }

    fn ends_in_mate(&self) -> bool {
        self.positions[self.moves.len()].is_checkmate()
    }

    fn san(&self, ply: usize) -> String {
        self.positions[ply].san(self.moves[ply])
    }
}

pub fn reason(position: &Position, case: Case<Move>) -> Option<Reason<Move>> {
    let (best, played) = (Replay::new(position, case.best), Replay::new(position, case.played));
    let (best_score, score) = (case.best.evaluation.score, case.played.evaluation.score);
    let after = &played.positions[1];
    if after.count_moves() == 0 && !after.is_check() && best_score >= WINNING {
        return Some(Reason::new("stalemates", &played.moves[..1]));
    }
    let mate = |kind, line: &Replay| {
        Reason::new(kind, line.moves).with("count", line.moves.len().div_ceil(2))
    };
    if score < -Score::MAX_ESTIMATE && played.ends_in_mate() {
        return Some(mate("allows_mate", &played).with("reply", played.san(1)));
    }
    if best_score > Score::MAX_ESTIMATE && best.ends_in_mate() {
        return Some(mate("misses_mate", &best));
    }

    let decisive = decisive(&best, &played, best_score, score);
    let [high, low] = [best_score, score].map(|score| score.clamp(-OVERWHELMING, OVERWHELMING).0);
    // A piece explains any drop, but one pawn never explains a decided game.
    let accounts_for_drop = |&(pawns, _): &(i32, _)| {
        pawns >= value(Role::Knight)
            || (pawns > 1 || decisive.is_none())
                && high - low <= MAX_CENTIPAWNS_PER_PAWN * (pawns + 1)
    };
    let material = material(&best, &played, best_score.0 - score.0).filter(accounts_for_drop);
    material.map(|(_, reason)| reason).or(decisive)
}

/// The reason for a move that loses an open game, or lets a won one go.
fn decisive(
    best: &Replay,
    played: &Replay,
    best_score: Score,
    score: Score,
) -> Option<Reason<Move>> {
    let shown = |line: &Replay, kind| {
        Reason::new(kind, &line.moves[..line.moves.len().min(DECISIVE_PLIES)])
    };
    if score <= -DECISIVE && best_score > -WINNING && played.moves.len() > 1 {
        Some(shown(played, "loses_game").with("reply", played.san(1)))
    } else {
        (best_score >= DECISIVE && score < WINNING).then(|| shown(best, "misses_winning_move"))
    }
}

/// The material that a move loses or fails to win by force, in pawns, and the reason that says so.
fn material(best: &Replay, played: &Replay, drop: i32) -> Option<(i32, Reason<Move>)> {
    // Only the best line's gain and the played line's loss are claimed, so only they need a proof.
    let kept =
        Swing::shown(best).and_then(|it| if it.pawns > 0 { it.forced(best) } else { Some(it) });
    let lost =
        Swing::shown(played).and_then(|it| if it.pawns < 0 { it.forced(played) } else { Some(it) });
    let shortfall = kept.map_or(0, |swing| swing.pawns) - lost.map_or(0, |swing| swing.pawns);
    match (kept, lost) {
        _ if shortfall <= 0 || drop < MIN_CENTIPAWNS_PER_PAWN * shortfall => None,
        (_, Some(lost)) if lost.pawns < 0 && kept.is_none_or(|kept| kept.pawns <= -lost.pawns) => {
            Some((-lost.pawns, motifs::loss(played, lost)))
        }
        // A win is missed only if the move that was played keeps less than half of it.
        (Some(kept), _) if kept.pawns > 0 && is_held_to(played, (kept.pawns - 1) / 2) => {
            Some((kept.pawns, kept.reason("misses_material", best)))
        }
        _ => None,
    }
}

/// The name of the opening that has just been reached, from lichess's list.
#[cfg(feature = "server")]
pub fn opening(position: &Position) -> Option<String> {
    Some(esca::openings::lookup(&esca::Position::from_fen(&position.fen()).ok()?)?.to_string())
}
