//! What the API says of tables, to one visitor and in their language. No view holds a guest's id.

mod board;
mod card;
mod lines;
mod onlooker;
mod progress;
mod record;
mod table;
mod update;

pub(super) use board::Picture;
pub(super) use card::Card;
pub(super) use lines::LineView;
pub(super) use progress::{DrillCount, Progress};
pub(super) use record::RecordView;
pub(super) use table::{TableView, invitation_link};
pub(super) use update::{Known, Update};
