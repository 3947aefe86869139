//! Playing the games, and labelling their positions.

use std::num::NonZero;

use super::fit::Sample;
use crate::games::othello::engine::Tables;
use crate::games::othello::engine::evaluation::{Evaluator, STAGE_PLIES, Weights};
use crate::games::othello::engine::probcut::Selectivity;
use crate::games::othello::engine::root::Goal;
use crate::games::othello::engine::tree::{Node, Tree};
use crate::games::othello::flipping::with_best_flipper;
use crate::games::othello::{Board, Position};
use crate::rules::Position as _;
use crate::search::{Budget, Limits, Misjudgement, Stop};

const TABLE_BYTES: usize = 1 << 18;
const RANDOM_PLIES: std::ops::RangeInclusive<u32> = 4..=12;
/// A later move is random with a chance of up to this, as most moves in a search tree are bad.
const MAX_RANDOM_MOVE_CHANCE: f32 = 0.12;
const PLAYING_DEPTH: u32 = 2;
/// Positions with no more empties than this are labelled by solving them.
const SOLVED_EMPTIES: u32 = 12;

/// One thread's search state.
pub struct Worker<'a> {
    evaluator: Evaluator<'a>,
    tables: Tables,
    budget: Budget,
}

macro_rules! tree {
    ($worker:ident, $flipper:ident) => {
        Tree {
            flipper: $flipper,
            evaluator: $worker.evaluator,
            tables: &mut $worker.tables,
            misjudgement: Misjudgement::default(),
            budget: &mut $worker.budget,
        }
    };
}

pub fn in_parallel<T: Copy + Sync, U: Send>(
    items: &[T],
    threads: NonZero<usize>,
    weights: &Weights,
    work: fn(&mut Worker, T) -> U,
) -> Vec<U> {
    let work_through = |share: &[T]| {
        let budget = Budget::new(Limits::default(), Stop::default());
        let mut worker =
            Worker { evaluator: Evaluator::new(weights), tables: Tables::new(TABLE_BYTES), budget };
        share.iter().map(|&item| work(&mut worker, item)).collect::<Vec<_>>()
    };
    std::thread::scope(|scope| {
        let shares = items.chunks(items.len().div_ceil(threads.get()).max(1));
        let workers: Vec<_> = shares.map(|share| scope.spawn(|| work_through(share))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no panic")).collect()
    })
}

/// Plays a game, and keeps one position from each stage, because consecutive positions are highly
/// correlated.
pub fn play_game(worker: &mut Worker, seed: u64) -> Vec<Board> {
    let mut rng = fastrand::Rng::with_seed(fastrand::Rng::with_seed(seed).u64(..));
    let (last_random, random_move_chance) =
        (60 - rng.u32(RANDOM_PLIES), MAX_RANDOM_MOVE_CHANCE * rng.f32());
    let (mut position, mut boards, kept) = (Position::start(), Vec::new(), rng.u32(..STAGE_PLIES));
    loop {
        let (board, moves) = (position.board(), position.legal_moves());
        let empties = board.empties().count();
        if empties % STAGE_PLIES == kept && !board.moves().is_empty() {
            boards.push(board);
        }
        let Some(&random) = rng.choice(&moves) else { return boards };
        position = position.play(if empties > last_random || rng.f32() < random_move_chance {
            random
        } else {
            let goal = Goal::at_depth(PLAYING_DEPTH, empties);
            let line = with_best_flipper!(
                |flipper| tree!(worker, flipper).search_root(board, &moves, goal, None)
            );
            line.expect("nothing limits it").moves[0]
        });
    }
}

pub fn label(worker: &mut Worker, board: Board) -> Sample {
    let empties = board.empties().count();
    // The opening stage is longer than the others, and the search must still reach the next one.
    let depth = if empties <= SOLVED_EMPTIES {
        empties
    } else {
        STAGE_PLIES.max(empties.saturating_sub(52))
    };
    let node = Node::full_window(board, board.moves(), depth, Selectivity::Off);
    let score = with_best_flipper!(|flipper| tree!(worker, flipper).value(node));
    Sample { board, score: score.expect("nothing limits it") }
}
