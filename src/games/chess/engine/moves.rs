//! The search of a position's moves: which are skipped, and how deep each of the others goes.

use arrayvec::ArrayVec;

use super::history::Arrival;
use super::picker::Picker;
use super::tree::{Node, Tree};
use super::tuning::{
    LATE_MOVE_BASE, bad_history, futility, losing, reduction, singular, usual_reduction,
};
use crate::games::chess::{Move, Position, Sliders};
use crate::rules::Position as _;
use crate::search::{Bound, Entry, Score};

/// Of the moves that failed at a node, only the first so many are blamed.
const MOST_BLAMED: usize = 32;

/// What is known of a position before any of its moves is searched.
#[derive(Clone, Copy)]
pub struct Prospects {
    pub entry: Option<Entry>,
    pub table_move: Option<Move>,
    /// None in check.
    pub evaluation: Option<Score>,
    /// Whether the mover stands better than on their last turn.
    pub is_improving: bool,
}

/// How one move is to be searched.
#[derive(Clone, Copy)]
pub struct Trial {
    pub depth: i32,
    /// In parts of a ply, for its first look.
    pub reduction: i32,
    pub is_first: bool,
    /// The best score of the moves before it.
    pub best: Score,
}

/// What the search for alternatives to the table's move shows.
enum Singularity {
    Extend(i32),
    /// Another move reaches beta too, so one of the two will surely hold.
    Cut(Score),
}

impl<S: Sliders> Tree<'_, S> {
    #[inline(always)]
    pub fn search_moves(
        &mut self,
        position: &Position,
        mut node: Node,
        prospects: Prospects,
    ) -> Option<Score> {
        let (first_alpha, context) = (node.alpha, self.context(node.ply));
        let mut picker = Picker::new(prospects.table_move, self.frame(node.ply).killer);
        let (mut best, mut best_move, mut number) = (-Score::INFINITY, None, 0);
        let mut failed = ArrayVec::<Move, MOST_BLAMED>::new();
        let mut shared_reduction =
            if prospects.is_improving { 0 } else { reduction::FOR_NOT_IMPROVING };
        if prospects.table_move.is_some_and(|mv| position.is_tactical(mv)) {
            shared_reduction += reduction::FOR_TACTICAL_TABLE_MOVE;
        }

        while let Some(mv) = picker.next(self.sliders, position, self.history, &context) {
            if Some(mv) == node.excluded {
                continue;
            }
            number += 1;
            let (next, is_tactical) = (position.play(mv), position.is_tactical(mv));
            self.table.prefetch(next.hash());
            let history = self.history.score(position, mv, &context);
            // Nothing is skipped until some move is known not to be mated.
            if best >= -Score::MAX_ESTIMATE {
                if number
                    >= (LATE_MOVE_BASE + node.depth * node.depth)
                        >> i32::from(!prospects.is_improving)
                {
                    picker.skip_quiet_moves();
                }
                if !next.is_check()
                    && self.is_hopeless(position, mv, node, (number, history), prospects.evaluation)
                {
                    continue;
                }
            }

            let mut extension = 0;
            if Some(mv) == prospects.table_move
                && let Some(entry) = prospects.entry
            {
                match self.singularity(position, node, mv, entry)? {
                    Singularity::Extend(plies) => extension = plies,
                    Singularity::Cut(score) => return Some(score),
                }
            }
            self.descend(node.ply, Some(Arrival::of(position, mv)), &next);
            let reduction = self
                .reduction(node, number, history, is_tactical, next.is_check())
                .map_or(0, |own| own + shared_reduction);
            let trial =
                Trial { depth: node.depth - 1 + extension, reduction, is_first: number == 1, best };
            let score = self.try_move(
                &next,
                Node { doubles: node.doubles + u8::from(extension > 1), ..node },
                trial,
            )?;

            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_move) = (score, Some(mv));
                if node.is_principal {
                    self.adopt(node.ply, mv);
                }
            }
            if score >= node.beta {
                self.history.learn(position, node.depth, mv, &failed, &context);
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
                self.remember(
                    position,
                    Node { alpha: first_alpha, ..node },
                    prospects.evaluation,
                    best,
                    best_move,
                );
                Some(best)
            }
        }
    }

    /// Whether a move that gives no check is too unlikely to matter to be searched at all.
    #[inline(always)]
    fn is_hopeless(
        &self,
        position: &Position,
        mv: Move,
        node: Node,
        (number, history): (i32, i32),
        evaluation: Option<Score>,
    ) -> bool {
        if position.is_tactical(mv) {
            return node.depth <= losing::DEEPEST
                && !position.wins_at_least(
                    self.sliders,
                    mv,
                    -losing::CAPTURE_LOSS_PER_PLY * node.depth,
                );
        }
        let depth = (node.depth
            - usual_reduction(self.logarithms, node.depth, number) / reduction::PLY)
            .max(0);
        let margin = futility::MARGIN + futility::MARGIN_PER_PLY * depth;
        (depth <= futility::DEEPEST
            && evaluation.is_some_and(|evaluation| evaluation + margin <= node.alpha))
            || (node.depth <= bad_history::DEEPEST
                && history < bad_history::LIMIT_PER_PLY * node.depth)
            || (depth <= losing::DEEPEST
                && !position.wins_at_least(
                    self.sliders,
                    mv,
                    -losing::QUIET_LOSS_PER_PLY * depth.max(1),
                ))
    }

    /// Searches the other moves at half the depth, to see whether the table's move stands alone.
    #[inline(always)]
    fn singularity(
        &mut self,
        position: &Position,
        node: Node,
        mv: Move,
        entry: Entry,
    ) -> Option<Singularity> {
        let is_proven_good = entry.bound != Bound::Upper
            && i32::from(entry.depth) + singular::ENTRY_SHORTFALL >= node.depth;
        if node.depth < singular::FIRST_DEPTH
            || !is_proven_good
            || entry.score.is_decisive()
            || !self.may_extend(node)
        {
            return Some(Singularity::Extend(0));
        }
        let bar = entry.score - singular::MARGIN_PER_PLY * node.depth;
        let score = self.search(
            position,
            Node { depth: (node.depth - 1) / 2, excluded: Some(mv), ..node.reaching(bar) },
        )?;
        let may_double = !node.is_principal && node.doubles < singular::MOST_DOUBLES;
        Some(if score < bar {
            Singularity::Extend(1 + i32::from(may_double && score < bar - singular::DOUBLE_MARGIN))
        } else if bar >= node.beta {
            Singularity::Cut(bar)
        } else {
            Singularity::Extend(-i32::from(entry.score >= node.beta || node.expects_cut))
        })
    }

    /// How much shallower a move's first look is, in parts of a ply, if it may be reduced at all.
    #[inline(always)]
    pub fn reduction(
        &self,
        node: Node,
        number: i32,
        history: i32,
        is_tactical: bool,
        gives_check: bool,
    ) -> Option<i32> {
        if node.depth < reduction::FIRST_DEPTH || number <= 1 + i32::from(node.ply == 0) {
            return None;
        }
        Some(
            usual_reduction(self.logarithms, node.depth, number)
                - history * reduction::PLY / reduction::HISTORY_PER_PLY
                + i32::from(is_tactical) * reduction::FOR_TACTICAL
                + i32::from(node.is_principal) * reduction::FOR_PRINCIPAL
                + i32::from(gives_check) * reduction::FOR_CHECK
                + i32::from(node.expects_cut) * reduction::FOR_EXPECTED_CUT,
        )
    }

    /// Principal variation search: a later move must first show, cheaply, that it beats alpha.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        next: &Position,
        node: Node,
        Trial { mut depth, reduction, is_first, best }: Trial,
    ) -> Option<Score> {
        if is_first {
            return Some(-self.search(next, node.child(depth))?);
        }
        let probe = node.reaching(node.alpha + 1);
        let reduced = (depth - reduction / reduction::PLY).max(1).min(depth);
        let mut score = -self.search(
            next,
            Node { expects_cut: reduced < depth || !node.expects_cut, ..probe.child(reduced) },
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
        if node.is_principal && score > node.alpha {
            score = -self.search(next, node.child(depth))?;
        }
        Some(score)
    }

    /// Stores the result, and learns how far off the evaluation was where the result shows that.
    #[inline(always)]
    fn remember(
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
        self.table.store(position.hash(), node.ply, entry);
        if let Some(evaluation) = evaluation
            && entry.refine(evaluation) == score
            && !best_move.is_some_and(|mv| position.is_tactical(mv))
        {
            self.history.correct(position, node.depth, score.0 - evaluation.0);
        }
    }
}
