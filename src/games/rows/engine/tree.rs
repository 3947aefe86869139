//! Principal variation search, with late move pruning and reductions that follow the move ordering
//! score.
//!
//! It calls a game won or lost only once every defence has been refuted.

use super::board::Board;
use super::picker::{History, MovePicker};
use super::threat::Threat;
use super::tuning::*;
use super::vcf::VcfSearch;
use crate::games::rows::Point;
use crate::search::{Bound, Budget, Entry, MAX_PLY, Misjudgement, Score, TranspositionTable};

/// The lowest score that is not a proven loss.
const UNPROVEN_LOSS: Score = Score(-Score::MAX_ESTIMATE.0);

/// Whether the search leaves no move out, here or further on. It depends on the position alone, so
/// an entry of the table for such a position never stems from a narrower search.
pub fn is_full_width(board: &Board) -> bool {
    board.empty_count() <= FULL_WIDTH_EMPTIES
}

/// A node's ply, depth and search window.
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

    fn is_pv(self) -> bool {
        self.beta.0 - self.alpha.0 > 1
    }
}

/// The best of the moves that were searched to the end.
#[derive(Clone, Copy)]
pub struct BestMove {
    pub point: Point,
    pub score: Score,
}

impl BestMove {
    /// The result when some moves were not searched. One of them might hold, so a loss is not
    /// proven.
    fn with_moves_skipped(self) -> Self {
        Self { score: self.score.max(UNPROVEN_LOSS), ..self }
    }
}

/// One iteration of the search. Its methods give `None` when the budget runs out.
pub struct Tree<'a> {
    pub board: &'a mut Board,
    pub table: &'a TranspositionTable,
    pub history: &'a mut History,
    pub vcf: VcfSearch,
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
        if is_leaf && !can_win && self.misjudgement.skips_tactics(self.board.hash()) {
            return Some(self.static_eval());
        }
        if !can_win && self.board.opponent_can_make(Threat::Five) {
            let Some(reply) = self.board.forced_reply() else { return Some(Score::DRAW) };
            let score = self.try_move(node.child(0), reply, line)?;
            if node.is_pv() {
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

        let is_thorough = is_full_width(self.board) && !is_leaf;
        if can_win || !is_thorough {
            // A VCF that doesn't beat alpha is ignored, because the full search may find a faster
            // win.
            let win = self.vcf.quick_search(self.board, self.budget);
            let score = win.map(|win| Score::win_in(node.ply + win.len() as u32));
            if let Some(score) = score.filter(|&score| can_win || is_leaf || score > node.alpha) {
                line.extend(win.filter(|_| node.is_pv()).unwrap_or_default());
                return Some(score);
            }
        }
        if is_leaf { Some(self.static_eval()) } else { self.expand(node, line) }
    }

    /// The value of a position in which neither side is about to win.
    fn expand(&mut self, node: Node, line: &mut Vec<Point>) -> Option<Score> {
        let (hash, is_small) = (self.board.hash(), is_full_width(self.board));
        let to_the_end =
            if is_small { PLY * self.board.empty_count() as i32 } else { u8::MAX.into() };
        let depth = node.depth.min(to_the_end) as u8;
        let known = self.table.probe(hash, node.ply);
        // A cut-off on the principal variation would cut its line short.
        if !node.is_pv() {
            if let Some(score) =
                known.and_then(|entry| entry.cutoff(depth.into(), node.alpha, node.beta))
            {
                return Some(score);
            }
            if !is_small && let Some(score) = self.prune(node) {
                return Some(score);
            }
        }

        let is_defending = !is_small && self.board.opponent_can_make(Threat::OpenFour);
        let moves = if is_defending { self.board.candidates() } else { *self.board.empties() };
        let mut picker = MovePicker::new(moves, known.map(|entry| entry.best));
        let (width, cost) = match is_defending {
            true => (usize::MAX, DEFENCE_DEPTH),
            false => ((WIDTH + WIDTH_PER_PLY * node.depth / PLY) as usize, PLY),
        };
        let choice = self.search_moves(
            node,
            |tree| picker.next(tree.board, tree.history),
            width,
            cost,
            line,
        );
        if self.budget.is_exhausted() {
            return None;
        }
        let Some(BestMove { point, score }) = choice else {
            return self.search_any_move(node, line);
        };
        let bound = Bound::of(score, node.alpha, node.beta);
        self.table.store(
            hash,
            node.ply,
            Entry { best: point.0, score, depth, bound, was_pv: false },
        );
        Some(score)
    }

    /// The value where every move that could help is a foul.
    fn search_any_move(&mut self, node: Node, line: &mut Vec<Point>) -> Option<Score> {
        let Some(point) = self.board.any_move() else { return Some(Score::DRAW) };
        let score = self.try_move(node.child(0), point, line)?;
        line.insert(0, point);
        Some(score)
    }

    /// Reverse futility pruning, razoring and null move pruning. Returns the score if one of them
    /// applies.
    fn prune(&mut self, node: Node) -> Option<Score> {
        if node.beta.0.abs() >= Score::MAX_ESTIMATE.0
            || self.board.opponent_can_make(Threat::OpenFour)
        {
            return None;
        }
        let estimate = self.static_eval();
        if estimate - REVERSE_FUTILITY_MARGIN.get() * node.depth >= node.beta
            || estimate + RAZOR_MARGIN.get() * node.depth < node.alpha
        {
            return Some(estimate);
        }
        if estimate < node.beta || node.depth < NULL_MOVE_MIN_DEPTH {
            return None;
        }
        self.board.pass();
        let reply = self.search(node.child(NULL_MOVE_REDUCTION + node.depth / 3), &mut Vec::new());
        self.board.pass();
        (-reply? >= node.beta).then_some(node.beta)
    }

    /// The move loop. `next` gives each move and how far its ordering score is below the best.
    /// Moves after the first `width` are searched only to escape a loss.
    pub fn search_moves(
        &mut self,
        mut node: Node,
        mut next: impl FnMut(&mut Self) -> Option<(Point, i32)>,
        width: usize,
        cost: i32,
        line: &mut Vec<Point>,
    ) -> Option<BestMove> {
        let (is_small, mut best, mut rest) =
            (is_full_width(self.board), None::<BestMove>, Vec::new());
        for rank in 0.. {
            let is_losing = best.is_none_or(|best| best.score <= UNPROVEN_LOSS);
            let width = if is_losing { width.max(LOSING_WIDTH) } else { width };
            if !is_small && rank >= width && node.alpha >= UNPROVEN_LOSS {
                return best.map(BestMove::with_moves_skipped);
            }
            let Some((point, policy_gap)) = next(self) else { break };
            let reduction = if is_small { 0 } else { policy_gap / POLICY_GAP_PER_REDUCTION.get() };
            let searched = match rank {
                0 => self.try_move(node.child(cost), point, &mut rest),
                _ => self.try_later_move(node, point, cost, reduction, &mut rest),
            };
            let Some(score) = searched else { return best.map(BestMove::with_moves_skipped) };
            if best.is_none_or(|best| score > best.score) {
                best = Some(BestMove { point, score });
            }
            self.history.update(self.board.turn(), point, node.depth, score > node.alpha);
            if score > node.alpha && node.is_pv() || score >= node.beta && node.ply == 0 {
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

    fn static_eval(&self) -> Score {
        self.board.static_eval(self.misjudgement.noise(self.board.hash()))
    }
}
