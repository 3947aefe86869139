//! Random positions of the endings that have tables.

use plywood::games::chess::{
    BLACK, Bitboard, Board, Piece, Position, Setup, Square, Variant, WHITE,
};

/// The 35 endings of three and four pieces.
pub fn names() -> Vec<String> {
    let letters = ['Q', 'R', 'B', 'N', 'P'];
    let mut names = Vec::from_iter(letters.map(|letter| format!("K{letter}vK")));
    for (index, first) in letters.iter().enumerate() {
        for second in &letters[index..] {
            names.extend([format!("K{first}{second}vK"), format!("K{first}vK{second}")]);
        }
    }
    names
}

/// A legal position of an ending such as `KRvKP`, with either colour as the first side.
pub fn random(name: &str, rng: &mut fastrand::Rng) -> Position {
    let (first, second) = name.split_once('v').unwrap();
    let (white, black) = if rng.bool() { (first, second) } else { (second, first) };
    let letters = format!("{white}{}", black.to_lowercase());
    loop {
        let mut board = Board::EMPTY;
        for letter in letters.chars() {
            let mut squares = std::iter::repeat_with(|| Square::from_index(rng.u8(..64)));
            let square = squares.find(|&square| board.at(square).is_none()).unwrap();
            board.put(square, Piece::from_letter(letter).unwrap());
        }
        let setup = Setup {
            board,
            turn: if rng.bool() { WHITE } else { BLACK },
            castling_rooks: Bitboard::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            move_number: 1,
        };
        if let Ok(position) = setup.validate(Variant::Standard) {
            return position;
        }
    }
}

/// The same position with another halfmove clock.
pub fn with_clock(position: &Position, halfmove_clock: u16) -> Position {
    Setup { halfmove_clock, ..*position.setup() }.validate(Variant::Standard).unwrap()
}
