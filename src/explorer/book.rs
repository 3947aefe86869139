//! The statistics of openings that come with a game.
//!
//! A book is compressed text. Its first line is `engine`, or `people` and the least rating of each band.
//! Each further line is a move: its ply, its id, and each band's wins for the first side, draws and wins
//! for the second. The moves are in depth-first order, and those of a position are listed once.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::sync::{Arc, LazyLock, OnceLock};

use serde::Serialize;

use super::{Counts, MoveCount, Tally, move_ids};
use crate::contract::{Game, Playthrough, Visit};
use crate::games;
use crate::language::Message;
use crate::record::Record;

/// Each game's book by the game's name, read when it is first asked for.
static BUILT_IN: LazyLock<HashMap<&str, OnceLock<Book>>> =
    LazyLock::new(|| games::menu().map(|item| (item.name, OnceLock::new())).collect());

/// Who played a book's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// Rated players.
    People,
    /// Plywood's engine, against itself.
    Engine,
}

impl Origin {
    /// Says whose games these are.
    pub fn description(self) -> Message {
        Message::new(format!("explorer-book-{}", self.name()))
    }

    const fn name(self) -> &'static str {
        match self {
            Self::People => "people",
            Self::Engine => "engine",
        }
    }
}

/// The moves of the commonest positions of many games.
#[derive(Debug)]
pub struct Book {
    /// Who played them.
    pub origin: Origin,
    /// The least rating of each band, from 0 up. An engine's book has one band.
    pub bands: Vec<u16>,
    /// Sorted. Each has the place in `counts` of its first band.
    visits: Vec<(Visit, usize)>,
    counts: Vec<Counts>,
}

/// The built-in book's moves at the cursor, the commonest first: among players of about this rating, or
/// among all.
pub fn book_moves(play: &dyn Playthrough, rating: Option<u16>) -> Vec<MoveCount> {
    Book::of(&play.game()).map(|book| book.moves(play, rating)).unwrap_or_default()
}

impl Book {
    /// A game's built-in book, if it has one.
    pub fn of(game: &Arc<dyn Game>) -> Option<&'static Self> {
        let book = BUILT_IN.get(game.name().as_str()).filter(|_| !game.book().is_empty())?;
        Some(book.get_or_init(|| Self::read(game, game.book()).expect("built-in books are valid")))
    }

    /// Reads what a [`BookBuilder`] wrote, unless it is damaged or of another game.
    pub fn read(game: &Arc<dyn Game>, file: &[u8]) -> Option<Self> {
        let text = String::from_utf8(zstd::decode_all(file).ok()?).ok()?;
        let mut lines = text.lines().map(|line| line.split(' '));
        let mut header = lines.next()?;
        let origin = if header.next()? == "people" { Origin::People } else { Origin::Engine };
        let bands = header.map(|least| least.parse().ok()).collect::<Option<Vec<_>>>()?;
        let mut book = Self { origin, bands, visits: Vec::new(), counts: Vec::new() };

        let start = game.clone().begin(None, 0).ok()?.position_at(0);
        let mut line = Vec::new();
        for mut words in lines {
            line.truncate(words.next()?.parse().ok()?);
            line.push(words.next()?);
            let visit = *game.visits(&start, &mut line.iter().copied()).ok()?.last()?;
            book.visits.push((visit, book.counts.len()));
            for _ in &book.bands {
                let mut number = || words.next()?.parse::<u32>().ok();
                let (first, draws, second) = (number()?, number()?, number()?);
                book.counts.push(Counts { games: first + draws + second, first, draws, second });
            }
        }
        book.visits.sort_unstable();
        Some(book)
    }

    /// The moves at the cursor, the commonest first: in the band that has this rating, or in all.
    pub fn moves(&self, play: &dyn Playthrough, rating: Option<u16>) -> Vec<MoveCount> {
        let key = play.orientation_at(play.plies()).key;
        let band = rating.map(|rating| band_of(&self.bands, rating));
        let bands = band.map_or(0..self.bands.len(), |band| band..band + 1);
        let first = self.visits.partition_point(|(visit, _)| visit.key < key);
        let mut tally = Tally::default();
        for &(visit, place) in self.visits[first..].iter().take_while(|it| it.0.key == key) {
            tally.add(visit.code, self.counts[place..][bands.clone()].iter().copied().sum());
        }
        tally.moves(play)
    }
}

fn band_of(bands: &[u16], rating: u16) -> usize {
    bands.partition_point(|&least| least <= rating).saturating_sub(1)
}

/// Makes a book from games.
pub struct BookBuilder {
    game: Arc<dyn Game>,
    origin: Origin,
    bands: Vec<u16>,
    /// Each position's games in each band.
    positions: HashMap<u64, Vec<Tally>>,
}

impl BookBuilder {
    /// No book goes deeper.
    const MOST_PLIES: usize = 40;

    /// A book without games. `bands` are their least ratings, from 0 up.
    pub fn new(game: Arc<dyn Game>, origin: Origin, bands: Vec<u16>) -> Self {
        Self { game, origin, bands, positions: HashMap::new() }
    }

    /// Adds a game between players of about this rating, if it has a result.
    ///
    /// # Errors
    /// If it is of another game.
    pub fn add(&mut self, record: &Record, rating: u16) -> Result<(), Message> {
        let Some(result) = record.tags.verdict() else { return Ok(()) };
        let (band, empty) =
            (band_of(&self.bands, rating), vec![Tally::default(); self.bands.len()]);
        for visit in self.game.visits(&record.start, &mut record.moves().take(Self::MOST_PLIES))? {
            let tallies = self.positions.entry(visit.key).or_insert_with(|| empty.clone());
            tallies[band].add(visit.code, Counts::of(Some(result)));
        }
        Ok(())
    }

    /// The file of a book that has every move of each position with at least so many games, as far as
    /// such positions lead to each other from the start.
    pub fn finish(&self, least_games: u32) -> Vec<u8> {
        let bands = self.bands.iter().map(|least| format!(" {least}"));
        let mut text = format!("{}{}\n", self.origin.name(), String::from_iter(bands));
        let mut start = self.game.clone().begin(None, 0).expect("every game has a start");
        self.write_moves(&mut *start, least_games, &mut HashSet::new(), &mut text);
        zstd::bulk::compress(text.as_bytes(), 19).expect("memory takes any output")
    }

    fn write_moves(
        &self,
        play: &mut dyn Playthrough,
        least_games: u32,
        written: &mut HashSet<u64>,
        text: &mut String,
    ) {
        let (ply, key) = (play.plies(), play.orientation_at(play.plies()).key);
        let Some(tallies) = self.positions.get(&key) else { return };
        let by_band = Vec::from_iter(tallies.iter().map(|tally| tally.moves(play)));
        let games: u32 = by_band.iter().flatten().map(|it| it.games).sum();
        // A line lists only moves that were chosen, so none goes on after a forced pass.
        let follows_pass = ply > 0 && play.is_pass(ply - 1);
        if games < least_games || follows_pass || !written.insert(key) {
            return;
        }
        for id in move_ids(play).into_values() {
            let found = by_band.iter().map(|moves| moves.iter().find(|it| it.id == id));
            if found.clone().flatten().next().is_none() {
                continue;
            }
            let _ = write!(text, "{ply} {id}");
            for counts in found.map(|it| it.map(MoveCount::counts).unwrap_or_default()) {
                let _ = write!(text, " {} {} {}", counts.first, counts.draws, counts.second);
            }
            text.push('\n');
            play.play(&id).expect("it is legal");
            self.write_moves(play, least_games, written, text);
            play.seek(ply);
        }
    }
}
