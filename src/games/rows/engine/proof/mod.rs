//! Searches that prove whether the side to move wins, and have no opinion otherwise.

mod exhaustive;
mod pairing;
mod race;
mod threats;

use self::exhaustive::Exhaustive;
use self::race::Arena;
use self::threats::Threats;
use super::board::Board;
use super::fours::Fours;
use crate::games::rows::{Point, Points};
use crate::search::Budget;

/// One part in so many of the nodes goes to wins by fours, which are the cheapest to find.
const FOURS_SHARE: u64 = 4;
/// The same for wins by threats, on a board that is small enough to exhaust.
const THREATS_SHARE: u64 = 8;

#[derive(Clone, Debug)]
pub struct Win {
    /// The play up to the winning row.
    pub line: Vec<Point>,
    /// No defence lasts longer.
    pub plies: u32,
}

#[derive(Debug)]
pub enum Verdict {
    Wins(Win),
    CannotWin,
    Unknown,
}

/// All the provers. They remember what they have settled, so a later call goes further.
#[derive(Debug)]
pub struct Prover {
    table_bytes: usize,
    fours: Fours,
    threats: Option<Threats>,
    exhaustive: Option<Exhaustive>,
}

impl Prover {
    /// One that makes each of its two tables, of about this size, when it first needs it.
    pub fn new(table_bytes: usize) -> Self {
        Self { table_bytes, fours: Fours::default(), threats: None, exhaustive: None }
    }

    /// Empties the tables and keeps their allocations.
    pub fn clear(&mut self) {
        self.fours.clear();
        if let Some(threats) = &mut self.threats {
            threats.clear();
        }
        if let Some(exhaustive) = &mut self.exhaustive {
            exhaustive.clear();
        }
    }

    /// Whether a draw could be proven here.
    pub fn can_exhaust(board: &Board) -> bool {
        Arena::of(board).is_some()
    }

    /// Whether one of the moves in `first` wins, as far as about `nodes` positions show.
    pub fn judge(
        &mut self,
        board: &mut Board,
        first: &Points,
        nodes: u64,
        budget: &mut Budget,
    ) -> Verdict {
        if let Some(line) = self.fours.search(board, first, nodes / FOURS_SHARE, budget) {
            return Verdict::Wins(Win { line: line.to_vec(), plies: line.len() as u32 });
        }
        let (arena, bytes) = (Arena::of(board), self.table_bytes);
        let share = if arena.is_some() { nodes / THREATS_SHARE } else { nodes };
        let threats = self.threats.get_or_insert_with(|| Threats::new(bytes));
        match (threats.search(board, first, share, budget), arena) {
            (Some(win), _) => Verdict::Wins(win),
            (None, Some(arena)) => self
                .exhaustive
                .get_or_insert_with(|| Exhaustive::new(bytes))
                .judge(&arena, first, nodes, budget),
            (None, None) => Verdict::Unknown,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::games::rows::engine::weights::EMBEDDED;
    use crate::games::rows::{Overline, Position, Shape};
    use crate::rules::Position as _;
    use crate::search::{Limits, Stop};

    /// 1 if the side to move wins, and -1 if it loses.
    fn minimax(position: Position, known: &mut HashMap<Position, i8>) -> i8 {
        if let Some(value) = position.winner().map(|_| -1).or(known.get(&position).copied()) {
            return value;
        }
        let values =
            position.legal_moves().into_iter().map(|mv| -minimax(position.play(mv), known));
        let value = values.max().unwrap_or(0);
        known.insert(position, value);
        value
    }

    #[test]
    fn every_verdict_agrees_with_minimax() {
        let (mut dice, mut wins, mut failures) = (fastrand::Rng::with_seed(7), 0, 0);
        for (side, length, overline) in [
            (4, 3, Overline::Wins),
            (5, 4, Overline::Wins),
            (6, 4, Overline::Ignored),
            (7, 5, Overline::Wins),
            (7, 5, Overline::Foul),
        ]
        .repeat(40)
        {
            let mut position = Position::start(Shape::new(side, side, length, overline).unwrap());
            while position.count_moves() > 8 {
                let is_quiet = |&mv: &Point| {
                    let next = position.play(mv);
                    next.winner().is_none()
                        && next.legal_moves().iter().all(|&it| next.play(it).winner().is_none())
                };
                let mut moves = position.legal_moves();
                dice.shuffle(&mut moves);
                position = position.play(moves.iter().copied().find(is_quiet).unwrap_or(moves[0]));
            }
            if position.outcome([].iter()).is_some() || position.empties().count() > 9 {
                continue;
            }
            let (mut board, mut budget) = (
                Board::new(&position, EMBEDDED.clone()),
                Budget::new(Limits::default(), Stop::default()),
            );
            let (moves, is_won) = (position.empties(), minimax(position, &mut HashMap::new()) == 1);
            let by_threats = Threats::new(1 << 16).search(&mut board, &moves, 100_000, &mut budget);
            let by_exhaustion = Arena::of(&board)
                .map(|arena| Exhaustive::new(1 << 16).judge(&arena, &moves, 100_000, &mut budget));
            for verdict in by_threats.map(Verdict::Wins).into_iter().chain(by_exhaustion) {
                match verdict {
                    Verdict::Wins(win) => {
                        let end = win.line.iter().fold(position, |position, &mv| position.play(mv));
                        assert!(is_won && end.winner() == Some(position.turn()), "{position}");
                        wins += 1;
                    }
                    Verdict::CannotWin => {
                        assert!(!is_won, "{position}");
                        failures += 1;
                    }
                    Verdict::Unknown => assert_eq!(overline, Overline::Ignored),
                }
            }
        }
        assert!(wins > 20 && failures > 20, "{wins} and {failures}");
    }
}
