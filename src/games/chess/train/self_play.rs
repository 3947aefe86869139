//! The games that the training positions come from.
//!
//! Consecutive positions are highly correlated, and a label costs as much as five one-ply moves of
//! our own. So only one position in several is labelled, and our engine plays the moves in between.

use fastrand::Rng;

use super::{Label, Sample};
use crate::games::chess::{
    BLACK, Bitboard, Board, ChessEngine, Move, Piece, Position, Role, Setup, Square, StartNumber,
    Variant, WHITE,
};
use crate::rules::Position as _;
use crate::search::{Budget, Engine, Limits, Misjudgement, Stop};

/// Games open with random moves, to produce imbalances that well-played games never have.
const RANDOM_PLIES: std::ops::RangeInclusive<usize> = 1..=8;
/// The percentages of games that begin from a Chess960 start, and from a random endgame.
const CHESS960_PERCENT: u8 = 8;
const ENDING_PERCENT: u8 = 22;
const ENDING_PIECES: std::ops::RangeInclusive<usize> = 1..=6;
/// One move in this many is random, because most positions in a search tree follow bad moves.
const RANDOM_MOVE_ONE_IN: u32 = 50;
/// The minimum number of plies between labelled positions. Play then goes on until a position looks
/// quiet.
const UNLABELLED_PLIES: std::ops::RangeInclusive<usize> = 3..=6;
const TABLE_BYTES: usize = 1 << 16;
/// A game is abandoned after this many reversible plies, which add no new data. The labeller can't
/// see repetitions.
const MAX_REVERSIBLE_PLIES: u16 = 24;
/// With a lead above `DECIDED` centipawns, each move has one chance in `DECIDED_PLIES` of ending
/// the game.
const DECIDED: i32 = 700;
const DECIDED_PLIES: u32 = 10;
/// Labels are clamped to this many centipawns, including mate scores.
const MAX_LABEL: i32 = 2500;

/// An endless series of games.
pub struct SelfPlay {
    /// The game so far; never empty.
    positions: Vec<Position>,
    engine: ChessEngine,
    rng: Rng,
}

impl SelfPlay {
    /// Begins the first game.
    pub fn new(mut rng: Rng) -> Self {
        Self { positions: vec![random_start(&mut rng)], engine: ChessEngine::new(TABLE_BYTES), rng }
    }

    /// The position to be labelled next. It has a legal move.
    pub fn position(&self) -> Position {
        self.positions[self.positions.len() - 1]
    }

    /// Plays on to the next position to label. Returns the current one as a sample if it is quiet,
    /// because a static evaluation can't resolve an exchange.
    pub fn advance(&mut self, label: Label) -> Option<Sample> {
        let position = self.position();
        self.play(label);
        let least = self.rng.usize(UNLABELLED_PLIES);
        for plies in 0.. {
            let shallow_label = self.shallow_label();
            if plies >= least && is_quiet(&self.position(), shallow_label.best) {
                break;
            }
            self.play(shallow_label);
        }
        let score = label.score.0.clamp(-MAX_LABEL, MAX_LABEL) as i16;
        is_quiet(&position, label.best).then_some(Sample { position, score })
    }

    fn shallow_label(&mut self) -> Label {
        let moves = self.engine.begin(&[self.position()], Misjudgement::default());
        let mut budget = Budget::new(Limits::default(), Stop::default());
        let line = self.engine.iterate(&moves, 1, &mut budget).expect("nothing limits it");
        Label { best: line.moves[0], score: line.evaluation.score }
    }

    fn play(&mut self, Label { best, score }: Label) {
        let position = self.position();
        let is_new = |next: &Position| self.positions.iter().all(|seen| seen.hash() != next.hash());
        let mut next = position.play(best);
        if !is_new(&next) || self.rng.u32(..RANDOM_MOVE_ONE_IN) == 0 {
            next = random_successor(&position, &mut self.rng).unwrap_or(next);
        }
        let is_abandoned = next.setup().halfmove_clock > MAX_REVERSIBLE_PLIES
            || (score.0.abs() > DECIDED && self.rng.u32(..DECIDED_PLIES) == 0);
        if is_abandoned || next.outcome([].iter()).is_some() {
            self.positions = vec![random_start(&mut self.rng)];
        } else {
            self.positions.push(next);
        }
    }
}

fn is_quiet(position: &Position, best: Move) -> bool {
    !position.is_check() && position.victim(best).is_none() && best.promotion().is_none()
}

fn random_start(rng: &mut Rng) -> Position {
    loop {
        let start = match rng.u8(..100) {
            ..CHESS960_PERCENT => random_opening(StartNumber::from_seed(rng.u64(..)), rng),
            kind if kind < CHESS960_PERCENT + ENDING_PERCENT => random_ending(rng),
            _ => random_opening(StartNumber::STANDARD, rng),
        };
        if let Some(start) = start.filter(|start| start.outcome([].iter()).is_none()) {
            return start;
        }
    }
}

fn random_opening(start: StartNumber, rng: &mut Rng) -> Option<Position> {
    (0..rng.usize(RANDOM_PLIES))
        .try_fold(start.position(), |position, _| random_successor(&position, rng))
}

fn random_successor(position: &Position, rng: &mut Rng) -> Option<Position> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Score;

    #[test]
    fn games_follow_one_another_and_only_quiet_positions_are_kept() {
        let (mut games, mut rng) = (SelfPlay::new(Rng::with_seed(1)), Rng::with_seed(2));
        let (mut kept, mut sparse) = (0, 0);
        for _ in 0..300 {
            let position = games.position();
            let best = rng.choice(position.legal_moves()).unwrap();
            let Some(sample) = games.advance(Label { best, score: Score::loss_in(4) }) else {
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
