//! Solves a small board by searching every move that could matter.

use arrayvec::ArrayVec;

use super::hypergraph::{
    Hypergraph, MAX_POINTS, ReducedBoard, Rows, completions, forks, potential,
};
use super::pairing::{can_be_paired, fails_erdos_selfridge};
use super::{SolverResult, Win};
use crate::games::rows::Points;
use crate::games::rows::lines::bits_in;
use crate::search::{Budget, Simd};

/// How an attack ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Attack {
    /// The attacker wins within this many plies.
    Wins(u8),
    Fails,
}

/// A position's hash, with the plies to a win in its lowest byte, or 0 there if the attack fails.
type Slot = u64;

#[derive(Debug)]
pub struct ExhaustiveSearch {
    /// The results of positions with the attacker to move.
    table: Box<[Slot]>,
}

impl ExhaustiveSearch {
    pub fn new(bytes: usize) -> Self {
        Self { table: vec![0; (bytes / size_of::<Slot>()).max(1)].into() }
    }

    pub fn clear(&mut self) {
        self.table.fill(0);
    }

    /// Whether one of the moves in `first` wins. A later call reuses this one's results.
    pub fn solve(
        &mut self,
        reduced: &ReducedBoard,
        first: &Points,
        nodes: u64,
        budget: &mut Budget,
    ) -> SolverResult {
        let (last_node, simd) = (budget.nodes() + nodes, Simd::best());
        let mut search = Search { table: &mut self.table, reduced, simd, last_node, budget };
        // A move on a dead point is a pass, and is no better than any move on a live one.
        let (first, every_symmetry) = (reduced.mask(first), (1 << reduced.symmetries.len()) - 1);
        let first = if first == 0 && !reduced.points.is_empty() { None } else { Some(first) };
        match first.and_then(|first| search.choose_attack(&reduced.graph, first, every_symmetry)) {
            Some((Attack::Fails, _)) => SolverResult::CannotWin,
            Some((Attack::Wins(plies), point)) if !reduced.is_relaxed => {
                search.last_node = u64::MAX;
                search
                    .write_proof_line(point, plies)
                    .map_or(SolverResult::Unknown, SolverResult::Wins)
            }
            _ => SolverResult::Unknown,
        }
    }
}

/// The search's methods return `None` when the nodes run out. Their `symmetries` argument has a bit
/// for each symmetry of the root that the moves so far have preserved.
struct Search<'a> {
    table: &'a mut [Slot],
    reduced: &'a ReducedBoard,
    simd: Simd,
    last_node: u64,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn write_proof_line(&mut self, mut point: u64, plies: u8) -> Option<Win> {
        let (mut graph, mut line) = (self.reduced.graph.clone(), Vec::new());
        loop {
            line.push(self.reduced.point(point));
            graph = graph.after(true, point);
            if graph.attack.contains(&0) {
                return Some(Win { plies: u32::from(plies).max(line.len() as u32), line });
            }
            let reply = *moves_to_search(&graph, completions(&graph.attack), u64::MAX).first()?;
            line.push(self.reduced.point(reply));
            graph = graph.after(false, reply);
            (_, point) = self.choose_attack(&graph, u64::MAX, 0)?;
        }
    }

    fn attack(&mut self, graph: &Hypergraph, symmetries: u8) -> Option<Attack> {
        self.budget.spend().filter(|()| self.budget.nodes() < self.last_node)?;
        let hash = graph.hash();
        let slot = (hash % self.table.len() as u64) as usize;
        match self.table[slot] ^ (hash & !0xff) {
            0 => return Some(Attack::Fails),
            plies @ 1..=0xff => return Some(Attack::Wins(plies as u8)),
            _ => {}
        }
        let (attack, _) = self.simd.run(
            #[inline(always)]
            || self.choose_attack(graph, u64::MAX, symmetries),
        )?;
        self.table[slot] =
            hash & !0xff | if let Attack::Wins(plies) = attack { plies.into() } else { 0 };
        Some(attack)
    }

    /// How the best of the `allowed` moves ends, and which it is.
    #[inline(always)]
    fn choose_attack(
        &mut self,
        graph: &Hypergraph,
        allowed: u64,
        symmetries: u8,
    ) -> Option<(Attack, u64)> {
        let lowest = |points: u64| points & points.wrapping_neg();
        let (wins, dangers) = (completions(&graph.attack) & allowed, completions(&graph.defence));
        if wins != 0 {
            return Some((Attack::Wins(1), lowest(wins)));
        }
        let forks = forks(&graph.attack) & allowed;
        if forks != 0 && dangers == 0 {
            return Some((Attack::Wins(3), lowest(forks)));
        }
        if !fails_erdos_selfridge(&graph.attack, true)
            && (dangers != 0 || !can_be_paired(&graph.attack))
        {
            let mut tried = 0;
            for point in moves_to_search(graph, dangers, allowed) {
                let Some(kept) = self.if_new(point, symmetries, &mut tried) else { continue };
                if let Attack::Wins(plies) = self.defend(&graph.after(true, point), kept)? {
                    return Some((Attack::Wins(plies + 1), point));
                }
            }
        }
        Some((Attack::Fails, 0))
    }

    #[inline(always)]
    fn defend(&mut self, graph: &Hypergraph, symmetries: u8) -> Option<Attack> {
        if completions(&graph.defence) != 0 || fails_erdos_selfridge(&graph.attack, false) {
            return Some(Attack::Fails);
        }
        let (mut longest, mut tried) = (0, 0);
        for point in moves_to_search(graph, completions(&graph.attack), u64::MAX) {
            let Some(kept) = self.if_new(point, symmetries, &mut tried) else { continue };
            match self.attack(&graph.after(false, point), kept)? {
                Attack::Wins(plies) => longest = longest.max(plies),
                Attack::Fails => return Some(Attack::Fails),
            }
        }
        Some(Attack::Wins(longest + 1))
    }

    /// The symmetries that a move keeps, unless one of its images has been tried.
    #[inline(always)]
    fn if_new(&self, point: u64, symmetries: u8, tried: &mut u64) -> Option<u8> {
        let (is_new, mut kept) = (*tried & point == 0, 0);
        for number in bits_in(symmetries.into()) {
            let image = 1 << self.reduced.symmetries[number][point.trailing_zeros() as usize];
            *tried |= image;
            kept |= u8::from(image == point) << number;
        }
        is_new.then_some(kept)
    }
}

/// The `allowed` moves by descending potential: a block if there are `dangers`, and otherwise all
/// but the dominated moves, whose rows all pass through a better point too.
#[inline(always)]
fn moves_to_search(graph: &Hypergraph, dangers: u64, allowed: u64) -> ArrayVec<u64, MAX_POINTS> {
    if dangers != 0 {
        return bits_in(dangers & allowed).take(1).map(|bit| 1 << bit).collect();
    }
    // For each point: its weight, and the points that are in every one of its rows.
    let (mut weights, mut dominators, mut living) = ([0; MAX_POINTS], [u64::MAX; MAX_POINTS], 0);
    let mut weigh = |rows: &Rows, factor: u32| {
        for &row in rows {
            living |= row;
            for bit in bits_in(row) {
                weights[bit] += factor * potential(row);
                dominators[bit] &= row;
            }
        }
    };
    weigh(&graph.attack, 2);
    weigh(&graph.defence, 1);
    let mut points: ArrayVec<_, MAX_POINTS> = bits_in(living & allowed).collect();
    points.sort_unstable_by_key(|&bit| (std::cmp::Reverse(weights[bit]), bit));
    let mut better = 0;
    let is_useful = |&bit: &usize| {
        let is_dominated = dominators[bit] & better != 0;
        better |= 1 << bit;
        !is_dominated
    };
    points.into_iter().filter(is_useful).map(|bit| 1 << bit).collect()
}
