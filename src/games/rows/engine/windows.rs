use crate::games::rows::shape::Direction;
use crate::games::rows::{Overline, Point, Shape};

/// Every stretch of a board that is as long as a winning row, by number.
#[derive(Debug)]
pub(super) struct Windows {
    length: usize,
    /// The points of all windows, one window after another.
    points: Vec<Point>,
    /// By point: the windows that hold it.
    through: Vec<Vec<usize>>,
    /// By point: the windows whose row a stone on it would make too long to win.
    spoilt_by: Vec<Vec<usize>>,
}

impl Windows {
    pub(super) fn new(shape: Shape) -> Self {
        let mut windows = Self {
            length: shape.length(),
            points: Vec::new(),
            through: vec![Vec::new(); shape.area()],
            spoilt_by: vec![Vec::new(); shape.area()],
        };
        for first in shape.points().iter() {
            for direction in Direction::ALL {
                windows.add_if_it_fits(shape, first, direction);
            }
        }
        windows
    }

    fn add_if_it_fits(&mut self, shape: Shape, first: Point, direction: Direction) {
        let mut ahead = std::iter::once(first).chain(shape.ray(first, direction));
        let points: Vec<_> = ahead.by_ref().take(self.length).collect();
        if points.len() < self.length {
            return;
        }
        let window = self.count();
        for point in points {
            self.points.push(point);
            self.through[point.index()].push(window);
        }
        if shape.overline() == Overline::Ignored {
            let ends = [shape.ray(first, direction.reversed()).next(), ahead.next()];
            ends.into_iter().flatten().for_each(|end| self.spoilt_by[end.index()].push(window));
        }
    }

    pub(super) fn count(&self) -> usize {
        self.points.len() / self.length
    }

    pub(super) fn points(&self, window: usize) -> &[Point] {
        &self.points[window * self.length..][..self.length]
    }

    pub(super) fn through(&self, point: Point) -> &[usize] {
        &self.through[point.index()]
    }

    pub(super) fn spoilt_by(&self, point: Point) -> &[usize] {
        &self.spoilt_by[point.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_possible_row_is_a_window() {
        let count = |width, height, length| {
            Windows::new(Shape::new(width, height, length, Overline::Wins).unwrap()).count()
        };
        assert_eq!(count(3, 3, 3), 8);
        assert_eq!(count(15, 15, 5), 2 * 15 * 11 + 2 * 11 * 11);
        assert_eq!(count(3, 26, 26), 3);
    }
}
