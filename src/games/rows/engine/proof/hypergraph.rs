//! A position as a hypergraph of winning sets: the rows that each side could still complete.
//!
//! A row is the mask of the points that it lacks. Points in no row are left out, so positions that
//! differ only in dead stones are equal.

use arrayvec::ArrayVec;

use crate::games::rows::engine::board::Board;
use crate::games::rows::engine::threat::LinePatterns;
use crate::games::rows::lines::{bits_in, steps_in};
use crate::games::rows::pattern::gaps;
use crate::games::rows::{Overline, Point, Points};
use crate::rules::Side;

pub const MAX_POINTS: usize = u64::BITS as usize;
const MAX_ROWS: usize = u128::BITS as usize;
/// The potential of a complete row. Each stone that a row lacks halves it.
pub const COMPLETE: u32 = 1 << 20;

pub type Rows = ArrayVec<u64, MAX_ROWS>;

#[derive(Clone, Debug)]
pub struct Hypergraph {
    /// The rows of the side that is trying to win.
    pub attack: Rows,
    pub defence: Rows,
}

impl Hypergraph {
    /// The position after one side has taken the point with this bit.
    pub fn after(&self, is_attack: bool, point: u64) -> Self {
        let filled = |rows: &Rows| rows.iter().map(|row| row & !point).collect();
        let blocked = |rows: &Rows| rows.iter().copied().filter(|row| row & point == 0).collect();
        if is_attack {
            Self { attack: filled(&self.attack), defence: blocked(&self.defence) }
        } else {
            Self { attack: blocked(&self.attack), defence: filled(&self.defence) }
        }
    }

    pub fn hash(&self) -> u64 {
        let scrambled = |row| fastrand::Rng::with_seed(row).u64(..);
        let sum =
            |rows: &Rows| rows.iter().fold(0, |sum: u64, &row| sum.wrapping_add(scrambled(row)));
        sum(&self.attack) ^ sum(&self.defence).rotate_left(29)
    }
}

pub fn potential(row: u64) -> u32 {
    (COMPLETE >> row.count_ones()).max(1)
}

/// The points that would complete a row.
pub fn completions(rows: &Rows) -> u64 {
    rows.iter().filter(|row| row.is_power_of_two()).fold(0, |all, row| all | row)
}

/// The points that would leave two completions.
pub fn forks(rows: &Rows) -> u64 {
    let (mut seen, mut forks) = (Rows::new(), 0);
    for &row in rows.iter().filter(|row| row.count_ones() == 2) {
        forks |= seen.iter().filter(|&&other| other != row).fold(0, |all, other| all | other & row);
        seen.push(row);
    }
    forks
}

/// A board's hypergraph, with the side to move attacking, and the mapping from its bits back to
/// points.
#[derive(Debug)]
pub struct ReducedBoard {
    pub graph: Hypergraph,
    /// The point that each bit stands for.
    pub points: Vec<Point>,
    /// Where each reflection or turn that leaves the board the same takes each bit.
    pub symmetries: Vec<Vec<usize>>,
    /// Whether the rules were relaxed. Where a row must be exact, a stone can harm its own side,
    /// which a hypergraph can't express. The defender then gets no rows and the attacker may make
    /// overlines, so a failed attack is a proof but a win is not.
    pub is_relaxed: bool,
}

impl ReducedBoard {
    /// Returns `None` if the board has too many live points or rows, or has fouls.
    pub fn of(board: &Board) -> Option<Self> {
        let (turn, overline) = (board.turn(), board.shape().overline());
        let lives =
            |side, point| board.point_state(side, point).line_patterns != LinePatterns::default();
        let points: Vec<_> =
            board.empties().iter().filter(|&at| lives(turn, at) || lives(!turn, at)).collect();
        if points.len() > MAX_POINTS || overline == Overline::Foul {
            return None;
        }
        let is_relaxed = overline == Overline::Ignored;
        let defence = if is_relaxed { Rows::new() } else { rows(board, !turn, &points)? };
        let graph = Hypergraph { attack: rows(board, turn, &points)?, defence };
        let symmetries =
            (1..8).filter_map(|number| symmetry(board, &graph, &points, number)).collect();
        Some(Self { graph, points, symmetries, is_relaxed })
    }

    pub fn mask(&self, points: &Points) -> u64 {
        self.points.iter().rfold(0, |mask, &point| mask << 1 | u64::from(points.contains(point)))
    }

    pub fn point(&self, bit: u64) -> Point {
        self.points[bit.trailing_zeros() as usize]
    }
}

fn rows(board: &Board, side: Side, points: &[Point]) -> Option<Rows> {
    let mut rows = Vec::new();
    for &point in points {
        for (direction, segment) in board.lines().through(point).into_iter().enumerate() {
            for gap in gaps(segment, board.shape(), side) {
                let bit = |steps| {
                    points.binary_search(&board.lines().along(point, direction, steps)).ok()
                };
                rows.push(steps_in(gap).try_fold(0, |row, steps| Some(row | 1 << bit(steps)?))?);
            }
        }
    }
    rows.sort_unstable();
    rows.dedup();
    Rows::try_from(&rows[..]).ok()
}

/// The image of each bit under one of the square's symmetries, if that leaves the hypergraph
/// unchanged.
fn symmetry(board: &Board, graph: &Hypergraph, points: &[Point], number: u8) -> Option<Vec<usize>> {
    let shape = board.shape();
    let image = |&point: &Point| {
        let (column, row) = shape.coordinates(point);
        let column = if number & 1 != 0 { shape.width() - 1 - column } else { column };
        let row = if number & 2 != 0 { shape.height() - 1 - row } else { row };
        let image =
            if number & 4 != 0 { shape.point(row, column) } else { shape.point(column, row) };
        points.binary_search(&image?).ok()
    };
    let images: Vec<_> = points.iter().map(image).collect::<Option<_>>()?;
    let keeps = |rows: &Rows| {
        rows.iter()
            .all(|&row| rows.contains(&bits_in(row).fold(0, |all, bit| all | 1 << images[bit])))
    };
    (keeps(&graph.attack) && keeps(&graph.defence)).then_some(images)
}
