//! Says why a move was a mistake, where replaying the engine's lines shows it.

mod material;
mod motifs;

use self::material::Swing;
use super::{Move, Position};
use crate::contract::{Case, Coaching, Reason};
use crate::rules::Position as _;
use crate::search::{Line, Score};

pub const COACHING: Coaching = Coaching { logit: 230, nodes: Some(40_000), counts_margin: false };
/// With this lead a game counts as won.
const WINNING: Score = Score(200);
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

    let (kept, lost) = (Swing::of(&best), Swing::of(&played));
    let shortfall = kept.map_or(0, |swing| swing.pawns) - lost.map_or(0, |swing| swing.pawns);
    match (kept, lost) {
        _ if shortfall <= 0 || best_score.0 - score.0 < MIN_CENTIPAWNS_PER_PAWN * shortfall => None,
        (_, Some(lost)) if lost.pawns < 0 && kept.is_none_or(|kept| kept.pawns <= -lost.pawns) => {
            Some(motifs::loss(&played, lost))
        }
        (Some(kept), _) if kept.pawns > 0 && 2 * shortfall > kept.pawns => Some(
            Reason::new("misses_material", &best.moves[..kept.plies]).with("count", kept.pawns),
        ),
        _ => None,
    }
}

/// The name of the opening that has just been reached, from lichess's list.
#[cfg(feature = "server")]
pub fn opening(position: &Position) -> Option<String> {
    Some(esca::openings::lookup(&esca::Position::from_fen(&position.fen()).ok()?)?.to_string())
}
