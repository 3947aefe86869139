//! Small searches that prove a win, and that play it out against the most natural defence.
//!
//! Once every move loses, the engine picks any, such as a far corner. A learner wants to see what
//! happens after the block.

use std::cmp::Reverse;

use crate::games::rows::engine::board::Board;
use crate::games::rows::engine::proof::{Solver, SolverResult};
use crate::games::rows::engine::threat::Threat;
use crate::games::rows::engine::vcf::{VcfSearch, still_wins};
use crate::games::rows::engine::weights::EMBEDDED;
use crate::games::rows::{Point, Points, Position};
use crate::search::{Budget, Limits, Stop};

/// Reasons are worked out whenever a review is read, so the searches are small: so many fours for
/// a VCF, so many nodes for any other proof, and no new proof after so many nodes in all.
const VCF_NODES: u64 = 150;
const PROOF_NODES: u64 = 4_000;
const TOTAL_NODES: u64 = 12_000;
const TABLE_BYTES: usize = 1 << 16;
/// How many defences are tried before the engine's own is kept.
const DEFENCES_TRIED: usize = 3;

#[derive(Debug)]
pub struct Prover {
    board: Board,
    vcf: VcfSearch,
    solver: Solver,
    budget: Budget,
}

impl Prover {
    pub fn new(position: &Position) -> Self {
        Self {
            board: Board::new(position, EMBEDDED.clone()),
            vcf: VcfSearch::default(),
            solver: Solver::new(TABLE_BYTES),
            budget: Budget::new(Limits::default(), Stop::default()),
        }
    }

    /// A win by continuous fours for the side to move.
    pub fn fours_in(&mut self, position: &Position) -> Option<Vec<Point>> {
        self.board.set_up(position);
        self.fours()
    }

    /// Plays out a proven win for the side to move, from the first move of `proof` to the winning
    /// row. Wherever the defence changes, the rest is proven anew.
    pub fn play_out(&mut self, position: &Position, proof: &[Point]) -> Option<Vec<Point>> {
        self.board.set_up(position);
        let (mut line, mut rest) = (Vec::new(), proof.to_vec());
        loop {
            let (&attack, given) = rest.split_first()?;
            line.push(attack);
            if self.board.point_state(self.board.turn(), attack).info.threat == Threat::Five {
                return Some(line);
            }
            self.board.play(attack);
            let (defence, proof) = self.defend(given)?;
            self.board.play(defence);
            line.push(defence);
            rest = proof;
        }
    }

    /// The defence to show, and the win after it. `given` is the engine's defence and its win.
    fn defend(&mut self, given: &[Point]) -> Option<(Point, Vec<Point>)> {
        let mut defences = self.natural_defences();
        defences.sort_by_key(|defence| Some(defence) != given.first());
        defences.truncate(DEFENCES_TRIED);
        defences.into_iter().chain(given.first().copied()).find_map(|defence| {
            let known = given.strip_prefix(&[defence]).filter(|rest| !rest.is_empty());
            self.board.play(defence);
            let wins = known.map(<[_]>::to_vec).into_iter().chain(self.fours());
            let win = wins.min_by_key(Vec::len).or_else(|| self.prove());
            self.board.take_back();
            Some((defence, win?))
        })
    }

    /// The legal blocks of what the attacker threatens, the likeliest first.
    fn natural_defences(&mut self) -> Vec<Point> {
        let attacker = !self.board.turn();
        let fives: Vec<_> = self.board.points(attacker, Threat::Five).collect();
        if let Some(&five) = fives.first() {
            // Where the block is a foul, the nearest legal point stands in for it.
            let shape = self.board.shape();
            let distance = |point| {
                let (one, other) = (shape.coordinates(point), shape.coordinates(five));
                one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
            };
            let mut points: Vec<_> = self.board.empties().iter().collect();
            points.sort_by_key(|&point| (!fives.contains(&point), distance(point)));
            return points.into_iter().find(|&at| self.board.allows(at)).into_iter().collect();
        }
        let blocks: Points = if self.board.opponent_can_make(Threat::OpenFour) {
            // The defender's own fours only put off the block.
            let blocks = self.board.candidates().without(&self.board.fours().collect());
            blocks.iter().chain(self.board.points(attacker, Threat::OpenFour)).collect()
        } else {
            self.board.pass();
            let threat = self.fours();
            self.board.pass();
            threat.map(Points::from_iter).unwrap_or_default()
        };
        let mut defences = self.likeliest(&blocks);
        if defences.is_empty() {
            defences = self.likeliest(&self.board.empties().without(&self.board.fours().collect()));
            defences.truncate(DEFENCES_TRIED);
        }
        defences
    }

    fn likeliest(&mut self, points: &Points) -> Vec<Point> {
        let mut legal: Vec<_> = points.iter().filter(|&point| self.board.allows(point)).collect();
        legal.sort_by_key(|&point| Reverse(self.board.policy(point)));
        legal
    }

    /// A win by continuous fours, without the fours that it doesn't need.
    fn fours(&mut self) -> Option<Vec<Point>> {
        let (board, budget) = (&mut self.board, &mut self.budget);
        let all = *board.empties();
        let mut line = self.vcf.search(board, &all, VCF_NODES, budget)?.to_vec();
        for four in (0..line.len() / 2).rev() {
            let shorter = [&line[..2 * four], &line[2 * four + 2..]].concat();
            if is_forced_win(board, &shorter) {
                line = shorter;
            }
        }
        Some(line)
    }

    fn prove(&mut self) -> Option<Vec<Point>> {
        if self.budget.nodes() >= TOTAL_NODES {
            return None;
        }
        let all = *self.board.empties();
        match self.solver.solve(&mut self.board, &all, PROOF_NODES, &mut self.budget) {
            SolverResult::Wins(win) => Some(win.line),
            SolverResult::CannotWin | SolverResult::Unknown => None,
        }
    }
}

/// Whether a line of fours wins with the very replies and the five that it has.
fn is_forced_win(board: &mut Board, line: &[Point]) -> bool {
    match *line {
        [five] => board.point_state(board.turn(), five).info.threat == Threat::Five,
        [four, reply, ref rest @ ..] if still_wins(board, line) => {
            board.empties().contains(four)
                && board.count(board.turn(), Threat::Five) == 0
                && board.after(four, |board| {
                    board.forced_reply() == Some(reply)
                        && board.after(reply, |board| is_forced_win(board, rest))
                })
        }
        _ => false,
    }
}
