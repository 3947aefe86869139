//! The positions that the training games begin from.

use fastrand::Rng;

use crate::games::chess::{
    BLACK, Bitboard, Board, Move, Piece, Position, Role, Setup, Square, StartNumber, Variant, WHITE,
};
use crate::record::Record;
use crate::rules::Position as _;

/// Random opening moves produce imbalances that well-played games never have.
const RANDOM_PLIES: std::ops::RangeInclusive<usize> = 1..=8;
const PEOPLES_PLIES: std::ops::Range<usize> = 10..120;
const ENDING_PIECES: std::ops::RangeInclusive<usize> = 1..=10;
/// A start from people's games may have one side this many pawns' worth of material ahead.
const MAX_MATERIAL_LEAD: i32 = 2;

/// Draws starts from people's games, random openings and random endgames.
#[derive(Default)]
pub struct Starts {
    games: Vec<Vec<Move>>,
}

impl Starts {
    /// Adds the positions of a game, if it is from the standard start.
    pub fn add(&mut self, record: &Record) {
        let mut position = StartNumber::STANDARD.position();
        if record.start == position.fen() {
            let play = |id: &str| {
                let mv = position.read_move(id.as_bytes()).ok()?;
                position = position.play(mv);
                Some(mv)
            };
            self.games.push(record.moves().map_while(play).collect());
        }
    }

    /// A position in which the game is not over.
    pub(super) fn draw(&self, rng: &mut Rng) -> Position {
        loop {
            let start = match rng.u8(..100) {
                ..2 => random_opening(StartNumber::from_seed(rng.u64(..)), rng),
                2..6 => random_opening(StartNumber::STANDARD, rng),
                6..18 => random_ending(rng),
                // Most of these draws fail, because the game is too short.
                _ => self.peoples_position(rng),
            };
            if let Some(start) = start.filter(|start| start.outcome([].iter()).is_none()) {
                return start;
            }
        }
    }

    fn peoples_position(&self, rng: &mut Rng) -> Option<Position> {
        let moves = rng.choice(&self.games)?;
        let (mut position, mut level) = (StartNumber::STANDARD.position(), Vec::new());
        for &mv in moves {
            position = position.play(mv);
            if material_lead(position.board()).abs() <= MAX_MATERIAL_LEAD {
                level.push(position);
            }
        }
        // Shallow games seldom reach a close endgame, so the larger of two draws is taken.
        level.get(rng.usize(PEOPLES_PLIES).max(rng.usize(PEOPLES_PLIES))).copied()
    }
}

fn material_lead(board: &Board) -> i32 {
    let signed = |(_, piece): (Square, Piece)| {
        [1, 3, 3, 5, 9, 0][piece.role().index()] * if piece.side() == WHITE { 1 } else { -1 }
    };
    board.iter().map(signed).sum()
}

fn random_opening(start: StartNumber, rng: &mut Rng) -> Option<Position> {
    (0..rng.usize(RANDOM_PLIES))
        .try_fold(start.position(), |position, _| random_successor(&position, rng))
}

pub fn random_successor(position: &Position, rng: &mut Rng) -> Option<Position> {
    rng.choice(position.legal_moves()).map(|mv| position.play(mv))
}

/// A random endgame. Shallow games are usually decided before they reach one.
fn random_ending(rng: &mut Rng) -> Option<Position> {
    use Role::{Bishop, Knight, Pawn, Queen, Rook};
    let mut pieces = vec![Piece::new(WHITE, Role::King), Piece::new(BLACK, Role::King)];
    for _ in 0..rng.usize(ENDING_PIECES) {
        let role = rng.choice([Pawn, Pawn, Pawn, Pawn, Knight, Bishop, Bishop, Rook, Rook, Queen]);
        pieces.push(Piece::new(rng.choice([WHITE, BLACK])?, role?));
    }
    let mut board = Board::EMPTY;
    for piece in pieces {
        let empty: Vec<Square> = (!board.occupied()).into_iter().collect();
        board.put(rng.choice(empty)?, piece);
    }
    let setup = Setup {
        board,
        turn: WHITE,
        castling_rooks: Bitboard::EMPTY,
        en_passant: None,
        halfmove_clock: 0,
        move_number: 1,
    };
    setup.validate(Variant::Standard).ok()
}
