//! The games, and the registry through which everything else finds them.

pub mod chess;
pub mod lichess;
pub mod othello;
pub mod rows;

use std::sync::Arc;

pub use self::chess::tablebase::{set_cache_folder, set_syzygy_path, take_syzygy_problems};
use crate::contract::pgn::Dialect;
use crate::contract::{Family, Game, MenuItem};
use crate::language::Message;

/// Every family of games.
pub const FAMILIES: &[&Family] =
    &[&chess::FAMILY, &othello::FAMILY, &rows::FAMILY, &chess::MINI_FAMILY];

/// The menu's items as people think of them: each main game, followed by its variants.
pub const GROUPS: &[&[&str]] =
    &[&["chess", "chess960"], &["othello"], &["gomoku", "renju", "gomoku-exact"], &["tictactoe"]];

/// The group that has a menu's item.
pub fn group_of(item: &str) -> &'static [&'static str] {
    GROUPS.iter().copied().find(|group| group.contains(&item)).unwrap_or_default()
}

/// The families whose games PGN holds, by name. This is no field of [`Family`], since a new field
/// would break the families that other crates define.
const PGN_DIALECTS: &[(&str, Dialect)] = &[
    (chess::FAMILY.name, chess::PGN_DIALECT),
    (othello::FAMILY.name, othello::PGN_DIALECT),
    (rows::FAMILY.name, rows::PGN_DIALECT),
];

/// How PGN holds a family's games.
pub fn pgn_dialect(family: &Family) -> &'static Dialect {
    let found = PGN_DIALECTS.iter().find(|(name, _)| *name == family.name);
    found.map_or(&Dialect::NONE, |(_, dialect)| dialect)
}

/// The game with this name.
///
/// # Errors
/// Lists the names, or says what is wrong with this one's parameters.
pub fn find(name: &str) -> Result<Arc<dyn Game>, Message> {
    find_with_family(name).map(|(_, game)| game)
}

/// The game with this name, and the family that it belongs to.
///
/// # Errors
/// As [`find`].
pub fn find_with_family(name: &str) -> Result<(&'static Family, Arc<dyn Game>), Message> {
    let tidy = name.trim().to_ascii_lowercase();
    FAMILIES
        .iter()
        .find_map(|&family| Some((family.lookup)(&tidy)?.map(|game| (family, game))))
        .unwrap_or_else(|| {
            Err(Message::new("unknown-game").quoting("name", name).with("known", name_forms()))
        })
}

/// The games to offer someone who is choosing.
pub fn menu() -> impl Iterator<Item = &'static MenuItem> {
    FAMILIES.iter().flat_map(|family| family.menu)
}

/// The menu's item that offers a game, in this size or another.
pub fn menu_item(name: &str) -> Option<&'static MenuItem> {
    let is_kin = |other: &&str| other.split(':').next() == name.split(':').next();
    menu().find(|item| is_kin(&item.name) || item.variants.iter().any(is_kin))
}

/// The forms that games' names take, as a list for a person.
pub fn name_forms() -> String {
    let forms: Vec<_> = FAMILIES.iter().flat_map(|family| family.name_forms).copied().collect();
    forms.join(", ")
}
