//! Counts leaves with the same generator, and the same `play`, as the engine uses.

use arrayvec::ArrayVec;

use super::{Counter, Generator, MAX_MOVES, Scope, Visitor};
use crate::games::chess::{BLACK, Move, Position, Sliders, WHITE};
use crate::rules::Position as _;

impl Position {
    /// How many sequences of `depth` plies can be played from here.
    pub fn perft_with(&self, sliders: impl Sliders, depth: u32) -> u64 {
        match (depth, self.turn()) {
            (0, _) => 1,
            (1, _) => self.count_moves(),
            (_, WHITE) => leaves::<_, true, false>(self, sliders, depth),
            (_, BLACK) => leaves::<_, false, true>(self, sliders, depth),
        }
    }
}

/// The two sides are separate parameters only because a constant can't be negated in a type.
fn leaves<S: Sliders, const IS_WHITE: bool, const IS_BLACK: bool>(
    position: &Position,
    sliders: S,
    depth: u32,
) -> u64 {
    sliders.run(
        #[inline(always)]
        move || {
            let mut moves = ArrayVec::<Move, MAX_MOVES>::new();
            Generator::<S, IS_WHITE>::new(position, sliders, Scope::All)
                .run(&mut Visitor(|mv| moves.push(mv)));
            let mut count = 0;
            if depth > 2 {
                for &mv in &moves {
                    count += leaves::<S, IS_BLACK, IS_WHITE>(
                        &position.play_as::<IS_WHITE>(mv),
                        sliders,
                        depth - 1,
                    );
                }
            } else {
                for &mv in &moves {
                    let (next, mut counter) = (position.play_as::<IS_WHITE>(mv), Counter(0));
                    Generator::<S, IS_BLACK>::new(&next, sliders, Scope::All).run(&mut counter);
                    count += u64::from(counter.0);
                }
            }
            count
        },
    )
}
