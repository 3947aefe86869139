//! What a game offers the rest of Plywood.
//!
//! A game implements the static [`Rulebook`], so that its search and perft are monomorphised. One
//! adapter erases that into [`Game`] and [`Playthrough`], which everything else uses. Moves cross
//! that line as their text ids.

mod adapter;
mod coaching;
mod encoding;
mod endings;
mod facts;
mod family;
mod fields;
mod format;
mod game;
mod imitation;
mod json_values;
mod opening;
pub mod pgn;
mod prediction;
mod priors;
mod protocol;
mod puzzles;
mod record_builder;
mod replay;
mod rulebook;
mod search_thread;
mod symmetry;
mod tablebase;
mod text;
mod view;

pub use adapter::erase;
pub use coaching::{Case, Coaching, Reason};
pub use encoding::likeliest_encoding;
pub use endings::{Difficulty, Ending, EndingAim, Endings};
pub use facts::{Diagram, Fact, FactClass, Meaning, Turn};
pub use family::{Drawing, Family, MenuItem};
pub use fields::{Control, Field, FieldValues};
pub use format::{
    BinaryFormat, Chunk, Confidence, Fault, Format, Games, Neighbours, OpenError, SgfDialect,
    begins_line, offset_of, unsupported_variant,
};
pub use game::{Game, Playthrough, Searcher, State};
pub use imitation::Imitation;
pub use json_values::begins_json_object;
pub use opening::{Opening, OpeningChoice, OpeningMove, OpeningRule, OpeningStep, OpeningTask};
pub use prediction::{Candidate, LikelyMove, Prediction};
pub use priors::{Calibration, Intent, Prior, Priors, softmax};
pub use protocol::{
    Client, Connection, EngineError, Input, LineEnding, MoveLimits, MoveResponse, Output, Protocol,
    Suggestion,
};
pub use puzzles::{PuzzleSearch, motifs};
pub use record_builder::RecordBuilder;
pub use replay::{TreeCursor, plies_of, record_of, replay, tag_result};
pub use rulebook::{Move, Rulebook};
pub use search_thread::SearchThread;
pub use symmetry::{Orientation, Symmetry, Visit, hash_text, mix};
pub use tablebase::{Caveat, Coverage, Prospect, TableMoves, TableValue};
pub use text::{after_label, latin_files};
pub use view::{
    Cell, Effect, Gesture, Layout, Mark, MarkKind, MoveOption, Numbering, Piece, Ply, Scene, Tally,
};
