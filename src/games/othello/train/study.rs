//! Playing the games, and labelling their positions.

use std::num::NonZero;

use super::fit::Sample;
use crate::games::othello::engine::Memory;
use crate::games::othello::engine::evaluation::{Evaluator, STAGE_PLIES, Weights};
use crate::games::othello::engine::probcut::Certainty;
use crate::games::othello::engine::root::Goal;
use crate::games::othello::engine::tree::{Node, Tree};
use crate::games::othello::flipping::with_best_flipper;
use crate::games::othello::{Board, Position};
use crate::rules::Position as _;
use crate::search::{Budget, Limits, Misjudgement, Stop};

const TABLE_BYTES: usize = 1 << 18;
const RANDOM_PLIES: std::ops::RangeInclusive<u32> = 4..=12;
/// A later move is random with a chance of up to this, as most moves in a search tree are bad.
const MOST_CARELESSNESS: f32 = 0.12;
const PLAYING_DEPTH: u32 = 2;
/// Positions with no more empties than this are labelled by solving them.
const SOLVED_EMPTIES: u32 = 12;

/// What one thread searches with.
pub struct Desk<'a> {
    evaluator: Evaluator<'a>,
    memory: Memory,
    budget: Budget,
}

macro_rules! tree {
    ($desk:ident, $flipper:ident) => {
        Tree {
            flipper: $flipper,
            evaluator: $desk.evaluator,
            memory: &mut $desk.memory,
            misjudgement: Misjudgement::default(),
            budget: &mut $desk.budget,
        }
    };
}

pub fn in_parallel<T: Copy + Sync, U: Send>(
    items: &[T],
    threads: NonZero<usize>,
    weights: &Weights,
    work: fn(&mut Desk, T) -> U,
) -> Vec<U> {
    let work_through = |share: &[T]| {
        let budget = Budget::new(Limits::default(), Stop::default());
        let mut desk =
            Desk { evaluator: Evaluator::new(weights), memory: Memory::new(TABLE_BYTES), budget };
        share.iter().map(|&item| work(&mut desk, item)).collect::<Vec<_>>()
    };
    std::thread::scope(|scope| {
        let shares = items.chunks(items.len().div_ceil(threads.get()).max(1));
        let workers: Vec<_> = shares.map(|share| scope.spawn(|| work_through(share))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no panic")).collect()
    })
}

/// One position from each stage of a game. Its neighbours would teach almost the same.
pub fn self_play(desk: &mut Desk, seed: u64) -> Vec<Board> {
    let mut dice = fastrand::Rng::with_seed(fastrand::Rng::with_seed(seed).u64(..));
    let (last_random, carelessness) = (60 - dice.u32(RANDOM_PLIES), MOST_CARELESSNESS * dice.f32());
    let (mut position, mut boards, kept) = (Position::start(), Vec::new(), dice.u32(..STAGE_PLIES));
    loop {
        let (board, moves) = (position.board(), position.legal_moves());
        let empties = board.empties().count();
        if empties % STAGE_PLIES == kept && !board.moves().is_empty() {
            boards.push(board);
        }
        let Some(&random) = dice.choice(&moves) else { return boards };
        position = position.play(if empties > last_random || dice.f32() < carelessness {
            random
        } else {
            let goal = Goal::looking(PLAYING_DEPTH, empties);
            let line = with_best_flipper!(
                |flipper| tree!(desk, flipper).search_root(board, &moves, goal, None)
            );
            line.expect("nothing limits it").moves[0]
        });
    }
}

pub fn label(desk: &mut Desk, board: Board) -> Sample {
    let empties = board.empties().count();
    // From the first stage, which is longer, the search must still reach the next.
    let depth = if empties <= SOLVED_EMPTIES {
        empties
    } else {
        STAGE_PLIES.max(empties.saturating_sub(52))
    };
    let node = Node::open(board, board.moves(), depth, Certainty::Proof);
    let score = with_best_flipper!(|flipper| tree!(desk, flipper).value(node));
    Sample { board, score: score.expect("nothing limits it") }
}
