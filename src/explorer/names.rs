//! The names of openings.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::contract::Playthrough;
use crate::games;
use crate::language::Message;

/// What the ids of the named lines' messages begin with.
pub const LINE_PREFIX: &str = "line-";

/// The name of each game's named lines, by the key of the position that it ends in.
static NAMED_POSITIONS: LazyLock<HashMap<u64, &str>> = LazyLock::new(|| {
    let mut names = HashMap::new();
    for game in games::menu().filter_map(|item| games::find(item.name).ok()) {
        for &(name, moves) in game.named_lines() {
            let mut play = game.clone().begin(None, 0).expect("every game has a start");
            play.play_all(&game.layout().split_moves(moves)).expect("named lines are legal");
            names.insert(play.orientation_at(play.plies()).key, name);
        }
    }
    names
});

/// The last named opening that play has passed through, in any order of moves and any orientation.
pub fn opening_name(play: &dyn Playthrough) -> Option<Message> {
    if let Some(name) = play.opening() {
        return Some(Message::new("as-written").with("text", name));
    }
    named_line(play).map(Message::new)
}

/// The id of the message that names the last of its game's named lines that play has passed through.
pub fn named_line(play: &dyn Playthrough) -> Option<String> {
    let name_at = |ply| NAMED_POSITIONS.get(&play.orientation_at(ply).key);
    (0..=play.plies()).rev().find_map(name_at).map(|name| format!("{LINE_PREFIX}{name}"))
}
