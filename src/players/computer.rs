//! The built-in computer.

use std::time::{Duration, Instant};

use crate::contract::Playthrough;
use crate::search::{Level, Limits, Request, Stop, TimeLeft};
use crate::table::Table;

/// The longest that anyone waits for an answer from the full engine.
const FULL_ENGINE_TIME: Duration = Duration::from_secs(2);
const FULL_TABLE_BYTES: usize = 16 << 20;
/// The handicapped levels visit few positions, and a small table is quicker to clear.
const HANDICAPPED_TABLE_BYTES: usize = 1 << 20;

/// A program's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move's id.
    pub id: String,
    /// How long it took to choose.
    pub thought: Duration,
}

/// The limits for the computer's next move at a table. Without a clock, no handicapped level is
/// limited by time, so that it plays the same under any load.
pub fn limits_at(table: &Table, level: Level) -> Limits {
    let play = table.play();
    let clock = table.clock().map(|clock| TimeLeft {
        remaining: clock.at(play.plies())[play.turn()].into(),
        increment: clock.control().increment.into(),
        moves_to_go: None,
    });
    Limits {
        move_time: (level == Level::FULL).then_some(FULL_ENGINE_TIME),
        clock,
        ..Limits::default()
    }
}

/// The computer's move, unless there is no legal one.
///
/// Each search begins knowing nothing, so a game goes on after a restart as it would have anyway.
pub fn choose(
    play: &dyn Playthrough,
    level: Level,
    limits: Limits,
    seed: u64,
    stop: Stop,
) -> Option<Choice> {
    let started = Instant::now();
    let id = match <[String; 1]>::try_from(play.legal()) {
        Ok([only]) => only,
        Err(_) => {
            let bytes =
                if level == Level::FULL { FULL_TABLE_BYTES } else { HANDICAPPED_TABLE_BYTES };
            let seed = fastrand::Rng::with_seed(seed ^ ((play.plies() as u64) << 32)).u64(1..);
            let request = Request { limits, stop, level, seed, ..Request::default() };
            play.game().searcher(bytes).search(play, &request, &mut |_| {}).best()?.clone()
        }
    };
    Some(Choice { id, thought: started.elapsed() })
}
