//! One iteration of the search. Its functions give `None` when the budget has run out.

use super::evaluation::evaluate;
use super::ordering::{MoveOrder, is_quiet};
use super::path::Path;
use crate::games::chess::{Move, Position, Scope, Square};
use crate::rules::Position as _;
use crate::search::{
    Bound, Budget, Entry, Evaluation, Line, MAX_PLY, Misjudgement, Score, TranspositionTable,
};

/// Up to this depth, a position that is far enough ahead is not searched.
const FUTILITY_DEPTH: u32 = 4;
/// How far ahead that is, for each ply.
const FUTILITY_MARGIN: i32 = 110;
const NULL_MOVE_DEPTH: u32 = 3;
/// A null move is searched this much shallower, and more so in a deep search.
const NULL_MOVE_REDUCTION: u32 = 3;
const DEPTH_PER_NULL_MOVE_REDUCTION: u32 = 5;
const REDUCTION_DEPTH: u32 = 3;
const UNREDUCED_MOVES: u32 = 3;
const REDUCTION_DIVISOR: u32 = 4;

/// Where a position is in the tree, and what is asked about it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// Plies still to search.
    pub(super) depth: u32,
    /// Plies from the root.
    pub(super) ply: u32,
    pub(super) alpha: Score,
    pub(super) beta: Score,
    /// Where the last move went; nowhere after a null move.
    pub(super) arrival: Option<Square>,
}

impl Node {
    /// The same question for the opponent, one ply on.
    pub(super) fn after(self, mv: Option<Move>) -> Self {
        Self {
            depth: self.depth.saturating_sub(1),
            ply: self.ply + 1,
            alpha: -self.beta,
            beta: -self.alpha,
            arrival: mv.map(Move::to),
        }
    }

    /// Asks only whether the score reaches beta, which is quicker to answer.
    fn narrowed(self) -> Self {
        Self { alpha: Score(self.beta.0 - 1), ..self }
    }

    fn reduced(self, plies: u32) -> Self {
        Self { depth: self.depth.saturating_sub(plies), ..self }
    }

    /// Whether the score itself is wanted, as it is on the principal variation.
    fn is_principal(self) -> bool {
        self.beta.0 - self.alpha.0 > 1
    }
}

pub(super) struct Tree<'a> {
    table: &'a TranspositionTable,
    path: &'a mut Path,
    pub(super) order: &'a mut MoveOrder,
    misjudgement: Misjudgement,
    pub(super) budget: &'a mut Budget,
    pub(super) root_depth: u32,
    /// By ply: the best line from the node there, last move first.
    variations: Vec<Vec<Move>>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(
        table: &'a TranspositionTable,
        path: &'a mut Path,
        order: &'a mut MoveOrder,
        misjudgement: Misjudgement,
        budget: &'a mut Budget,
        root_depth: u32,
    ) -> Self {
        let variations = vec![Vec::new(); MAX_PLY as usize + 1];
        Self { table, path, order, misjudgement, budget, root_depth, variations }
    }

    pub(super) fn search_root(mut self, root: &Position, moves: &[Move]) -> Option<Line<Move>> {
        let (alpha, beta) = (-Score::INFINITY, Score::INFINITY);
        let mut node = Node { depth: self.root_depth, ply: 0, alpha, beta, arrival: None };
        for (tried, &mv) in (0..).zip(moves) {
            let Some(score) = self.search_move(root, mv, node, tried) else { break };
            if score > node.alpha {
                node.alpha = score;
                self.extend_variation(0, mv);
            }
        }
        let is_mate_in_reach = node.alpha.plies_to_end().is_some_and(|plies| plies <= node.depth);
        let exact = is_mate_in_reach && !self.budget.is_exhausted();
        let moves: Vec<_> = self.variations[0].iter().rev().copied().collect();
        (!moves.is_empty())
            .then_some(Line { moves, evaluation: Evaluation { score: node.alpha, exact } })
    }

    /// The static evaluation, as this player sees it.
    pub(super) fn judge(&self, position: &Position) -> Score {
        Score(evaluate(position) + self.misjudgement.of(position.hash()))
    }

    fn search(&mut self, position: &Position, node: Node) -> Option<Score> {
        self.variations[node.ply as usize].clear();
        self.path.enter(node.ply, node.arrival.map(|_| position.hash()));
        if self.path.is_draw(position) {
            return self.budget.spend().map(|()| Score::DRAW);
        }
        if node.depth == 0 || node.ply >= MAX_PLY {
            return self.quiesce(position, node, 0);
        }
        self.budget.spend()?;

        let entry = self.table.probe(position.hash(), node.ply);
        if !node.is_principal() {
            let known = entry.and_then(|entry| entry.cutoff(node.depth, node.alpha, node.beta));
            if known.is_some() {
                return known;
            }
            if self.is_surely_above_beta(position, node)? {
                return Some(node.beta);
            }
        }
        self.order.list(position, Scope::All, entry.map(|entry| entry.best), node.ply);
        self.search_listed_moves(position, node)
    }

    /// Whether the mover is so far ahead that no move needs trying.
    fn is_surely_above_beta(&mut self, position: &Position, node: Node) -> Option<bool> {
        // With only pawns, having to move is often the very thing that loses.
        let fears_zugzwang = position.board().officers(position.turn()).is_empty();
        if position.is_check() || fears_zugzwang || node.beta.is_decisive() {
            return Some(false);
        }
        let lead = self.judge(position).0 - node.beta.0;
        if node.depth <= FUTILITY_DEPTH && lead >= FUTILITY_MARGIN * node.depth as i32 {
            return Some(true);
        }
        if lead >= 0
            && node.depth >= NULL_MOVE_DEPTH
            && node.arrival.is_some()
            && let Some(next) = position.play_null()
        {
            let reduction = NULL_MOVE_REDUCTION + node.depth / DEPTH_PER_NULL_MOVE_REDUCTION;
            return Some(-self.search(&next, node.after(None).reduced(reduction))? >= node.beta);
        }
        Some(false)
    }

    fn search_listed_moves(&mut self, position: &Position, asked: Node) -> Option<Score> {
        let mut node = asked;
        let mut best: Option<(Move, Score)> = None;
        let mut tried = 0;
        while node.alpha < node.beta
            && let Some(mv) = self.order.next(node.ply)
        {
            let score = self.search_move(position, mv, node, tried)?;
            tried += 1;
            self.learn(position, mv, node, score);
            if best.is_none_or(|(_, best_score)| score > best_score) {
                best = Some((mv, score));
            }
            if score > node.alpha {
                node.alpha = score;
                self.extend_variation(node.ply, mv);
            }
        }

        let Some((mv, score)) = best else {
            return Some(if position.is_check() { Score::loss_in(node.ply) } else { Score::DRAW });
        };
        let bound = Bound::of(score, asked.alpha, asked.beta);
        let entry = Entry { best: mv.bits(), score, depth: node.depth as u8, bound };
        self.table.store(position.hash(), node.ply, entry);
        Some(score)
    }

    /// The first move is searched in full. The others are expected to be worse, and get ever more
    /// costly searches only for as long as they seem better.
    fn search_move(
        &mut self,
        position: &Position,
        mv: Move,
        node: Node,
        tried: u32,
    ) -> Option<Score> {
        let next = position.play(mv);
        let mut child = node.after(Some(mv));
        // The limit ends long series of checks, and keeps the first iteration one ply deep.
        if next.is_check() && child.ply < 2 * (self.root_depth - 1) {
            child.depth += 1;
        }
        if tried == 0 {
            return Some(-self.search(&next, child)?);
        }

        let is_calm = is_quiet(position, mv) && !position.is_check() && !next.is_check();
        let reduction = if is_calm { late_move_reduction(node, tried) } else { 0 };
        let mut score = -self.search(&next, child.narrowed().reduced(reduction))?;
        if score > node.alpha && reduction > 0 {
            score = -self.search(&next, child.narrowed())?;
        }
        if score > node.alpha && score < node.beta {
            score = -self.search(&next, child)?;
        }
        Some(score)
    }

    fn learn(&mut self, position: &Position, mv: Move, node: Node, score: Score) {
        if !is_quiet(position, mv) {
            return;
        }
        if score >= node.beta {
            self.order.reward(position, mv, node.depth, node.ply);
        } else if score <= node.alpha {
            self.order.penalise(position, mv, node.depth);
        }
    }

    /// Makes `mv`, followed by the line just found after it, the best line at `ply`.
    fn extend_variation(&mut self, ply: u32, mv: Move) {
        let ply = ply as usize;
        self.variations.swap(ply, ply + 1);
        self.variations[ply].push(mv);
    }
}

/// The later a quiet move comes in the order and the deeper the search, the less it is looked at.
fn late_move_reduction(node: Node, tried: u32) -> u32 {
    if node.ply == 0 || node.depth < REDUCTION_DEPTH || tried < UNREDUCED_MOVES {
        return 0;
    }
    let plies = node.depth.ilog2() * tried.ilog2() / REDUCTION_DIVISOR;
    // At least one ply of the child's search is left.
    (plies + u32::from(!node.is_principal())).min(node.depth - 2)
}
