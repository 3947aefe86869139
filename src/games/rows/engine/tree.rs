//! The tree search.

use std::collections::BinaryHeap;

use super::board::Board;
use super::threats::{self, Attack};
use crate::games::rows::Point;
use crate::search::{Bound, Budget, Entry, MAX_PLY, Misjudgement, Score, TranspositionTable};

/// With no more empty points than this, every move is followed.
const FULL_WIDTH_EMPTIES: u32 = 25;
/// With more, only this many are, unless all of them lose.
const WIDTH: usize = 10;
/// The longest run of threats that is tried where the depth ends.
const MOST_THREATS: u32 = 5;
/// The worst score that claims no proof.
const UNPROVEN_LOSS: Score = Score(-Score::MAX_ESTIMATE.0);

/// Whether the search leaves no move out, here or further on. It depends on the position alone, so
/// an entry of the table for such a position never stems from a narrower search.
pub(super) fn follows_every_move(board: &Board) -> bool {
    board.empty_count() <= FULL_WIDTH_EMPTIES
}

/// Where in the tree a position is, and which of its scores are of interest.
#[derive(Clone, Copy)]
struct Node {
    ply: u32,
    depth: u32,
    alpha: Score,
    beta: Score,
}

impl Node {
    fn child(self) -> Self {
        Self { ply: self.ply + 1, depth: self.depth - 1, alpha: -self.beta, beta: -self.alpha }
    }

    fn with_null_window(self) -> Self {
        Self { beta: Score(self.alpha.0 + 1), ..self }
    }
}

/// The best of the moves that were searched to the end.
struct Choice {
    point: Point,
    score: Score,
}

impl Choice {
    /// The choice when moves were left out: one of them might hold, so no loss is proven.
    fn among_some(self) -> Self {
        Self { score: self.score.max(UNPROVEN_LOSS), ..self }
    }
}

/// One iteration of the search. Its methods give `None` when the budget runs out.
pub(super) struct Tree<'a> {
    board: &'a mut Board,
    table: &'a TranspositionTable,
    misjudgement: Misjudgement,
    budget: &'a mut Budget,
    depth: u32,
}

impl<'a> Tree<'a> {
    pub(super) fn new(
        board: &'a mut Board,
        table: &'a TranspositionTable,
        misjudgement: Misjudgement,
        budget: &'a mut Budget,
        depth: u32,
    ) -> Self {
        Self { board, table, misjudgement, budget, depth }
    }

    /// The best line that begins with one of `moves`, the first `width` of which are the likely
    /// ones, and its score.
    pub(super) fn root(&mut self, moves: &[Point], width: usize) -> Option<(Vec<Point>, Score)> {
        let winning = self.board.winning_points(self.board.turn());
        if let Some(&point) = moves.iter().find(|&&point| winning.contains(point)) {
            return Some((vec![point], Score::win_in(1)));
        }
        let (alpha, beta) = (-Score::INFINITY, Score::INFINITY);
        let node = Node { ply: 0, depth: self.depth, alpha, beta };
        let mut line = Vec::new();
        let choice = self.choose(node, moves.iter().copied(), width, &mut line)?;
        Some((line, choice.score))
    }

    /// The position's value. If it lies inside the window, `line` holds the play that leads to it.
    fn search(&mut self, node: Node, line: &mut Vec<Point>) -> Option<Score> {
        line.clear();
        self.budget.spend()?;
        let turn = self.board.turn();
        if let Some(point) = self.board.winning_points(turn).iter().next() {
            line.push(point);
            return Some(Score::win_in(node.ply + 1));
        }
        if self.board.is_dead() {
            return Some(Score::DRAW);
        }

        let mut dangers = self.board.winning_points(!turn).iter();
        match (dangers.next(), dangers.next()) {
            (Some(block), Some(win)) => {
                line.extend([block, win]);
                Some(Score::loss_in(node.ply + 2))
            }
            _ if node.ply >= MAX_PLY => Some(self.estimate()),
            (Some(block), None) => {
                // A forced block is no choice, so it costs no depth.
                let score = self.try_move(Node { depth: node.depth + 1, ..node }, block, line)?;
                line.insert(0, block);
                Some(score)
            }
            _ if node.depth == 0 => self.horizon(node.ply),
            _ => self.expand(node, line),
        }
    }

    /// The value of a position in which neither side is about to win.
    fn expand(&mut self, node: Node, line: &mut Vec<Point>) -> Option<Score> {
        let (quickest_win, quickest_loss) =
            (Score::win_in(node.ply + 3), Score::loss_in(node.ply + 4));
        if quickest_win <= node.alpha {
            return Some(quickest_win);
        }
        if quickest_loss >= node.beta {
            return Some(quickest_loss);
        }

        let hash = self.board.hash();
        let depth = node.depth.min(self.board.empty_count());
        let known = self.table.probe(hash, node.ply);
        // A cut-off on the principal variation would cut its line short.
        if node.beta.0 - node.alpha.0 == 1
            && let Some(score) = known.and_then(|entry| entry.cutoff(depth, node.alpha, node.beta))
        {
            return Some(score);
        }

        let hint = known.map(|entry| Point(entry.best));
        let appeal = |point| if hint == Some(point) { i32::MAX } else { self.board.appeal(point) };
        // A heap sorts only as far as the moves are needed.
        let mut heap: BinaryHeap<_> =
            self.board.empties().iter().map(|point| (appeal(point), point)).collect();
        let moves = std::iter::from_fn(|| heap.pop().map(|(_, point)| point));
        let choice = self.choose(node, moves, WIDTH, line);
        let Choice { point, score } = choice.filter(|_| !self.budget.is_exhausted())?;

        let bound = Bound::of(score, node.alpha, node.beta);
        self.table.store(hash, node.ply, Entry { best: point.0, score, depth: depth as u8, bound });
        Some(score)
    }

    /// Searches `moves` until one is good enough or the budget runs out. On a large board those
    /// after the first `width` are tried only to see whether a loss can be escaped.
    fn choose(
        &mut self,
        mut node: Node,
        moves: impl Iterator<Item = Point>,
        width: usize,
        line: &mut Vec<Point>,
    ) -> Option<Choice> {
        let width = if follows_every_move(self.board) { usize::MAX } else { width };
        let mut best: Option<Choice> = None;
        let mut rest = Vec::new();
        for (rank, point) in moves.enumerate() {
            if rank >= width && node.alpha >= UNPROVEN_LOSS {
                return best.map(Choice::among_some);
            }
            let searched = match rank {
                0 => self.try_move(node, point, &mut rest),
                _ => self.try_later_move(node, point, &mut rest),
            };
            let Some(score) = searched else {
                return best.map(Choice::among_some);
            };
            if best.as_ref().is_none_or(|best| score > best.score) {
                best = Some(Choice { point, score });
            }
            if score >= node.beta {
                break;
            }
            if score > node.alpha {
                node.alpha = score;
                *line = [&[point], rest.as_slice()].concat();
            }
        }
        best
    }

    fn try_move(&mut self, node: Node, point: Point, line: &mut Vec<Point>) -> Option<Score> {
        self.board.play(point);
        let score = self.search(node.child(), line);
        self.board.take_back(point);
        Some(-score?)
    }

    /// A later move is expected to be worse than the best so far, which a null window shows cheaply.
    fn try_later_move(&mut self, node: Node, point: Point, line: &mut Vec<Point>) -> Option<Score> {
        let score = self.try_move(node.with_null_window(), point, line)?;
        if score <= node.alpha || score >= node.beta {
            return Some(score);
        }
        self.try_move(node, point, line)
    }

    /// The value where the depth ends. A deeper iteration follows more threats, and the first none,
    /// so that the lowest levels fall for a fork as beginners do.
    fn horizon(&mut self, ply: u32) -> Option<Score> {
        let threats = (self.depth - 1).min(MOST_THREATS);
        Some(match threats::attack(self.board, threats, None, self.budget)? {
            Attack::WinsIn(plies) => Score::win_in(ply + plies),
            Attack::Fails => self.estimate(),
        })
    }

    fn estimate(&self) -> Score {
        self.board.estimate(self.misjudgement.of(self.board.hash()))
    }
}
