//! What the API says of games, to one visitor and in their language. Only the club's views hold
//! a guest's id.

mod board;
mod card;
mod character;
pub(super) mod club;
mod course;
mod endings;
mod exercise;
mod lesson;
mod lines;
mod opening;
mod overview;
mod progress;
mod puzzle;
mod record;
mod repertoire;
mod table;
mod tablebase;
pub mod tournament;
mod update;
mod viewer;

pub(super) use board::{Picture, PlyView};
pub(super) use card::Card;
pub(super) use character::CharacterView;
pub(super) use course::{CourseView, LessonCard, MiniGameView, lesson_address};
pub(super) use endings::{EndingCard, EndingGrade, EndingPosition, EndingsView};
pub(super) use exercise::{ExerciseView, GradeView, HintStepView, HintView};
pub(super) use lesson::{DemoView, LessonGrade, LessonView};
pub(super) use lines::LineView;
pub(super) use overview::OverviewView;
pub(super) use progress::{OpeningProgressView, ProgressView};
pub(super) use puzzle::{
    AnsweredView, PuzzleProgressView, PuzzleView, RatingView, RunView, ThemeView,
};
pub(super) use record::RecordView;
pub(super) use repertoire::{
    DepartureView, GapView, RepertoirePosition, RepertoireView, numbered_after, repertoire_address,
};
pub(super) use table::{TableView, invitation_link};
pub(super) use tablebase::TablebaseView;
pub(super) use update::{Known, Moved, Update};
pub(super) use viewer::{ClockView, Viewer};
