//! The index of a collection, which is cut into segments of some thousands of games.
//!
//! A segment has an entry for each position of each game. The first bits of the position's key choose
//! a page, so a look-up reads one page of each segment. A page's entries are sorted numbers, and are
//! stored as their differences in LEB128: a game takes a byte or two in a common position.

use super::{Counts, Tally};
use crate::contract::{Visit, hash_text};
use crate::record::tags::Verdict;
use crate::rules::{BySide, Side};

/// The most games in a segment. Making one takes about 10 MiB.
pub const GAMES: usize = 1 << NUMBER_BITS;
/// The most pages of a segment.
const PAGES: usize = 1 << 10;
/// A segment has as many pages as give each about so many entries.
const ENTRIES_ON_A_PAGE: usize = 1024;

// An entry has, from its lowest bits up: the result, whether the game is a copy, the game's number, the
// move's code, and the last bits of the key.
const COPY_BIT: u64 = 1 << 2;
const NUMBER_SHIFT: u32 = 3;
const NUMBER_BITS: u32 = 14;
const CODE_SHIFT: u32 = NUMBER_SHIFT + NUMBER_BITS;
const KEY_SHIFT: u32 = CODE_SHIFT + u16::BITS;
const RESULTS: [Option<Verdict>; 4] = [
    None,
    Some(Verdict(Some(Side::First))),
    Some(Verdict(None)),
    Some(Verdict(Some(Side::Second))),
];

/// The page that a position has in a segment of the most pages. In another, divide by its `span`.
pub fn page_of(key: u64) -> usize {
    (key >> (u64::BITS - PAGES.ilog2())) as usize
}

/// What a segment knows of a game besides its moves.
#[derive(Clone, Debug, Default)]
pub struct Header {
    /// Its place in the segment, below [`GAMES`].
    pub number: usize,
    /// How it ended.
    pub result: Option<Verdict>,
    /// Whether an earlier collection has it too.
    pub is_copy: bool,
    /// Its players' names, in the form that they are searched by.
    pub players: BySide<String>,
}

/// A segment that is being made.
pub struct Builder {
    pages: Vec<Vec<u64>>,
    players: Vec<u8>,
}

/// A segment, ready to be stored.
#[derive(Debug)]
pub struct Segment {
    /// How many of the most pages make one of its own.
    pub span: usize,
    /// Each page that has entries, with its number.
    pub pages: Vec<(usize, Vec<u8>)>,
    /// A hash of each player's name, by the game's number and the side.
    pub players: Vec<u8>,
}

impl Default for Builder {
    fn default() -> Self {
        Self { pages: vec![Vec::new(); PAGES], players: Vec::new() }
    }
}

impl Builder {
    /// Adds a game.
    pub fn add(&mut self, header: &Header, visits: &[Visit]) {
        let result = RESULTS.iter().position(|&it| it == header.result).unwrap_or_default() as u64;
        let copy = if header.is_copy { COPY_BIT } else { 0 };
        let game = (header.number as u64) << NUMBER_SHIFT | copy | result;
        for &Visit { key, code } in visits {
            self.pages[page_of(key)].push(key << KEY_SHIFT | u64::from(code) << CODE_SHIFT | game);
        }
        for side in Side::BOTH {
            let place = name_place(header.number, side);
            self.players.resize(self.players.len().max(place.end), 0);
            self.players[place].copy_from_slice(&name_hash(&header.players[side]));
        }
    }

    /// Sorts and packs the entries.
    pub fn finish(self) -> Segment {
        let entries: usize = self.pages.iter().map(Vec::len).sum();
        let span = PAGES / (entries / ENTRIES_ON_A_PAGE).next_power_of_two().min(PAGES);
        let pages = self.pages.chunks(span).map(|parts| pack(parts.concat())).enumerate();
        let pages = pages.filter(|(_, bytes)| !bytes.is_empty()).collect();
        Segment { span, pages, players: self.players }
    }
}

/// Which games are wanted.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Whether to leave out those that an earlier collection has too.
    pub skips_copies: bool,
    /// A player's whole name as it is searched by, and the side that they had, if that matters.
    pub player: Option<(String, Option<Side>)>,
}

impl Selection {
    /// Adds the wanted games in which a position arose to a tally, given its page and the segment's
    /// [`players`](Segment::players). Calls `each` with the number of every such game.
    pub fn count(
        &self,
        key: u64,
        (page, players): (&[u8], &[u8]),
        tally: &mut Tally,
        mut each: impl FnMut(usize),
    ) {
        let player = self.player.as_ref().map(|(name, side)| (name_hash(name), *side));
        let is_played_by = |number, (name, wanted): ([u8; 4], Option<Side>)| {
            let mut sides =
                Side::BOTH.into_iter().filter(|&side| wanted.is_none_or(|it| it == side));
            sides.any(|side| players.get(name_place(number, side)) == Some(&name))
        };
        let key = key << KEY_SHIFT >> KEY_SHIFT;
        let entries = unpack(page).skip_while(|entry| entry >> KEY_SHIFT < key);
        // The games of one move follow each other, and are added to the tally together.
        let (mut current, mut results) = (0, [0; RESULTS.len()]);
        let mut flush = |code, [unknown, first, draws, second]: [u32; 4]| {
            let games = unknown + first + draws + second;
            tally.add(code, Counts { games, first, draws, second });
        };
        for entry in entries.take_while(|entry| entry >> KEY_SHIFT == key) {
            let (code, number) =
                ((entry >> CODE_SHIFT) as u16, (entry >> NUMBER_SHIFT) as usize % GAMES);
            if self.skips_copies && entry & COPY_BIT != 0
                || player.is_some_and(|player| !is_played_by(number, player))
            {
                continue;
            }
            if code != current {
                flush(std::mem::replace(&mut current, code), std::mem::take(&mut results));
            }
            results[entry as usize % RESULTS.len()] += 1;
            each(number);
        }
        flush(current, results);
    }
}

fn name_hash(name: &str) -> [u8; 4] {
    (hash_text(name) as u32).to_le_bytes()
}

fn name_place(number: usize, side: Side) -> std::ops::Range<usize> {
    let start = (2 * number + side as usize) * size_of::<u32>();
    start..start + size_of::<u32>()
}

fn pack(mut entries: Vec<u64>) -> Vec<u8> {
    entries.sort_unstable();
    let (mut bytes, mut previous) = (Vec::with_capacity(size_of_val(&entries[..])), 0);
    for entry in entries {
        let mut difference = entry - std::mem::replace(&mut previous, entry);
        while difference >= 0x80 {
            bytes.push(difference as u8 | 0x80);
            difference >>= 7;
        }
        bytes.push(difference as u8);
    }
    bytes
}

fn unpack(page: &[u8]) -> impl Iterator<Item = u64> {
    let (mut bytes, mut entry) = (page.iter(), 0_u64);
    std::iter::from_fn(move || {
        for shift in (0..u64::BITS).step_by(7) {
            let byte = bytes.next()?;
            entry = entry.wrapping_add(u64::from(byte & 0x7f) << shift);
            if byte & 0x80 == 0 {
                break;
            }
        }
        Some(entry)
    })
}
