use crate::games::chess::generator::Visitor;
use crate::games::chess::{Portable, Position, Scope};
use crate::language::Message;

/// A quiet position and its value. A data file is these, one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The position.
    pub position: Position,
    /// A search's value for the side to move, in centipawns.
    pub score: i16,
    /// How the game ended for the side to move: 1, 0 or -1. None if the game went another way.
    pub result: Option<i8>,
}

impl Sample {
    /// The packed position, and a number in little-endian order: the score, plus one to three
    /// `RESULT_STEP`s for a loss, a draw or a win.
    pub const BYTES: usize = 34;
    /// The size of the greatest score.
    pub const MAX_SCORE: i16 = 2500;
    const RESULT_STEP: i16 = 8192;

    /// Whether a capture wins more than a pawn at once. The score then counts a piece that is still
    /// on the board, since an engine may cut a line short of the capture.
    pub fn has_hanging_piece(&self) -> bool {
        let mut is_found = false;
        let mut look = Visitor(|mv| is_found |= self.position.see_at_least(Portable, mv, 150));
        self.position.generate(Portable, Scope::Tactical, &mut look);
        is_found
    }

    /// Its bytes in a data file.
    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let steps = self.result.map_or(0, |result| i16::from(result) + 2);
        let mut bytes = [0; Self::BYTES];
        bytes[..32].copy_from_slice(&self.position.pack());
        bytes[32..].copy_from_slice(&(self.score + steps * Self::RESULT_STEP).to_le_bytes());
        bytes
    }

    /// The sample that [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    /// If they hold no position.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Result<Self, Message> {
        let [packed @ .., low, high] = *bytes;
        let number = i16::from_le_bytes([low, high]);
        let steps = number.saturating_add(Self::RESULT_STEP / 2) / Self::RESULT_STEP;
        Ok(Self {
            position: Position::unpack(&packed)?,
            score: number - steps * Self::RESULT_STEP,
            result: (steps > 0).then_some(steps as i8 - 2),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::Variant;

    fn sample(fen: &str, score: i16, result: Option<i8>) -> Sample {
        Sample { position: Position::from_fen(fen, Variant::Standard).unwrap(), score, result }
    }

    #[test]
    fn every_score_and_result_is_read_back_and_a_plain_score_has_no_result() {
        for score in [-Sample::MAX_SCORE, -1, 0, Sample::MAX_SCORE] {
            for result in [None, Some(-1), Some(0), Some(1)] {
                let sample = sample("4k3/8/8/8/8/8/8/3RK3 w", score, result);
                assert_eq!(Sample::from_bytes(&sample.to_bytes()), Ok(sample));
                assert_eq!(sample.to_bytes()[32..] == score.to_le_bytes(), result.is_none());
            }
        }
    }

    #[test]
    fn a_loose_knight_hangs_but_a_defended_one_and_a_pawn_do_not() {
        let fens =
            ["4k3/8/8/3n4/8/8/8/3RK3 w", "4k3/8/2p5/3n4/8/8/8/3RK3 w", "4k3/8/8/3p4/8/8/8/3RK3 w"];
        assert_eq!(fens.map(|fen| sample(fen, 0, None).has_hanging_piece()), [true, false, false]);
    }
}
