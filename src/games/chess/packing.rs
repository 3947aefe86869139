//! A position in 32 bytes, for keys and training data. Numbers are little-endian.

use std::ops::Range;

use super::{BLACK, Bitboard, Board, Piece, Position, Setup, Square, Variant, WHITE};
use crate::language::Message;

const OCCUPIED: Range<usize> = 0..8;
/// Four bits for each occupied square, from a1 to h8.
const PIECES: Range<usize> = 8..24;
/// The files of each side's castling rooks, one bit for each.
const WHITE_ROOKS: usize = 24;
const BLACK_ROOKS: usize = 25;
/// The en passant square, or zero for none, since a1 can never be one.
const EN_PASSANT: usize = 26;
const TURN: usize = 27;
const HALFMOVE_CLOCK: Range<usize> = 28..30;
const MOVE_NUMBER: Range<usize> = 30..32;

impl Position {
    /// The whole position, counters included.
    pub fn pack(&self) -> [u8; 32] {
        let setup = self.setup();
        let codes = setup.board.iter().map(|(_, piece)| u128::from(piece.code()));
        let pieces: u128 = codes.enumerate().map(|(index, code)| code << (4 * index)).sum();
        let [white_rooks, .., black_rooks] = setup.castling_rooks.0.to_le_bytes();

        let mut bytes = [0; 32];
        bytes[OCCUPIED].copy_from_slice(&setup.board.occupied().0.to_le_bytes());
        bytes[PIECES].copy_from_slice(&pieces.to_le_bytes());
        bytes[WHITE_ROOKS] = white_rooks;
        bytes[BLACK_ROOKS] = black_rooks;
        bytes[EN_PASSANT] = setup.en_passant.map_or(0, |target| target.index() as u8);
        bytes[TURN] = setup.turn as u8;
        bytes[HALFMOVE_CLOCK].copy_from_slice(&setup.halfmove_clock.to_le_bytes());
        bytes[MOVE_NUMBER].copy_from_slice(&setup.move_number.to_le_bytes());
        bytes
    }

    /// The position that [`pack`](Self::pack) made these bytes from.
    ///
    /// # Errors
    /// Other bytes are refused.
    pub fn unpack(bytes: &[u8; 32]) -> Result<Self, Message> {
        let position = read_setup(bytes).and_then(|setup| setup.validate(Variant::Chess960).ok());
        position
            .filter(|position| position.pack() == *bytes)
            .ok_or_else(|| Message::new("chess-bad-packing"))
    }
}

fn read_setup(bytes: &[u8; 32]) -> Option<Setup> {
    let mut board = Board::EMPTY;
    let mut codes = bytes[PIECES].iter().flat_map(|pair| [pair & 0xf, pair >> 4]);
    for square in Bitboard(u64::from_le_bytes(bytes[OCCUPIED].try_into().ok()?)) {
        board.put(square, Piece::from_code(codes.next()?)?);
    }
    let rooks = [bytes[WHITE_ROOKS], 0, 0, 0, 0, 0, 0, bytes[BLACK_ROOKS]];
    Some(Setup {
        board,
        turn: if bytes[TURN] == 0 { WHITE } else { BLACK },
        castling_rooks: Bitboard(u64::from_le_bytes(rooks)),
        en_passant: (bytes[EN_PASSANT] != 0).then(|| Square::from_index(bytes[EN_PASSANT])),
        halfmove_clock: u16::from_le_bytes(bytes[HALFMOVE_CLOCK].try_into().ok()?),
        move_number: u16::from_le_bytes(bytes[MOVE_NUMBER].try_into().ok()?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::StartNumber;

    #[test]
    fn damaged_bytes_are_refused() {
        let packed = StartNumber::STANDARD.position().pack();
        for (index, byte) in [(3, 0xff), (8, 0), (WHITE_ROOKS, 2), (EN_PASSANT, 9), (TURN, 2)] {
            let mut damaged = packed;
            damaged[index] = byte;
            assert_eq!(Position::unpack(&damaged).unwrap_err().id(), "chess-bad-packing");
        }
    }
}
