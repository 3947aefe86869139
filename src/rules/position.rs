use std::fmt::Debug;

use super::{Outcome, Side};

/// A valid position of some game. It is a value: playing a move gives a new one.
pub trait Position: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// A move, meaningful only in the position that generated it.
    type Move: Copy + Debug + Eq + Send + Sync + 'static;

    /// The side to move.
    fn turn(&self) -> Side;

    /// Visits each legal move, a forced pass included.
    ///
    /// There is none once the board itself has ended the game. A draw that players of a recorded
    /// game may have played past, such as a repetition, takes no move away.
    fn for_each_move(&self, visit: impl FnMut(Self::Move));

    /// The position after a legal move.
    #[must_use]
    fn play(&self, mv: Self::Move) -> Self;

    /// How the game ends here at a table, if it does, given the positions that led here.
    fn outcome<'a>(&self, earlier: impl DoubleEndedIterator<Item = &'a Self>) -> Option<Outcome>;

    /// The pass, when it is the only legal move.
    fn forced_pass(&self) -> Option<Self::Move> {
        None
    }

    /// The moves that [`for_each_move`](Self::for_each_move) visits.
    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.for_each_move(|mv| moves.push(mv));
        moves
    }

    /// How many moves [`for_each_move`](Self::for_each_move) visits.
    fn count_moves(&self) -> u64 {
        let mut count = 0;
        self.for_each_move(|_| count += 1);
        count
    }

    /// How many sequences of exactly `depth` plies can be played from here.
    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves(),
            _ => {
                let mut leaves = 0;
                self.for_each_move(|mv| leaves += self.play(mv).perft(depth - 1));
                leaves
            }
        }
    }
}
