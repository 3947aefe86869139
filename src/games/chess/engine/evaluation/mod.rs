//! The static evaluation: an NNUE (efficiently updatable neural network).
//!
//! Consecutive positions of a search differ on only a few squares. So each accumulator is cached
//! with its board, as in a "Finny table", and only the changed squares are updated. This needs no
//! knowledge of moves, and costs nothing at nodes that are not evaluated.

pub mod network;

use self::network::{
    BIAS, NEURON_ONE, NEURONS, OUTPUT_BIASES, OUTPUT_ONE, OUTPUTS, Perspective, ROWS, Row, SCALE,
    WEIGHTS, output_bucket,
};
use crate::games::chess::{Board, Position};
use crate::rules::Position as _;
use crate::search::Simd;

/// The evaluation is scaled down as the halfmove clock grows, at a rate that would reach zero at
/// this many plies.
const FIFTY_MOVE_SCALING_PLIES: i32 = 220;

/// The row of an empty square.
static ZERO_ROW: Row = Row([0; NEURONS]);

pub struct Evaluator {
    simd: Simd,
    weights: &'static [Row; ROWS],
    accumulators: [Accumulator; Perspective::COUNT],
}

/// One perspective's hidden layer before activation, and the board that it was computed for.
#[derive(Clone, Copy)]
struct Accumulator {
    neurons: Row,
    board: Board,
}

impl Evaluator {
    pub fn new(simd: Simd) -> Self {
        let empty = Accumulator { neurons: WEIGHTS[BIAS], board: Board::EMPTY };
        Self { simd, weights: &WEIGHTS, accumulators: [empty; Perspective::COUNT] }
    }

    /// The value for the side to move, in centipawns.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let value = self.simd.run(
            #[inline(always)]
            || self.infer(position),
        );
        value * (FIFTY_MOVE_SCALING_PLIES - i32::from(position.setup().halfmove_clock.min(100)))
            / FIFTY_MOVE_SCALING_PLIES
    }

    #[inline(always)]
    fn infer(&mut self, position: &Position) -> i32 {
        let (board, mut sum) = (position.board(), 0);
        let bucket = output_bucket(board.occupied().count() as usize);
        for (side, output) in [(position.turn(), 0), (!position.turn(), 1)] {
            let perspective = Perspective::of(board, side);
            let accumulator = &mut self.accumulators[perspective.index()];
            accumulator.update(self.weights, perspective, board);
            sum += screlu_dot(&accumulator.neurons, &self.weights[OUTPUTS + 2 * bucket + output]);
        }
        let (one, bias) = (i32::from(NEURON_ONE), i32::from(self.weights[OUTPUT_BIASES].0[bucket]));
        (sum / one + bias * one) * SCALE / (one * i32::from(OUTPUT_ONE))
    }
}

impl Accumulator {
    #[inline(always)]
    fn update(&mut self, weights: &[Row; ROWS], perspective: Perspective, board: &Board) {
        for square in self.board.differences(board) {
            let row = |board: &Board| match board.at(square) {
                Some(piece) => &weights[perspective.row(piece, square)],
                None => &ZERO_ROW,
            };
            subtract_and_add(&mut self.neurons, row(&self.board), row(board));
        }
        self.board = *board;
    }
}

// The next two loops use `while` because a debug build doesn't inline a range's iterator here, and
// tests spend most of their time in them. A release build gives the same code either way.

#[inline(always)]
fn subtract_and_add(neurons: &mut Row, removed: &Row, added: &Row) {
    let mut index = 0;
    while index < NEURONS {
        neurons.0[index] += added.0[index] - removed.0[index];
        index += 1;
    }
}

/// The SCReLU activation (clipped, then squared) times the output weights. It computes
/// `(x * weight) * x`, because the first product fits in 16 bits and one instruction then
/// multiplies and adds.
#[inline(always)]
fn screlu_dot(neurons: &Row, weights: &Row) -> i32 {
    let (mut sum, mut index) = (0, 0);
    while index < NEURONS {
        let clipped = neurons.0[index].clamp(0, NEURON_ONE);
        sum += i32::from(clipped * weights.0[index]) * i32::from(clipped);
        index += 1;
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::{StartNumber, Variant};

    /// A reference evaluation, computed from scratch in 64-bit integers.
    fn reference_evaluation(position: &Position) -> i32 {
        let (board, one) = (position.board(), i64::from(NEURON_ONE));
        let (bucket, mut sum) = (output_bucket(board.iter().count()), 0);
        let weight = |row: usize, index: usize| i64::from(WEIGHTS[row].0[index]);
        for (output, side) in [position.turn(), !position.turn()].into_iter().enumerate() {
            let row = |(square, piece)| Perspective::of(board, side).row(piece, square);
            let rows: Vec<_> = board.iter().map(row).chain([BIAS]).collect();
            for index in 0..NEURONS {
                let neuron: i64 = rows.iter().map(|&row| weight(row, index)).sum();
                sum += neuron.clamp(0, one).pow(2) * weight(OUTPUTS + 2 * bucket + output, index);
            }
        }
        let output = sum / one + weight(OUTPUT_BIASES, bucket) * one;
        (output * i64::from(SCALE) / (one * i64::from(OUTPUT_ONE))) as i32
    }

    #[test]
    fn updates_and_every_instruction_set_give_the_plain_result() {
        let mut evaluators: Vec<_> = Simd::available().into_iter().map(Evaluator::new).collect();
        for seed in 0..12 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let game =
                std::iter::successors(Some(StartNumber::from_seed(seed).position()), |now| {
                    rng.choice(now.legal_moves()).map(|mv| now.play(mv))
                });
            for position in game.take(200) {
                let expected = reference_evaluation(&position);
                for evaluator in &mut evaluators {
                    let value = evaluator.simd.run(
                        #[inline(always)]
                        || evaluator.infer(&position),
                    );
                    assert_eq!(value, expected, "{position:?} with {:?}", evaluator.simd);
                }
            }
        }
    }

    #[test]
    fn no_position_can_overflow_a_neuron_or_the_sum() {
        let size = |weight: &i16| i64::from(weight.unsigned_abs());
        let largest = WEIGHTS[..=BIAS].iter().flat_map(|row| &row.0).map(size).max().unwrap();
        // During an update, the accumulator holds pieces of both the old and the new board.
        assert!((64 + 1) * largest <= i16::MAX.into());
        for rows in WEIGHTS[OUTPUTS..OUTPUT_BIASES].chunks(2) {
            let sizes = || rows.iter().flat_map(|row| &row.0).map(size);
            assert!(sizes().all(|size| size <= OUTPUT_ONE.into()));
            assert!(sizes().sum::<i64>() * i64::from(NEURON_ONE).pow(2) <= i32::MAX.into());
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
