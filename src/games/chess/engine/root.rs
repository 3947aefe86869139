//! The root of an iteration.

use super::history::Context;
use super::mate;
use super::moves::MoveSearch;
use super::tree::{Node, Tree};
use super::tuning::aspiration;
use crate::games::chess::{Move, Position, Sliders};
use crate::search::{Evaluation, Line, Score};

/// What an iteration has found so far.
#[derive(Default)]
struct RootResult {
    /// The last line that raised alpha.
    best: Option<(Vec<Move>, Score)>,
    /// The nodes that each move has taken.
    move_nodes: Vec<(Move, u64)>,
}

impl<S: Sliders> Tree<'_, S> {
    /// The best of `moves`, of which the first is expected to score `expected`, and the share of the
    /// nodes that it took.
    pub fn search_root(
        &mut self,
        position: &Position,
        moves: &[Move],
        expected: Option<Score>,
    ) -> Option<(Line<Move>, f64)> {
        let mut result =
            RootResult { best: None, move_nodes: moves.iter().map(|&mv| (mv, 0)).collect() };
        self.frame(0).evaluation = (!position.is_check()).then(|| self.static_eval(position, 0));
        self.frame(0).was_pv = true;
        let is_finished = self.aspiration_search(position, expected, &mut result).is_some();
        let (line, score) = result.best?;

        let (own, all) =
            (result.move_nodes[0].1, result.move_nodes.iter().map(|(_, nodes)| nodes).sum::<u64>());
        let exact = is_finished && mate::is_shortest(position, moves, line[0], score, self.budget);
        let line = Line { moves: line, evaluation: Evaluation::new(score, exact) };
        Some((line, own as f64 / all.max(1) as f64))
    }

    /// Aspiration windows: searches in a narrow window, and widens it until the score falls inside.
    fn aspiration_search(
        &mut self,
        position: &Position,
        expected: Option<Score>,
        result: &mut RootResult,
    ) -> Option<()> {
        let mut width = aspiration::INITIAL_WIDTH.get()
            + expected.map_or(0, |score| score.0.abs() / aspiration::SCORE_DIVISOR);
        let mut fail_high_reduction = 0;
        let within = |score: Score| score.clamp(-Score::INFINITY, Score::INFINITY);
        let (mut alpha, mut beta) = match expected
            .filter(|score| self.root_depth >= aspiration::MIN_DEPTH && !score.is_decisive())
        {
            Some(score) => (score - width, score + width),
            None => (-Score::INFINITY, Score::INFINITY),
        };
        loop {
            let depth = (self.root_depth - fail_high_reduction).max(1);
            let node = Node {
                depth,
                ply: 0,
                alpha,
                beta,
                is_pv: true,
                is_cut_node: false,
                double_extensions: 0,
                excluded: None,
            };
            let score = self.sliders.run(
                #[inline(always)]
                || self.search_root_moves(position, node, result),
            )?;
            if score <= alpha {
                (alpha, beta, fail_high_reduction) =
                    (within(score - width), Score(i32::midpoint(alpha.0, beta.0)), 0);
            } else if score >= beta {
                beta = within(score + width);
                fail_high_reduction = if score.is_decisive() {
                    0
                } else {
                    aspiration::MAX_FAIL_HIGH_REDUCTION.min(fail_high_reduction + 1)
                };
            } else {
                return Some(());
            }
            width += width / aspiration::GROWTH_DIVISOR;
        }
    }

    /// Tries each move once. One that beats alpha goes to the front.
    #[inline(always)]
    fn search_root_moves(
        &mut self,
        position: &Position,
        mut node: Node,
        result: &mut RootResult,
    ) -> Option<Score> {
        let context = Context::new(self.sliders, position, self.previous_moves(0));
        let mut best = -Score::INFINITY;
        self.frame(2).cutoffs = 0;
        for index in 0..result.move_nodes.len() {
            let (mv, nodes_before) = (result.move_nodes[index].0, self.budget.nodes());
            let (next, number) = (self.play(position, 0, mv, &context), index as i32 + 1);
            let history = self.history.score(position, mv, &context);
            let reduction = self
                .reduction(node, number, history, position.is_tactical(mv), next.is_check())
                .unwrap_or(0);
            let score = self.try_move(
                &next,
                node,
                MoveSearch { depth: node.depth - 1, reduction, is_first: index == 0, best },
            )?;
            result.move_nodes[index].1 += self.budget.nodes() - nodes_before;
            best = best.max(score);
            if score > node.alpha {
                self.update_pv(0, mv);
                result.best = Some((self.frame(0).line.clone(), score));
                result.move_nodes[..=index].rotate_right(1);
                node.alpha = score;
            }
            if score >= node.beta {
                break;
            }
        }
        Some(best)
    }
}
