//! Othello perft beside the magpie crate: one thread, no hashing, leaves counted in bulk.
//!
//! `cargo bench --bench othello_perft`

use std::time::Instant;

use magpie::othello::{Board, Stone};
use plywood::games::othello::Position;
use plywood::rules::Position as _;

const DEPTH: u32 = 11;
const ROUNDS: usize = 5;

fn magpie_perft(board: &Board, mover: Stone, depth: u32) -> u64 {
    let moves = board.moves_for(mover);
    if depth == 0 {
        1
    } else if moves == 0 {
        let is_over = board.moves_for(mover.flip()) == 0;
        if is_over { 0 } else { magpie_perft(board, mover.flip(), depth - 1) }
    } else if depth == 1 {
        moves.count_set().into()
    } else {
        let below = |square| {
            let mut next = board.clone();
            next.play(mover, square);
            magpie_perft(&next, mover.flip(), depth - 1)
        };
        moves.hot_bits().map(below).sum()
    }
}

fn main() {
    let programs: [fn() -> u64; 2] = [
        || Position::start().perft(DEPTH),
        || magpie_perft(&Board::standard(), Stone::Black, DEPTH),
    ];
    let (mut best, expected) = ([0_f64; 2], programs[0]());
    for _ in 0..ROUNDS {
        for (best, program) in best.iter_mut().zip(programs) {
            let started = Instant::now();
            assert_eq!(program(), expected);
            *best = best.max(expected as f64 / started.elapsed().as_secs_f64() / 1e6);
        }
    }
    let [ours, theirs] = best;
    println!(
        "million leaves a second, best of {ROUNDS}: Plywood {ours:.0}, magpie {theirs:.0}; ratio {:.2}",
        ours / theirs
    );
}
