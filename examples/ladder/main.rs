//! Measures a game's levels: level 1 against a scripted beginner, and each other against the one
//! below. Levels 1 to 9 count nodes, so their result is the same on any machine.

mod beginner;

use std::sync::Arc;

use clap::Parser;
use fastrand::Rng;
use plywood::contract::{Game, Playthrough};
use plywood::games;
use plywood::language::Message;
use plywood::matches::Results;
use plywood::rules::Side;
use plywood::search::{Level, Limits, Request};

const TABLE_BYTES: usize = 1 << 20;

#[derive(Parser)]
struct Options {
    /// The game
    game: String,
    /// The levels to measure [default: 1 to 9]
    levels: Vec<Level>,
    /// Games for each step
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Another seed plays other games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> anyhow::Result<()> {
    let mut options = Options::parse();
    let game = games::find(&options.game)?;
    if options.levels.is_empty() {
        options.levels = Level::all().filter(|&level| level != Level::FULL).collect();
    }
    for level in options.levels {
        let below = Level::try_from(u8::from(level) - 1).ok();
        let (mut rng, mut results) = (Rng::with_seed(options.seed), Results::default());
        for number in 0..options.games {
            let side = Side::BOTH[number % 2];
            let player = |turn| if turn == side { Some(level) } else { below };
            let play = play_out(&game, player, &mut rng)?;
            let winner = play.outcome().and_then(|outcome| outcome.winner);
            let half_points = winner.map_or(1, |winner| 2 * usize::from(winner == side));
            results.add(number / 2, half_points, play.moves());
        }
        let [wins, draws, losses] = results.tally();
        println!(
            "level {level} against {}: +{wins} ={draws} -{losses}, {:.1}%, Elo {:+.0} ± {:.0}",
            below.map_or("the beginner".to_owned(), |below| format!("level {below}")),
            100.0 * results.score(),
            results.elo(),
            results.elo_error(),
        );
    }
    Ok(())
}

/// A game from the start. A side without a level is the beginner's.
fn play_out(
    game: &Arc<dyn Game>,
    player: impl Fn(Side) -> Option<Level>,
    rng: &mut Rng,
) -> Result<Box<dyn Playthrough>, Message> {
    let (mut play, mut searcher) =
        (game.clone().begin(None, rng.u64(..))?, game.searcher(TABLE_BYTES));
    while play.outcome().is_none() {
        let chosen = match player(play.turn()) {
            Some(level) => {
                let limits = Limits::default().or_usual_time(level);
                let request = Request { limits, level, seed: rng.u64(1..), ..Request::default() };
                searcher.search(&*play, &request, &mut |_| {}).best().cloned()
            }
            None => beginner::choose(&mut *play, rng),
        };
        play.play(&chosen.expect("a game that is on has a move"))?;
    }
    Ok(play)
}
