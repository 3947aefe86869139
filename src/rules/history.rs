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
    /// Every move but the null moves, which only records have.
    moves: Vec<P::Move>,
    /// The ply before each null move, in order.
    null_moves: Vec<usize>,
    cursor: usize,
}

impl<P: Position> History<P> {
    /// A history with no moves yet.
    pub fn new(start: P) -> Self {
        let pages = vec![Arc::new(ArrayVec::from_iter([start]))];
        Self { pages, moves: Vec::new(), null_moves: Vec::new(), cursor: 0 }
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

    /// The positions up to the cursor's, from the start or from the last null move. Repetitions
    /// don't count across a null move, and engines can't search across one.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = &P> {
        let last_null_move = self.null_moves[..self.null_moves_before(self.cursor)].last();
        (last_null_move.map_or(0, |ply| ply + 1)..=self.cursor).map(|ply| self.at(ply))
    }

    /// The move after so many plies, or `None` for a null move.
    ///
    /// # Panics
    /// If no move has been played there.
    pub fn move_at(&self, ply: usize) -> Option<P::Move> {
        self.null_moves.binary_search(&ply).err().map(|earlier| self.moves[ply - earlier])
    }

    /// How many plies lie behind the cursor.
    pub const fn plies(&self) -> usize {
        self.cursor
    }

    /// How many plies lie ahead of the cursor.
    pub fn ahead(&self) -> usize {
        self.moves.len() + self.null_moves.len() - self.cursor
    }

    /// How the game has ended at the cursor, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let mut earlier = self.positions();
        earlier.next_back()?.outcome(earlier)
    }

    /// Plays a move at the cursor, dropping what lay ahead.
    pub fn play(&mut self, mv: P::Move) {
        self.advance(self.current().play(mv));
        self.moves.push(mv);
    }

    /// Plays a null move at the cursor, dropping what lay ahead. `next` is the position after it.
    pub fn play_null(&mut self, next: P) {
        self.advance(next);
        self.null_moves.push(self.cursor - 1);
    }

    fn advance(&mut self, next: P) {
        self.null_moves.truncate(self.null_moves_before(self.cursor));
        self.moves.truncate(self.cursor - self.null_moves.len());
        self.cursor += 1;
        self.pages.resize_with(self.cursor / PAGE + 1, Arc::default);
        let page = Arc::make_mut(&mut self.pages[self.cursor / PAGE]);
        page.truncate(self.cursor % PAGE);
        page.push(next);
    }

    fn null_moves_before(&self, ply: usize) -> usize {
        self.null_moves.partition_point(|&other| other < ply)
    }

    /// Moves the cursor: back if `plies` is negative, forward if positive.
    ///
    /// # Errors
    /// A shift past either end is refused, and the cursor stays.
    pub fn shift(&mut self, plies: isize) -> Result<(), Message> {
        match self.cursor.checked_add_signed(plies) {
            Some(cursor) if cursor <= self.cursor + self.ahead() => {
                self.cursor = cursor;
                Ok(())
            }
            _ if plies < 0 => Err(Message::new("too-far-back").with("plies", self.cursor)),
            _ => Err(Message::new("too-far-forward").with("plies", self.ahead())),
        }
    }
}
