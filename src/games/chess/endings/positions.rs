//! Random positions of an ending, graded by their distance to mate and by how many moves go wrong.

use fastrand::Rng;

use super::list::Kind;
use crate::contract::Difficulty;
use crate::games::chess::tablebase::{self, Wdl};
use crate::games::chess::{Bitboard, Board, Piece, Position, Role, Setup, Square, Variant};
use crate::rules::{Position as _, Side};
use crate::search::Stop;

/// After so many placements, the one that came closest will do.
const PLACEMENTS: usize = 100_000;
/// How many things a position is tested for.
const TESTS: usize = 4;
/// A lone king must have to defend for so many moves, or most positions would be a walk to the pawn.
const LONE_KING_MOVES: usize = 4;

pub fn pick(kind: &Kind, difficulty: Difficulty, seed: u64, stop: &Stop) -> Option<Position> {
    let mut rng = Rng::with_seed(seed);
    let solver = if rng.bool() { Side::First } else { Side::Second };
    let mut closest = (0, None);
    for _ in (0..PLACEMENTS).take_while(|_| !stop.is_raised()) {
        let Some(position) = place(kind, solver, &mut rng) else { continue };
        let passed = match kind.mate_bounds {
            Some(bounds) => tests_passed_as_win(&position, bounds, difficulty),
            None => tests_passed_as_draw(&position, difficulty),
        };
        if passed == TESTS {
            return Some(position);
        } else if passed > closest.0 {
            closest = (passed, Some(position));
        }
    }
    closest.1.filter(|_| !stop.is_raised())
}

/// The pieces on random squares, if that is a quiet position: no check, and nothing to take.
fn place(kind: &Kind, solver: Side, rng: &mut Rng) -> Option<Position> {
    let mut board = Board::EMPTY;
    for (side, role) in kind.pieces(solver) {
        let square =
            Square::from_index(if role == Role::Pawn { rng.u8(8..56) } else { rng.u8(..64) });
        board.at(square).is_none().then(|| board.put(square, Piece::new(side, role)))?;
    }
    let setup = Setup {
        board,
        turn: solver,
        castling_rooks: Bitboard::EMPTY,
        en_passant: None,
        halfmove_clock: 0,
        move_number: 1,
    };
    let position = setup.validate(Variant::Standard).ok()?;
    let moves = position.legal_moves();
    let is_quiet = !position.is_check() && moves.iter().all(|&mv| position.victim(mv).is_none());
    (is_quiet && moves.len() > 1).then_some(position)
}

fn passed(tests: [&dyn Fn() -> bool; TESTS]) -> usize {
    tests.into_iter().take_while(|test| test()).count()
}

fn tests_passed_as_win(position: &Position, bounds: [u16; 4], difficulty: Difficulty) -> usize {
    let Some(probe) = tablebase::probe(position) else { return 0 };
    let lengths = bounds[difficulty as usize]..bounds[difficulty as usize + 1];
    let has_pawn = !position.board().role(Role::Pawn).is_empty();
    let spoilers = || children(position).filter(|next| value(next) != Some(Wdl::Loss)).count();
    passed([
        &|| probe.wdl == Wdl::Win,
        &|| probe.mate_plies.is_some_and(|plies| lengths.contains(&plies.div_ceil(2))),
        // With a pawn, the point is to choose the right plan, so there must be a wrong one.
        &|| !has_pawn || spoilers() > 0,
        &|| !has_pawn || 4 * spoilers() >= difficulty as usize * position.count_moves() as usize,
    ])
}

fn tests_passed_as_draw(position: &Position, difficulty: Difficulty) -> usize {
    let holding = || children(position).filter(|next| value(next) == Some(Wdl::Draw));
    let (legal, count) = (position.count_moves() as usize, || holding().count());
    passed([
        &|| value(position) == Some(Wdl::Draw),
        &|| count() < legal,
        &|| match (difficulty, count()) {
            (Difficulty::Easy, count) => 2 * count >= legal,
            (Difficulty::Medium, count) => 2 * count < legal && count > 1,
            (Difficulty::Hard, count) => count == 1 && legal > 3,
        },
        &|| {
            let is_lone = !position.board().side(position.turn()).has_several();
            holding().all(|next| children(&next).any(|later| is_problem(&later)))
                && (!is_lone || lasts(position, LONE_KING_MOVES))
        },
    ])
}

/// Whether the side to move draws, can't do so by a capture, and has a move that loses.
fn is_problem(position: &Position) -> bool {
    lasts(position, 0) && children(position).any(|next| value(&next) == Some(Wdl::Win))
}

/// Whether the opponent can keep a drawn position alive, with nothing to take, for so many more moves.
fn lasts(position: &Position, moves: usize) -> bool {
    let legal = position.legal_moves();
    let goes_on = |next: Position| {
        value(&next) != Some(Wdl::Draw) || children(&next).any(|later| lasts(&later, moves - 1))
    };
    value(position) == Some(Wdl::Draw)
        && !legal.is_empty()
        && legal.iter().all(|&mv| position.victim(mv).is_none())
        && (moves == 0 || children(position).all(goes_on))
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().map(|mv| position.play(mv))
}

fn value(position: &Position) -> Option<Wdl> {
    tablebase::probe(position).map(|probe| probe.wdl)
}
