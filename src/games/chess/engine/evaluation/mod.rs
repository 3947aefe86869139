//! The static evaluation: an NNUE (efficiently updatable neural network).
//!
//! Each ply keeps its accumulators with the board that they are for, and a position's are made from
//! those of the ply before, by the squares that differ. This needs no knowledge of moves, and is
//! lazy: a node that is not evaluated costs nothing. When a king changes its bucket, they are made
//! from the last board that was seen with that bucket instead, as in a "Finny table".

pub mod kernels;
pub mod network;

use self::kernels::{Kernels, NEURON_ONE, NEURONS, Neurons, Row};
use self::network::{BIAS, OUTPUT_ONE, Perspective, SCALE, output_row, piece_square, row};
use crate::games::chess::{Bitboard, Board, Position};
use crate::rules::{Position as _, Side};
use crate::search::Simd;

/// The evaluation is scaled down as the halfmove clock grows, at a rate that would reach zero at
/// this many plies.
const FIFTY_MOVE_SCALING_PLIES: i32 = 220;

static ZERO_ROW: Row = [0; NEURONS];

#[derive(Clone)]
pub struct Evaluator {
    simd: Simd,
    /// One for each ply that has been reached, after one that stays unused.
    stack: Vec<Frame>,
    /// The last board that was refreshed from each perspective.
    refreshed: Vec<(Board, Neurons)>,
}

/// Both sides' accumulators for a board.
#[derive(Clone)]
struct Frame {
    board: Board,
    /// None until the frame is first used.
    perspectives: [Option<Perspective>; 2],
    neurons: [Neurons; 2],
}

impl Frame {
    const UNUSED: Self =
        Self { board: Board::EMPTY, perspectives: [None; 2], neurons: [Neurons([0; NEURONS]); 2] };
}

impl Evaluator {
    pub fn new(simd: Simd) -> Self {
        let biases = Neurons(row(BIAS).map(|bias| bias.cast_signed().into()));
        Self {
            simd,
            stack: Vec::new(),
            refreshed: vec![(Board::EMPTY, biases); Perspective::COUNT],
        }
    }

    /// The value for the side to move, in centipawns.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.evaluate_at(position, 0)
    }

    /// The same for a position `ply` plies into a search. The ply affects only the speed.
    #[inline(always)]
    pub fn evaluate_at(&mut self, position: &Position, ply: u32) -> i32 {
        let value = self.infer(position, ply as usize);
        value * (FIFTY_MOVE_SCALING_PLIES - i32::from(position.setup().halfmove_clock.min(100)))
            / FIFTY_MOVE_SCALING_PLIES
    }

    #[inline(always)]
    fn infer(&mut self, position: &Position, ply: usize) -> i32 {
        let simd = self.simd;
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = simd.avx512() {
            return avx512.run(
                #[inline(always)]
                || self.infer_with(kernels::Vectorised(avx512), position, ply),
            );
        } else if let Some(avx2) = simd.avx2() {
            return avx2.run(
                #[inline(always)]
                || self.infer_with(kernels::Vectorised(avx2), position, ply),
            );
        }
        #[cfg(target_arch = "aarch64")]
        let baseline = kernels::Vectorised(kernels::Neon);
        #[cfg(not(target_arch = "aarch64"))]
        let baseline = kernels::Portable;
        simd.run(
            #[inline(always)]
            || self.infer_with(baseline, position, ply),
        )
    }

    #[inline(always)]
    fn infer_with(&mut self, kernels: impl Kernels, position: &Position, ply: usize) -> i32 {
        if self.stack.len() < ply + 2 {
            self.grow(ply + 2);
        }
        let [parent, frame, ..] = &mut self.stack[ply..] else { unreachable!("it has grown") };
        let board = position.board();
        let changes = Changes::between(&parent.board, board);
        let (outputs, mut sum) = (output_row(board.occupied().count() as usize), 0);
        for side in Side::BOTH {
            let (perspective, index) = (Perspective::of(board, side), side as usize);
            let neurons = &mut frame.neurons[index];
            if parent.perspectives[index] == Some(perspective) {
                let mut changes = changes;
                let (added, removed) = changes.take(perspective);
                kernels.update_from(neurons, &parent.neurons[index], added, removed);
                changes.apply(kernels, perspective, neurons);
            } else {
                let (last_board, last_neurons) = &mut self.refreshed[perspective.index()];
                Changes::between(last_board, board).apply(kernels, perspective, last_neurons);
                (*last_board, *neurons) = (*board, *last_neurons);
            }
            frame.perspectives[index] = Some(perspective);
            sum += kernels.screlu_dot(neurons, row(outputs + usize::from(side != position.turn())));
        }
        frame.board = *board;
        let one = i32::from(NEURON_ONE);
        sum / one * SCALE / (one * i32::from(OUTPUT_ONE))
    }

    #[cold]
    fn grow(&mut self, frames: usize) {
        self.stack.resize(frames, Frame::UNUSED);
    }
}

/// The pieces to take from one board and to put on it, to make another.
#[derive(Clone, Copy)]
struct Changes<'a> {
    old: &'a Board,
    new: &'a Board,
    removed: Bitboard,
    added: Bitboard,
}

impl<'a> Changes<'a> {
    #[inline(always)]
    fn between(old: &'a Board, new: &'a Board) -> Self {
        let squares = old.differences(new);
        Self { old, new, removed: squares & old.occupied(), added: squares & new.occupied() }
    }

    /// The rows of the next piece to add and the next to remove, or zeros where none is left.
    #[inline(always)]
    fn take(&mut self, perspective: Perspective) -> (&'static Row, &'static Row) {
        (
            take_row(&mut self.added, self.new, perspective),
            take_row(&mut self.removed, self.old, perspective),
        )
    }

    #[inline(always)]
    fn apply(mut self, kernels: impl Kernels, perspective: Perspective, neurons: &mut Neurons) {
        while !(self.added | self.removed).is_empty() {
            let (added, removed) = self.take(perspective);
            kernels.update(neurons, added, removed);
        }
    }
}

#[inline(always)]
fn take_row(squares: &mut Bitboard, board: &Board, perspective: Perspective) -> &'static Row {
    let Some(square) = squares.first() else { return &ZERO_ROW };
    *squares ^= square.bit();
    let piece = board.at(square).expect("only occupied squares are listed");
    row(perspective.row(piece_square(piece, square)))
}

#[cfg(test)]
mod tests {
    use super::network::{OUTPUTS, ROWS};
    use super::*;
    use crate::games::chess::{StartNumber, Variant};

    fn weight(number: usize, index: usize) -> i64 {
        row(number)[index].cast_signed().into()
    }

    /// A reference evaluation, computed from scratch in 64-bit integers.
    fn reference_evaluation(position: &Position) -> i32 {
        let (board, one) = (position.board(), i64::from(NEURON_ONE));
        let (outputs, mut sum) = (output_row(board.iter().count()), 0);
        for (output, side) in [position.turn(), !position.turn()].into_iter().enumerate() {
            let row =
                |(square, piece)| Perspective::of(board, side).row(piece_square(piece, square));
            let rows: Vec<_> = board.iter().map(row).chain([BIAS]).collect();
            for index in 0..NEURONS {
                let neuron: i64 = rows.iter().map(|&row| weight(row, index)).sum();
                sum += neuron.clamp(0, one).pow(2) * weight(outputs + output, index);
            }
        }
        (sum / one * i64::from(SCALE) / (one * i64::from(OUTPUT_ONE))) as i32
    }

    #[test]
    fn updates_from_any_ply_and_every_instruction_set_give_the_plain_result() {
        let mut evaluators: Vec<_> = Simd::available().into_iter().map(Evaluator::new).collect();
        for seed in 0..8 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let (mut position, mut ply) = (StartNumber::from_seed(seed).position(), 0);
            for _ in 0..200 {
                let expected = reference_evaluation(&position);
                for evaluator in &mut evaluators {
                    let value = evaluator.infer(&position, ply);
                    assert_eq!(value, expected, "{position:?} with {:?}", evaluator.simd);
                }
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                position = position.play(mv);
                ply = if rng.u8(..4) == 0 { rng.usize(..20) } else { ply + 1 };
            }
        }
    }

    #[test]
    fn no_position_can_overflow_the_sum() {
        for outputs in (OUTPUTS..ROWS).step_by(2) {
            let both = |index| [weight(outputs, index), weight(outputs + 1, index)];
            let weights = || (0..NEURONS).flat_map(both);
            let largest = weights()
                .map(|it| it.max(0))
                .sum::<i64>()
                .max(weights().map(|it| (-it).max(0)).sum());
            assert!(largest * i64::from(NEURON_ONE).pow(2) <= i32::MAX.into());
            assert!(largest * i64::from(NEURON_ONE) * i64::from(SCALE) <= i32::MAX.into());
        }
    }

    #[test]
    fn it_knows_material_for_either_colour_and_on_either_wing() {
        let mut evaluator = Evaluator::new(Simd::best());
        let mut value =
            |fen| evaluator.evaluate(&Position::from_fen(fen, Variant::Standard).unwrap());
        assert!((-20..80).contains(&value("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq")));
        let a_knight_up = value("r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w");
        assert!((250..800).contains(&a_knight_up), "{a_knight_up}");
        assert_eq!(value("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR b"), a_knight_up);
        assert_eq!(value("rnbkqb1r/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w"), a_knight_up);
    }
}
