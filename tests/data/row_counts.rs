//! Every position and every game of the small m,n,k boards, counted.

use std::collections::HashMap;

use plywood::games::rows::{Overline, Point, Position, Shape};
use plywood::rules::{BySide, Position as _, Side};

/// Boards with more points than this take too long without optimisation.
const LARGEST_QUICK_AREA: usize = 12;

/// A position in a few bytes, since millions are held at once.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Packed {
    stones: BySide<u16>,
    /// Which column of the table the game's result is counted in, once it has one.
    ending: Option<u8>,
}

impl Packed {
    fn unpack(self, shape: Shape, turn: Side) -> Position {
        let holds = |side: Side, point: Point| self.stones[side] >> point.index() & 1 != 0;
        let owner = |point| Side::BOTH.into_iter().find(|&side| holds(side, point));
        Position::new(shape, owner, turn).unwrap()
    }

    fn play(mut self, position: &Position, point: Point) -> Self {
        self.stones[position.turn()] |= 1 << point.index();
        self.ending = position.play(point).outcome([].iter()).map(|outcome| match outcome.winner {
            Some(Side::First) => 0,
            Some(Side::Second) => 1,
            None => 2,
        });
        self
    }
}

/// The table's columns from `positions` on, counted one ply at a time.
fn census(shape: Shape) -> Vec<u64> {
    let (mut positions, mut endings, mut games) = (0, [0; 3], [0; 3]);
    let mut ways_to_reach = HashMap::from([(Packed::default(), 1)]);
    for turn in Side::BOTH.into_iter().cycle().take(shape.area() + 1) {
        for (packed, ways) in std::mem::take(&mut ways_to_reach) {
            positions += 1;
            if let Some(ending) = packed.ending.map(usize::from) {
                endings[ending] += 1;
                games[ending] += ways;
            } else {
                let position = packed.unpack(shape, turn);
                position.for_each_move(|point| {
                    *ways_to_reach.entry(packed.play(&position, point)).or_default() += ways;
                });
            }
        }
    }
    [&[positions][..], &endings, &[games.iter().sum()], &games].concat()
}

fn check_boards(is_wanted: impl Fn(Shape) -> bool) {
    let table = std::fs::read_to_string(crate::folder().join("rows/counts.tsv")).unwrap();
    let mut checked = 0;
    for line in table.lines().skip(1) {
        let fields: Vec<u64> = line.split('\t').map(|field| field.parse().unwrap()).collect();
        let [width, height, length] = [0, 1, 2].map(|column| fields[column] as usize);
        let shape = Shape::new(width, height, length, Overline::Wins).unwrap();
        if is_wanted(shape) {
            assert_eq!(census(shape), fields[3..], "{shape:?}");
            checked += 1;
        }
    }
    assert!(checked > 0, "the table has no such board");
}

#[test]
#[ignore = "reads the shared test data"]
fn the_smallest_boards_match_the_table() {
    check_boards(|shape| shape.area() <= LARGEST_QUICK_AREA);
}

#[test]
#[ignore = "reads the shared test data"]
fn deep_larger_boards_match_the_table() {
    check_boards(|shape| shape.area() > LARGEST_QUICK_AREA);
}
