//! Reviews: which moves were mistakes, and why.
//!
//! Only the engine's [`Finding`]s take time, so only they are stored. Labels, accuracy and
//! reasons follow from them.

mod accuracy;
mod annotation;
mod finding;
mod subject;
mod summary;
mod verdict;

pub use annotation::{annotate, score_text};
pub use finding::{Finding, TABLE_BYTES};
pub use subject::Subject;
pub use summary::{MoveSummary, ReviewSummary};
pub use verdict::{Explanation, Label, Review, Verdict, explain};
