//! The replies that a repertoire has no answer to, by how likely they are to be met.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::{Entry, Key, Repertoire, key, play_entry};
use crate::contract::Playthrough;
use crate::explorer::{Book, Origin, book_moves};
use crate::language::Message;
use crate::search::Elo;

/// Rarer lines are not followed, which bounds the work whatever the repertoire's size.
const LEAST_CHANCE: f64 = 0.001;
/// With fewer games in the book, its shares say less than the model of people's moves does.
const FEWEST_GAMES: f64 = 10.0;

/// A position in which the repertoire's side is to move, and has no move.
pub struct Gap {
    /// The likeliest line to it.
    pub line: Box<dyn Playthrough>,
    /// The share of games that reach it, in any move order.
    pub chance: f64,
    /// Whether the last reply's share comes from a model or an engine's games, and not from people's.
    pub is_estimated: bool,
    own_moves: usize,
}

/// The opponent's moves with their shares, the commonest first, and whether those are estimates.
fn replies(play: &dyn Playthrough, elo: Elo) -> (Vec<(String, f64)>, bool) {
    let is_engines = Book::of(&play.game()).is_some_and(|book| book.origin == Origin::Engine);
    for rating in [Some(elo.points()), None] {
        let book = book_moves(play, rating);
        let total: f64 = book.iter().map(|it| it.games as f64).sum();
        if total >= FEWEST_GAMES {
            return (
                book.into_iter().map(|it| (it.id, it.games as f64 / total)).collect(),
                is_engines,
            );
        }
    }
    let priors = play.priors(elo);
    let shares = priors.chances().into_iter().map(f64::from);
    let mut moves: Vec<_> = priors.moves.into_iter().map(|prior| prior.mv).zip(shares).collect();
    moves.sort_by(|one, other| other.1.total_cmp(&one.1));
    (moves, true)
}

/// The chance below which a line is not followed: too small to change the first few gaps much.
fn least_chance(gaps: &IndexMap<Key, Gap>, most: usize) -> f64 {
    let mut chances: Vec<_> = gaps.values().map(|gap| gap.chance).collect();
    chances.sort_by(|one, other| other.total_cmp(one));
    chances.get(most).map_or(LEAST_CHANCE, |chance| LEAST_CHANCE.max(chance / 4.0))
}

/// Adds the chance of one more way to a position.
fn add(positions: &mut IndexMap<Key, Gap>, way: Gap) {
    let chance = way.chance;
    positions.entry(key(&*way.line)).and_modify(|known| known.chance += chance).or_insert(way);
}

impl Repertoire {
    /// The likeliest gaps after a line against people of a rating, within the depth limit. The
    /// repertoire's side is taken to play its drilled moves equally often.
    ///
    /// # Errors
    /// If the game refuses a stored move.
    pub fn gaps(&self, line: &dyn Playthrough, elo: Elo, most: usize) -> Result<Vec<Gap>, Message> {
        let (mut level, mut gaps, mut seen) = (IndexMap::new(), IndexMap::new(), HashSet::new());
        let is_own = |&ply: &usize| line.turn_at(ply) == self.side && !line.is_pass(ply);
        let own_moves = (0..line.plies()).filter(is_own).count();
        add(
            &mut level,
            Gap { line: line.duplicate(), chance: 1.0, is_estimated: false, own_moves },
        );
        // A move's symmetric twins add up, so each may be rarer than the least.
        let twins = if self.game.layout().sliding { 1.0 } else { 8.0 };
        while !level.is_empty() {
            let least = least_chance(&gaps, most);
            for (position, way) in std::mem::take(&mut level) {
                let is_too_deep = self.depth.is_some_and(|depth| way.own_moves >= depth.into());
                let (is_own, moves) = (way.line.turn() == self.side, self.moves_at(position));
                if is_too_deep || way.chance < least || way.line.outcome().is_some() {
                    continue;
                }
                if is_own && moves.iter().all(Entry::is_warning) {
                    add(&mut gaps, way);
                } else if !seen.insert(position) {
                    continue;
                } else if is_own {
                    let drilled = || moves.iter().filter(|entry| entry.is_drilled);
                    let (chance, own_moves) =
                        (way.chance / drilled().count() as f64, way.own_moves + 1);
                    for entry in drilled() {
                        let mut line = way.line.clone();
                        play_entry(&mut *line, way.line.plies(), entry)?;
                        add(&mut level, Gap { line, chance, own_moves, ..way });
                    }
                } else {
                    let (replies, is_estimated) = replies(&*way.line, elo);
                    let chances = replies.into_iter().map(|(id, share)| (id, way.chance * share));
                    for (id, chance) in chances.take_while(|it| it.1 >= least / twins) {
                        let mut line = way.line.clone();
                        line.play(&id)?;
                        add(&mut level, Gap { line, chance, is_estimated, ..way });
                    }
                }
            }
        }
        let mut gaps: Vec<_> =
            gaps.into_values().filter(|it| it.line.plies() > line.plies()).collect();
        gaps.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        gaps.truncate(most);
        Ok(gaps)
    }
}
