//! The state of one iteration. The search's functions give `None` when the budget has run out.

use super::correction::Corrections;
use super::evaluation::Evaluator;
use super::history::{Context, History, PieceTo, PreviousMoves, QuietKey};
use super::repetition::HashHistory;
use super::tuning::{LOGARITHMS, SHORT_SEARCH_DEPTH, WINNING_LEAD};
use super::{Tables, mop_up};
use crate::games::chess::tablebase::Syzygy;
use crate::games::chess::{Move, Position, Sliders};
use crate::rules::Position as _;
use crate::search::{Budget, MAX_PLY, Misjudgement, Score, TranspositionTable};

/// The number of empty frames before the root, so that looking at earlier plies needs no bounds
/// check.
const LOOKBACK: usize = 4;

/// A node's depth, search window and type.
#[derive(Clone, Copy)]
pub struct Node {
    /// Plies still to search.
    pub depth: i32,
    /// Plies from the root.
    pub ply: u32,
    pub alpha: Score,
    pub beta: Score,
    /// Whether this is a PV node, whose exact score is wanted rather than a bound.
    pub is_pv: bool,
    /// Whether this is an expected cut node, at which some move should reach beta.
    pub is_cut_node: bool,
    /// How many double extensions the line has had.
    pub double_extensions: u8,
    /// The move that a singular extension search leaves out.
    pub excluded: Option<Move>,
}

impl Node {
    /// The node after a move, with the window negated.
    #[inline(always)]
    pub fn child(self, depth: i32) -> Self {
        let is_cut_node = !self.is_pv && !self.is_cut_node;
        Self {
            depth,
            ply: self.ply + 1,
            alpha: -self.beta,
            beta: -self.alpha,
            is_cut_node,
            excluded: None,
            ..self
        }
    }

    /// This node with a null window, which tests only whether the score reaches `beta`.
    #[inline(always)]
    pub fn null_window(self, beta: Score) -> Self {
        Self { alpha: beta - 1, beta, is_pv: false, ..self }
    }
}

/// What is kept for each ply of the line being searched.
pub struct Frame {
    /// The corrected evaluation; none in check.
    pub evaluation: Option<Score>,
    /// The size of the correction.
    pub uncertainty: i32,
    /// Whether the position is or has been on a principal variation.
    pub was_pv: bool,
    /// The move being searched from here.
    pub piece_to: PieceTo,
    /// Its history entries, if it is a quiet move of the main search.
    pub quiet_key: Option<QuietKey>,
    /// The plies by which its search is reduced.
    pub reduction: i32,
    /// How many nodes at this ply have reached beta since the node two plies before began.
    pub cutoffs: u32,
    /// The last quiet move that reached beta at this ply.
    pub killer: Option<Move>,
    /// The best line from here, on the principal variation.
    pub line: Vec<Move>,
}

impl Frame {
    const EMPTY: Self = Self {
        evaluation: None,
        uncertainty: 0,
        was_pv: false,
        piece_to: PieceTo::NONE,
        quiet_key: None,
        reduction: 0,
        cutoffs: 0,
        killer: None,
        line: Vec::new(),
    };
}

pub struct Tree<'a, S> {
    pub sliders: S,
    pub table: &'a TranspositionTable,
    pub history: &'a mut History,
    pub corrections: &'a mut Corrections,
    evaluator: &'a mut Evaluator,
    pub hash_history: &'a mut HashHistory,
    pub misjudgement: Misjudgement,
    pub budget: &'a mut Budget,
    pub root_depth: i32,
    pub logarithms: &'static [i32; 64],
    /// Forward pruning is turned off before this ply.
    pub min_pruning_ply: u32,
    pub syzygy: Option<&'a Syzygy>,
    /// How many positions were found in `syzygy`.
    pub table_hits: u64,
    frames: [Frame; MAX_PLY as usize + 2 * LOOKBACK],
}

impl<'a, S: Sliders> Tree<'a, S> {
    pub fn new(
        sliders: S,
        Tables { table, history, corrections, evaluator }: &'a mut Tables,
        hash_history: &'a mut HashHistory,
        misjudgement: Misjudgement,
        budget: &'a mut Budget,
        depth: u32,
    ) -> Self {
        let (root_depth, logarithms) = (depth.cast_signed(), &*LOGARITHMS);
        Self {
            sliders,
            table,
            history,
            corrections,
            evaluator,
            hash_history,
            misjudgement,
            budget,
            root_depth,
            logarithms,
            min_pruning_ply: if root_depth <= SHORT_SEARCH_DEPTH { 2 } else { 0 },
            syzygy: None,
            table_hits: 0,
            frames: [const { Frame::EMPTY }; _],
        }
    }

    #[inline(always)]
    pub fn frame(&mut self, ply: u32) -> &mut Frame {
        &mut self.frames[ply as usize + LOOKBACK]
    }

    /// The frame `plies` plies before the one at `ply`.
    #[inline(always)]
    pub fn earlier_frame(&self, ply: u32, plies: usize) -> &Frame {
        &self.frames[ply as usize + LOOKBACK - plies]
    }

    /// Whether every check is extended, and checks are looked for among futile moves.
    #[inline(always)]
    pub fn favours_checks(&self, node: Node) -> bool {
        self.root_depth <= SHORT_SEARCH_DEPTH || node.alpha.0.abs() >= WINNING_LEAD
    }

    #[inline(always)]
    pub fn previous_moves(&self, ply: u32) -> PreviousMoves {
        [
            self.earlier_frame(ply, 1).piece_to,
            self.earlier_frame(ply, 2).piece_to,
            self.earlier_frame(ply, 4).piece_to,
        ]
    }

    /// The static evaluation: the network, mop-up, correction history and a weak level's noise.
    #[inline(always)]
    pub fn static_eval(&mut self, position: &Position, ply: u32) -> Score {
        // The weakest levels get no mop-up bonus, as beginners don't know how to mate a bare king.
        let mop_up_bonus =
            if self.misjudgement.skip_tactics_percent == 0 { mop_up::bonus(position) } else { 0 };
        let correction = self.corrections.get(position, &self.previous_moves(ply));
        self.frame(ply).uncertainty = correction.abs();
        Score::estimate(
            self.evaluator.evaluate_at(position, ply)
                + mop_up_bonus
                + correction
                + self.misjudgement.noise(position.hash()),
        )
    }

    /// Records the move that is searched from `ply`, which leads to `next`.
    #[inline(always)]
    pub fn push_move(&mut self, ply: u32, piece_to: PieceTo, next: &Position) {
        self.table.prefetch(next.hash());
        let frame = self.frame(ply);
        (frame.piece_to, frame.quiet_key) = (piece_to, None);
        self.hash_history.enter(ply + 1, (piece_to != PieceTo::NONE).then_some(next.hash()));
    }

    /// Plays and records a move of the main search.
    #[inline(always)]
    pub fn play(&mut self, position: &Position, ply: u32, mv: Move, context: &Context) -> Position {
        let next = position.play(mv);
        self.push_move(ply, PieceTo::of(position, mv), &next);
        self.frame(ply).quiet_key =
            (!position.is_tactical(mv)).then_some(context.key(position, mv));
        next
    }

    /// Sets the principal variation from `ply` to this move, followed by its child's.
    pub fn update_pv(&mut self, ply: u32, mv: Move) {
        let [frame, next, ..] = &mut self.frames[ply as usize + LOOKBACK..] else { return };
        frame.line.clear();
        frame.line.push(mv);
        frame.line.extend(&next.line);
    }
}
