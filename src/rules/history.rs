use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{Outcome, Position};
use crate::language::Message;

/// How many positions a page holds.
const PAGE: usize = 8;

/// The positions of one line of play, and a cursor among them.
///
/// Going back keeps what lies ahead, until another move is played.
#[derive(Clone, Debug)]
pub struct History<P: Position> {
    /// The position before each move, and the last one. A table's history is copied for every move,
    /// so copies share their pages.
    pages: Vec<Arc<ArrayVec<P, PAGE>>>,
    moves: Vec<P::Move>,
    cursor: usize,
}

impl<P: Position> History<P> {
    /// A history with no moves yet.
    pub fn new(start: P) -> Self {
        Self { pages: vec![Arc::new(ArrayVec::from_iter([start]))], moves: Vec::new(), cursor: 0 }
    }

    /// The position at the cursor.
    pub fn current(&self) -> &P {
        self.at(self.cursor)
    }

    /// The position after so many plies.
    ///
    /// # Panics
    /// If fewer have been played.
    pub fn at(&self, ply: usize) -> &P {
        &self.pages[ply / PAGE][ply % PAGE]
    }

    /// The positions from the start to the cursor, both included.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = &P> {
        (0..=self.cursor).map(|ply| self.at(ply))
    }

    /// The moves that lead to the cursor.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves[..self.cursor]
    }

    /// How many plies lie ahead of the cursor.
    pub fn ahead(&self) -> usize {
        self.moves.len() - self.cursor
    }

    /// How the game has ended at the cursor, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.current().outcome((0..self.cursor).map(|ply| self.at(ply)))
    }

    /// Plays a legal move at the cursor, dropping what lay ahead.
    pub fn play(&mut self, mv: P::Move) {
        let next = self.current().play(mv);
        self.moves.truncate(self.cursor);
        self.moves.push(mv);
        self.cursor += 1;
        self.pages.resize_with(self.cursor / PAGE + 1, Arc::default);
        let page = Arc::make_mut(&mut self.pages[self.cursor / PAGE]);
        page.truncate(self.cursor % PAGE);
        page.push(next);
    }

    /// Moves the cursor: back if `plies` is negative, forward if positive.
    ///
    /// # Errors
    /// A shift past either end is refused, and the cursor stays.
    pub fn shift(&mut self, plies: isize) -> Result<(), Message> {
        match self.cursor.checked_add_signed(plies) {
            Some(cursor) if cursor <= self.moves.len() => {
                self.cursor = cursor;
                Ok(())
            }
            _ if plies < 0 => Err(Message::new("too-far-back").with("plies", self.cursor)),
            _ => Err(Message::new("too-far-forward").with("plies", self.ahead())),
        }
    }
}
