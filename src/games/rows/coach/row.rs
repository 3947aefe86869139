//! Twos, threes and fours: finding them, naming them and drawing them.

use std::cmp::Reverse;

use super::{cell, has_named_rows};
use crate::contract::{Diagram, Meaning};
use crate::games::rows::lines::{Lines, steps_in};
use crate::games::rows::notation::point_name;
use crate::games::rows::pattern::windows;
use crate::games::rows::{Point, Points, Position, Shape};
use crate::language::Message;
use crate::rules::{Position as _, Side};

/// From the weakest to the strongest. Those below a four are found only where five win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowKind {
    OpenTwo,
    ClosedThree,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

/// One side's stones on a line, with room to become a winning row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub kind: RowKind,
    pub stones: Points,
    /// The empty points that could be part of that winning row.
    pub gaps: Points,
}

impl Row {
    /// The rows that a stone of `side` would make on an empty point, the strongest first.
    pub fn made(position: &Position, side: Side, point: Point) -> Vec<Self> {
        let mut lines = Lines::of(position);
        lines.toggle(side, point);
        let mut rows = Self::through(&mut lines, side, point);
        rows.sort_by_key(|row| Reverse(row.kind));
        rows
    }

    /// The opponent's rows that a move on `point` closes or ends, the strongest first.
    pub fn blocked(position: &Position, point: Point) -> Vec<Self> {
        let (mover, mut lines) = (position.turn(), Lines::of(position));
        let before = Self::all(&mut lines, position, !mover);
        lines.toggle(mover, point);
        let after = Self::all(&mut lines, position, !mover);
        let is_left =
            |row: &Self| after.iter().any(|it| (it.kind, it.stones) == (row.kind, row.stones));
        before.into_iter().filter(|row| row.gaps.contains(point) && !is_left(row)).collect()
    }

    /// All of a side's rows, the strongest first.
    pub fn of_side(position: &Position, side: Side) -> Vec<Self> {
        Self::all(&mut Lines::of(position), position, side)
    }

    fn all(lines: &mut Lines, position: &Position, side: Side) -> Vec<Self> {
        let mut rows = Vec::<Self>::new();
        for row in position.stones(side).iter().flat_map(|at| Self::through(lines, side, at)) {
            if rows.iter().all(|known| known.stones != row.stones) {
                rows.push(row);
            }
        }
        rows.sort_by_key(|row| Reverse(row.kind));
        rows
    }

    /// The strongest row on each line through a stone. Only fours count twice on one line.
    fn through(lines: &mut Lines, side: Side, stone: Point) -> Vec<Self> {
        let (shape, mut rows) = (lines.shape(), Vec::new());
        for (direction, segment) in lines.through(stone).into_iter().enumerate() {
            let own = segment.stones(side);
            let lacking = |window: &u64| (window & !own).count_ones();
            let mut fullest: Vec<_> = windows(segment, shape, side).collect();
            let Some(least) = fullest.iter().map(lacking).min() else { continue };
            fullest.retain(|window| lacking(window) == least);
            // Stones that fit in two neighbouring windows have an empty point at both ends.
            let mut groups: Vec<_> = fullest.chunk_by(|a, b| a & own == b & own).collect();
            groups.sort_by_key(|group| Reverse(group.len()));
            let kind = match (least, groups[0].len() > 1) {
                (0, _) => RowKind::Five,
                (1, true) => RowKind::OpenFour,
                (1, false) => RowKind::Four,
                _ if !has_named_rows(shape) => continue,
                (2, true) if shape.has_fouls(side) && !lines.can_open(stone, direction) => continue,
                (2, true) => RowKind::OpenThree,
                (2, false) => RowKind::ClosedThree,
                (3, true) => RowKind::OpenTwo,
                _ => continue,
            };
            // Where an overline wins, two sets of stones can be completed on one point.
            groups.dedup_by_key(|group| group[0] & !own);
            groups.truncate(if kind == RowKind::Four { 2 } else { 1 });
            let points =
                |mask| steps_in(mask).map(|it| lines.along(stone, direction, it)).collect();
            rows.extend(groups.into_iter().map(|group| {
                let room = group.iter().fold(0, |all, window| all | window);
                Self { kind, stones: points(room & own), gaps: points(room & !own) }
            }));
        }
        rows
    }

    /// Whether the opponent has to answer it.
    pub fn is_forcing(&self) -> bool {
        self.kind >= RowKind::OpenThree
    }

    /// Whether it holds all the stones of `other`.
    pub fn includes(&self, other: &Self) -> bool {
        other.stones.without(&self.stones).count() == 0
    }

    fn ends(&self) -> [Point; 2] {
        let ends = [self.stones.iter().min(), self.stones.iter().max()];
        ends.map(|end| end.expect("a row has stones"))
    }

    /// Its ends, from left to right or upwards, as in `h8–k8`.
    fn span(&self, shape: Shape) -> String {
        let mut ends = self.ends();
        ends.sort_by_key(|&end| (shape.coordinates(end).0, Reverse(end)));
        ends.map(|end| point_name(shape, end)).join("–")
    }
}

/// Names rows that are sorted by kind, as in “a four (h8–k8) and two open twos (h8–h9, h8–i9)”.
pub fn name(shape: Shape, rows: &[Row]) -> Option<Message> {
    let name_alike = |alike: &[Row]| {
        let id = match alike[0].kind {
            RowKind::OpenTwo => "rows-open-twos",
            RowKind::ClosedThree => "rows-closed-threes",
            RowKind::OpenThree => "rows-open-threes",
            RowKind::Four => "rows-fours",
            RowKind::OpenFour => "rows-open-fours",
            RowKind::Five => "rows-fives",
        };
        let spans: Vec<_> = alike.iter().map(|row| row.span(shape)).collect();
        Message::new(id).with("count", alike.len()).with("spans", spans.join(", "))
    };
    let join =
        |first, second| Message::new("rows-both").with("first", first).with("second", second);
    rows.chunk_by(|a, b| a.kind == b.kind).map(name_alike).reduce(join)
}

/// Adds an arrow along each row, and marks the points that would complete one.
pub fn draw(diagram: Diagram, rows: &[Row], meaning: Meaning) -> Diagram {
    rows.iter().fold(diagram, |diagram, row| {
        let [from, to] = row.ends().map(cell);
        let completions = row.gaps.iter().filter(|_| row.kind >= RowKind::Four);
        diagram.arrow(from, to, meaning).cells(completions.map(cell), meaning)
    })
}
