//! What bishops and rooks attack, by the quickest means that this processor has.
//!
//! `cargo install` builds for the oldest processors, so the choice is made at run time, once,
//! around a whole search or perft. Everything inside is compiled once for each choice.

#[cfg(target_arch = "x86_64")]
mod pext;
pub(super) mod portable;

#[cfg(target_arch = "x86_64")]
pub(super) use self::pext::Pext;
pub use self::portable::Portable;
use super::{Bitboard, Square};

/// An implementation of sliding attacks, tied to the processor instructions that it needs.
pub trait Sliders: Copy {
    /// The squares that a bishop attacks, each first blocker included.
    fn bishop(self, from: Square, occupied: Bitboard) -> Bitboard;

    /// The squares that a rook attacks, each first blocker included.
    fn rook(self, from: Square, occupied: Bitboard) -> Bitboard;

    /// Runs `work` in a function that is compiled with this implementation's instructions. Only
    /// inlined code benefits, which is why hot code is marked `#[inline(always)]`.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;
}

/// Evaluates an expression with the best [`Sliders`] under the given name.
macro_rules! with_best_sliders {
    (|$sliders:ident| $work:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($sliders) = $crate::games::chess::sliders::Pext::detect() {
                break 'chosen ($work);
            }
            let $sliders = $crate::games::chess::sliders::Portable;
            $work
        }
    };
}
pub(super) use with_best_sliders;
