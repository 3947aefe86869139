//! Chess and Chess960, through the interfaces that the rest of Plywood uses.

mod blockade;
mod engine;
mod materials;
mod notation;
mod oracle;
mod rules;
mod tablebase;
mod view;

use plywood::contract::Playthrough;
use plywood::games;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn begin(game: &str, fen: &str) -> Box<dyn Playthrough> {
    games::find(game).unwrap().begin(Some(fen), 0).unwrap()
}

/// Standard chess from `fen`, after `moves`.
fn after(fen: &str, moves: &str) -> Box<dyn Playthrough> {
    let mut game = begin("chess", fen);
    game.play_all(&moves.split_whitespace().collect::<Vec<_>>()).unwrap();
    game
}
