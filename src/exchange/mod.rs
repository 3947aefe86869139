//! Reads and writes files of games. The formats of one family are in its own folder, and those that
//! several share are here.
//!
//! ```
//! use plywood::exchange::{self, Reader};
//!
//! let mut games = Reader::open(b"f5d6c3".as_slice(), None, &|_| None)?;
//! let record = games.next().expect("one game")?;
//! let sgf = exchange::write(exchange::format("sgf")?, &record)?;
//! assert!(sgf.contains(";B[fe];W[df];B[cc]"));
//! # Ok::<(), plywood::language::Message>(())
//! ```

mod archive;
mod compression;
mod json;
mod moves;
mod options;
mod pasted;
mod reader;
mod recognition;
mod sgf;
mod table;
mod text;
mod unsupported;
mod window;

pub use json::{MainLine, from_json, to_json};
pub use options::{ReadOptions, SizeLimit};
pub use reader::Reader;
pub(crate) use reader::unreadable;
pub use table::open_table;
pub use text::decode;
pub use window::LARGEST_GAME_MIB;

pub use crate::contract::OpenError;
use crate::contract::pgn::Letters;
use crate::contract::{Family, Format};
use crate::games::{self, FAMILIES};
use crate::language::Message;
use crate::record::Record;

/// The formats that a family's games can be written in, the usual one first.
pub fn formats_for(family: &'static Family) -> impl Iterator<Item = &'static Format> {
    let own = family.formats.iter().filter(|format| format.write.is_some());
    // SGF holds every size, rule and variation of its games, which a family's own format may not.
    let (before, after) = if family.prefers_sgf {
        (Some(&sgf::SGF), None)
    } else {
        (None, family.sgf.as_ref().map(|_| &sgf::SGF))
    };
    before.into_iter().chain(own).chain(after).chain([&moves::BY_LINE, &json::JSON])
}

/// The formats for a file of many games: each family's usual one, and JSON.
pub fn collecting_formats() -> impl Iterator<Item = &'static Format> {
    let has_own = |family: &&&Family| !family.formats.is_empty() || family.sgf.is_some();
    let usual = FAMILIES.iter().filter(has_own).filter_map(|family| formats_for(family).next());
    usual.chain([&json::JSON])
}

/// The names of the formats that Plywood writes.
pub fn format_names() -> Vec<&'static str> {
    let mut names: Vec<_> =
        FAMILIES.iter().flat_map(|family| formats_for(family)).map(|format| format.name).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// The format with this name, to write.
///
/// # Errors
/// Lists the names.
pub fn format(name: &str) -> Result<&'static Format, Message> {
    let mut all = FAMILIES.iter().flat_map(|family| formats_for(family));
    all.find(|format| format.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        Message::new("unknown-format")
            .quoting("name", name)
            .with("known", format_names().join(", "))
    })
}

/// The piece letters of every language that moves can be read in.
pub fn all_letters() -> impl Iterator<Item = &'static Letters> {
    FAMILIES
        .iter()
        .flat_map(|family| &games::pgn_dialect(family).notation)
        .flat_map(|notation| notation.letters)
}

/// The piece letters of the language with this code.
///
/// # Errors
/// Lists the codes.
pub fn letters(code: &str) -> Result<&'static Letters, Message> {
    all_letters().find(|letters| letters.code.eq_ignore_ascii_case(code)).ok_or_else(|| {
        let known: Vec<_> = all_letters().map(|letters| letters.code).collect();
        Message::new("unknown-letters").quoting("name", code).with("known", known.join(", "))
    })
}

/// Whether records of the game with this name can be written in a format.
pub fn holds(format: &Format, game: &str) -> bool {
    games::find_with_family(game)
        .is_ok_and(|(family, _)| formats_for(family).any(|own| own.name == format.name))
}

/// A record as part of a file. Several can be joined into one file.
///
/// # Errors
/// If the format can't hold its game.
pub fn write(format: &Format, record: &Record) -> Result<String, Message> {
    let (family, game) = games::find_with_family(&record.game)?;
    let fitting: Vec<_> = formats_for(family).map(|format| format.name).collect();
    let write = format.write.filter(|_| fitting.contains(&format.name)).ok_or_else(|| {
        Message::new("format-lacks-game")
            .with("format", format.name)
            .with("game", game.title())
            .with("known", fitting.join(", "))
    })?;
    let mut text = String::new();
    write(&game, record, &mut text)?;
    Ok(text)
}
