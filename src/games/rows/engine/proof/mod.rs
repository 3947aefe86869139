//! Solvers: searches that prove whether the side to move wins, or else give no result.

mod exhaustive;
mod hypergraph;
mod pairing;
mod vct;

use self::exhaustive::ExhaustiveSearch;
use self::hypergraph::ReducedBoard;
use self::vct::VctSearch;
use super::board::Board;
use super::vcf::VcfSearch;
use crate::games::rows::{Point, Points};
use crate::search::Budget;

/// The VCF search, which is the cheapest, gets the node limit divided by this.
const VCF_DIVISOR: u64 = 4;
/// The VCT search gets the node limit divided by this, on a board that is small enough to solve
/// exhaustively.
const VCT_DIVISOR: u64 = 8;

#[derive(Clone, Debug)]
pub struct Win {
    /// The play up to the winning row.
    pub line: Vec<Point>,
    /// An upper bound on the plies to the win, against any defence.
    pub plies: u32,
}

#[derive(Debug)]
pub enum SolverResult {
    Wins(Win),
    CannotWin,
    Unknown,
}

/// The VCF, VCT and exhaustive solvers. They cache their results, so a later call gets further.
#[derive(Debug)]
pub struct Solver {
    table_bytes: usize,
    vcf: VcfSearch,
    vct: Option<VctSearch>,
    exhaustive: Option<ExhaustiveSearch>,
}

impl Solver {
    /// A solver that allocates each of its two tables, of about this size, on first use.
    pub fn new(table_bytes: usize) -> Self {
        Self { table_bytes, vcf: VcfSearch::default(), vct: None, exhaustive: None }
    }

    /// Empties the tables and keeps their allocations.
    pub fn clear(&mut self) {
        self.vcf.clear();
        if let Some(vct) = &mut self.vct {
            vct.clear();
        }
        if let Some(exhaustive) = &mut self.exhaustive {
            exhaustive.clear();
        }
    }

    /// Whether a draw could be proven here.
    pub fn can_exhaust(board: &Board) -> bool {
        ReducedBoard::of(board).is_some()
    }

    /// Whether one of the moves in `first` wins, as far as about `nodes` positions show.
    pub fn solve(
        &mut self,
        board: &mut Board,
        first: &Points,
        nodes: u64,
        budget: &mut Budget,
    ) -> SolverResult {
        if let Some(line) = self.vcf.search(board, first, nodes / VCF_DIVISOR, budget) {
            return SolverResult::Wins(Win { line: line.to_vec(), plies: line.len() as u32 });
        }
        let (reduced, bytes) = (ReducedBoard::of(board), self.table_bytes);
        let share = if reduced.is_some() { nodes / VCT_DIVISOR } else { nodes };
        let vct = self.vct.get_or_insert_with(|| VctSearch::new(bytes));
        match (vct.search(board, first, share, budget), reduced) {
            (Some(win), _) => SolverResult::Wins(win),
            (None, Some(reduced)) => self
                .exhaustive
                .get_or_insert_with(|| ExhaustiveSearch::new(bytes))
                .solve(&reduced, first, nodes, budget),
            (None, None) => SolverResult::Unknown,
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
        let (mut rng, mut wins, mut failures) = (fastrand::Rng::with_seed(7), 0, 0);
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
                rng.shuffle(&mut moves);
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
            let by_vct = VctSearch::new(1 << 16).search(&mut board, &moves, 100_000, &mut budget);
            let by_exhaustion = ReducedBoard::of(&board).map(|reduced| {
                ExhaustiveSearch::new(1 << 16).solve(&reduced, &moves, 100_000, &mut budget)
            });
            for result in by_vct.map(SolverResult::Wins).into_iter().chain(by_exhaustion) {
                match result {
                    SolverResult::Wins(win) => {
                        let end = win.line.iter().fold(position, |position, &mv| position.play(mv));
                        assert!(is_won && end.winner() == Some(position.turn()), "{position}");
                        wins += 1;
                    }
                    SolverResult::CannotWin => {
                        assert!(!is_won, "{position}");
                        failures += 1;
                    }
                    SolverResult::Unknown => assert_eq!(overline, Overline::Ignored),
                }
            }
        }
        assert!(wins > 20 && failures > 20, "{wins} and {failures}");
    }
}
