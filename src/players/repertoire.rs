//! Playing the opening that the computer has been asked for.

use crate::contract::{Playthrough, Searcher, Symmetry};
use crate::search::{Limits, Request, Stop};

/// Once the opponent has left the line, its next move is played only if a search of so many nodes
/// finds that it gives away no more than this many points of winning chances.
const NODES: u64 = 20_000;
const MOST_LOSS: f64 = 10.0;

/// The next move of a line from the game's start, if the game is still near enough to it.
pub(super) fn next_move(
    line: &[String],
    searcher: &mut dyn Searcher,
    play: &dyn Playthrough,
    stop: &Stop,
) -> Option<String> {
    let (game, plies) = (play.game(), play.plies());
    let id = line.get(plies)?;
    let layout = game.layout();
    let symmetries = Symmetry::all(layout.columns.len(), layout.rows.len());
    let mut images = symmetries
        .filter(|&symmetry| !layout.sliding || symmetry == Symmetry::IDENTITY)
        .map(|symmetry| Vec::from_iter(line.iter().map(|id| symmetry.apply_to_move(layout, id))));
    if let Some(mut line) = images.find(|line| leads_here(&line[..plies], play)) {
        return Some(line.swap_remove(plies));
    }
    let is_own = |&ply: &usize| play.turn_at(ply) == play.turn();
    let has_kept_to_it =
        (0..plies).filter(is_own).all(|ply| play.move_at(ply).as_str() == line[ply]);
    (has_kept_to_it && play.legal().contains(id) && is_sound(id, searcher, play, stop)?)
        .then(|| id.clone())
}

/// Whether these moves give the board at the cursor, in whatever order it was reached.
fn leads_here(moves: &[String], play: &dyn Playthrough) -> bool {
    let mut other = play.duplicate();
    other.seek(0);
    other.play_all(&Vec::from_iter(moves.iter().map(String::as_str))).is_ok()
        && other.board_at(other.plies()) == play.board_at(play.plies())
}

fn is_sound(
    id: &str,
    searcher: &mut dyn Searcher,
    play: &dyn Playthrough,
    stop: &Stop,
) -> Option<bool> {
    let mut chance = |only| {
        let limits = Limits { nodes: Some(NODES), ..Limits::default() };
        let request = Request { limits, stop: stop.clone(), only, ..Request::default() };
        let report = searcher.search(play, &request, &mut |_| {});
        Some(play.coaching().chance(report.lines.first()?.evaluation))
    };
    Some(chance(Vec::new())? - chance(vec![id.to_owned()])? <= MOST_LOSS)
}
