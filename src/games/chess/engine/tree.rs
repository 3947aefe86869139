//! The state of one iteration. The search's functions give `None` when the budget has run out.

use super::evaluation::Evaluator;
use super::history::{Arrival, History};
use super::path::Path;
use super::tuning::{CAREFUL_ITERATIONS, LOGARITHMS};
use super::{Memory, chase};
use crate::games::chess::{Move, Position, Sliders};
use crate::search::{Budget, MAX_PLY, Misjudgement, Score, TranspositionTable};

/// Frames before the root, so that looking back needs no test.
const LOOKBACK: usize = 4;

/// Where a position is in the tree, and what is asked about it.
#[derive(Clone, Copy)]
pub struct Node {
    /// Plies still to search.
    pub depth: i32,
    /// Plies from the root.
    pub ply: u32,
    pub alpha: Score,
    pub beta: Score,
    /// Whether the score itself is wanted, as on the principal variation, or only a bound.
    pub is_principal: bool,
    /// Whether some move here is expected to reach beta.
    pub expects_cut: bool,
    /// How many double extensions the line has had.
    pub doubles: u8,
    /// A move to leave out, to see how the others fare.
    pub excluded: Option<Move>,
}

impl Node {
    /// The same question for the opponent, one ply on.
    #[inline(always)]
    pub fn child(self, depth: i32) -> Self {
        let expects_cut = !self.is_principal && !self.expects_cut;
        Self {
            depth,
            ply: self.ply + 1,
            alpha: -self.beta,
            beta: -self.alpha,
            expects_cut,
            excluded: None,
            ..self
        }
    }

    /// Asks only whether the score reaches `beta`, which is quicker to answer.
    #[inline(always)]
    pub fn reaching(self, beta: Score) -> Self {
        Self { alpha: beta - 1, beta, is_principal: false, ..self }
    }
}

/// What is kept for each ply of the line being searched.
pub struct Frame {
    /// The corrected evaluation; none in check.
    pub evaluation: Option<Score>,
    /// The move being searched from here; none for a null move.
    pub arrival: Option<Arrival>,
    /// The last quiet move that reached beta at this ply.
    pub killer: Option<Move>,
    /// The best line from here, on the principal variation.
    pub line: Vec<Move>,
}

impl Frame {
    const EMPTY: Self = Self { evaluation: None, arrival: None, killer: None, line: Vec::new() };
}

pub struct Tree<'a, S> {
    pub sliders: S,
    pub table: &'a TranspositionTable,
    pub history: &'a mut History,
    evaluator: &'a mut Evaluator,
    pub path: &'a mut Path,
    pub misjudgement: Misjudgement,
    pub budget: &'a mut Budget,
    pub root_depth: i32,
    pub logarithms: &'static [f32; 64],
    /// No position before this ply is settled by its estimate.
    pub first_guessing_ply: u32,
    frames: [Frame; MAX_PLY as usize + 2 * LOOKBACK],
}

impl<'a, S: Sliders> Tree<'a, S> {
    pub fn new(
        sliders: S,
        Memory { table, history, evaluator }: &'a mut Memory,
        path: &'a mut Path,
        misjudgement: Misjudgement,
        budget: &'a mut Budget,
        depth: u32,
    ) -> Self {
        let (root_depth, logarithms) = (depth.cast_signed(), &*LOGARITHMS);
        Self {
            sliders,
            table,
            history,
            evaluator,
            path,
            misjudgement,
            budget,
            root_depth,
            logarithms,
            first_guessing_ply: if root_depth <= CAREFUL_ITERATIONS { 2 } else { 0 },
            frames: [const { Frame::EMPTY }; _],
        }
    }

    #[inline(always)]
    pub fn frame(&mut self, ply: u32) -> &mut Frame {
        &mut self.frames[ply as usize + LOOKBACK]
    }

    /// The frame so many plies before this one.
    #[inline(always)]
    pub fn before(&self, ply: u32, plies: usize) -> &Frame {
        &self.frames[ply as usize + LOOKBACK - plies]
    }

    /// The moves that a quiet move's history depends on: the opponent's last, and the mover's own two.
    #[inline(always)]
    pub fn context(&self, ply: u32) -> [Option<Arrival>; 3] {
        [self.before(ply, 1).arrival, self.before(ply, 2).arrival, self.before(ply, 4).arrival]
    }

    /// The static value, corrected by how searches of like positions have come out.
    #[inline(always)]
    pub fn judge(&mut self, position: &Position) -> Score {
        // Those who overlook captures have not learnt to mate yet.
        let chase = if self.misjudgement.oversight == 0 { chase::progress(position) } else { 0 };
        Score::estimate(
            self.evaluator.evaluate(position)
                + chase
                + self.history.correction(position)
                + self.misjudgement.of(position.hash()),
        )
    }

    /// Notes that the line goes on from `ply` by a move, which leads to `next`.
    #[inline(always)]
    pub fn descend(&mut self, ply: u32, arrival: Option<Arrival>, next: &Position) {
        self.frame(ply).arrival = arrival;
        self.path.enter(ply + 1, arrival.map(|_| next.hash()));
    }

    /// Makes a move, and the line found after it, the best line from `ply`.
    pub fn adopt(&mut self, ply: u32, mv: Move) {
        let [frame, next, ..] = &mut self.frames[ply as usize + LOOKBACK..] else { return };
        frame.line.clear();
        frame.line.push(mv);
        frame.line.extend(&next.line);
    }
}
