//! Self-play games of gomoku, and the training samples taken from them.

use std::sync::Arc;

use fastrand::Rng;

use super::openings::{random_opening, search_best_move};
use crate::games::rows::engine::board::Board;
use crate::games::rows::engine::threat::Threat;
use crate::games::rows::engine::weights::{LOGIT, Weights};
use crate::games::rows::{Engine, Overline, Point, Position, Shape};
use crate::rules::Position as _;
use crate::search::Score;

const NODES: u64 = 4_000;
const TABLE_BYTES: usize = 1 << 20;
/// An opening with a larger lead is not played.
const MAX_OPENING_LEAD: i32 = 2 * LOGIT;
/// A game that lasts longer counts as drawn.
const MAX_PLIES: usize = 100;
/// A game stops once a win is this near, because the search finds such wins without the evaluation.
const RESIGN_PLIES: u32 = 7;
/// How much of a label is the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.25;

/// A position's features and labels.
pub struct Sample {
    /// The combinations of each empty point: the mover's, and the other side's. The move that the
    /// search chose is first, and the other candidates follow.
    pub points: Vec<[u16; 2]>,
    pub candidates: usize,
    pub threat_mask: usize,
    /// The mover's expected score, from 0 to 1.
    pub expectation: f32,
}

pub fn logistic(logits: f32) -> f32 {
    1.0 / (1.0 + (-logits).exp())
}

pub fn samples(weights: Arc<Weights>, games: usize, mut rng: Rng) -> Vec<Sample> {
    let shape = Shape::new(15, 15, 5, Overline::Wins).expect("this is gomoku");
    let mut board = Board::new(&Position::start(shape), weights.clone());
    let mut engine = Engine::with_weights(weights, TABLE_BYTES);
    let attempts = std::iter::repeat_with(|| play(&mut engine, random_opening(shape, &mut rng)?.1));
    let mut samples = Vec::new();
    for game in attempts.flatten().take(games) {
        let (last, _, final_score) = game[game.len() - 1];
        for (position, best, score) in game {
            let lead = final_score.seen_by(last.turn()).seen_by(position.turn());
            let result = if lead.is_decisive() { f32::from(lead > Score::DRAW) } else { 0.5 };
            let search_expectation = logistic(score.0 as f32 / LOGIT as f32);
            board.set_up(&position);
            if !board.opponent_can_make(Threat::Five) {
                samples.push(sample(
                    &board,
                    best,
                    search_expectation + RESULT_SHARE * (result - search_expectation),
                ));
            }
        }
    }
    samples
}

/// Each position of a game with its best move and its score, unless the opening is too uneven.
fn play(engine: &mut Engine, mut position: Position) -> Option<Vec<(Position, Point, Score)>> {
    let mut game = Vec::new();
    while game.len() < MAX_PLIES {
        let (best, score) = search_best_move(engine, &position, NODES)?;
        if game.is_empty() && score.0.abs() > MAX_OPENING_LEAD {
            return None;
        }
        game.push((position, best, score));
        if score.plies_to_end().is_some_and(|plies| plies <= RESIGN_PLIES) {
            break;
        }
        position = position.play(best);
    }
    Some(game)
}

fn sample(board: &Board, best: Point, expectation: f32) -> Sample {
    let (turn, mut candidates) = (board.turn(), board.candidates());
    candidates.insert(best);
    let mut points: Vec<_> = board.empties().iter().collect();
    points.sort_by_key(|&point| (point != best, !candidates.contains(point)));
    let combinations = |point| {
        [turn, !turn].map(|side| board.point_state(side, point).line_patterns.combination() as u16)
    };
    Sample {
        points: points.into_iter().map(combinations).collect(),
        candidates: candidates.count(),
        threat_mask: board.threat_mask(),
        expectation,
    }
}
