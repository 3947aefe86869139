//! Games of gomoku between two copies of the engine, and what their positions teach.

use std::sync::Arc;

use fastrand::Rng;

use super::openings::{random_opening, think};
use crate::games::rows::engine::board::Board;
use crate::games::rows::engine::prospect::Threat;
use crate::games::rows::engine::weights::{LOGIT, Weights};
use crate::games::rows::{Engine, Overline, Point, Position, Shape};
use crate::rules::Position as _;
use crate::search::Score;

const NODES: u64 = 4_000;
const TABLE_BYTES: usize = 1 << 20;
/// An opening with a larger lead is not played.
const LARGEST_OPENING_LEAD: i32 = 2 * LOGIT;
/// A game that lasts longer counts as drawn.
const MOST_PLIES: usize = 100;
/// A win this near is the search's business, and teaches the evaluation nothing.
const SEEN_WIN: u32 = 7;
/// How much of a label is the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.25;

/// A position, as the weights see it.
pub struct Sample {
    /// The combinations of each empty point: the mover's, and the other side's. The move that the
    /// search chose is first, and the other candidates follow.
    pub points: Vec<[u16; 2]>,
    pub candidates: usize,
    pub initiative: usize,
    /// The mover's expected score, from 0 to 1.
    pub expectation: f32,
}

pub fn logistic(logits: f32) -> f32 {
    1.0 / (1.0 + (-logits).exp())
}

pub fn samples(weights: Arc<Weights>, games: usize, mut dice: Rng) -> Vec<Sample> {
    let shape = Shape::new(15, 15, 5, Overline::Wins).expect("this is gomoku");
    let mut board = Board::new(&Position::start(shape), weights.clone());
    let mut engine = Engine::with_weights(weights, TABLE_BYTES);
    let attempts =
        std::iter::repeat_with(|| play(&mut engine, random_opening(shape, &mut dice)?.1));
    let mut samples = Vec::new();
    for game in attempts.flatten().take(games) {
        let (last, _, final_score) = game[game.len() - 1];
        for (position, best, score) in game {
            let lead = final_score.seen_by(last.turn()).seen_by(position.turn());
            let result = if lead.is_decisive() { f32::from(lead > Score::DRAW) } else { 0.5 };
            let opinion = logistic(score.0 as f32 / LOGIT as f32);
            board.set_up(&position);
            if !board.faces(Threat::Five) {
                samples.push(sample(&board, best, opinion + RESULT_SHARE * (result - opinion)));
            }
        }
    }
    samples
}

/// Each position of a game with its best move and its score, unless the opening is too uneven.
fn play(engine: &mut Engine, mut position: Position) -> Option<Vec<(Position, Point, Score)>> {
    let mut game = Vec::new();
    while game.len() < MOST_PLIES {
        let (best, score) = think(engine, &position, NODES)?;
        if game.is_empty() && score.0.abs() > LARGEST_OPENING_LEAD {
            return None;
        }
        game.push((position, best, score));
        if score.plies_to_end().is_some_and(|plies| plies <= SEEN_WIN) {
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
    let combinations =
        |point| [turn, !turn].map(|side| board.outlook(side, point).crossing.combination() as u16);
    Sample {
        points: points.into_iter().map(combinations).collect(),
        candidates: candidates.count(),
        initiative: board.initiative(),
        expectation,
    }
}
