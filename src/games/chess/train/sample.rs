use crate::games::chess::{Position, Variant};
use crate::language::Message;
use crate::record::Record;
use crate::record::tags::Verdict;
use crate::rules::{Position as _, Side};

/// Beyond this many centipawns a position teaches nothing.
const DECIDED: f32 = 2500.0;

/// A quiet position with what became of it. A data file is these, one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The position.
    pub position: Position,
    /// A search's value for White, in centipawns.
    pub score: i16,
    /// What White got from the game: none, one or two.
    pub half_points: u8,
}

impl Sample {
    /// The packed position, the score in little-endian order, and the half-points.
    pub const BYTES: usize = 35;

    /// The positions of a game in which a search gave a value and chose a quiet move. A static
    /// evaluation can't be asked to see an exchange through.
    ///
    /// # Errors
    /// If the record is not of chess.
    pub fn from_game(record: &Record) -> Result<Vec<Self>, Message> {
        let Some(Verdict(winner)) = record.tags.verdict() else { return Ok(Vec::new()) };
        let half_points = winner.map_or(1, |side| if side == Side::First { 2 } else { 0 });
        let (mut position, mut samples) =
            (Position::from_fen(&record.start, Variant::Chess960)?, Vec::new());
        for node in record.main_line() {
            let mv = position.parse_move(record.move_at(node).as_str())?;
            let pawns =
                record.notes(node).evaluation.as_ref().and_then(|text| text.parse::<f32>().ok());
            let score =
                pawns.map(|pawns| (100.0 * pawns).round()).filter(|score| score.abs() < DECIDED);
            if let Some(score) = score.filter(|_| {
                !position.is_check() && position.victim(mv).is_none() && mv.promotion().is_none()
            }) {
                samples.push(Self { position, score: score as i16, half_points });
            }
            position = position.play(mv);
        }
        Ok(samples)
    }

    /// Its bytes in a data file.
    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let mut bytes = [self.half_points; Self::BYTES];
        bytes[..32].copy_from_slice(&self.position.pack());
        bytes[32..34].copy_from_slice(&self.score.to_le_bytes());
        bytes
    }

    /// The sample that [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    /// If they hold no position.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Result<Self, Message> {
        let [packed @ .., low, high, half_points] = *bytes;
        Ok(Self {
            position: Position::unpack(&packed)?,
            score: i16::from_le_bytes([low, high]),
            half_points,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::formats::FORMATS;

    #[test]
    fn only_quiet_positions_with_a_value_are_kept_and_they_survive_a_file() {
        let pgn = "1. e4 d5 {[%eval 0.3]} 2. exd5 {[%eval 0.9]} e5 {[%eval #9]} 3. Bb5+ {[%eval -1.25]} c6 {[%eval 1]} 0-1";
        let record = (FORMATS[0].read)(pgn, None).game.unwrap().unwrap();
        let samples = Sample::from_game(&record).unwrap();
        assert_eq!(
            samples.iter().map(|sample| (sample.score, sample.half_points)).collect::<Vec<_>>(),
            [(30, 0), (-125, 0)]
        );
        assert_eq!(Sample::from_bytes(&samples[1].to_bytes()), Ok(samples[1]));
    }
}
