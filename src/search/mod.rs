//! What engines share: limits, levels, a transposition table and iterative deepening.
//!
//! Each game owns its tree search, since a fully generic one would be weak at all of them.

mod budget;
mod deepening;
mod engine;
mod level;
mod parameter;
mod persona;
mod score;
mod simd;
mod transposition;

pub use budget::{Budget, Limits, Stop, TimeLeft};
pub use engine::{Engine, Line, Report, Request};
pub use level::{Handicap, Level, Misjudgement};
pub use parameter::Parameter;
pub(crate) use parameter::parameters;
pub use persona::{Elo, Persona, Strength, Style};
pub use score::{Evaluation, MAX_PLY, Score};
pub use simd::Simd;
#[cfg(target_arch = "x86_64")]
pub use simd::{Avx2, Avx512};
pub use transposition::{Bound, Entry, TranspositionTable};

/// Builds a thread with a stack that holds the deepest search.
pub fn thread() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(8 << 20)
}
