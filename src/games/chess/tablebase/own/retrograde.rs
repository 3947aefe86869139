//! Retrograde analysis, of 64 positions at a time.
//!
//! A *slice* is the positions with the pawns on given squares. The slices are solved one by one,
//! from the most advanced pawns back. All moves within a slice can be taken back, so one generator
//! gives both the successors and the predecessors of a position.

use std::ops::Range;
use std::sync::Arc;

use super::exits::{self, Exits};
use super::layout::{Layout, MIRROR_FILE, MIRROR_RANK, Pieces, WHITE_KING};
use super::table::{Row, Table};
use super::value::{Metric, Value};
use crate::games::chess::tablebase::material::Material;
use crate::games::chess::{BLACK, Bitboard, Portable, Role, Square, WHITE, attacks};
use crate::rules::Side;

/// Positions of one side to move: a row of the slice, and squares of the black king.
type Positions = Vec<(usize, u64)>;

/// Makes a table, given those of all the materials that one move can lead to.
pub fn solve(material: Material, metric: Metric, successors: &[Arc<Table>]) -> Table {
    let layout = Layout::new(material);
    let mut table = Table { values: vec![Value::NONE.0; 2 * layout.len()], layout };
    let layout = Layout::new(material);
    let mut sides = [SideToMove::default(), SideToMove::default()];
    for rows in slices(&layout) {
        let slice = Slice { layout: &layout, rows };
        let exits = Exits { metric, own: &table, successors };
        for turn in Side::BOTH {
            slice.prepare(&mut sides[turn as usize], turn, &exits);
        }
        let (white, black) = table.values.split_at_mut(layout.len());
        let values = [white, black].map(|it| &mut it.as_chunks_mut().0[slice.rows.clone()]);
        slice.solve(&mut sides, values);
    }
    table
}

/// The rows of each slice, in an order in which every pawn move leads to an earlier one.
fn slices(layout: &Layout) -> Vec<Range<usize>> {
    let pawn_count = layout.slots.iter().filter(|slot| slot.0.role() == Role::Pawn).count();
    let rows = layout.len() / 64;
    let size = pawn_count.checked_sub(1).map_or(rows, |last| (1 << layout.slots[last].1) / 64);
    let ranks = |first: usize| {
        let pawns = layout.pieces(layout.placement(first * 64)).into_iter().take(pawn_count);
        pawns.map(|(square, pawn)| square.rank_for(pawn.side()))
    };
    let is_possible = |&first: &usize| ranks(first).all(|rank| (1..7).contains(&rank));
    let mut firsts = Vec::from_iter((0..rows).step_by(size).filter(is_possible));
    firsts.sort_by_cached_key(|&first| std::cmp::Reverse(ranks(first).sum::<u8>()));
    firsts.into_iter().map(|first| first..first + size).collect()
}

/// What is known of a slice's positions with one side to move. Each bitboard is a row.
#[derive(Default)]
struct SideToMove {
    /// Legal, and not known to be won or lost.
    open: Vec<u64>,
    /// Legal, and not known to be won. The other side escapes defeat by moving to one.
    not_won: Vec<u64>,
    /// Without an exit that would hold out for longer than the current ply.
    may_lose: Vec<u64>,
    /// By the value of the best exit.
    exits: Vec<Positions>,
    /// Those found at the last ply.
    won: Positions,
    lost: Positions,
}

struct Slice<'a> {
    layout: &'a Layout,
    rows: Range<usize>,
}

impl Slice<'_> {
    fn prepare(&self, side: &mut SideToMove, turn: Side, exits: &Exits) {
        side.exits.resize_with(256, Vec::new);
        side.open.clear();
        side.may_lose.clear();
        let mut by_value = [0; 256];
        for (row, index) in self.rows.clone().enumerate() {
            let pieces = self.layout.pieces(self.layout.placement(index * 64));
            let legal = legal(&pieces, turn).0;
            let best = (legal != 0).then(|| exits.best(&pieces, turn)).flatten();
            side.open.push(legal);
            side.may_lose.push(match best {
                Some(best) => sort_by_value(&best, row, legal, &mut by_value, &mut side.exits),
                None => legal,
            });
        }
        side.not_won.clone_from(&side.open);
    }

    fn solve(&self, sides: &mut [SideToMove; 2], mut values: [&mut [[u8; 64]]; 2]) {
        let mut marks = vec![0; self.rows.len()];
        let mut last_exit = 0;
        for (side, values) in sides.iter_mut().zip(&mut values) {
            for (row, &legal) in values.iter_mut().zip(&side.open) {
                *row = [Value::DRAW.0; 64];
                fill(row, !legal, Value::NONE);
            }
            let has_exits = |&ply: &u8| {
                let of = |value: Value| &side.exits[usize::from(value.0)];
                !of(Value::win_in(ply)).is_empty() || !of(Value::loss_in(ply)).is_empty()
            };
            last_exit = (0..Value::PLIES as u8).rfind(has_exits).unwrap_or(0).max(last_exit);
        }

        for ply in 0..Value::PLIES as u8 {
            let found = Side::BOTH.map(|turn| {
                let [white, black] = &mut *sides;
                let (us, them) = if turn == WHITE { (white, &*black) } else { (black, &*white) };
                (
                    self.wins(us, them, turn, ply, &mut marks),
                    self.losses(us, them, turn, ply, &mut marks),
                )
            });
            for ((side, values), (won, lost)) in sides.iter_mut().zip(&mut values).zip(found) {
                for &(row, kings) in &won {
                    side.not_won[row] &= !kings;
                    fill(&mut values[row], kings, Value::win_in(ply));
                }
                for &(row, kings) in &lost {
                    fill(&mut values[row], kings, Value::loss_in(ply));
                }
                (side.won, side.lost) = (won, lost);
            }
            if ply >= last_exit && sides.iter().all(|it| it.won.is_empty() && it.lost.is_empty()) {
                return;
            }
        }
        unreachable!("no ending of four pieces is so long");
    }

    /// The positions that are won in `ply` plies: by an exit, or by a move to one just found lost.
    fn wins(
        &self,
        us: &mut SideToMove,
        them: &SideToMove,
        turn: Side,
        ply: u8,
        marks: &mut [u64],
    ) -> Positions {
        let exits = &mut us.exits[usize::from(Value::win_in(ply).0)];
        if exits.is_empty() && them.lost.is_empty() {
            return Vec::new();
        }
        exits.drain(..).for_each(|(row, kings)| marks[row] |= kings);
        self.mark_predecessors(&them.lost, turn, marks);
        decide(marks, &mut us.open, |_, kings| kings)
    }

    /// The positions that are lost in `ply` plies: those whose last defence was just refuted.
    fn losses(
        &self,
        us: &mut SideToMove,
        them: &SideToMove,
        turn: Side,
        ply: u8,
        marks: &mut [u64],
    ) -> Positions {
        let exits = &mut us.exits[usize::from(Value::loss_in(ply).0)];
        if ply == 0 {
            // A side is in check where the other could not be the one to move.
            marks.iter_mut().zip(&them.not_won).for_each(|(mark, legal)| *mark = !legal);
        } else if exits.is_empty() && them.won.is_empty() {
            return Vec::new();
        } else {
            self.mark_predecessors(&them.won, turn, marks);
        }
        for (row, kings) in exits.drain(..) {
            us.may_lose[row] |= kings;
            marks[row] |= kings;
        }
        decide(marks, &mut us.open, |row, kings| {
            let mut trapped = kings & us.may_lose[row];
            if turn == BLACK {
                trapped &= !king_steps(them.not_won[row]);
            }
            if trapped != 0 {
                self.for_each_move(row, turn, |next, mirror, blockers| {
                    trapped &= !mirrored(them.not_won[next], mirror) | blockers;
                    trapped != 0
                });
            }
            trapped
        })
    }

    /// Marks the positions, legal or not, from which `mover` gets to these.
    fn mark_predecessors(&self, positions: &Positions, mover: Side, marks: &mut [u64]) {
        for &(row, kings) in positions {
            if mover == BLACK {
                marks[row] |= king_steps(kings);
            }
            self.for_each_move(row, mover, |before, mirror, blockers| {
                marks[before] |= mirrored(kings & !blockers, mirror);
                true
            });
        }
    }

    /// Visits the quiet moves of a side's pieces other than pawns and the black king, while `visit`
    /// says to go on. It gets the other row, how that is mirrored, and where the black king would
    /// be in the way.
    #[inline(always)]
    fn for_each_move(
        &self,
        row: usize,
        mover: Side,
        mut visit: impl FnMut(usize, usize, u64) -> bool,
    ) {
        let (layout, first) = (self.layout, self.rows.start);
        let placement = layout.placement((first + row) * 64);
        let square = |shift: usize| Square::from_index((placement >> shift) as u8);
        let slots = &layout.slots[..layout.slots.len() - 1];
        let occupied: Bitboard = slots.iter().map(|slot| square(slot.1)).collect();
        for &(piece, shift) in slots.iter().filter(|slot| slot.0.side() == mover) {
            let from = square(shift);
            for to in attacks::of(Portable, piece.role(), from, occupied) & !occupied {
                let change = (from.index() ^ to.index()) << shift;
                let goes_on = if shift == layout.top {
                    let next = placement ^ change;
                    visit(layout.index(next) / 64 - first, layout.mirror(next), 0)
                } else {
                    visit(row ^ (change / 64), 0, attacks::between(from, to).0)
                };
                if !goes_on {
                    return;
                }
            }
        }
    }
}

/// The squares of the black king that make a legal position with these pieces.
fn legal(pieces: &Pieces, turn: Side) -> Bitboard {
    let (others, occupied) = (&pieces[..pieces.len() - 1], exits::occupied(pieces));
    if occupied.count() as usize != others.len() {
        return Bitboard::EMPTY;
    }
    let king = others.iter().find(|it| it.1 == WHITE_KING).expect("White has a king").0;
    let mut legal = !(occupied | attacks::king(king));
    for &(from, piece) in others.iter().filter(|it| it.1.side() == turn) {
        let attacked = exits::attacks_of(piece, from, occupied);
        if turn == WHITE {
            legal &= !attacked;
        } else if attacked.contains(king) {
            legal &= attacks::between(from, king);
        }
    }
    legal
}

/// Lists a row's legal positions under the values of their exits, and returns those without one.
/// `by_value` is all zeros before and after.
fn sort_by_value(
    best: &Row,
    row: usize,
    legal: u64,
    by_value: &mut [u64; 256],
    lists: &mut [Positions],
) -> u64 {
    for (king, value) in best.iter().enumerate() {
        by_value[usize::from(value.0)] |= 1 << king;
    }
    let (mut left, mut without) = (u64::MAX, 0);
    while left != 0 {
        let value = best[left.trailing_zeros() as usize];
        let kings = std::mem::take(&mut by_value[usize::from(value.0)]);
        left &= !kings;
        if value == Value::NONE {
            without = kings & legal;
        } else if value != Value::DRAW && kings & legal != 0 {
            lists[usize::from(value.0)].push((row, kings & legal));
        }
    }
    without
}

/// Clears the marks, and closes those of the marked positions that are open and that `keep` keeps.
#[inline(always)]
fn decide(marks: &mut [u64], open: &mut [u64], keep: impl Fn(usize, u64) -> u64) -> Positions {
    let mut decided = Vec::new();
    for (row, (mark, open)) in marks.iter_mut().zip(open).enumerate() {
        let candidates = std::mem::take(mark) & *open;
        let kings = if candidates == 0 { 0 } else { keep(row, candidates) };
        if kings != 0 {
            *open &= !kings;
            decided.push((row, kings));
        }
    }
    decided
}

#[inline(always)]
fn fill(row: &mut [u8; 64], mut kings: u64, value: Value) {
    while kings != 0 {
        row[kings.trailing_zeros() as usize] = value.0;
        kings &= kings - 1;
    }
}

/// The squares that are one king's move from any of these.
#[inline(always)]
fn king_steps(kings: u64) -> u64 {
    let beside = Bitboard(kings).beside().0;
    beside | (beside | kings) << 8 | (beside | kings) >> 8
}

#[inline(always)]
fn mirrored(squares: u64, mirror: usize) -> u64 {
    match mirror {
        0 => squares,
        MIRROR_RANK => squares.swap_bytes(),
        MIRROR_FILE => squares.reverse_bits().swap_bytes(),
        _ => squares.reverse_bits(),
    }
}
