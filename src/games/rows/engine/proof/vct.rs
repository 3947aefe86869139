//! VCT (victory by continuous threats), found by depth-first proof-number search (df-pn).
//!
//! The attacker plays only fours, threes and moves that threaten a VCF. The defender tries every
//! move that could help. So a win is certain, but a failure doesn't prove that there is none.

use super::Win;
use crate::games::rows::engine::board::Board;
use crate::games::rows::engine::threat::Threat;
use crate::games::rows::engine::vcf::{VcfSearch, still_wins};
use crate::games::rows::{Point, Points};
use crate::rules::Side;
use crate::search::{Budget, Limits, Stop};

const INFINITE: u32 = 1 << 28;
/// This is XORed into the hash when the defender is to move, so that the two sides' attacks don't
/// share entries.
const DEFENDER_KEY: u64 = 0x2545_f491_4f6c_dd1d;
/// The 1 + ε trick, with ε = `1 / EPSILON_DIVISOR`: a move is searched until its number is that
/// much above the second best, which avoids switching back and forth between them.
const EPSILON_DIVISOR: u32 = 3;
/// An unexpanded attack's proof number grows by one for every this many plies from the root.
const PLIES_PER_PROOF_NUMBER: u32 = 3;
/// The node limit for writing out a proof, parts of which the table may have lost.
const PROOF_LINE_NODES: u64 = 200_000;

/// The proof and disproof numbers for the side to move: about how many positions remain to show
/// that it succeeds, and that it fails.
#[derive(Clone, Copy, Debug, Default)]
struct ProofNumbers {
    proof: u32,
    disproof: u32,
    /// How long the attacker needs at most, once it is known to win.
    plies: u32,
}

impl ProofNumbers {
    const UNLIMITED: Self = Self { proof: INFINITE, disproof: INFINITE, plies: 0 };

    const fn proven(plies: usize) -> Self {
        Self { proof: 0, disproof: INFINITE, plies: plies as u32 }
    }

    const fn disproven(plies: usize) -> Self {
        Self { proof: INFINITE, disproof: 0, plies: plies as u32 }
    }

    const fn is_solved(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }
}

/// A move, and the proof numbers of the position after it.
type Child = (Point, ProofNumbers);

/// A position's result if that is immediate, and otherwise the moves to search.
enum Expansion {
    Solved(ProofNumbers),
    Moves(Points),
    /// The likeliest defences, and the VCF that the attacker threatens.
    Defences(Points, Vec<Point>),
}

#[derive(Debug)]
pub struct VctSearch {
    table: Box<[(u64, ProofNumbers)]>,
    vcf: VcfSearch,
    attacker: Side,
    /// The count of nodes at which to give up.
    last_node: u64,
}

impl VctSearch {
    pub fn new(bytes: usize) -> Self {
        let table =
            vec![Default::default(); (bytes / size_of::<(u64, ProofNumbers)>()).max(1)].into();
        Self { table, vcf: VcfSearch::default(), attacker: Side::First, last_node: 0 }
    }

    pub fn clear(&mut self) {
        self.table.fill(Default::default());
        self.vcf.clear();
    }

    /// A VCT for the side to move that begins with one of `first`. A later call reuses this one's
    /// results.
    pub fn search(
        &mut self,
        board: &mut Board,
        first: &Points,
        nodes: u64,
        budget: &mut Budget,
    ) -> Option<Win> {
        (self.attacker, self.last_node) = (board.turn(), budget.nodes() + nodes);
        let mut children = self.children(board, attacks(board).intersection(first), 0);
        let numbers =
            self.search_children(board, &mut children, ProofNumbers::UNLIMITED, 0, budget);
        let &(point, _) = best_solved_child(&children).filter(|_| numbers.proof == 0)?;

        // The proof is complete, so it is written out even if time has just run out.
        let (mut line, mut budget) = (vec![point], Budget::new(Limits::default(), Stop::default()));
        self.last_node = PROOF_LINE_NODES;
        board.after(point, |board| self.write_proof_line(board, &mut line, &mut budget))?;
        Some(Win { plies: numbers.plies.max(line.len() as u32), line })
    }

    /// Follows a proof to its five, with the longest defence.
    fn write_proof_line(
        &mut self,
        board: &mut Board,
        line: &mut Vec<Point>,
        budget: &mut Budget,
    ) -> Option<()> {
        if board.turn() == self.attacker
            && let Some(rest) = self.vcf.quick_search(board, budget)
        {
            line.extend(rest);
            return Some(());
        }
        let (numbers, point) = self.search_node(board, ProofNumbers::UNLIMITED, 0, budget);
        let holds =
            if board.turn() == self.attacker { numbers.proof } else { numbers.disproof } == 0;
        let point = point.or_else(|| board.forced_reply()).filter(|_| holds)?;
        line.push(point);
        board.after(point, |board| self.write_proof_line(board, line, budget))
    }

    /// Expands a position, and searches it until either proof number reaches its `limit`.
    fn search_node(
        &mut self,
        board: &mut Board,
        limit: ProofNumbers,
        ply: u32,
        budget: &mut Budget,
    ) -> (ProofNumbers, Option<Point>) {
        let _ = budget.spend();
        let (moves, threatened_vcf) = match self.expand(board, budget) {
            Expansion::Solved(numbers) => return (numbers, None),
            Expansion::Moves(moves) => (moves, None),
            Expansion::Defences(moves, line) => (moves, Some(line)),
        };
        let mut children = self.children(board, moves, ply);
        let mut numbers = self.search_children(board, &mut children, limit, ply, budget);
        if numbers.disproof == 0
            && let Some(line) = threatened_vcf
        {
            let mut others = board.empties().without(&moves);
            let _ = budget.spend_many(others.count() as u64);
            for point in others.iter() {
                if board.after(point, |board| still_wins(board, &line)) {
                    others.remove(point);
                }
            }
            children.extend(self.children(board, others, ply));
            numbers = self.search_children(board, &mut children, limit, ply, budget);
            numbers.plies = numbers.plies.max(line.len() as u32 + 1);
        }
        (numbers, best_solved_child(&children).map(|&(point, _)| point))
    }

    fn search_children(
        &mut self,
        board: &mut Board,
        children: &mut [Child],
        limit: ProofNumbers,
        ply: u32,
        budget: &mut Budget,
    ) -> ProofNumbers {
        loop {
            let (numbers, most_proving, second_best) = combine(children);
            let is_spent = budget.nodes() >= self.last_node || budget.is_exhausted();
            if is_spent
                || numbers.is_solved()
                || numbers.proof >= limit.proof
                || numbers.disproof >= limit.disproof
            {
                return numbers;
            }
            let (point, known) = &mut children[most_proving];
            let limit = ProofNumbers {
                proof: limit.disproof - numbers.disproof + known.proof,
                disproof: limit.proof.min(second_best + second_best / EPSILON_DIVISOR + 1),
                plies: 0,
            };
            *known = board.after(*point, |board| self.search_node(board, limit, ply + 1, budget).0);
            // An interrupted VCF search may have missed a threat, so its result is not stored.
            if !budget.is_exhausted() {
                let (slot, key) = self.locate(board, *point);
                self.table[slot] = (key, *known);
            }
        }
    }

    fn expand(&mut self, board: &mut Board, budget: &mut Budget) -> Expansion {
        let turn = board.turn();
        if let Some(line) = self.vcf.quick_search(board, budget) {
            return Expansion::Solved(ProofNumbers::proven(line.len()));
        }
        if turn == self.attacker {
            return Expansion::Moves(attacks(board));
        }
        let Some(any) = board.forced_reply() else {
            return Expansion::Solved(ProofNumbers::proven(0));
        };
        if board.opponent_can_make(Threat::Five) {
            return Expansion::Moves(Points::from_iter([any]));
        }
        if board.opponent_can_make(Threat::OpenFour) {
            let mut defences = board.candidates();
            if !defences.iter().any(|point| board.allows(point)) {
                defences.insert(any);
            }
            return Expansion::Moves(defences);
        }
        board.pass();
        let threatened_vcf = self.vcf.quick_search(board, budget).map(<[_]>::to_vec);
        board.pass();
        match threatened_vcf {
            Some(line) => {
                Expansion::Defences(line.iter().copied().chain(board.fours()).collect(), line)
            }
            None => Expansion::Solved(ProofNumbers::proven(0)),
        }
    }

    fn children(&self, board: &mut Board, moves: Points, ply: u32) -> Vec<Child> {
        let mut moves: Vec<_> = moves.iter().filter(|&point| board.allows(point)).collect();
        moves.sort_by_key(|&point| -board.policy(point));
        let child = |point| {
            let (slot, key) = self.locate(board, point);
            let is_attack = board.turn() == self.attacker;
            let disproof = if is_attack {
                initial_proof_number(board, point) + ply / PLIES_PER_PROOF_NUMBER
            } else {
                1
            };
            let (proof, (stored, known)) = (if is_attack { 1 } else { 2 }, self.table[slot]);
            (point, if stored == key { known } else { ProofNumbers { proof, disproof, plies: 0 } })
        };
        moves.into_iter().map(child).collect()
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
        // The five is not among the allowed root moves, or this search would not have been started.
        Points::default()
    } else if board.opponent_can_make(Threat::Five) {
        board.points(!turn, Threat::Five).collect()
    } else if board.opponent_can_make(Threat::OpenFour) {
        board.candidates()
    } else {
        let threes = [Threat::DoubleThree, Threat::Three, Threat::ClosedThree];
        threes.into_iter().flat_map(|kind| board.points(turn, kind)).chain(board.fours()).collect()
    }
}

/// The initial proof number of an attacking move.
fn initial_proof_number(board: &Board, point: Point) -> u32 {
    match board.point_state(board.turn(), point).info.threat {
        Threat::DoubleThree | Threat::FourThree | Threat::OpenFour | Threat::Five => 2,
        Threat::Three | Threat::Four => 5,
        Threat::LoneFour => 8,
        Threat::None | Threat::ClosedThree => 9,
    }
}

/// A position's proof numbers, the index of its most proving move, and the second best move's
/// number.
fn combine(children: &[Child]) -> (ProofNumbers, usize, u32) {
    let (mut numbers, mut most_proving, mut second_best) =
        (ProofNumbers::disproven(0), 0, INFINITE);
    for (index, (_, reply)) in children.iter().enumerate() {
        numbers.disproof = (numbers.disproof + reply.proof).min(INFINITE - 1);
        second_best = second_best.min(reply.disproof.max(numbers.proof));
        if reply.disproof < numbers.proof {
            (numbers.proof, most_proving) = (reply.disproof, index);
        }
    }
    let plies = || best_solved_child(children).map_or(0, |(_, reply)| reply.plies as usize + 1);
    match numbers {
        ProofNumbers { proof: 0, .. } => (ProofNumbers::proven(plies()), most_proving, second_best),
        ProofNumbers { disproof: 0, .. } => {
            (ProofNumbers::disproven(plies()), most_proving, second_best)
        }
        _ => (numbers, most_proving, second_best),
    }
}

/// In a settled position: the quickest move that succeeds, or else the one that holds out longest.
fn best_solved_child(children: &[Child]) -> Option<&Child> {
    let successes = children.iter().filter(|(_, reply)| reply.disproof == 0);
    let longest = || children.iter().max_by_key(|(_, reply)| reply.plies);
    successes.min_by_key(|(_, reply)| reply.plies).or_else(longest)
}
