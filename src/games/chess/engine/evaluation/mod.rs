//! The static value of a position, from a small neural network.
//!
//! One position of a search differs from the last on a few squares. So the neurons are kept with
//! the board that they belong to, and only the rows of the squares that changed are exchanged.
//! Comparing boards needs no knowledge of moves, and costs nothing where no value is asked for.

pub mod network;

use self::network::{
    BIAS, NEURON_ONE, NEURONS, OUTPUT_BIASES, OUTPUT_ONE, OUTPUTS, ROWS, Row, SCALE, Viewpoint,
    WEIGHTS, stage,
};
use crate::games::chess::{Board, Position};
use crate::rules::Position as _;
use crate::search::Simd;

/// A lead fades as the fifty moves pass, and would be gone after this many plies.
const FADING_PLIES: i32 = 220;

/// The row of an empty square.
static NOTHING: Row = Row([0; NEURONS]);

pub struct Evaluator {
    simd: Simd,
    weights: &'static [Row; ROWS],
    views: [View; Viewpoint::COUNT],
}

/// The board that was last seen from one viewpoint.
#[derive(Clone, Copy)]
struct View {
    neurons: Row,
    board: Board,
}

impl Evaluator {
    pub fn new(simd: Simd) -> Self {
        let empty = View { neurons: WEIGHTS[BIAS], board: Board::EMPTY };
        Self { simd, weights: &WEIGHTS, views: [empty; Viewpoint::COUNT] }
    }

    /// The value for the side to move, in centipawns.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let value = self.simd.run(
            #[inline(always)]
            || self.infer(position),
        );
        value * (FADING_PLIES - i32::from(position.setup().halfmove_clock.min(100))) / FADING_PLIES
    }

    #[inline(always)]
    fn infer(&mut self, position: &Position) -> i32 {
        let (board, mut sum) = (position.board(), 0);
        let stage = stage(board.occupied().count() as usize);
        for (side, output) in [(position.turn(), 0), (!position.turn(), 1)] {
            let viewpoint = Viewpoint::of(board, side);
            let view = &mut self.views[viewpoint.index()];
            view.update(self.weights, viewpoint, board);
            sum += weigh(&view.neurons, &self.weights[OUTPUTS + 2 * stage + output]);
        }
        let (one, bias) = (i32::from(NEURON_ONE), i32::from(self.weights[OUTPUT_BIASES].0[stage]));
        (sum / one + bias * one) * SCALE / (one * i32::from(OUTPUT_ONE))
    }
}

impl View {
    #[inline(always)]
    fn update(&mut self, weights: &[Row; ROWS], viewpoint: Viewpoint, board: &Board) {
        for square in self.board.differences(board) {
            let row = |board: &Board| match board.at(square) {
                Some(piece) => &weights[viewpoint.row(piece, square)],
                None => &NOTHING,
            };
            exchange(&mut self.neurons, row(&self.board), row(board));
        }
        self.board = *board;
    }
}

#[inline(always)]
fn exchange(neurons: &mut Row, gone: &Row, come: &Row) {
    for index in 0..NEURONS {
        neurons.0[index] += come.0[index] - gone.0[index];
    }
}

/// The weight comes between the two factors of the square: sixteen bits hold that first product,
/// and one instruction then multiplies and adds.
#[inline(always)]
fn weigh(neurons: &Row, weights: &Row) -> i32 {
    let mut sum = 0;
    for index in 0..NEURONS {
        let clipped = neurons.0[index].clamp(0, NEURON_ONE);
        sum += i32::from(clipped * weights.0[index]) * i32::from(clipped);
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::{StartNumber, Variant};

    /// Everything from scratch, in wide numbers.
    fn plainly(position: &Position) -> i32 {
        let (board, one) = (position.board(), i64::from(NEURON_ONE));
        let (stage, mut sum) = (stage(board.iter().count()), 0);
        let weight = |row: usize, index: usize| i64::from(WEIGHTS[row].0[index]);
        for (output, side) in [position.turn(), !position.turn()].into_iter().enumerate() {
            let row = |(square, piece)| Viewpoint::of(board, side).row(piece, square);
            let rows: Vec<_> = board.iter().map(row).chain([BIAS]).collect();
            for index in 0..NEURONS {
                let neuron: i64 = rows.iter().map(|&row| weight(row, index)).sum();
                sum += neuron.clamp(0, one).pow(2) * weight(OUTPUTS + 2 * stage + output, index);
            }
        }
        let output = sum / one + weight(OUTPUT_BIASES, stage) * one;
        (output * i64::from(SCALE) / (one * i64::from(OUTPUT_ONE))) as i32
    }

    #[test]
    fn updates_and_every_instruction_set_give_the_plain_result() {
        let mut evaluators: Vec<_> = Simd::available().into_iter().map(Evaluator::new).collect();
        for seed in 0..12 {
            let mut dice = fastrand::Rng::with_seed(seed);
            let game =
                std::iter::successors(Some(StartNumber::from_seed(seed).position()), |now| {
                    dice.choice(now.legal_moves()).map(|mv| now.play(mv))
                });
            for position in game.take(200) {
                let expected = plainly(&position);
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
        // In the midst of an update, the pieces of two boards are in the sum.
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
