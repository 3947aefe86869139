//! The tree search: principal variation search, which spends its depth on the likeliest moves.
//!
//! It calls a game won or lost only once every defence has been refuted.

use super::board::Board;
use super::fours::Fours;
use super::picker::{History, Picker};
use super::prospect::Threat;
use super::tuning::*;
use crate::games::rows::Point;
use crate::search::{Bound, Budget, Entry, MAX_PLY, Misjudgement, Score, TranspositionTable};

/// The worst score that claims no proof.
const UNPROVEN_LOSS: Score = Score(-Score::MAX_ESTIMATE.0);

/// Whether the search leaves no move out, here or further on. It depends on the position alone, so
/// an entry of the table for such a position never stems from a narrower search.
pub fn follows_every_move(board: &Board) -> bool {
    board.empty_count() <= FULL_WIDTH_EMPTIES
}

/// Where in the tree a position is, and which of its scores are of interest.
#[derive(Clone, Copy)]
pub struct Node {
    pub ply: u32,
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
}

impl Node {
    fn child(self, cost: i32) -> Self {
        Self { ply: self.ply + 1, depth: self.depth - cost, alpha: -self.beta, beta: -self.alpha }
    }

    fn with_null_window(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    fn is_principal(self) -> bool {
        self.beta.0 - self.alpha.0 > 1
    }
}

/// The best of the moves that were searched to the end.
#[derive(Clone, Copy)]
pub struct Choice {
    pub point: Point,
    pub score: Score,
}

impl Choice {
    /// The choice when moves were left out: one of them might hold, so no loss is proven.
    fn among_some(self) -> Self {
        Self { score: self.score.max(UNPROVEN_LOSS), ..self }
    }
}

/// One iteration of the search. Its methods give `None` when the budget runs out.
pub struct Tree<'a> {
    pub board: &'a mut Board,
    pub table: &'a TranspositionTable,
    pub history: &'a mut History,
    pub fours: Fours,
    pub misjudgement: Misjudgement,
    pub budget: &'a mut Budget,
}

impl Tree<'_> {
    /// The position's value. If it lies inside the window, `line` holds the play that leads to it.
    fn search(&mut self, node: Node, line: &mut Vec<Point>) -> Option<Score> {
        line.clear();
        self.budget.spend()?;
        let can_win = self.board.count(self.board.turn(), Threat::Five) > 0;
        if self.board.is_dead() {
            return Some(Score::DRAW);
        }
        let is_leaf = node.depth <= 0 || node.ply >= MAX_PLY;
        if is_leaf && !can_win && self.misjudgement.overlooks(self.board.hash()) {
            return Some(self.estimate());
        }
        if !can_win && self.board.faces(Threat::Five) {
            let Some(reply) = self.board.forced_reply() else { return Some(Score::DRAW) };
            let score = self.try_move(node.child(0), reply, line)?;
            if node.is_principal() {
                line.insert(0, reply);
            }
            return Some(score);
        }
        let (quickest_win, quickest_loss) =
            (Score::win_in(node.ply + 3), Score::loss_in(node.ply + 4));
        if !can_win && quickest_win <= node.alpha {
            return Some(quickest_win);
        }
        if !can_win && quickest_loss >= node.beta {
            return Some(quickest_loss);
        }

        let is_thorough = follows_every_move(self.board) && !is_leaf;
        if can_win || !is_thorough {
            // A longer win that is too slow to matter may hide a quicker one.
            let win = self.fours.glance(self.board, self.budget);
            let score = win.map(|win| Score::win_in(node.ply + win.len() as u32));
            if let Some(score) = score.filter(|&score| can_win || is_leaf || score > node.alpha) {
                line.extend(win.filter(|_| node.is_principal()).unwrap_or_default());
                return Some(score);
            }
        }
        if is_leaf { Some(self.estimate()) } else { self.expand(node, line) }
    }

    /// The value of a position in which neither side is about to win.
    fn expand(&mut self, node: Node, line: &mut Vec<Point>) -> Option<Score> {
        let (hash, is_small) = (self.board.hash(), follows_every_move(self.board));
        let to_the_end =
            if is_small { PLY * self.board.empty_count() as i32 } else { u8::MAX.into() };
        let depth = node.depth.min(to_the_end) as u8;
        let known = self.table.probe(hash, node.ply);
        // A cut-off on the principal variation would cut its line short.
        if !node.is_principal() {
            if let Some(score) =
                known.and_then(|entry| entry.cutoff(depth.into(), node.alpha, node.beta))
            {
                return Some(score);
            }
            if !is_small && let Some(score) = self.prune(node) {
                return Some(score);
            }
        }

        let is_answering = !is_small && self.board.faces(Threat::OpenFour);
        let moves = if is_answering { self.board.candidates() } else { *self.board.empties() };
        let mut picker = Picker::new(moves, known.map(|entry| entry.best));
        let (width, cost) = match is_answering {
            true => (usize::MAX, ANSWER),
            false => ((WIDTH + WIDTH_PER_PLY * node.depth / PLY) as usize, PLY),
        };
        let choice =
            self.choose(node, |tree| picker.next(tree.board, tree.history), width, cost, line);
        if self.budget.is_exhausted() {
            return None;
        }
        let Some(Choice { point, score }) = choice else { return self.give_up(node, line) };
        let bound = Bound::of(score, node.alpha, node.beta);
        self.table.store(hash, node.ply, Entry { best: point.0, score, depth, bound });
        Some(score)
    }

    /// The value where every move that could help is a foul.
    fn give_up(&mut self, node: Node, line: &mut Vec<Point>) -> Option<Score> {
        let Some(point) = self.board.any_move() else { return Some(Score::DRAW) };
        let score = self.try_move(node.child(0), point, line)?;
        line.insert(0, point);
        Some(score)
    }

    /// A score that is so far outside the window that the moves need no search.
    fn prune(&mut self, node: Node) -> Option<Score> {
        if node.beta.0.abs() >= Score::MAX_ESTIMATE.0 || self.board.faces(Threat::OpenFour) {
            return None;
        }
        let estimate = self.estimate();
        if estimate - SURPLUS_MARGIN * node.depth >= node.beta
            || estimate + RAZOR_MARGIN * node.depth < node.alpha
        {
            return Some(estimate);
        }
        if estimate < node.beta || node.depth < FIRST_PASS_DEPTH {
            return None;
        }
        self.board.pass();
        let reply = self.search(node.child(PASS_REDUCTION + node.depth / 3), &mut Vec::new());
        self.board.pass();
        (-reply? >= node.beta).then_some(node.beta)
    }

    /// Searches the moves from `next`, each with the appeal that it lacks, until one is good enough
    /// or the budget runs out. Those after the first `width` are tried only to escape a loss.
    pub fn choose(
        &mut self,
        mut node: Node,
        mut next: impl FnMut(&mut Self) -> Option<(Point, i32)>,
        width: usize,
        cost: i32,
        line: &mut Vec<Point>,
    ) -> Option<Choice> {
        let (is_small, mut best, mut rest) =
            (follows_every_move(self.board), None::<Choice>, Vec::new());
        for rank in 0.. {
            let is_losing = best.is_none_or(|best| best.score <= UNPROVEN_LOSS);
            let width = if is_losing { width.max(DESPERATE_WIDTH) } else { width };
            if !is_small && rank >= width && node.alpha >= UNPROVEN_LOSS {
                return best.map(Choice::among_some);
            }
            let Some((point, shortfall)) = next(self) else { break };
            let reduction = if is_small { 0 } else { shortfall / APPEAL_PER_REDUCTION };
            let searched = match rank {
                0 => self.try_move(node.child(cost), point, &mut rest),
                _ => self.try_later_move(node, point, cost, reduction, &mut rest),
            };
            let Some(score) = searched else { return best.map(Choice::among_some) };
            if best.is_none_or(|best| score > best.score) {
                best = Some(Choice { point, score });
            }
            self.history.note(self.board.turn(), point, node.depth, score > node.alpha);
            if score > node.alpha && node.is_principal() || score >= node.beta && node.ply == 0 {
                *line = [&[point], rest.as_slice()].concat();
            }
            if score >= node.beta {
                break;
            }
            node.alpha = node.alpha.max(score);
        }
        best
    }

    fn try_move(&mut self, child: Node, point: Point, line: &mut Vec<Point>) -> Option<Score> {
        self.table.prefetch(self.board.hash_after(point));
        self.board.play(point);
        let score = self.search(child, line);
        self.board.take_back();
        Some(-score?)
    }

    /// A later move is expected to be worse than the best so far, which a shallower search with a
    /// null window shows cheaply.
    fn try_later_move(
        &mut self,
        node: Node,
        point: Point,
        cost: i32,
        reduction: i32,
        line: &mut Vec<Point>,
    ) -> Option<Score> {
        let (probe, reduction) = (node.with_null_window(), reduction.min(node.depth - cost));
        let mut score = self.try_move(probe.child(cost + reduction.max(0)), point, line)?;
        if score > node.alpha && reduction > 0 {
            score = self.try_move(probe.child(cost), point, line)?;
        }
        if score > node.alpha && score < node.beta {
            score = self.try_move(node.child(cost), point, line)?;
        }
        Some(score)
    }

    fn estimate(&self) -> Score {
        self.board.estimate(self.misjudgement.of(self.board.hash()))
    }
}
