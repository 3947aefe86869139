//! The move loop: pruning of single moves, extensions, reductions and principal variation search.

use arrayvec::ArrayVec;

use super::history::PieceTo;
use super::picker::MovePicker;
use super::tree::{Node, Tree};
use super::tuning::{
    LATE_MOVE_BASE, base_reduction, futility, history_pruning, reduction, see_pruning, singular,
};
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

/// The result of the singular extension search.
enum Singularity {
    Extend(i32),
    /// Multi-cut: another move also reaches beta, so the node is pruned.
    MultiCut(Score),
}

impl<S: Sliders> Tree<'_, S> {
    #[inline(always)]
    pub fn search_moves(
        &mut self,
        position: &Position,
        mut node: Node,
        info: NodeInfo,
    ) -> Option<Score> {
        let (first_alpha, previous_moves) = (node.alpha, self.previous_moves(node.ply));
        let mut picker = MovePicker::new(info.hash_move, self.frame(node.ply).killer);
        let (mut best, mut best_move, mut number) = (-Score::INFINITY, None, 0);
        let mut failed = ArrayVec::<Move, MAX_PENALISED_MOVES>::new();
        let mut shared_reduction = if info.is_improving { 0 } else { reduction::FOR_NOT_IMPROVING };
        if info.hash_move.is_some_and(|mv| position.is_tactical(mv)) {
            shared_reduction += reduction::FOR_TACTICAL_HASH_MOVE;
        }

        while let Some(mv) = picker.next(self.sliders, position, self.history, &previous_moves) {
            if Some(mv) == node.excluded {
                continue;
            }
            number += 1;
            let (next, is_tactical) = (position.play(mv), position.is_tactical(mv));
            self.table.prefetch(next.hash());
            let history = self.history.score(position, mv, &previous_moves);
            // No move is pruned until some move is known to avoid mate.
            if best >= -Score::MAX_ESTIMATE {
                if number
                    >= (LATE_MOVE_BASE + node.depth * node.depth) >> i32::from(!info.is_improving)
                {
                    picker.skip_quiet_moves();
                }
                if !next.is_check()
                    && self.should_prune(position, mv, node, (number, history), info.evaluation)
                {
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
            self.push_move(node.ply, Some(PieceTo::of(position, mv)), &next);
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
                self.history.update(position, node.depth, mv, &failed, &previous_moves);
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

    /// Whether SEE, futility or history pruning skips a move that gives no check.
    #[inline(always)]
    fn should_prune(
        &self,
        position: &Position,
        mv: Move,
        node: Node,
        (number, history): (i32, i32),
        evaluation: Option<Score>,
    ) -> bool {
        if position.is_tactical(mv) {
            return node.depth <= see_pruning::MAX_DEPTH
                && !position.see_at_least(
                    self.sliders,
                    mv,
                    -see_pruning::CAPTURE_LOSS_PER_PLY * node.depth,
                );
        }
        let depth = (node.depth
            - base_reduction(self.logarithms, node.depth, number) / reduction::PLY)
            .max(0);
        let margin = futility::MARGIN + futility::MARGIN_PER_PLY * depth;
        (depth <= futility::MAX_DEPTH
            && evaluation.is_some_and(|evaluation| evaluation + margin <= node.alpha))
            || (node.depth <= history_pruning::MAX_DEPTH
                && history < history_pruning::LIMIT_PER_PLY * node.depth)
            || (depth <= see_pruning::MAX_DEPTH
                && !position.see_at_least(
                    self.sliders,
                    mv,
                    -see_pruning::QUIET_LOSS_PER_PLY * depth.max(1),
                ))
    }

    /// Singular extension: searches the other moves at half depth, to see whether the hash move is
    /// much better than all of them.
    #[inline(always)]
    fn singularity(
        &mut self,
        position: &Position,
        node: Node,
        mv: Move,
        entry: Entry,
    ) -> Option<Singularity> {
        let is_proven_good = entry.bound != Bound::Upper
            && i32::from(entry.depth) + singular::ENTRY_DEPTH_MARGIN >= node.depth;
        if node.depth < singular::MIN_DEPTH
            || !is_proven_good
            || self.is_proven(entry.score)
            || !self.may_extend(node)
        {
            return Some(Singularity::Extend(0));
        }
        let singular_beta = entry.score - singular::MARGIN_PER_PLY * node.depth;
        let score = self.search(
            position,
            Node {
                depth: (node.depth - 1) / 2,
                excluded: Some(mv),
                ..node.null_window(singular_beta)
            },
        )?;
        let may_double = !node.is_pv && node.double_extensions < singular::MAX_DOUBLE_EXTENSIONS;
        Some(if score < singular_beta {
            Singularity::Extend(
                1 + i32::from(may_double && score < singular_beta - singular::DOUBLE_MARGIN),
            )
        } else if singular_beta >= node.beta {
            Singularity::MultiCut(singular_beta)
        } else {
            Singularity::Extend(-i32::from(entry.score >= node.beta || node.is_cut_node))
        })
    }

    /// The late move reduction in units of `1 / reduction::PLY` plies, or `None` if the move must
    /// not be reduced.
    #[inline(always)]
    pub fn reduction(
        &self,
        node: Node,
        number: i32,
        history: i32,
        is_tactical: bool,
        gives_check: bool,
    ) -> Option<i32> {
        if node.depth < reduction::MIN_DEPTH || number <= 1 + i32::from(node.ply == 0) {
            return None;
        }
        Some(
            base_reduction(self.logarithms, node.depth, number)
                - history * reduction::PLY / reduction::HISTORY_PER_PLY
                + i32::from(is_tactical) * reduction::FOR_TACTICAL
                + i32::from(node.is_pv) * reduction::FOR_PV
                + i32::from(gives_check) * reduction::FOR_CHECK
                + i32::from(node.is_cut_node) * reduction::FOR_CUT_NODE,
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
        let mut score = -self.search(
            next,
            Node { is_cut_node: reduced < depth || !node.is_cut_node, ..probe.child(reduced) },
        )?;
        if score > node.alpha && reduced < depth {
            if node.ply > 0 {
                depth += i32::from(score > best + reduction::DEEPER_MARGIN)
                    - i32::from(score < best + reduction::SHALLOWER_MARGIN);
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

    /// Stores the result in the transposition table, and updates the correction history if the
    /// result contradicts the static evaluation.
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
        };
        self.store(position, node.ply, entry);
        if let Some(evaluation) = evaluation
            && entry.refine(evaluation) == score
            && !best_move.is_some_and(|mv| position.is_tactical(mv))
        {
            self.history.update_correction(position, node.depth, score.0 - evaluation.0);
        }
    }
}
