use sha2::{Digest, Sha256};

use crate::contract::Playthrough;

/// Identifies the position at the cursor by its game, its pieces, the turn and the set of legal
/// moves. It doesn't depend on how the position arose or on the order in which moves are generated,
/// so progress that is stored under it survives a new engine.
pub fn position_key(play: &dyn Playthrough) -> String {
    let pieces: Vec<_> = play
        .board_at(play.plies())
        .into_iter()
        .map(|piece| piece.map_or("", |piece| piece.id))
        .collect();
    let mut legal = play.legal();
    legal.sort_unstable();
    let json = serde_json::to_vec(&(play.game().name(), play.turn(), pieces, legal))
        .expect("it holds only lists");
    hex::encode(&Sha256::digest(json)[..12])
}
