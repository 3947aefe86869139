//! Alpha-beta for the mini-games, which are races of pawns.

use std::cmp::Reverse;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::position::Position;
use crate::games::chess::coach::features::passed_pawns_on;
use crate::games::chess::{Bitboard, Move, Role};
use crate::rules::{Position as _, Side};
use crate::search::{
    Bound, Budget, Engine, Entry, Evaluation, Handicap, Level, Line, MAX_PLY, Misjudgement, Score,
    TranspositionTable,
};

const VALUES: [i32; 6] = [100, 300, 320, 520, 900, 300];
/// What a passed pawn adds on each rank.
const PASSED_PAWN: [i32; 8] = [0, 10, 20, 40, 80, 150, 280, 0];
/// The depth and the noise of each level below the full engine.
const LEVELS: [(u32, i32); 9] =
    [(1, 400), (2, 300), (2, 120), (3, 80), (4, 60), (5, 40), (6, 20), (8, 10), (10, 0)];
const LEVEL_NODES: u64 = 400_000;

pub struct MiniEngine {
    table: TranspositionTable,
    root: Option<Position>,
    misjudgement: Misjudgement,
}

fn hash(position: &Position) -> u64 {
    let (board, setup) = (position.board(), &position.setup);
    let key = (
        Role::ALL.map(|role| board.role(role).0),
        board.side(setup.turn).0,
        setup.turn,
        setup.en_passant.map(|target| target.index()),
    );
    BuildHasherDefault::<DefaultHasher>::default().hash_one(key)
}

fn evaluate(position: &Position) -> i32 {
    let board = position.board();
    let worth = |side: Side| {
        let material = Role::ALL.into_iter().zip(VALUES);
        let passed = passed_pawns_on(board, side).into_iter();
        material.map(|(role, value)| board.pieces(side, role).count() as i32 * value).sum::<i32>()
            + passed.map(|pawn| PASSED_PAWN[usize::from(pawn.rank_for(side))]).sum::<i32>()
    };
    worth(position.turn()) - worth(!position.turn())
}

fn is_tactical(position: &Position, mv: Move) -> bool {
    position.victim(mv).is_some()
        || position.mover(mv).role() == Role::Pawn && Bitboard::END_RANKS.contains(mv.to())
}

impl MiniEngine {
    /// Fail-soft negamax. At depth 0 it goes on with captures and arrivals only.
    fn value(
        &self,
        position: &Position,
        (ply, depth): (u32, u32),
        (mut alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Option<Score> {
        budget.spend()?;
        if position.loss().is_some() {
            return Some(Score::loss_in(ply));
        }
        let (mut moves, hash, first_alpha) = (position.legal_moves(), hash(position), alpha);
        if moves.is_empty() || ply + 1 >= MAX_PLY {
            return Some(Score::DRAW);
        }
        let entry = self.table.probe(hash, ply);
        if let Some(score) = entry.and_then(|entry| entry.cutoff(depth, alpha, beta)) {
            return Some(score);
        }
        let (mut best, mut score) = (Entry::NO_MOVE, -Score::INFINITY);
        if depth == 0 {
            score = Score::estimate(evaluate(position) + self.misjudgement.noise(hash));
            moves.retain(|&mv| is_tactical(position, mv));
        }
        moves.sort_by_key(|&mv| {
            let is_stored = entry.is_some_and(|entry| entry.best == mv.bits());
            Reverse((is_stored, is_tactical(position, mv), mv.to().rank_for(position.turn())))
        });
        for mv in moves {
            alpha = alpha.max(score);
            if alpha >= beta {
                break;
            }
            let next = (ply + 1, depth.saturating_sub(1));
            let value = -self.value(&position.play(mv), next, (-beta, -alpha), budget)?;
            if value > score {
                (best, score) = (mv.bits(), value);
            }
        }
        let bound = Bound::of(score, first_alpha, beta);
        self.table.store(
            hash,
            ply,
            Entry { best, score, depth: depth as u8, bound, was_pv: false },
        );
        Some(score)
    }

    /// A move, and the best moves that the table has after it.
    fn line(&self, mut position: Position, first: Move, depth: u32) -> Vec<Move> {
        let next = |&mv: &Move| {
            position = position.play(mv);
            let best = self.table.probe(hash(&position), 0)?.best;
            position.legal_moves().into_iter().find(|mv| mv.bits() == best)
        };
        std::iter::successors(Some(first), next).take(depth as usize + 1).collect()
    }
}

impl Engine for MiniEngine {
    type Position = Position;
    type Move = Move;

    fn new(table_bytes: usize) -> Self {
        let table = TranspositionTable::new(table_bytes);
        Self { table, root: None, misjudgement: Misjudgement::default() }
    }

    fn handicap(_root: &Position, level: Level) -> Option<Handicap> {
        level.step(&LEVELS).map(|(depth, noise)| Handicap::new(depth, LEVEL_NODES, noise))
    }

    fn begin(&mut self, positions: &[Position], misjudgement: Misjudgement) -> Vec<Move> {
        let root = positions[positions.len() - 1];
        // Stored scores hold the noise of the search that made them.
        if misjudgement != self.misjudgement {
            self.table.clear();
        }
        self.table.age(hash(&root));
        (self.root, self.misjudgement) = (Some(root), misjudgement);
        root.legal_moves()
    }

    fn iterate(&mut self, moves: &[Move], depth: u32, budget: &mut Budget) -> Option<Line<Move>> {
        let (root, mut best) = (self.root?, None);
        for &mv in moves {
            let alpha = best.map_or(-Score::INFINITY, |(_, score)| score);
            let window = (-Score::INFINITY, -alpha);
            let Some(score) = self.value(&root.play(mv), (1, depth - 1), window, budget) else {
                break;
            };
            if -score > alpha {
                best = Some((mv, -score));
            }
        }
        let (mv, score) = best?;
        let is_exact = score.plies_to_end().is_some_and(|plies| plies <= depth);
        Some(Line {
            moves: self.line(root, mv, depth),
            evaluation: Evaluation::new(score, is_exact),
        })
    }
}
