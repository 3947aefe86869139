//! The move loop: pruning of single moves, reductions and principal variation search.

use arrayvec::ArrayVec;

use super::history::{self, Context};
use super::picker::MovePicker;
use super::singular::Singularity;
use super::tree::{Node, Tree};
use super::tuning::history::{SURPRISE_MARGIN, UNANSWERED_PERCENT};
use super::tuning::{base_reduction, move_pruning, reduction};
use crate::games::chess::{Move, Position, Sliders};
use crate::rules::Position as _;
use crate::search::{Bound, Entry, Score};

/// At most this many of the moves tried before a cutoff get a history penalty.
const MAX_PENALISED_MOVES: usize = 32;

/// What is known of a position before any of its moves is searched.
#[derive(Clone, Copy)]
pub struct NodeInfo {
    pub entry: Option<Entry>,
    pub hash_move: Option<Move>,
    /// The static evaluation, or `None` in check.
    pub evaluation: Option<Score>,
    /// Whether the static evaluation is higher than on the mover's previous turn.
    pub is_improving: bool,
}

/// How one move is to be searched.
#[derive(Clone, Copy)]
pub struct MoveSearch {
    pub depth: i32,
    /// The late move reduction, in units of `1 / reduction::PLY` plies.
    pub reduction: i32,
    pub is_first: bool,
    /// The best score of the moves before it.
    pub best: Score,
}

/// What to skip of a node's moves.
#[derive(PartialEq, Eq)]
enum Skip {
    Nothing,
    ThisMove,
    /// This move and all later quiet ones, whose history is worse.
    QuietMoves,
}

impl<S: Sliders> Tree<'_, S> {
    #[inline(always)]
    pub fn search_moves(
        &mut self,
        position: &Position,
        mut node: Node,
        info: NodeInfo,
    ) -> Option<Score> {
        let context = Context::new(self.sliders, position, self.previous_moves(node.ply));
        let mut picker = MovePicker::new(info.hash_move, self.frame(node.ply).killer);
        let (first_alpha, mut best, mut best_move, mut number) =
            (node.alpha, -Score::INFINITY, None, 0);
        let mut failed = ArrayVec::<Move, MAX_PENALISED_MOVES>::new();
        let shared_reduction = self.shared_reduction(position, node, info);
        let late_number = (move_pruning::LATE_MOVE_BASE + node.depth * node.depth)
            >> i32::from(!info.is_improving);
        let wants_quiet_checks = node.is_pv || self.favours_checks(node);

        while let Some(mv) = picker.next(self.sliders, position, self.history, &context) {
            if Some(mv) == node.excluded {
                continue;
            }
            number += 1;
            let is_tactical = position.is_tactical(mv);
            let history = self.history.score(position, mv, &context);
            // No move is pruned until some move is known to avoid mate.
            if best >= -Score::MAX_ESTIMATE {
                let skip = self.skip(position, mv, node, (number, history), info.evaluation);
                if number >= late_number || (skip == Skip::QuietMoves && !wants_quiet_checks) {
                    picker.skip_quiet_moves();
                }
                // Most mating attacks have a check that gives up material.
                if skip != Skip::Nothing && !position.play(mv).is_check() {
                    continue;
                }
            }

            let mut extension = 0;
            if Some(mv) == info.hash_move
                && let Some(entry) = info.entry
            {
                match self.singularity(position, node, mv, entry)? {
                    Singularity::Extend(plies) => extension = plies,
                    Singularity::MultiCut(score) => return Some(score),
                }
            }
            let next = self.play(position, node.ply, mv, &context);
            let reduction = self
                .reduction(node, number, history, is_tactical, next.is_check())
                .map_or(0, |own| own + shared_reduction);
            let move_search = MoveSearch {
                depth: node.depth - 1 + extension,
                reduction,
                is_first: number == 1,
                best,
            };
            let score = self.try_move(
                &next,
                Node {
                    double_extensions: node.double_extensions + u8::from(extension > 1),
                    ..node
                },
                move_search,
            )?;

            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_move) = (score, Some(mv));
                if node.is_pv {
                    self.update_pv(node.ply, mv);
                }
            }
            if score >= node.beta {
                let depth = node.depth + i32::from(score > node.beta + SURPRISE_MARGIN.get());
                self.history.update(position, depth, mv, &failed, &context);
                self.frame(node.ply).cutoffs += 1;
                if !is_tactical {
                    self.frame(node.ply).killer = Some(mv);
                }
                break;
            }
            let _ = failed.try_push(mv);
        }

        match (number, node.excluded) {
            (0, Some(_)) => Some(node.alpha),
            (0, None) => {
                Some(if position.is_check() { Score::loss_in(node.ply) } else { Score::DRAW })
            }
            (_, Some(_)) => Some(best),
            (_, None) => {
                if best >= node.beta {
                    best = self.towards_beta(best, node.beta, node.depth);
                }
                self.store_result(
                    position,
                    Node { alpha: first_alpha, ..node },
                    info.evaluation,
                    best,
                    best_move,
                );
                Some(best)
            }
        }
    }

    /// What SEE, futility and history pruning make of a move.
    #[inline(always)]
    fn skip(
        &self,
        position: &Position,
        mv: Move,
        node: Node,
        (number, history): (i32, i32),
        evaluation: Option<Score>,
    ) -> Skip {
        use move_pruning::{
            CAPTURE_LOSS_PER_PLY, FUTILITY_MARGIN, FUTILITY_MARGIN_PER_PLY, FUTILITY_MAX_DEPTH,
            HISTORY_LIMIT_PER_PLY, HISTORY_MAX_DEPTH, HISTORY_PER_PLY, QUIET_LOSS_PER_SQUARED_PLY,
        };
        let max_loss = if position.is_tactical(mv) {
            CAPTURE_LOSS_PER_PLY.get() * node.depth
        } else {
            let reduction = base_reduction(self.logarithms, node.depth, number) / reduction::PLY;
            let depth = (node.depth - reduction + history / HISTORY_PER_PLY.get()).max(0);
            let margin = FUTILITY_MARGIN.get() + FUTILITY_MARGIN_PER_PLY.get() * depth;
            let is_futile = depth <= FUTILITY_MAX_DEPTH
                && evaluation.is_some_and(|evaluation| evaluation + margin <= node.alpha);
            if is_futile
                || (node.depth <= HISTORY_MAX_DEPTH
                    && history < HISTORY_LIMIT_PER_PLY.get() * node.depth)
            {
                return Skip::QuietMoves;
            }
            QUIET_LOSS_PER_SQUARED_PLY.get() * depth * depth
        };
        if position.see_at_least(self.sliders, mv, -max_loss) {
            Skip::Nothing
        } else {
            Skip::ThisMove
        }
    }

    /// The part of the reduction that is the same for all of a node's moves.
    #[inline(always)]
    fn shared_reduction(&mut self, position: &Position, node: Node, info: NodeInfo) -> i32 {
        let has_tactical_hash_move = info.hash_move.is_some_and(|mv| position.is_tactical(mv));
        let uncertainty = info.evaluation.map_or(0, |_| self.frame(node.ply).uncertainty);
        i32::from(!info.is_improving) * reduction::FOR_NOT_IMPROVING.get()
            + i32::from(has_tactical_hash_move) * reduction::FOR_TACTICAL_HASH_MOVE.get()
            + uncertainty * reduction::PER_CORRECTED_CENTIPAWN.get()
    }

    /// The late move reduction in units of `1 / reduction::PLY` plies, or `None` if the move must
    /// not be reduced.
    #[inline(always)]
    pub fn reduction(
        &mut self,
        node: Node,
        number: i32,
        history: i32,
        is_tactical: bool,
        gives_check: bool,
    ) -> Option<i32> {
        if node.depth < reduction::MIN_DEPTH || number <= 1 + i32::from(node.ply == 0) {
            return None;
        }
        let is_often_refuted = self.frame(node.ply + 1).cutoffs >= reduction::MANY_CUTOFFS;
        Some(
            base_reduction(self.logarithms, node.depth, number)
                + i32::from(is_often_refuted) * reduction::FOR_MANY_CUTOFFS.get()
                + i32::from(self.frame(node.ply).was_pv) * reduction::FOR_FORMER_PV.get()
                - history * reduction::PLY / reduction::HISTORY_PER_PLY.get()
                + i32::from(is_tactical) * reduction::FOR_TACTICAL.get()
                + i32::from(node.is_pv) * reduction::FOR_PV.get()
                + i32::from(gives_check) * reduction::FOR_CHECK.get()
                + i32::from(node.is_cut_node) * reduction::FOR_CUT_NODE.get(),
        )
    }

    /// Principal variation search: a later move gets a reduced null-window search first, and a full
    /// one only if that beats alpha.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        next: &Position,
        node: Node,
        MoveSearch { mut depth, reduction, is_first, best }: MoveSearch,
    ) -> Option<Score> {
        if is_first {
            return Some(-self.search(next, node.child(depth))?);
        }
        let probe = node.null_window(node.alpha + 1);
        let reduced = (depth - reduction / reduction::PLY).max(1).min(depth);
        self.frame(node.ply).reduction = depth - reduced;
        let score = self.search(
            next,
            Node { is_cut_node: reduced < depth || !node.is_cut_node, ..probe.child(reduced) },
        );
        self.frame(node.ply).reduction = 0;
        let mut score = -score?;
        if score > node.alpha && reduced < depth {
            if node.ply > 0 {
                depth += i32::from(score > best + reduction::DEEPER_MARGIN.get())
                    - i32::from(score < best + reduction::SHALLOWER_MARGIN.get());
            }
            if depth > reduced {
                score = -self.search(next, probe.child(depth))?;
            }
        }
        if node.is_pv && score > node.alpha {
            score = -self.search(next, node.child(depth))?;
        }
        Some(score)
    }

    /// Stores the result in the transposition table, rewards a quiet move that had no answer, and
    /// updates the correction history if the result contradicts the static evaluation.
    #[inline(always)]
    fn store_result(
        &mut self,
        position: &Position,
        node: Node,
        evaluation: Option<Score>,
        score: Score,
        best_move: Option<Move>,
    ) {
        let bound = Bound::of(score, node.alpha, node.beta);
        let entry = Entry {
            best: best_move.map_or(Entry::NO_MOVE, Move::bits),
            score,
            depth: node.depth.min(u8::MAX.into()) as u8,
            bound,
            was_pv: self.frame(node.ply).was_pv,
        };
        self.store(position, node.ply, entry);
        // Only a surprise is rewarded: most nodes that have no good move were expected to have none.
        if bound == Bound::Upper
            && (node.is_pv || node.is_cut_node)
            && let Some(key) = self.earlier_frame(node.ply, 1).quiet_key
        {
            self.history
                .update_quiet(key, history::bonus(node.depth) * UNANSWERED_PERCENT.get() / 100);
        }
        if let Some(evaluation) = evaluation
            && entry.refine(evaluation) == score
            && !best_move.is_some_and(|mv| position.is_tactical(mv))
        {
            let previous = self.previous_moves(node.ply);
            self.corrections.update(position, &previous, node.depth, score.0 - evaluation.0);
        }
    }
}
