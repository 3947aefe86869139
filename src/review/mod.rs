//! Reviews: which moves were mistakes and why, and which deserve praise.
//!
//! Only the engine's [`Finding`]s take time, so only they are stored. Labels, accuracy and
//! reasons follow from them.

mod accuracy;
mod annotation;
mod exact;
mod familiarity;
mod finding;
mod hint;
mod praise;
mod reason;
mod story;
mod subject;
mod summary;
mod time_trouble;
mod verdict;
mod warning;

pub use annotation::{annotate, score_text};
pub use exact::consequence;
pub use familiarity::advised_move;
pub use finding::{Finding, TABLE_BYTES};
pub use hint::{Hint, HintStep};
pub use praise::{Praise, PraiseKind};
pub use reason::{Explanation, explain};
pub use subject::Subject;
pub use summary::{MoveSummary, ReviewSummary};
pub use verdict::{Label, Review, Verdict};
pub use warning::warning;
