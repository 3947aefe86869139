//! A whole match: who has which side in which opening, and several games at once.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::game::GameRunner;
use super::{Adjudication, FinishedGame, Participant, Results, Sprt, openings};
use crate::contract::{Game, Playthrough};
use crate::language::Message;
use crate::players::Program;
use crate::record::tags;
use crate::rules::{BySide, Side, Termination};
use crate::search::{self, Stop};
use crate::table::TimeControl;

/// A match to play. The sides are swapped after every game.
pub struct Match {
    /// The game.
    pub game: Arc<dyn Game>,
    /// The players. Results are the first one's.
    pub participants: [Participant; 2],
    /// How many games at most.
    pub games: usize,
    /// The openings, taken in turn. If there are none, they are generated.
    pub openings: Vec<Box<dyn Playthrough>>,
    /// The length of a generated opening.
    pub opening_plies: usize,
    /// The clock, if any.
    pub clock: Option<TimeControl>,
    /// When to adjudicate a game.
    pub adjudication: Adjudication,
    /// A test that ends the match once it is settled.
    pub sprt: Option<Sprt>,
    /// How many games are played side by side.
    pub concurrency: usize,
    /// How long an outside engine may stay silent beyond the time that it is given.
    pub timeout: Duration,
    /// Seeds the generated openings and the computer's evaluation noise.
    pub seed: u64,
}

/// How a match stands.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The results.
    pub results: Results,
    /// How many moves each participant has chosen, and its total thinking time.
    pub thinking_time: [(u32, Duration); 2],
    /// How many games each participant has lost on time or by a fault.
    pub forfeits: [u32; 2],
}

impl Match {
    /// Plays the match until it is over or `stop` is raised, and reports each game, with its
    /// number from 1, as it ends.
    ///
    /// # Errors
    /// If an engine can't be started or can't play this game, or `on_game` fails.
    pub fn run<E: From<Message>>(
        &self,
        stop: &Stop,
        mut on_game: impl FnMut(usize, &FinishedGame, &Progress) -> Result<(), E>,
    ) -> Result<Progress, E> {
        let (next, mut progress) = (AtomicUsize::new(0), Progress::default());
        let (sender, finished) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..self.concurrency.min(self.games) {
                let (sender, next) = (sender.clone(), &next);
                let worker = move || {
                    let mut programs = [None, None];
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                    let mut numbers =
                        numbers.take_while(|&number| number < self.games && !stop.is_raised());
                    numbers.try_for_each(|number| {
                        sender.send((number, self.play(number, &mut programs, stop))).ok()
                    });
                };
                search::thread().spawn_scoped(scope, worker).expect("a thread can be started");
            }
            drop(sender);
            let mut count = |(number, played): (usize, Result<Option<FinishedGame>, Message>)| {
                // A game that ends after the verdict must not undo it.
                let Some(played) = played?.filter(|_| !self.is_settled(&progress)) else {
                    return Ok(());
                };
                progress.count(number, &played);
                if self.is_settled(&progress) {
                    stop.raise();
                }
                on_game(number + 1, &played, &progress)
            };
            finished.into_iter().try_for_each(&mut count).inspect_err(|_| stop.raise())
        })?;
        Ok(progress)
    }

    /// One pair of games under the same conditions, from the opening of this round.
    #[cfg(feature = "train")]
    pub(super) fn pair(&self, participants: [Participant; 2], round: usize, seed: u64) -> Self {
        let opening =
            round.checked_rem(self.openings.len()).map(|it| self.openings[it].duplicate());
        let (game, openings) = (self.game.clone(), Vec::from_iter(opening));
        Self { game, participants, games: 2, openings, sprt: None, concurrency: 1, seed, ..*self }
    }

    fn is_settled(&self, progress: &Progress) -> bool {
        self.sprt.is_some_and(|test| test.is_over(&progress.results))
    }

    fn play(
        &self,
        number: usize,
        programs: &mut [Option<Box<dyn Program>>; 2],
        stop: &Stop,
    ) -> Result<Option<FinishedGame>, Message> {
        let (round, seed) = (number / 2, |salt: usize| {
            fastrand::Rng::with_seed(self.seed ^ (salt as u64) << 20).u64(..)
        });
        let opening = match round.checked_rem(self.openings.len()) {
            Some(index) => self.openings[index].duplicate(),
            None => openings::generate(&self.game, self.opening_plies, seed(round))?,
        };
        let mut seated = [0, 1].map(|index| {
            self.participants[index].program(
                programs[index].take(),
                seed(2 * number + index),
                self.timeout,
            )
        });
        let [one, other] = &mut seated;
        let (first, second) = if number.is_multiple_of(2) { (one, other) } else { (other, one) };
        let limits = |participant: &Participant| {
            if self.clock.is_some() { participant.limits } else { participant.untimed_limits() }
        };
        let runner = GameRunner {
            programs: BySide { first: &mut **first, second: &mut **second },
            labels: BySide::from_fn(|side| ["Engine 1", "Engine 2"][participant_on(side, number)]),
            limits: BySide::from_fn(|side| {
                limits(&self.participants[participant_on(side, number)])
            }),
            clock: self.clock,
            adjudication: self.adjudication,
            stop,
        };
        let mut played = runner.play(&*opening)?;
        if let Some(FinishedGame { record, .. }) = &mut played {
            record.tags.set(tags::EVENT, "Engine match");
            record.tags.set("Round", (number + 1).to_string());
        }
        *programs = seated.map(Some);
        Ok(played)
    }
}

/// Which of the two participants has a side in the game with this number, from 0.
fn participant_on(side: Side, number: usize) -> usize {
    (side as usize + number) % 2
}

impl Progress {
    fn count(&mut self, number: usize, played: &FinishedGame) {
        let half_points =
            played.outcome.winner.map_or(1, |side| 2 - 2 * participant_on(side, number));
        let identity =
            (number % 2, &played.record.start, played.record.moves().collect::<Vec<_>>());
        self.results.add(number / 2, half_points, identity);
        for side in Side::BOTH {
            let ((moves, time), participant) =
                (played.thinking_time[side], participant_on(side, number));
            self.thinking_time[participant] = (
                self.thinking_time[participant].0 + moves,
                self.thinking_time[participant].1 + time,
            );
        }
        if let Some(winner) = played.outcome.winner.filter(|_| played.is_forfeit()) {
            self.forfeits[participant_on(!winner, number)] += 1;
        }
    }
}

impl FinishedGame {
    /// Whether the game was decided by a flag or a fault rather than by play.
    pub fn is_forfeit(&self) -> bool {
        self.outcome.reason.is_flag_fall()
            || (self.fault.is_some() && self.outcome.reason != Termination::Resignation)
    }
}
