//! A game that Plywood doesn't have, played by its engine. See `docs/library.md`.

mod gravity;

use plywood::language::Message;
use plywood::search::{Level, Request};

fn main() -> Result<(), Message> {
    let game = (gravity::FAMILY.lookup)("gravity").expect("that is its name")?;
    let (mut play, mut engine) = (game.clone().begin(None, 0)?, game.searcher(0));
    while let Some(best) = engine.search(&*play, &Request::at(Level::MIDDLING), &mut |_| {}).best()
    {
        play.play(best)?;
    }
    println!("{}", game.layout().diagram(&play.board_at(play.plies())));
    Ok(())
}
