//! The root of an iteration.

use super::history::Arrival;
use super::mate;
use super::moves::Trial;
use super::tree::{Node, Tree};
use super::tuning::{aspiration, effort};
use crate::games::chess::{Move, Position, Sliders};
use crate::rules::Position as _;
use crate::search::{Evaluation, Line, Score};

/// What the passes over the root's moves have found.
#[derive(Default)]
struct Finding {
    /// The last line that beat the window's bottom.
    best: Option<(Vec<Move>, Score)>,
    /// The nodes that each move has taken.
    efforts: Vec<(Move, u64)>,
}

impl<S: Sliders> Tree<'_, S> {
    /// The best of `moves`, of which the first is expected to score `expected`.
    pub fn search_root(
        &mut self,
        position: &Position,
        moves: &[Move],
        expected: Option<Score>,
    ) -> Option<Line<Move>> {
        let mut finding =
            Finding { best: None, efforts: moves.iter().map(|&mv| (mv, 0)).collect() };
        self.frame(0).evaluation = (!position.is_check()).then(|| self.judge(position));
        let is_finished = self.aspire(position, expected, &mut finding).is_some();
        let (line, score) = finding.best?;

        let (own, all) =
            (finding.efforts[0].1, finding.efforts.iter().map(|(_, nodes)| nodes).sum::<u64>());
        if self.root_depth >= effort::FIRST_DEPTH {
            self.budget.scale_time(effort::SCALE * (effort::BASE - own as f64 / all.max(1) as f64));
        }
        let exact = is_finished && mate::is_quickest(position, moves, line[0], score, self.budget);
        Some(Line { moves: line, evaluation: Evaluation::new(score, exact) })
    }

    /// Searches in a narrow window, and widens it until the score falls inside.
    fn aspire(
        &mut self,
        position: &Position,
        expected: Option<Score>,
        finding: &mut Finding,
    ) -> Option<()> {
        let (mut width, mut spared) = (aspiration::FIRST_WIDTH, 0);
        let within = |score: Score| score.clamp(-Score::INFINITY, Score::INFINITY);
        let (mut alpha, mut beta) = match expected
            .filter(|score| self.root_depth >= aspiration::FIRST_DEPTH && !score.is_decisive())
        {
            Some(score) => (score - width, score + width),
            None => (-Score::INFINITY, Score::INFINITY),
        };
        loop {
            let depth = (self.root_depth - spared).max(1);
            let node = Node {
                depth,
                ply: 0,
                alpha,
                beta,
                is_principal: true,
                expects_cut: false,
                doubles: 0,
                excluded: None,
            };
            let score = self.sliders.run(
                #[inline(always)]
                || self.pass(position, node, finding),
            )?;
            if score <= alpha {
                (alpha, beta, spared) =
                    (within(score - width), Score(i32::midpoint(alpha.0, beta.0)), 0);
            } else if score >= beta {
                beta = within(score + width);
                spared = if score.is_decisive() {
                    0
                } else {
                    aspiration::MOST_PLIES_SPARED.min(spared + 1)
                };
            } else {
                return Some(());
            }
            width += width / aspiration::GROWTH_DIVISOR;
        }
    }

    /// Tries each move once. One that beats alpha goes to the front.
    #[inline(always)]
    fn pass(
        &mut self,
        position: &Position,
        mut node: Node,
        finding: &mut Finding,
    ) -> Option<Score> {
        let mut best = -Score::INFINITY;
        for index in 0..finding.efforts.len() {
            let (mv, nodes_before) = (finding.efforts[index].0, self.budget.nodes());
            let (next, number) = (position.play(mv), index as i32 + 1);
            self.descend(0, Some(Arrival::of(position, mv)), &next);
            let history = self.history.score(position, mv, &self.context(0));
            let reduction = self
                .reduction(node, number, history, position.is_tactical(mv), next.is_check())
                .unwrap_or(0);
            let score = self.try_move(
                &next,
                node,
                Trial { depth: node.depth - 1, reduction, is_first: index == 0, best },
            )?;
            finding.efforts[index].1 += self.budget.nodes() - nodes_before;
            best = best.max(score);
            if score > node.alpha {
                self.adopt(0, mv);
                finding.best = Some((self.frame(0).line.clone(), score));
                finding.efforts[..=index].rotate_right(1);
                node.alpha = score;
            }
            if score >= node.beta {
                break;
            }
        }
        Some(best)
    }
}
