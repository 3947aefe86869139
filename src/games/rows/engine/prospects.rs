use crate::games::rows::{Point, Points, Shape};

/// What a window is worth beyond its number of stones, by how many it still lacks. One that lacks a
/// single stone is worth little more than one that lacks two, as it is blocked at once.
const WORTH_BY_LACK: [i32; 5] = [0, 130, 90, 20, 2];

/// One side's chances of a row, kept up to date window by window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Prospects {
    fills: Vec<Fill>,
    /// How many windows the side could still win with.
    open: usize,
    /// What they are worth together.
    worth: i32,
    /// By point: what the windows through it are worth.
    worth_at: Vec<i32>,
    /// The windows that lack one stone.
    wins: Cover,
    /// The windows that lack two.
    threats: Cover,
}

/// What stands in a window, as one side sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Fill {
    pub(super) stones: i8,
    /// Opposing stones, and the side's own where they would make the row too long.
    pub(super) obstacles: i8,
}

impl Fill {
    /// How many stones a window of this length lacks, unless it can't win any more.
    fn lack(self, length: usize) -> Option<usize> {
        (self.obstacles == 0).then(|| length - self.stones as usize)
    }

    fn worth(self, length: usize) -> i32 {
        match self.lack(length) {
            Some(lack) if self.stones > 0 => {
                i32::from(self.stones) + WORTH_BY_LACK.get(lack).unwrap_or(&0)
            }
            _ => 0,
        }
    }
}

/// The points of some windows, which may overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Cover {
    points: Points,
    /// By point: how many of the windows hold it.
    layers: Vec<u8>,
}

impl Cover {
    fn add(&mut self, window: &[Point]) {
        for &point in window {
            self.layers[point.index()] += 1;
            self.points.insert(point);
        }
    }

    fn remove(&mut self, window: &[Point]) {
        for &point in window {
            self.layers[point.index()] -= 1;
            if self.layers[point.index()] == 0 {
                self.points.remove(point);
            }
        }
    }
}

impl Prospects {
    /// The prospects on an empty board with this many windows.
    pub(super) fn new(shape: Shape, windows: usize) -> Self {
        let cover = Cover { points: Points::default(), layers: vec![0; shape.area()] };
        Self {
            fills: vec![Fill::default(); windows],
            open: windows,
            worth: 0,
            worth_at: vec![0; shape.area()],
            wins: cover.clone(),
            threats: cover,
        }
    }

    /// Adds `change`, which may be negative, to what stands in the window that has these `points`.
    #[inline]
    pub(super) fn update(&mut self, window: usize, points: &[Point], change: Fill) {
        let before = self.fills[window];
        let after = Fill {
            stones: before.stones + change.stones,
            obstacles: before.obstacles + change.obstacles,
        };
        self.fills[window] = after;

        let length = points.len();
        let (lacked, lacks) = (before.lack(length), after.lack(length));
        if lacked == lacks {
            return;
        }
        self.open = self.open + usize::from(lacks.is_some()) - usize::from(lacked.is_some());
        let gain = after.worth(length) - before.worth(length);
        if gain != 0 {
            self.worth += gain;
            points.iter().for_each(|point| self.worth_at[point.index()] += gain);
        }
        if let Some(cover) = self.cover(lacked) {
            cover.remove(points);
        }
        if let Some(cover) = self.cover(lacks) {
            cover.add(points);
        }
    }

    fn cover(&mut self, lack: Option<usize>) -> Option<&mut Cover> {
        match lack? {
            1 => Some(&mut self.wins),
            2 => Some(&mut self.threats),
            _ => None,
        }
    }

    pub(super) fn can_win(&self) -> bool {
        self.open > 0
    }

    pub(super) fn worth(&self) -> i32 {
        self.worth
    }

    pub(super) fn worth_at(&self, point: Point) -> i32 {
        self.worth_at[point.index()]
    }

    /// A stone on any of these that is empty wins.
    pub(super) fn wins(&self) -> &Points {
        &self.wins.points
    }

    /// A stone on any of these that is empty threatens to win.
    pub(super) fn threats(&self) -> &Points {
        &self.threats.points
    }
}
