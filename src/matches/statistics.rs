//! Elo and its error, from pairs of games.
//!
//! The two games of one opening are not independent: a lopsided opening gives each player a win. So
//! the sample is the pair, with five possible scores (the pentanomial model). A pair that repeats
//! an earlier one adds no information, and counts once.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::str::FromStr;

use crate::language::Message;

/// How many standard errors make a 95% interval.
const Z_95: f64 = 1.959_964;

/// A match's results so far, for the player who was named first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// How many games gave no, one and two half-points.
    games: [u32; 3],
    /// How many pairs gave none to four.
    pairs: [u32; 5],
    /// The half-points and the hash of each pair's one game, until its other is in.
    waiting: HashMap<usize, (usize, u64)>,
    /// The hashes of the pairs that count.
    distinct: HashSet<u64>,
    repeats: u32,
}

impl Results {
    /// Counts a game of the pair with this number. Its `identity`, such as its moves, detects
    /// repeats.
    pub fn add(&mut self, pair: usize, half_points: usize, identity: impl Hash) {
        let mut hasher = DefaultHasher::new();
        (half_points, identity).hash(&mut hasher);
        self.games[half_points] += 1;
        let Some((other, hash)) = self.waiting.remove(&pair) else {
            self.waiting.insert(pair, (half_points, hasher.finish()));
            return;
        };
        if self.distinct.insert(hash.wrapping_add(hasher.finish())) {
            self.pairs[other + half_points] += 1;
        } else {
            self.repeats += 1;
        }
    }

    /// How many pairs were the same as an earlier one.
    pub fn repeats(&self) -> u32 {
        self.repeats
    }

    /// Wins, draws and losses.
    pub fn tally(&self) -> [u32; 3] {
        [self.games[2], self.games[1], self.games[0]]
    }

    /// How many distinct pairs scored 0, ½, 1, 1½ and 2.
    pub fn pairs(&self) -> [u32; 5] {
        self.pairs
    }

    /// The share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        Sample::of(&self.games).mean
    }

    /// The difference in strength that the score implies.
    pub fn elo(&self) -> f64 {
        -400.0 * (1.0 / self.bounded_score() - 1.0).log10() + 0.0
    }

    /// Half the width of the 95% interval around [`elo`](Self::elo).
    pub fn elo_error(&self) -> f64 {
        let score = self.bounded_score();
        let elo_per_score = 400.0 / (std::f64::consts::LN_10 * score * (1.0 - score));
        Z_95 * self.standard_error() * elo_per_score
    }

    /// The standard error of [`score`](Self::score).
    pub fn standard_error(&self) -> f64 {
        let pairs = Sample::of(&self.pairs);
        if pairs.count == 0.0 { 0.5 } else { (pairs.variance / pairs.count).sqrt() }
    }

    /// The score, kept away from 0 and 1, whose Elo is infinite. A clean sweep counts as if one
    /// more game had been drawn.
    fn bounded_score(&self) -> f64 {
        let least = 0.5 / (Sample::of(&self.games).count + 1.0);
        self.score().clamp(least, 1.0 - least)
    }
}

struct Sample {
    count: f64,
    mean: f64,
    variance: f64,
}

impl Sample {
    /// The sample of scores from 0 to 1 in equal steps, given how often each occurred.
    fn of(frequencies: &[u32]) -> Self {
        let step = 1.0 / (frequencies.len() - 1) as f64;
        let count = f64::from(frequencies.iter().sum::<u32>());
        let expect = |value: &dyn Fn(f64) -> f64| {
            (0..)
                .zip(frequencies)
                .map(|(index, &times)| f64::from(times) * value(f64::from(index) * step))
                .sum::<f64>()
                / count
        };
        if count == 0.0 {
            return Self { count, mean: 0.5, variance: 0.25 };
        }
        let mean = expect(&|score| score);
        // The variance has a floor, because identical results so far don't show that the next will
        // be the same.
        let least = step * step / (count + 1.0);
        Self { count, mean, variance: expect(&|score| (score - mean).powi(2)).max(least) }
    }
}

/// A sequential probability ratio test of whether the first player is `elo1` stronger rather than
/// only `elo0`, with α = β = 0.05.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
}

/// What an [`Sprt`] concludes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    /// The difference is nearer `elo0`.
    Null,
    /// It is nearer `elo1`.
    Alternative,
}

impl Sprt {
    /// The ratio at which the test ends, with either sign: ln(0.95 / 0.05).
    pub const BOUND: f64 = 2.944_439;
    /// With fewer pairs than this, the estimate of the variance is too unreliable for a verdict.
    const MIN_PAIRS: u32 = 10;

    /// The logarithm of how much likelier the results are under `elo1`, by the normal approximation.
    pub fn log_likelihood_ratio(self, results: &Results) -> f64 {
        let [low, high] = [self.elo0, self.elo1].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let Sample { count, mean, variance } = Sample::of(&results.pairs);
        count * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// Whether more games are pointless: it is settled, or they only repeat earlier ones.
    pub fn is_over(self, results: &Results) -> bool {
        let distinct = results.pairs.iter().sum::<u32>();
        self.verdict(results).is_some() || results.repeats > distinct + Self::MIN_PAIRS
    }

    /// The conclusion, once there is one.
    pub fn verdict(self, results: &Results) -> Option<Hypothesis> {
        let ratio = self.log_likelihood_ratio(results);
        let is_settled =
            ratio.abs() >= Self::BOUND && results.pairs.iter().sum::<u32>() >= Self::MIN_PAIRS;
        is_settled.then_some(if ratio > 0.0 { Hypothesis::Alternative } else { Hypothesis::Null })
    }
}

/// Reads `ELO0,ELO1`.
impl FromStr for Sprt {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let elo = |part: &str| part.trim().parse().ok().filter(|elo: &f64| elo.abs() < 2000.0);
        let bounds = text
            .split_once(',')
            .and_then(|(elo0, elo1)| Some(Self { elo0: elo(elo0)?, elo1: elo(elo1)? }));
        bounds
            .filter(|test| test.elo0 < test.elo1)
            .ok_or_else(|| Message::new("match-bad-sprt").quoting("text", text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(pairs: [u32; 5]) -> Results {
        let mut results = Results::default();
        let scores = (0..5)
            .flat_map(|half_points| std::iter::repeat_n(half_points, pairs[half_points] as usize));
        for (pair, half_points) in scores.enumerate() {
            results.add(pair, half_points / 2, pair);
            results.add(pair, half_points - half_points / 2, pair);
        }
        results
    }

    #[track_caller]
    fn assert_near(actual: f64, expected: f64) {
        assert!((actual - expected).abs() < 0.01, "{actual} is not {expected}");
    }

    /// The mean is 0.55 and the variance 0.06625, so the interval is 0.55 ± 0.05045.
    #[test]
    fn a_worked_match() {
        let results = results([5, 20, 35, 30, 10]);
        assert_eq!(results.tally(), [50, 120, 30]);
        assert_near(results.elo(), 34.86);
        assert_near(results.elo_error(), 35.41);
        // 100 × 0.014387 × (1.1 − 1.014387) / 0.1325
        assert_near("0,10".parse::<Sprt>().unwrap().log_likelihood_ratio(&results), 0.93);
    }

    #[test]
    fn pairs_that_split_cancel_out() {
        let mut split = Results::default();
        for game in 0..200 {
            split.add(game / 2, 2 * (game % 2), game);
        }
        assert_eq!(
            (split.tally(), split.pairs(), split.elo()),
            ([100, 0, 100], [0, 0, 100, 0, 0], 0.0)
        );
        assert!(split.elo_error() < 4.0);
    }

    #[test]
    fn a_sweep_and_an_empty_match_are_finite() {
        assert_near(results([0, 0, 0, 0, 5]).elo(), 400.0 * 21_f64.log10());
        assert_eq!(Results::default().elo(), 0.0);
    }

    #[test]
    fn a_few_games_prove_nothing_however_lopsided() {
        for pairs in [[0; 5], [1, 0, 0, 0, 0], [0, 0, 0, 0, 2]] {
            assert!(results(pairs).elo_error() > results(pairs).elo().abs(), "{pairs:?}");
        }
    }

    #[test]
    fn a_pair_that_is_played_again_counts_once() {
        let mut again = Results::default();
        (0..40).for_each(|game| again.add(game / 2, 2, game % 2));
        assert_eq!(
            (again.tally(), again.pairs(), again.repeats()),
            ([40, 0, 0], [0, 0, 0, 0, 1], 19)
        );
        assert_eq!("0,20".parse::<Sprt>().unwrap().verdict(&again), None);
    }

    #[test]
    fn the_test_ends_on_the_right_side_about_as_often_as_it_promises() {
        let (test, mut rng) = ("0,60".parse::<Sprt>().unwrap(), fastrand::Rng::with_seed(1));
        for (score, truth) in [(0.5, Hypothesis::Null), (0.5855, Hypothesis::Alternative)] {
            let mut run = || {
                let mut results = Results::default();
                (0..).find_map(|game| {
                    results.add(
                        game / 2,
                        usize::from(rng.f64() < score) + usize::from(rng.f64() < score),
                        game,
                    );
                    test.verdict(&results)
                })
            };
            let right = (0..400).filter(|_| run() == Some(truth)).count();
            assert!((365..=395).contains(&right), "{right} of 400");
        }
    }
}
