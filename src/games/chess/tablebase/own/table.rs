use super::layout::{Layout, Location, Pieces};
use super::value::Value;
use crate::rules::Side;

/// A value for each square of the black king.
pub type Row = [Value; 64];

/// The values of one material's positions: those with White to move, then those with Black.
pub struct Table {
    pub layout: Layout,
    pub values: Vec<u8>,
}

impl Table {
    pub fn value(&self, pieces: &Pieces, turn: Side) -> Value {
        let Location { placement, turn, .. } = self.layout.locate(pieces, turn);
        Value(self.side(turn)[self.layout.index(placement)])
    }

    /// The values of a position whose black king is given as on a1, with that king on each square.
    pub fn row(&self, pieces: &Pieces, turn: Side) -> Row {
        let Location { placement, turn, black_king_shift } = self.layout.locate(pieces, turn);
        let values = self.side(turn);
        if black_king_shift == 0 {
            let first = self.layout.index(placement);
            let row = &values[first & !63..][..64];
            return std::array::from_fn(|square| Value(row[(first ^ square) & 63]));
        }
        std::array::from_fn(|square| {
            Value(values[self.layout.index(placement ^ square << black_king_shift)])
        })
    }

    fn side(&self, turn: Side) -> &[u8] {
        &self.values[turn as usize * self.layout.len()..]
    }
}
