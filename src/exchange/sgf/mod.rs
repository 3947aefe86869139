//! The Smart Game Format, version 4, for the games in which pieces are placed.

mod read;
mod syntax;
mod write;

use encoding_rs::Encoding;

use crate::contract::{Cell, Format, Layout, Likeness, begins_line};
use crate::record::{Mark, tags};
use crate::rules::BySide;

pub(super) static SGF: Format = Format {
    name: "sgf",
    recognise: |text| {
        Likeness::of(syntax::start(text).is_some_and(|at| {
            begins_line(text, at) && is_own(&text[at..]) && !text[..at].contains("\"]")
        }))
    },
    read: read::read,
    write: Some(write::write),
    holds_notes: true,
};

const MOVES: BySide<&str> = BySide { first: "B", second: "W" };
const CLOCKS: BySide<&str> = BySide { first: "BL", second: "WL" };
const SET_UP: BySide<&str> = BySide { first: "AB", second: "AW" };
const PLAYER_TAGS: [&str; 2] = ["Black", "White"];

/// The properties that are tags by another name.
const TAGS: [(&str, &str); 16] = [
    ("EV", tags::EVENT),
    ("PC", "Site"),
    ("RO", "Round"),
    ("PB", "Black"),
    ("PW", "White"),
    ("BR", "BlackRank"),
    ("WR", "WhiteRank"),
    ("BT", "BlackTeam"),
    ("WT", "WhiteTeam"),
    ("GN", "Title"),
    ("GC", "Description"),
    ("ON", "Opening"),
    ("AN", "Annotator"),
    ("SO", "Source"),
    ("CP", "Copyright"),
    ("TM", "TimeLimit"),
];

/// The properties that are marks, each with its value.
const MARKS: [(&str, &str, Mark); 6] = [
    ("TE", "1", Mark(1)),
    ("BM", "1", Mark(2)),
    ("TE", "2", Mark(3)),
    ("BM", "2", Mark(4)),
    ("IT", "", Mark(5)),
    ("DO", "", Mark(6)),
];

// Private properties, which other programs pass over, hold what SGF has no place for.
const OTHER_TAGS: &str = "XT";
const OTHER_MARKS: &str = "XM";
const TIME_SPENT: &str = "XS";

/// What `CA` says that a file is in. A name or two is too little to tell that from.
pub(super) fn declared_encoding(file: &[u8]) -> Option<&'static Encoding> {
    let label = &file[memchr::memmem::find(file, b"CA[")? + "CA[".len()..];
    Encoding::for_label_no_replacement(label.split(|&byte| byte == b']').next()?)
        .map(Encoding::output_encoding)
}

/// GGF looks the same, but names its game where SGF numbers it.
fn is_own(game: &str) -> bool {
    let mut events = syntax::Events::new(game).take(100).filter_map(syntax::Event::property);
    !events
        .any(|(name, value)| name == "BO" || name == "GM" && value.starts_with(char::is_alphabetic))
}

fn point(layout: &Layout, cell: Cell) -> String {
    let (column, row) = layout.coordinates(cell);
    [column, row].map(|index| char::from(b'a' + index as u8)).iter().collect()
}

fn cell(layout: &Layout, point: &str) -> Option<Cell> {
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = point.trim().as_bytes() else { return None };
    layout.cell((column - b'a').into(), (row - b'a').into())
}
