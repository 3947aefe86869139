//! The games that the training positions come from.
//!
//! Neighbouring positions teach almost the same, and a label costs as much as five moves of our own
//! at one ply. So only every few plies is labelled, and our engine plays those between.

use fastrand::Rng;

use super::{Lesson, Sample};
use crate::games::chess::{
    BLACK, Bitboard, Board, ChessEngine, Move, Piece, Position, Role, Setup, Square, StartNumber,
    Variant, WHITE,
};
use crate::rules::Position as _;
use crate::search::{Budget, Engine, Limits, Misjudgement, Stop};

/// Random moves leave all kinds of imbalance, which level games would never show.
const RANDOM_PLIES: std::ops::RangeInclusive<usize> = 1..=8;
/// Of a hundred games, so many begin from a Chess960 start, and so many from a random ending.
const CHESS960_GAMES: u8 = 8;
const ENDING_GAMES: u8 = 22;
const ENDING_PIECES: std::ops::RangeInclusive<usize> = 1..=6;
/// One move in so many is random, as most in a search tree are bad.
const RANDOM_MOVE_RARITY: u32 = 50;
/// At least so many plies follow each labelled one, and more until the position looks quiet.
const UNLABELLED_PLIES: std::ops::RangeInclusive<usize> = 3..=6;
const TABLE_BYTES: usize = 1 << 16;
/// Shuffling teaches nothing new, and the teacher doesn't see a repetition coming.
const MOST_REVERSIBLE_PLIES: u16 = 24;
/// Beyond this lead in centipawns, each move may be a game's last, with one chance in so many.
const DECIDED: i32 = 700;
const DECIDED_PLIES: u32 = 10;
/// What a position is labelled at most, and what a mate in sight is.
const GREATEST_LABEL: i32 = 2500;

/// One game after another, for ever.
pub struct SelfPlay {
    /// The game so far; never empty.
    positions: Vec<Position>,
    engine: ChessEngine,
    dice: Rng,
}

impl SelfPlay {
    /// Begins the first game.
    pub fn new(mut dice: Rng) -> Self {
        Self {
            positions: vec![random_start(&mut dice)],
            engine: ChessEngine::new(TABLE_BYTES),
            dice,
        }
    }

    /// The position to be labelled next. It has a legal move.
    pub fn position(&self) -> Position {
        self.positions[self.positions.len() - 1]
    }

    /// Plays on. The position is kept if it was quiet: a static evaluation can't be asked to see
    /// an exchange through.
    pub fn advance(&mut self, lesson: Lesson) -> Option<Sample> {
        let position = self.position();
        self.play(lesson);
        let least = self.dice.usize(UNLABELLED_PLIES);
        for plies in 0.. {
            let guess = self.guess();
            if plies >= least && is_quiet(&self.position(), guess.best) {
                break;
            }
            self.play(guess);
        }
        let score = lesson.score.0.clamp(-GREATEST_LABEL, GREATEST_LABEL) as i16;
        is_quiet(&position, lesson.best).then_some(Sample { position, score })
    }

    fn guess(&mut self) -> Lesson {
        let moves = self.engine.begin(&[self.position()], Misjudgement::default());
        let mut budget = Budget::new(Limits::default(), Stop::default());
        let line = self.engine.iterate(&moves, 1, &mut budget).expect("nothing limits it");
        Lesson { best: line.moves[0], score: line.evaluation.score }
    }

    fn play(&mut self, Lesson { best, score }: Lesson) {
        let position = self.position();
        let is_new = |next: &Position| self.positions.iter().all(|seen| seen.hash() != next.hash());
        let mut next = position.play(best);
        if !is_new(&next) || self.dice.u32(..RANDOM_MOVE_RARITY) == 0 {
            next = random_successor(&position, &mut self.dice).unwrap_or(next);
        }
        let is_abandoned = next.setup().halfmove_clock > MOST_REVERSIBLE_PLIES
            || (score.0.abs() > DECIDED && self.dice.u32(..DECIDED_PLIES) == 0);
        if is_abandoned || next.outcome([].iter()).is_some() {
            self.positions = vec![random_start(&mut self.dice)];
        } else {
            self.positions.push(next);
        }
    }
}

fn is_quiet(position: &Position, best: Move) -> bool {
    !position.is_check() && position.victim(best).is_none() && best.promotion().is_none()
}

fn random_start(dice: &mut Rng) -> Position {
    loop {
        let start = match dice.u8(..100) {
            ..CHESS960_GAMES => random_opening(StartNumber::from_seed(dice.u64(..)), dice),
            kind if kind < CHESS960_GAMES + ENDING_GAMES => random_ending(dice),
            _ => random_opening(StartNumber::STANDARD, dice),
        };
        if let Some(start) = start.filter(|start| start.outcome([].iter()).is_none()) {
            return start;
        }
    }
}

fn random_opening(start: StartNumber, dice: &mut Rng) -> Option<Position> {
    (0..dice.usize(RANDOM_PLIES))
        .try_fold(start.position(), |position, _| random_successor(&position, dice))
}

fn random_successor(position: &Position, dice: &mut Rng) -> Option<Position> {
    dice.choice(position.legal_moves()).map(|mv| position.play(mv))
}

/// Shallow games seldom reach a sparse board undecided.
fn random_ending(dice: &mut Rng) -> Option<Position> {
    use Role::{Bishop, Knight, Pawn, Queen, Rook};
    let mut pieces = vec![Piece::new(WHITE, Role::King), Piece::new(BLACK, Role::King)];
    for _ in 0..dice.usize(ENDING_PIECES) {
        let role = dice.choice([Pawn, Pawn, Pawn, Pawn, Knight, Bishop, Bishop, Rook, Rook, Queen]);
        pieces.push(Piece::new(dice.choice([WHITE, BLACK])?, role?));
    }
    let mut board = Board::EMPTY;
    for piece in pieces {
        let empty: Vec<Square> = (!board.occupied()).into_iter().collect();
        board.put(dice.choice(empty)?, piece);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Score;

    #[test]
    fn games_follow_one_another_and_only_quiet_positions_are_kept() {
        let (mut games, mut dice) = (SelfPlay::new(Rng::with_seed(1)), Rng::with_seed(2));
        let (mut kept, mut sparse) = (0, 0);
        for _ in 0..300 {
            let position = games.position();
            let best = dice.choice(position.legal_moves()).unwrap();
            let Some(sample) = games.advance(Lesson { best, score: Score::loss_in(4) }) else {
                continue;
            };
            assert_eq!(sample, Sample { position, score: -2500 });
            assert!(!position.is_check() && position.victim(best).is_none());
            assert_eq!(Sample::from_bytes(&sample.to_bytes()), Ok(sample));
            kept += 1;
            sparse += usize::from(position.board().occupied().count() <= 8);
        }
        assert!(kept > 220 && sparse > 5 && sparse < kept / 2, "{kept} {sparse}");
    }
}
