//! Dead positions behind locked pawns.

use std::collections::HashSet;

use cozy_chess::{Board, Color, GameStatus};
use plywood::contract::RecordBuilder;
use plywood::games;
use plywood::record::Tags;
use plywood::rules::{Outcome, Termination};

use super::after;

fn is_dead(fen: &str, moves: &str) -> bool {
    after(fen, moves).outcome() == Some(Outcome::draw("dead_position"))
}

#[test]
fn a_wall_that_nobody_can_break_is_a_draw() {
    for fen in [
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w",
        "4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 b",
        "8/2b1k3/7p/p1p1p1pP/P1P1P1P1/8/4B3/4K3 w",
        "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w",
        // A pawn has moves to spare.
        "4k3/p7/8/p1p1p1p1/P1P1P1P1/8/2P5/4K3 w",
        // The bishop can check, but the king always has a dark square.
        "2B1k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w",
    ] {
        assert!(is_dead(fen, ""), "{fen}");
    }
}

#[test]
fn a_wall_with_a_way_through_plays_on() {
    for (fen, why) in [
        ("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w", "the kings walk round"),
        ("8/8/8/p1p1p1p1/P1P1P1P1/8/8/k3K3 w", "a king takes pawns from behind"),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w", "the bishop takes a pawn"),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/1N2K3 w", "the knight gives itself up"),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/R3K3 w", "the rook gives itself up"),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3 w", "a pawn breaks through"),
    ] {
        assert!(!is_dead(fen, ""), "{why}");
    }
}

#[test]
fn the_move_that_locks_the_wall_ends_the_game_unless_it_can_be_taken_en_passant() {
    let fen = "4k3/8/8/p1p1p1p1/P1P1P1Pp/8/7P/4K3 w";
    assert!(!is_dead(fen, "") && is_dead(fen, "h3"));
    let fen = "4k3/8/8/p1p1p2p/P1P1P1p1/6P1/7P/4K3 w";
    assert!(!is_dead(fen, "h4") && is_dead(fen, "h4 Kd7") && !is_dead(fen, "h4 gxh3"));
}

#[test]
fn a_check_that_locks_the_wall_is_a_draw_if_the_king_must_stay_on_its_side() {
    assert!(is_dead("8/8/8/p1p1p1pk/P1P1P3/6PK/8/8 w", "g4"));
    assert!(!is_dead("8/8/8/p1p1p1pk/P1P1P3/5KP1/8/8 w", "g4"));
}

#[test]
fn a_flag_fall_loses_only_to_a_side_that_could_mate_despite_the_wall() {
    // Black's bishops can shut their own king in on a8.
    let board = "1bB1k3/b7/8/p1p1p1p1/P1P1P1P1/8/8/4K3";
    let flag_fall = |turn| after(&format!("{board} {turn}"), "").flag_fall();
    assert!(!is_dead(board, ""));
    assert_eq!(flag_fall("w"), Outcome::draw(Termination::TimeVsInsufficientMaterial));
    assert_eq!(flag_fall("b").reason, Termination::Time);
}

#[test]
fn a_record_goes_on_past_a_dead_position() {
    let (chess, fen) = (games::find("chess").unwrap(), "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w");
    let mut builder = RecordBuilder::new(&chess, Some(fen), Tags::default()).unwrap();
    ["Kd2", "Kd7", "Kd3"].into_iter().for_each(|text| builder.play(text).unwrap());
    assert_eq!(builder.finish().moves().count(), 3);
}

/// A FEN with pairs of blocked pawns, and with kings, bishops and spare pawns on any squares.
fn random_wall(rng: &mut fastrand::Rng) -> String {
    let mut squares = ['1'; 64];
    let mut row = rng.usize(1..6);
    for file in 0..8 {
        row = (row + rng.usize(0..3)).saturating_sub(1).clamp(1, 5);
        if rng.u8(0..3) > 0 {
            (squares[8 * row + file], squares[8 * (row + 1) + file]) = ('p', 'P');
        }
    }
    let extras = ["", "B", "b", "P", "p", "Bp", "bP"][rng.usize(0..7)];
    for piece in extras.chars().chain(['K', 'k']) {
        squares[8 * rng.usize(0..8) + rng.usize(0..8)] = piece;
    }
    let board = Vec::from_iter(squares.chunks(8).map(String::from_iter)).join("/");
    format!("{board} {} - - 0 1", if rng.bool() { 'w' } else { 'b' })
}

/// Whether any legal moves lead to a mate by `winner`, by cozy-chess's rules.
fn can_mate(start: Board, winner: Color) -> bool {
    let (mut seen, mut open) = (HashSet::from([start.hash()]), vec![start]);
    while let Some(board) = open.pop() {
        let is_check = !board.checkers().is_empty();
        if is_check && board.side_to_move() != winner && board.status() == GameStatus::Won {
            return true;
        }
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                if seen.insert(next.hash()) {
                    open.push(next);
                }
            }
            false
        });
        assert!(seen.len() < 2_000_000, "the pawns are not locked");
    }
    false
}

#[test]
fn an_exhaustive_search_finds_no_mate_where_none_is_said_to_be_possible() {
    let (chess, mut rng) = (games::find("chess").unwrap(), fastrand::Rng::with_seed(1));
    let fens = std::iter::repeat_with(|| random_wall(&mut rng));
    // With a pawn each, only the wall can rule out a mate.
    let fens = fens.filter(|fen| fen.contains('P') && fen.contains('p'));
    let games = fens.filter_map(|fen| chess.clone().begin(Some(&fen), 0).ok());
    let drawn = games.filter(|game| game.flag_fall().winner.is_none());
    let boards = drawn.filter_map(|game| game.position_at(0).parse::<Board>().ok());
    for board in boards.take(30) {
        assert!(!can_mate(board.clone(), !board.side_to_move()), "{board}");
    }
}
