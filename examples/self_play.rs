//! Two levels of the computer play a game: `cargo run --example self_play -- othello`.

use plywood::games;
use plywood::language::Message;
use plywood::rules::BySide;
use plywood::search::{Level, Request};

fn main() -> Result<(), Message> {
    let game = games::find(&std::env::args().nth(1).unwrap_or("chess".to_owned()))?;
    let levels = BySide { first: Level::try_from(6)?, second: Level::try_from(3)? };
    let (mut play, mut engine) = (game.clone().begin(None, 0)?, game.searcher(1 << 20));
    let outcome = loop {
        if let Some(outcome) = play.outcome() {
            break outcome;
        }
        let report = engine.search(&*play, &Request::at(levels[play.turn()]), &mut |_| {});
        play.play(report.best().expect("a game that is on has a move"))?;
    };
    println!("{}\n{}", play.moves().join(" "), game.layout().diagram(&play.board_at(play.plies())));
    println!("{}", outcome.explanation());
    Ok(())
}
