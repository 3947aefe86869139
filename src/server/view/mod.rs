//! What the API says of tables, to one visitor and in their language. No view holds a guest's id.

mod board;
mod card;
mod lines;
mod progress;
mod record;
mod table;

pub(super) use board::Picture;
pub(super) use card::Card;
pub(super) use lines::LineView;
pub(super) use progress::{DrillCount, Progress};
pub(super) use record::RecordView;
pub(super) use table::{Known, TableView, invitation_link};
