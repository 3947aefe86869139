//! How people choose a move, as rules of thumb. There are no games of people to learn them from.
//!
//! A beginner grabs discs and edges, and takes a corner that is there, but doesn't see that a move
//! gives one away. With the rating, greed turns into care for mobility and for the corners.

use super::coach::shape::{corner_beside, open_x_squares};
use super::{Board, Move, Position, Square, Squares};
use crate::contract::{Calibration, Intent, Prior, Priors};
use crate::rules::Position as _;
use crate::search::Elo;

/// What each feature of a move adds to its logit, at ratings of 400, 1000, 1600 and 2200.
const EACH_FLIP: [f32; 4] = [0.7, 0.2, -0.1, -0.1];
const EDGE: [f32; 4] = [1.2, 1.2, 0.5, 0.0];
const CORNER: [f32; 4] = [4.0, 4.0, 3.0, 2.0];
const GIVES_CORNER: [f32; 4] = [0.0, -2.0, -2.5, -2.0];
const X_SQUARE: [f32; 4] = [0.0, -1.5, -1.5, -1.0];
const C_SQUARE: [f32; 4] = [0.0, -0.6, -0.8, -0.5];
const EACH_REPLY: [f32; 4] = [0.0, 0.0, -0.15, -0.15];

/// For each 200 points from 400, fitted so that each step scores about 75% against the one below.
const CAUTION: [f32; 10] = [0.0, 0.022, 0.046, 0.08, 0.105, 0.17, 0.215, 0.31, 0.345, 0.42];
const DEPTH: [f32; 10] = [1.0, 1.0, 1.0, 1.0, 2.0, 2.0, 3.0, 3.0, 4.0, 5.0];

const RIM: Squares = Squares(0xff81_8181_8181_81ff);
/// A move is greedy if it flips at least so many discs, and quiet if it flips one.
const MANY_FLIPS: u32 = 4;

pub fn priors(position: &Position, elo: Elo) -> Priors<Move> {
    let board = position.board();
    let prior = |mv| match mv {
        Move::Place(square) => {
            Prior { mv, logit: logit(board, square, elo), intent: intent(board, square) }
        }
        Move::Pass => Prior { mv, logit: 0.0, intent: Intent::Other },
    };
    let calibration = Calibration {
        sharpness: 1.0,
        caution: elo.interpolate(&CAUTION),
        depth: elo.interpolate(&DEPTH).round() as u32,
    };
    Priors::new(position.legal_moves().into_iter().map(prior).collect(), calibration)
}

fn logit(board: Board, square: Square, elo: Elo) -> f32 {
    let replies = board.place(square).moves();
    let offered = replies & Squares::CORNERS & !board.pass().moves();
    let is_beside_open_corner =
        corner_beside(square).is_some_and(|it| board.empties().contains(it));
    let features = [
        (EACH_FLIP, board.flips(square).count()),
        (EDGE, RIM.contains(square).into()),
        (CORNER, Squares::CORNERS.contains(square).into()),
        (GIVES_CORNER, offered.count()),
        (X_SQUARE, open_x_squares(board).contains(square).into()),
        (C_SQUARE, (is_beside_open_corner && RIM.contains(square)).into()),
        (EACH_REPLY, replies.count()),
    ];
    features.iter().map(|(weights, count)| elo.interpolate(weights) * *count as f32).sum()
}

fn intent(board: Board, square: Square) -> Intent {
    match board.flips(square).count() {
        _ if Squares::CORNERS.contains(square) => Intent::Gift,
        _ if RIM.contains(square) => Intent::Attack,
        MANY_FLIPS.. => Intent::Take,
        1 => Intent::Defend,
        _ => Intent::Other,
    }
}
