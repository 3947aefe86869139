use std::time::Instant;

use super::{Choice, Forfeit, Program};
use crate::contract::{Allowance, Failure, Playthrough, Searcher};
use crate::search::{Level, Request, Stop};

const FULL_TABLE_BYTES: usize = 16 << 20;
/// The handicapped levels visit few positions, and a small table is quicker to clear.
const HANDICAPPED_TABLE_BYTES: usize = 1 << 20;

/// The built-in computer, for one game. It remembers what it has searched until it is dropped, so
/// a table makes one for each move: a game then goes on after a restart as it would have anyway.
pub struct Computer {
    level: Level,
    seed: u64,
    searcher: Option<Box<dyn Searcher>>,
}

impl Computer {
    /// The same seed gives the same moves, time permitting.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, searcher: None }
    }
}

impl Program for Computer {
    fn name(&self) -> Option<String> {
        Some(format!("Plywood level {}", self.level))
    }

    fn begin(&mut self, play: &dyn Playthrough, _: &Stop) -> Result<(), Forfeit> {
        let bytes =
            if self.level == Level::FULL { FULL_TABLE_BYTES } else { HANDICAPPED_TABLE_BYTES };
        self.searcher = Some(play.game().searcher(bytes));
        Ok(())
    }

    fn choose(
        &mut self,
        play: &dyn Playthrough,
        allowance: Allowance,
        stop: &Stop,
    ) -> Result<Choice, Forfeit> {
        let started = Instant::now();
        if let Ok([id]) = <[String; 1]>::try_from(play.legal()) {
            return Ok(Choice { id, thought: started.elapsed(), score: None });
        }
        if self.searcher.is_none() {
            self.begin(play, stop)?;
        }
        let seed = fastrand::Rng::with_seed(self.seed ^ ((play.plies() as u64) << 32)).u64(1..);
        let request = Request {
            limits: allowance.limits,
            stop: stop.clone(),
            level: self.level,
            seed,
            ..Request::default()
        };
        let report =
            self.searcher.as_mut().map(|searcher| searcher.search(play, &request, &mut |_| {}));
        let best =
            report.and_then(|report| report.lines.into_iter().next()).filter(|_| !stop.is_raised());
        let mut line = best.ok_or(Failure::Abandoned)?;
        Ok(Choice {
            id: line.moves.swap_remove(0),
            thought: started.elapsed(),
            score: Some(line.evaluation.score),
        })
    }
}
