//! The games that the training positions come from.
//!
//! A line's score is the value of the position at its end, so one short search with several lines
//! labels several positions, all of the kind that a search meets. Consecutive positions are highly
//! correlated, so our own engine plays a few moves between two searches.

use fastrand::Rng;

use super::starts::{Starts, random_successor};
use super::{Label, Sample};
use crate::games::chess::{ChessEngine, Move, Position};
use crate::rules::{Position as _, Side};
use crate::search::{Budget, Engine, Limits, Misjudgement, Score, Stop};

/// One of our moves in this many is random, because most positions in a search tree follow bad moves.
const RANDOM_MOVE_ONE_IN: u32 = 16;
/// The minimum number of our engine's plies between two searches. Play then goes on until a
/// position looks quiet.
const UNLABELLED_PLIES: std::ops::RangeInclusive<usize> = 1..=2;
const TABLE_BYTES: usize = 1 << 16;
/// A game is adjudicated after this many reversible plies, which add no new data. The labeller
/// can't see repetitions.
const MAX_REVERSIBLE_PLIES: u16 = 20;
/// With a lead above `DECIDED` centipawns, each move has one chance in `DECIDED_PLIES` of ending
/// the game.
const DECIDED: i32 = 300;
const DECIDED_PLIES: u32 = 8;
/// Unlabelled moves that shift the score by more than this many centipawns away from a draw are
/// mostly taken back. Otherwise few games would reach a close endgame.
const BLUNDER: i32 = 70;
const KEPT_BLUNDER_ONE_IN: u32 = 12;

/// An endless series of games.
pub struct SelfPlay {
    starts: Starts,
    /// The game so far; never empty.
    positions: Vec<Position>,
    /// The game's length and the size of the lead before the last unlabelled moves.
    checkpoint: Option<(usize, i32)>,
    /// This game's samples, which wait for its result.
    waiting: Vec<Sample>,
    finished: Vec<Sample>,
    engine: ChessEngine,
    rng: Rng,
}

impl SelfPlay {
    /// Begins the first game.
    pub fn new(starts: Starts, mut rng: Rng) -> Self {
        Self {
            positions: vec![starts.draw(&mut rng)],
            starts,
            checkpoint: None,
            waiting: Vec::new(),
            finished: Vec::new(),
            engine: ChessEngine::new(TABLE_BYTES),
            rng,
        }
    }

    /// The position to be labelled next. It has a legal move.
    pub fn position(&self) -> Position {
        self.positions[self.positions.len() - 1]
    }

    /// Takes the labels of the current position, of which the last is the best, and plays on to
    /// the next one. Returns the samples of any game that has ended.
    pub fn advance(&mut self, labels: &[Label]) -> Vec<Sample> {
        self.keep_samples(labels);
        let best = &labels[labels.len() - 1];
        match self.checkpoint.take() {
            Some((length, lead))
                if best.score.0.abs() > lead + BLUNDER
                    && self.rng.u32(..KEPT_BLUNDER_ONE_IN) > 0 =>
            {
                self.positions.truncate(length);
            }
            _ => self.play_on(best),
        }
        std::mem::take(&mut self.finished)
    }

    /// Keeps the current position if it is quiet, and the end of each line, with its deepest score.
    fn keep_samples(&mut self, labels: &[Label]) {
        let (root, best) = (self.position(), &labels[labels.len() - 1]);
        // A static evaluation can't resolve an exchange.
        if is_quiet(&root, best.moves[0]) {
            self.keep(root, best.score);
        }
        for label in labels.iter().rev() {
            let leaf = label.moves.iter().fold(root, |position, &mv| position.play(mv));
            if !leaf.is_check() && leaf.count_moves() > 0 {
                self.keep(
                    leaf,
                    if leaf.turn() == root.turn() { label.score } else { -label.score },
                );
            }
        }
    }

    /// Plays the labeller's line, and then our engine's moves.
    fn play_on(&mut self, line: &Label) {
        let mut score = line.score;
        for &mv in &line.moves {
            if !self.play(mv, score) {
                return;
            }
            score = -score;
        }
        self.checkpoint = Some((self.positions.len(), score.0.abs()));
        let least = self.rng.usize(UNLABELLED_PLIES);
        for plies in 0.. {
            let (mut mv, score) = self.shallow_search();
            if plies >= least && is_quiet(&self.position(), mv) {
                return;
            }
            if self.rng.u32(..RANDOM_MOVE_ONE_IN) == 0 {
                mv = self.rng.choice(self.position().legal_moves()).unwrap_or(mv);
            }
            self.play(mv, score);
        }
    }

    fn keep(&mut self, position: Position, score: Score) {
        let score = (score.0 as i16).clamp(-Sample::MAX_SCORE, Sample::MAX_SCORE);
        if self.waiting.iter().all(|sample| sample.position.hash() != position.hash()) {
            self.waiting.push(Sample { position, score, result: None });
        }
    }

    fn shallow_search(&mut self) -> (Move, Score) {
        let moves = self.engine.begin(&[self.position()], Misjudgement::default());
        let mut budget = Budget::new(Limits::default(), Stop::default());
        let line = self.engine.iterate(&moves, 1, &mut budget).expect("nothing limits it");
        (line.moves[0], line.evaluation.score)
    }

    /// Plays a move that has this score, and says whether the game goes on from it. It doesn't if
    /// the game ends, or a random move is played to avoid a repetition.
    fn play(&mut self, mv: Move, score: Score) -> bool {
        let position = self.position();
        let mut next = position.play(mv);
        let is_repeated = self.positions.iter().any(|seen| seen.hash() == next.hash());
        if is_repeated {
            next = random_successor(&position, &mut self.rng).unwrap_or(next);
        }
        let is_decided = score.0.abs() > DECIDED;
        let is_adjudicated = next.setup().halfmove_clock > MAX_REVERSIBLE_PLIES
            || (is_decided && self.rng.u32(..DECIDED_PLIES) == 0);
        let leader = if score > Score::DRAW { position.turn() } else { !position.turn() };
        match next.outcome([].iter()) {
            Some(outcome) => self.end(outcome.winner),
            None if is_adjudicated => self.end(is_decided.then_some(leader)),
            None => {
                self.positions.push(next);
                return !is_repeated;
            }
        }
        false
    }

    /// Gives the result to the samples that the game went through, and begins another game.
    fn end(&mut self, winner: Option<Side>) {
        for mut sample in self.waiting.drain(..) {
            let result = winner.map_or(0, |it| if it == sample.position.turn() { 1 } else { -1 });
            let was_played = self.positions.iter().any(|it| it.hash() == sample.position.hash());
            sample.result = was_played.then_some(result);
            self.finished.push(sample);
        }
        (self.positions, self.checkpoint) = (vec![self.starts.draw(&mut self.rng)], None);
    }
}

fn is_quiet(position: &Position, best: Move) -> bool {
    !position.is_check() && position.victim(best).is_none() && best.promotion().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::WHITE;

    #[test]
    fn samples_are_quiet_and_have_the_score_and_result_of_their_side_to_move() {
        let mut games = SelfPlay::new(Starts::default(), Rng::with_seed(1));
        let (mut rng, mut samples) = (Rng::with_seed(2), Vec::new());
        for _ in 0..300 {
            // The labeller always finds that White mates.
            let position = games.position();
            let score = if position.turn() == WHITE { Score::win_in(5) } else { Score::loss_in(4) };
            let mut label =
                || Label { moves: vec![rng.choice(position.legal_moves()).unwrap()], score };
            samples.extend(games.advance(&[label(), label()]));
        }
        let mut agreement = 0;
        for &sample in &samples {
            assert!(!sample.position.is_check());
            assert_eq!(sample.score, if sample.position.turn() == WHITE { 2500 } else { -2500 });
            agreement += i16::from(sample.result.unwrap_or(0)) * sample.score.signum();
        }
        let without_result = samples.iter().filter(|sample| sample.result.is_none()).count();
        assert!(samples.len() > 600 && without_result > 200, "{without_result}");
        assert!(agreement > 50, "{agreement}");
    }
}
