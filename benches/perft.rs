//! Perft beside cozy-chess and shakmaty: one thread, no hashing, leaves counted in bulk.
//!
//! `scripts/bench-perft` builds this twice. Plywood is timed in the ordinary build, and the peers in
//! one with native instructions and PEXT, whose path is this one's argument. They take turns.

use std::process::Command;
use std::time::Instant;

use plywood::games;
use shakmaty::{CastlingMode, Chess, fen::Fen};

const ROUNDS: usize = 5;
const PEERS: [&str; 2] = ["cozy-chess", "shakmaty"];
const POSITIONS: [(&str, &str, u32); 4] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
    ("position 3", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7),
    ("position 6", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 5),
];

fn cozy_perft(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut leaves = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            leaves += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                leaves += cozy_perft(&next, depth - 1);
            }
            false
        });
    }
    leaves
}

/// The leaves, and the seconds that they took.
fn measure(program: &str, index: usize) -> (u64, f64) {
    let ((_, fen, depth), started) = (POSITIONS[index], Instant::now());
    let leaves = match program {
        "cozy-chess" => cozy_perft(&fen.parse().expect("a FEN"), depth),
        "shakmaty" => {
            let position: Chess = fen
                .parse::<Fen>()
                .expect("a FEN")
                .into_position(CastlingMode::Standard)
                .expect("a position");
            shakmaty::perft(&position, depth)
        }
        _ => games::find("chess")
            .and_then(|chess| chess.perft(Some(fen), 0, depth))
            .expect("a position"),
    };
    (leaves, started.elapsed().as_secs_f64())
}

fn measure_in(build: &str, program: &str, index: usize) -> (u64, f64) {
    let output = Command::new(build)
        .args([program, &index.to_string()])
        .output()
        .expect("the other build runs");
    serde_json::from_slice(&output.stdout).expect("leaves and seconds")
}

fn compare(native_build: &str) {
    println!(
        "million leaves a second, best of {ROUNDS}: Plywood, cozy-chess, shakmaty; ratio to cozy-chess"
    );
    for (index, (name, ..)) in POSITIONS.iter().enumerate() {
        let mut best = [0_f64; 3];
        for _ in 0..ROUNDS {
            let runs = [
                measure("plywood", index),
                measure_in(native_build, PEERS[0], index),
                measure_in(native_build, PEERS[1], index),
            ];
            for (best, (leaves, seconds)) in best.iter_mut().zip(runs) {
                assert_eq!(leaves, runs[0].0);
                *best = best.max(leaves as f64 / seconds / 1e6);
            }
        }
        println!("{name:12}{:6.0}{:6.0}{:6.0}{:7.2}", best[0], best[1], best[2], best[0] / best[1]);
    }
}

fn main() {
    match &std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with("--"))
        .collect::<Vec<_>>()[..]
    {
        [native_build] => compare(native_build),
        [program, index] => {
            println!("{}", serde_json::json!(measure(program, index.parse().expect("an index"))))
        }
        _ => eprintln!("Run scripts/bench-perft."),
    }
}
