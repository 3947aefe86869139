//! Fits the evaluation's tables to labelled positions, by gradient descent on the squared error of
//! the expected score.

use std::fmt::Write;

use super::Sample;
use crate::games::chess::WHITE;
use crate::games::chess::engine::evaluation::{
    FULL_PHASE, KINDS, PLACES, for_each_place, has_bishop_pair, phase,
};
use crate::rules::{Position as _, Side};

/// The lead, in centipawns, that multiplies the odds by e: in the labels, and in the tables.
const LABEL_SCALE: f32 = 190.0;
const TABLE_SCALE: f32 = 200.0;
/// How much of a position's target is its game's result rather than its label.
const RESULT_WEIGHT: f32 = 0.25;
const BATCH: usize = 8192;
const FIRST_RATE: f32 = 4.0;
/// Adam's memory of the gradient, and of its square.
const MOMENTUM: f32 = 0.9;
const STEADINESS: f32 = 0.995;
/// How strongly a square's own value is pulled to zero, so that a rare one borrows from its kin.
const SHRINKAGE: f32 = 4e-10;

// A place's value is the sum of three weights: its own, one that it shares with its mirror image
// in both sets of tables, and its kind's.
const SHARED: usize = PLACES;
const MATERIAL: usize = SHARED + KINDS * 32;
const BISHOP_PAIR: usize = MATERIAL + KINDS;
const TEMPO: usize = BISHOP_PAIR + 1;
const WEIGHTS: usize = TEMPO + 1;
const KIND_NAMES: [&str; KINDS] =
    ["Pawn", "Knight", "Bishop", "Rook", "Queen", "King", "Passed pawn"];

/// A middlegame and an endgame value.
type Pair = [f32; 2];

/// A sample as the tables see it.
pub struct Example {
    /// Each term that applies, and whether it counts for White.
    terms: Vec<(u16, bool)>,
    /// How much the middlegame and the endgame count.
    blend: Pair,
    target: f32,
}

impl From<Sample> for Example {
    fn from(Sample { position, score, half_points }: Sample) -> Self {
        let (board, mut terms) = (position.board(), vec![(TEMPO as u16, position.turn() == WHITE)]);
        for side in Side::BOTH {
            for_each_place(board, side, |place| terms.push((place as u16, side == WHITE)));
            terms.extend(
                has_bishop_pair(board, side).then_some((BISHOP_PAIR as u16, side == WHITE)),
            );
        }
        let middle = phase(board) as f32 / FULL_PHASE as f32;
        let target = (1.0 - RESULT_WEIGHT) * logistic(f32::from(score) / LABEL_SCALE)
            + RESULT_WEIGHT * f32::from(half_points) / 2.0;
        Self { terms, blend: [middle, 1.0 - middle], target }
    }
}

impl Example {
    fn expected_score(&self, values: &[Pair]) -> f32 {
        let term = |&(index, is_white): &(u16, bool)| {
            let [middle, end] = values[usize::from(index)];
            (middle * self.blend[0] + end * self.blend[1]) * sign(is_white)
        };
        logistic(self.terms.iter().map(term).sum::<f32>() / TABLE_SCALE)
    }
}

/// Tables that are being fitted.
pub struct Fit {
    weights: Vec<Pair>,
    momenta: Vec<Pair>,
    variances: Vec<Pair>,
}

impl Default for Fit {
    fn default() -> Self {
        Self {
            weights: vec![[0.0; 2]; WEIGHTS],
            momenta: vec![[0.0; 2]; WEIGHTS],
            variances: vec![[0.0; 2]; WEIGHTS],
        }
    }
}

impl Fit {
    /// One pass over the examples. Steps get shorter as `progress` goes from 0 to 1.
    pub fn learn(&mut self, examples: &[Example], progress: f32) {
        for batch in examples.chunks(BATCH) {
            let gradient = self.gradient(batch);
            let state = self.weights.iter_mut().zip(&mut self.momenta).zip(&mut self.variances);
            for (((weight, momentum), variance), slope) in state.zip(gradient) {
                for stage in 0..2 {
                    momentum[stage] += (1.0 - MOMENTUM) * (slope[stage] - momentum[stage]);
                    variance[stage] +=
                        (1.0 - STEADINESS) * (slope[stage].powi(2) - variance[stage]);
                    weight[stage] -= FIRST_RATE * (1.0 - progress).powi(2) * momentum[stage]
                        / (variance[stage].sqrt() + 1e-12);
                }
            }
        }
    }

    /// The mean squared error of the expected score.
    pub fn error(&self, examples: &[Example]) -> f64 {
        let values = self.values();
        let squared =
            |example: &Example| f64::from(example.expected_score(&values) - example.target).powi(2);
        examples.iter().map(squared).sum::<f64>() / examples.len() as f64
    }

    /// The tables, as the source of `engine/evaluation/tables.rs`.
    pub fn to_source(&self) -> String {
        let values = self.values();
        let write = |index: usize| {
            format!(
                "t({:4}, {:4})",
                values[index][0].round() as i32,
                values[index][1].round() as i32
            )
        };
        let mut source = format!(
            "//! Written by `examples/chess_fit.rs`: see `docs/training.md`.\n\nuse super::{{PLACES, Tapered, t}};\n\n\
             #[rustfmt::skip]\npub const TEMPO: Tapered = {};\n#[rustfmt::skip]\npub const BISHOP_PAIR: Tapered = {};\n\n\
             /// Each table runs from the side's own first rank, with its king on the right half.\n\
             #[rustfmt::skip]\npub static SQUARES: [Tapered; PLACES] = [\n",
            write(TEMPO),
            write(BISHOP_PAIR),
        );
        for table in 0..2 * KINDS {
            let kings = if table < KINDS { "the same half" } else { "opposite halves" };
            let _ =
                writeln!(source, "    // {}, with the kings on {kings}", KIND_NAMES[table % KINDS]);
            for rank in 0..8 {
                let row: Vec<_> = (0..8).map(|file| write(table * 64 + rank * 8 + file)).collect();
                let _ = writeln!(source, "    {},", row.join(", "));
            }
        }
        source + "];\n"
    }

    /// The value of each term.
    fn values(&self) -> Vec<Pair> {
        let mut values = self.weights.clone();
        for (place, value) in values[..PLACES].iter_mut().enumerate() {
            for kin in kin(place) {
                *value = [value[0] + self.weights[kin][0], value[1] + self.weights[kin][1]];
            }
        }
        values
    }

    fn gradient(&self, batch: &[Example]) -> Vec<Pair> {
        let (values, mut gradient) = (self.values(), vec![[0.0; 2]; WEIGHTS]);
        for example in batch {
            let expected = example.expected_score(&values);
            let slope = (expected - example.target) * expected * (1.0 - expected)
                / TABLE_SCALE
                / batch.len() as f32;
            for &(index, is_white) in &example.terms {
                add(&mut gradient[usize::from(index)], example.blend, slope * sign(is_white));
            }
        }
        for place in 0..PLACES {
            let own = gradient[place];
            kin(place).into_iter().for_each(|kin| add(&mut gradient[kin], own, 1.0));
        }
        for (index, slope) in gradient[..MATERIAL].iter_mut().enumerate() {
            add(
                slope,
                self.weights[index],
                if index < PLACES { SHRINKAGE } else { SHRINKAGE / 10.0 },
            );
        }
        gradient
    }
}

/// The two weights that a place shares with others.
fn kin(place: usize) -> [usize; 2] {
    let (kind, rank, file) = (place / 64 % KINDS, place / 8 % 8, place % 8);
    [SHARED + kind * 32 + rank * 4 + file.min(7 - file), MATERIAL + kind]
}

fn add(sum: &mut Pair, pair: Pair, factor: f32) {
    *sum = [sum[0] + pair[0] * factor, sum[1] + pair[1] * factor];
}

fn sign(is_white: bool) -> f32 {
    if is_white { 1.0 } else { -1.0 }
}

fn logistic(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::{Position, Variant};

    #[test]
    fn it_learns_what_an_extra_rook_is_worth_to_either_side() {
        let example = |fen, score, half_points| {
            Example::from(Sample {
                position: Position::from_fen(fen, Variant::Standard).unwrap(),
                score,
                half_points,
            })
        };
        let examples = [
            example("4k3/8/8/8/8/8/8/R3K3 w", 500, 2),
            example("r3k3/8/8/8/8/8/8/4K3 w", -500, 0),
            example("4k3/8/8/8/8/8/8/4K3 w", 0, 1),
        ];
        let mut fit = Fit::default();
        let before = fit.error(&examples);
        (0..300).for_each(|pass| fit.learn(&examples, pass as f32 / 300.0));
        assert!(fit.error(&examples) < before / 100.0);
        assert_eq!(fit.to_source().matches("t(").count(), PLACES + 2);
    }
}
