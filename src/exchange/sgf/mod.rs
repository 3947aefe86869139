//! The Smart Game Format, version 4, for the games in which pieces are placed.

mod read;
mod syntax;
mod write;

use encoding_rs::Encoding;

use crate::contract::{Cell, Confidence, Format, Layout, begins_line};
use crate::record::{Mark, tags};
use crate::rules::BySide;

pub(super) static SGF: Format = Format {
    name: "sgf",
    recognise: |text| {
        Confidence::of(syntax::start(text).is_some_and(|at| {
            begins_line(text, at) && is_sgf(&text[at..]) && !text[..at].contains("\"]")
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

/// Each property that maps to a tag.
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

// Private properties, which other programs ignore, hold what SGF has no place for.
const OTHER_TAGS: &str = "XT";
const OTHER_MARKS: &str = "XM";
const TIME_SPENT: &str = "XS";

/// The encoding that `CA` declares. A file's few names are too little text to detect it from.
pub(super) fn declared_encoding(file: &[u8]) -> Option<&'static Encoding> {
    let label = &file[memchr::memmem::find(file, b"CA[")? + "CA[".len()..];
    Encoding::for_label_no_replacement(label.split(|&byte| byte == b']').next()?)
        .map(Encoding::output_encoding)
}

/// Whether a game is SGF rather than GGF, which looks the same but has a name in `GM`.
fn is_sgf(game: &str) -> bool {
    let mut events = syntax::Events::new(game).take(100).filter_map(syntax::Event::property);
    !events
        .any(|(name, value)| name == "BO" || name == "GM" && value.starts_with(char::is_alphabetic))
}

fn point(layout: &Layout, cell: Cell) -> String {
    let (column, row) = layout.coordinates(cell);
    [column, row].map(|index| char::from(b'a' + index as u8)).iter().collect()
}

/// The cell of a point. Some programs write the cell's name, such as `e4`, instead of two letters.
fn cell(layout: &Layout, point: &str) -> Option<Cell> {
    match point.trim().as_bytes() {
        &[column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            layout.cell((column - b'a').into(), (row - b'a').into())
        }
        _ => layout.named(&point.trim().to_ascii_lowercase()),
    }
}
