//! The moves that someone means to play with one side, and the replies that they expect.
//!
//! Moves are kept by position. So transpositions, rotations and reflections are one entry, and the
//! lines form a graph that may have cycles.

mod departure;
mod drills;
mod editing;
mod files;
mod gaps;
mod recall;

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

pub use departure::Departure;
pub use drills::Drills;
pub use gaps::Gap;
use indexmap::IndexMap;
pub use recall::Recall;

use crate::contract::{Game, Playthrough};
use crate::language::Message;
use crate::record::Notes;
use crate::rules::Side;

/// A position's [key](crate::contract::Orientation).
pub type Key = u64;

/// Each position that lines start from is kept as a move from this one.
const ORIGIN: Key = 0;

/// A move of either side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The position before it.
    pub position: Key,
    /// The position after it, and after any forced pass. Symmetric moves have the same one.
    pub target: Key,
    /// The order in which moves were added. The first in a position is its main line.
    pub number: u32,
    /// Its id in the position's canonical orientation. A start has its position's text instead.
    pub id: String,
    /// Whether the repertoire's side makes it.
    pub is_own: bool,
    /// Whether drills go through it. Otherwise it is only kept, with what follows it.
    pub is_drilled: bool,
    /// Its comments and marks.
    pub notes: Notes,
}

/// One side's repertoire in one game.
#[derive(Clone)]
pub struct Repertoire {
    /// Which game.
    pub game: Arc<dyn Game>,
    /// Whose moves are to be learnt.
    pub side: Side,
    /// How many of that side's moves are drilled in a line, if not all.
    pub depth: Option<u16>,
    /// By position, in the order of their numbers.
    moves: HashMap<Key, Vec<Entry>>,
    last_number: u32,
}

/// The last move of a shortest way to each position, the nearest positions first.
type Routes<'a> = IndexMap<Key, &'a Entry>;

impl Repertoire {
    /// The most moves, of both sides together.
    pub const MOST_MOVES: usize = 50_000;
    /// The most positions that lines start from.
    pub const MOST_STARTS: usize = 500;
    /// The most plies in a line that is added.
    pub const LONGEST_LINE: usize = 250;
    /// The most characters in a comment.
    pub const LONGEST_COMMENT: usize = 20_000;
    /// The most bytes in all comments together.
    pub const MOST_COMMENT_BYTES: usize = 8 << 20;

    /// A repertoire of some moves, in any order.
    pub fn new(game: Arc<dyn Game>, side: Side, mut entries: Vec<Entry>) -> Self {
        entries.sort_unstable_by_key(|entry| (entry.number, entry.target));
        let last_number = entries.last().map_or(0, |entry| entry.number);
        let mut moves = HashMap::<_, Vec<_>>::new();
        for entry in entries {
            moves.entry(entry.position).or_default().push(entry);
        }
        Self { game, side, depth: None, moves, last_number }
    }

    /// Every move and every start, in no order.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.moves.values().flatten()
    }

    /// How many moves it has.
    pub fn size(&self) -> usize {
        self.moves.values().map(Vec::len).sum::<usize>() - self.starts().len()
    }

    /// The positions that its lines start from, the game's own start first.
    pub fn starts(&self) -> &[Entry] {
        self.moves_at(ORIGIN)
    }

    /// The move from one position to another.
    pub fn entry(&self, position: Key, target: Key) -> Option<&Entry> {
        self.moves_at(position).iter().find(|entry| entry.target == target)
    }

    /// The moves at the cursor, each with its id on that board.
    pub fn moves(&self, play: &dyn Playthrough) -> Vec<(String, &Entry)> {
        let entries = self.moves_at(key(play));
        entries.iter().map(|entry| (id_at(play, play.plies(), entry), entry)).collect()
    }

    /// The entry of each ply behind the cursor. A forced pass has that of the move which forced it.
    pub fn entries_along(&self, play: &dyn Playthrough) -> Vec<Option<&Entry>> {
        let mut found = Vec::new();
        for (ply, position, target) in steps(play) {
            found.resize(ply.unwrap_or_default(), found.last().copied().flatten());
            found.extend(ply.map(|_| self.entry(position, target)));
        }
        found.resize(play.plies(), found.last().copied().flatten());
        found
    }

    /// The entry of the last move behind the cursor, or else of the start.
    pub fn last_entry(&self, play: &dyn Playthrough) -> Option<&Entry> {
        steps(play).pop().and_then(|(_, position, target)| self.entry(position, target))
    }

    /// Plays the main line on from the cursor, for up to so many moves.
    ///
    /// # Errors
    /// If the game refuses a stored move.
    pub fn follow(&self, play: &mut dyn Playthrough, most: usize) -> Result<(), Message> {
        for _ in 0..most {
            let Some(entry) = self.moves_at(key(play)).first() else { break };
            let ply = play.plies();
            play_entry(play, ply, entry)?;
        }
        Ok(())
    }

    fn moves_at(&self, position: Key) -> &[Entry] {
        self.moves.get(&position).map_or(&[], Vec::as_slice)
    }

    /// Searches breadth first from each start in turn, through the moves that are allowed.
    fn routes(&self, is_allowed: impl Fn(&Entry) -> bool) -> Routes<'_> {
        let mut routes = Routes::new();
        for start in self.starts() {
            let mut queue = VecDeque::from([start]);
            while let Some(entry) = queue.pop_front() {
                if is_allowed(entry) && !routes.contains_key(&entry.target) {
                    routes.insert(entry.target, entry);
                    queue.extend(self.moves_at(entry.target));
                }
            }
        }
        routes
    }
}

/// The key of the position at the cursor.
pub fn key(play: &dyn Playthrough) -> Key {
    play.orientation_at(play.plies()).key
}

/// A line's start and then each chosen move: its ply, and the keys before and after it.
fn steps(play: &dyn Playthrough) -> Vec<(Option<usize>, Key, Key)> {
    let (mut ply, mut position) = (None, ORIGIN);
    let step = |next| {
        let target = play.orientation_at(next).key;
        (ply.replace(next), std::mem::replace(&mut position, target), target)
    };
    (0..=play.plies()).filter(|&ply| !play.is_pass(ply)).map(step).collect()
}

/// The id of an entry's move on the board after so many plies.
fn id_at(play: &dyn Playthrough, ply: usize, entry: &Entry) -> String {
    play.orientation_at(ply).from_canonical(play.game().layout(), &entry.id)
}

/// Plays an entry's move after so many plies, in place of what followed.
fn play_entry(play: &mut dyn Playthrough, ply: usize, entry: &Entry) -> Result<(), Message> {
    let id = id_at(play, ply, entry);
    play.play_recorded(ply, &id).map(drop)
}
