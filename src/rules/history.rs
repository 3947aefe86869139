use super::{Outcome, Position};
use crate::language::Message;

/// The positions of one line of play, and a cursor among them.
///
/// Going back keeps what lies ahead, until another move is played.
#[derive(Clone, Debug)]
pub struct History<P: Position> {
    /// `positions[n]` is the position before `moves[n]`.
    positions: Vec<P>,
    moves: Vec<P::Move>,
    cursor: usize,
}

impl<P: Position> History<P> {
    /// A history with no moves yet.
    pub fn new(start: P) -> Self {
        Self { positions: vec![start], moves: Vec::new(), cursor: 0 }
    }

    /// The position at the cursor.
    pub fn current(&self) -> &P {
        &self.positions[self.cursor]
    }

    /// The positions from the start to the cursor, both included.
    pub fn positions(&self) -> &[P] {
        &self.positions[..=self.cursor]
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
        self.current().outcome(&self.positions[..self.cursor])
    }

    /// Plays a legal move at the cursor, dropping what lay ahead.
    pub fn play(&mut self, mv: P::Move) {
        let next = self.current().play(mv);
        self.moves.truncate(self.cursor);
        self.moves.push(mv);
        self.cursor += 1;
        self.positions.truncate(self.cursor);
        self.positions.push(next);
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
