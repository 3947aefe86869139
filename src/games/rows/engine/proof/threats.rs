//! Wins by an unbroken run of threats, found by depth-first proof-number search.
//!
//! The attacker plays only fours, threes and moves that prepare a win by fours. The defender tries
//! everything that could help, so a win is certain, while a failure says little.

use super::Win;
use crate::games::rows::engine::board::Board;
use crate::games::rows::engine::fours::{Fours, still_wins};
use crate::games::rows::engine::prospect::Threat;
use crate::games::rows::{Point, Points};
use crate::rules::Side;
use crate::search::{Budget, Limits, Stop};

const ENDLESS: u32 = 1 << 28;
/// Tells the positions with the defender to move from the same ones in the other side's attack.
const DEFENDER_KEY: u64 = 0x2545_f491_4f6c_dd1d;
/// A move is followed until it looks harder than the next by one part in so many, which saves
/// going back and forth between them.
const PATIENCE: u32 = 3;
/// An untried attack looks one harder for so many plies that it lies from the root.
const PLIES_PER_EFFORT: u32 = 3;
/// Enough to prove again whatever part of a proof the table has lost.
const RETRACING_NODES: u64 = 200_000;

/// About how many positions are left to show that the side to move gets its way, and that it doesn't.
#[derive(Clone, Copy, Debug, Default)]
struct Effort {
    success: u32,
    failure: u32,
    /// How long the attacker needs at most, once it is known to win.
    plies: u32,
}

impl Effort {
    const UNLIMITED: Self = Self { success: ENDLESS, failure: ENDLESS, plies: 0 };

    const fn succeeds(plies: usize) -> Self {
        Self { success: 0, failure: ENDLESS, plies: plies as u32 }
    }

    const fn fails(plies: usize) -> Self {
        Self { success: ENDLESS, failure: 0, plies: plies as u32 }
    }

    const fn is_settled(self) -> bool {
        self.success == 0 || self.failure == 0
    }
}

/// A move, and the effort of the position after it.
type Branch = (Point, Effort);

/// What a look at a position shows.
enum Survey {
    Settled(Effort),
    Moves(Points),
    /// The defender faces this win by fours, and these moves are the likeliest to stop it.
    Defences(Points, Vec<Point>),
}

#[derive(Debug)]
pub struct Threats {
    table: Box<[(u64, Effort)]>,
    fours: Fours,
    attacker: Side,
    /// The count of nodes at which to give up.
    last_node: u64,
}

impl Threats {
    pub fn new(bytes: usize) -> Self {
        let table = vec![Default::default(); (bytes / size_of::<(u64, Effort)>()).max(1)].into();
        Self { table, fours: Fours::default(), attacker: Side::First, last_node: 0 }
    }

    pub fn clear(&mut self) {
        self.table.fill(Default::default());
        self.fours.clear();
    }

    /// A win for the side to move that begins with one of `first`. A later call takes up the work.
    pub fn search(
        &mut self,
        board: &mut Board,
        first: &Points,
        nodes: u64,
        budget: &mut Budget,
    ) -> Option<Win> {
        (self.attacker, self.last_node) = (board.turn(), budget.nodes() + nodes);
        let mut branches = self.branches(board, attacks(board).among(first), 0);
        let effort = self.deepen(board, &mut branches, Effort::UNLIMITED, 0, budget);
        let &(point, _) = decisive(&branches).filter(|_| effort.success == 0)?;

        // The proof is complete, so it is written out even if time has just run out.
        let (mut line, mut budget) = (vec![point], Budget::new(Limits::default(), Stop::default()));
        self.last_node = RETRACING_NODES;
        board.after(point, |board| self.retrace(board, &mut line, &mut budget))?;
        Some(Win { plies: effort.plies.max(line.len() as u32), line })
    }

    /// Follows a proof to its five, with the longest defence.
    fn retrace(
        &mut self,
        board: &mut Board,
        line: &mut Vec<Point>,
        budget: &mut Budget,
    ) -> Option<()> {
        if board.turn() == self.attacker
            && let Some(rest) = self.fours.glance(board, budget)
        {
            line.extend(rest);
            return Some(());
        }
        let (effort, point) = self.study(board, Effort::UNLIMITED, 0, budget);
        let holds =
            if board.turn() == self.attacker { effort.success } else { effort.failure } == 0;
        let point = point.or_else(|| board.forced_reply()).filter(|_| holds)?;
        line.push(point);
        board.after(point, |board| self.retrace(board, line, budget))
    }

    /// Works on a position until either of its efforts reaches the `limit`.
    fn study(
        &mut self,
        board: &mut Board,
        limit: Effort,
        ply: u32,
        budget: &mut Budget,
    ) -> (Effort, Option<Point>) {
        let _ = budget.spend();
        let (moves, danger) = match self.survey(board, budget) {
            Survey::Settled(effort) => return (effort, None),
            Survey::Moves(moves) => (moves, None),
            Survey::Defences(moves, line) => (moves, Some(line)),
        };
        let mut branches = self.branches(board, moves, ply);
        let mut effort = self.deepen(board, &mut branches, limit, ply, budget);
        if effort.failure == 0
            && let Some(line) = danger
        {
            let mut others = board.empties().without(&moves);
            let _ = budget.spend_many(others.count() as u64);
            for point in others.iter() {
                if board.after(point, |board| still_wins(board, &line)) {
                    others.remove(point);
                }
            }
            branches.extend(self.branches(board, others, ply));
            effort = self.deepen(board, &mut branches, limit, ply, budget);
            effort.plies = effort.plies.max(line.len() as u32 + 1);
        }
        (effort, decisive(&branches).map(|&(point, _)| point))
    }

    fn deepen(
        &mut self,
        board: &mut Board,
        branches: &mut [Branch],
        limit: Effort,
        ply: u32,
        budget: &mut Budget,
    ) -> Effort {
        loop {
            let (effort, easiest, runner_up) = combine(branches);
            let is_spent = budget.nodes() >= self.last_node || budget.is_exhausted();
            if is_spent
                || effort.is_settled()
                || effort.success >= limit.success
                || effort.failure >= limit.failure
            {
                return effort;
            }
            let (point, known) = &mut branches[easiest];
            let limit = Effort {
                success: limit.failure - effort.failure + known.success,
                failure: limit.success.min(runner_up + runner_up / PATIENCE + 1),
                plies: 0,
            };
            *known = board.after(*point, |board| self.study(board, limit, ply + 1, budget).0);
            // A glance that was cut short may have missed a threat.
            if !budget.is_exhausted() {
                let (slot, key) = self.locate(board, *point);
                self.table[slot] = (key, *known);
            }
        }
    }

    fn survey(&mut self, board: &mut Board, budget: &mut Budget) -> Survey {
        let turn = board.turn();
        if let Some(line) = self.fours.glance(board, budget) {
            return Survey::Settled(Effort::succeeds(line.len()));
        }
        if turn == self.attacker {
            return Survey::Moves(attacks(board));
        }
        let Some(any) = board.forced_reply() else { return Survey::Settled(Effort::succeeds(0)) };
        if board.faces(Threat::Five) {
            return Survey::Moves(Points::from_iter([any]));
        }
        if board.faces(Threat::OpenFour) {
            let mut answers = board.candidates();
            if !answers.iter().any(|point| board.allows(point)) {
                answers.insert(any);
            }
            return Survey::Moves(answers);
        }
        board.pass();
        let danger = self.fours.glance(board, budget).map(<[_]>::to_vec);
        board.pass();
        match danger {
            Some(line) => {
                Survey::Defences(line.iter().copied().chain(board.fours()).collect(), line)
            }
            None => Survey::Settled(Effort::succeeds(0)),
        }
    }

    fn branches(&self, board: &mut Board, moves: Points, ply: u32) -> Vec<Branch> {
        let mut moves: Vec<_> = moves.iter().filter(|&point| board.allows(point)).collect();
        moves.sort_by_key(|&point| -board.appeal(point));
        let branch = |point| {
            let (slot, key) = self.locate(board, point);
            let is_attack = board.turn() == self.attacker;
            let failure =
                if is_attack { difficulty(board, point) + ply / PLIES_PER_EFFORT } else { 1 };
            let (success, (stored, known)) = (if is_attack { 1 } else { 2 }, self.table[slot]);
            (point, if stored == key { known } else { Effort { success, failure, plies: 0 } })
        };
        moves.into_iter().map(branch).collect()
    }

    /// The slot and the key of the position after a move.
    fn locate(&self, board: &Board, point: Point) -> (usize, u64) {
        let key =
            board.hash_after(point) ^ if board.turn() == self.attacker { DEFENDER_KEY } else { 0 };
        (key as usize % self.table.len(), key)
    }
}

/// The moves that may keep an attack going.
fn attacks(board: &Board) -> Points {
    let turn = board.turn();
    if board.count(turn, Threat::Five) > 0 {
        // It is not among the moves to choose from, or no search would be needed.
        Points::default()
    } else if board.faces(Threat::Five) {
        board.points(!turn, Threat::Five).collect()
    } else if board.faces(Threat::OpenFour) {
        board.candidates()
    } else {
        let threes = [Threat::DoubleThree, Threat::Three, Threat::ClosedThree];
        threes.into_iter().flat_map(|kind| board.points(turn, kind)).chain(board.fours()).collect()
    }
}

/// A first guess at the effort of winning with an attacking move.
fn difficulty(board: &Board, point: Point) -> u32 {
    match board.outlook(board.turn(), point).prospect.threat {
        Threat::DoubleThree | Threat::FourThree | Threat::OpenFour | Threat::Five => 2,
        Threat::Three | Threat::Four => 5,
        Threat::LoneFour => 8,
        Threat::None | Threat::ClosedThree => 9,
    }
}

/// A position's effort, which of its moves looks easiest, and the effort of the next easiest.
fn combine(branches: &[Branch]) -> (Effort, usize, u32) {
    let (mut effort, mut easiest, mut runner_up) = (Effort::fails(0), 0, ENDLESS);
    for (index, (_, reply)) in branches.iter().enumerate() {
        effort.failure = (effort.failure + reply.success).min(ENDLESS - 1);
        runner_up = runner_up.min(reply.failure.max(effort.success));
        if reply.failure < effort.success {
            (effort.success, easiest) = (reply.failure, index);
        }
    }
    let plies = || decisive(branches).map_or(0, |(_, reply)| reply.plies as usize + 1);
    match effort {
        Effort { success: 0, .. } => (Effort::succeeds(plies()), easiest, runner_up),
        Effort { failure: 0, .. } => (Effort::fails(plies()), easiest, runner_up),
        _ => (effort, easiest, runner_up),
    }
}

/// In a settled position: the quickest move that succeeds, or else the one that holds out longest.
fn decisive(branches: &[Branch]) -> Option<&Branch> {
    let successes = branches.iter().filter(|(_, reply)| reply.failure == 0);
    let longest = || branches.iter().max_by_key(|(_, reply)| reply.plies);
    successes.min_by_key(|(_, reply)| reply.plies).or_else(longest)
}
