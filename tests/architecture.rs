//! Holds the shape of the source: imports point one way, only the store has SQL, only the
//! services use the store, and shared code names no game.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use plywood::games::{self, FAMILIES};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FOLDERS: [&str; 4] = ["src", "web/js", "web/css", "web/templates"];
const COMMENTS: [(&str, &str); 4] = [("//", "\n"), ("/*", "*/"), ("<!--", "-->"), ("{#", "#}")];
/// A command's examples are prose too.
const EXAMPLES: (&str, &str) = ("const EXAMPLES", "\";");
/// Words of particular games that the registry doesn't list.
const JARGON: [&str; 6] = ["castling", "checkmate", "fen", "renju", "reversi", "tic"];

/// The modules that do no I/O and are given the time, and what would break that.
const PURE: [&str; 8] =
    ["rules", "record", "table", "events", "explorer", "learn", "club", "tournament"];
const IMPURE: [&str; 5] = ["tokio", "std::fs", "std::net", "SystemTime", "Instant"];

struct Architecture {
    /// The modules of `src/lib.rs`, from the ground up.
    layers: Vec<String>,
    game_words: BTreeSet<String>,
}

impl Architecture {
    fn read() -> Self {
        let library = fs::read_to_string(Path::new(ROOT).join("src/lib.rs")).unwrap();
        let declared = library.lines().filter_map(|line| {
            line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
        });
        let forms = FAMILIES.iter().flat_map(|family| family.name_forms);
        let pieces = games::menu().flat_map(|item| games::find(item.name).unwrap().layout().pieces);
        let game_words = forms
            .map(|form| words(form).remove(0))
            .chain(pieces.map(|piece| words(piece.id).pop().unwrap()))
            .chain(JARGON.map(String::from));
        Self { layers: declared.map(String::from).collect(), game_words: game_words.collect() }
    }

    /// What is wrong with a file, given its path from the root.
    fn faults(&self, path: &str, source: &str) -> BTreeSet<String> {
        let mut prose = COMMENTS.to_vec();
        prose.extend(path.starts_with("src/cli/").then_some(EXAMPLES));
        // SQL has the name of a piece among its keywords.
        let code = without(source, &prose).replace("CROSS JOIN", "");

        let mut faults = BTreeSet::new();
        if let Some(file) = path.strip_prefix("src/").and_then(|file| file.strip_suffix(".rs")) {
            let module: Vec<_> = file.trim_end_matches("/mod").split('/').collect();
            let imports = imports(&module, &code);
            faults.extend(imports.iter().filter_map(|import| self.import_fault(&module, import)));
            let is_pure = PURE.contains(&module[0]);
            let forbidden = IMPURE
                .into_iter()
                .filter(|_| is_pure)
                .chain((module[0] != "store").then_some("sqlx"));
            faults.extend(
                forbidden.filter(|name| code.contains(name)).map(|name| format!("uses {name}")),
            );
        }
        if !path.starts_with("src/games/") {
            let is_a_games = |word: &String| {
                self.game_words.contains(word.strip_suffix('s').unwrap_or(word))
                    || self.game_words.contains(word)
            };
            let named = words(&code).into_iter().filter(is_a_games);
            faults.extend(named.map(|word| format!("names {word}")));
        }
        faults
    }

    fn import_fault(&self, module: &[&str], import: &[&str]) -> Option<String> {
        let layer = |path: &[&str]| self.layers.iter().position(|layer| path.starts_with(&[layer]));
        let family = |path: &[&str]| {
            FAMILIES
                .iter()
                .map(|family| family.name)
                .find(|name| path.starts_with(&["games", name]))
        };
        if layer(import)? > layer(module)? {
            return Some(format!("imports {}", import[0]));
        }
        // Front ends call services, which alone use the store.
        if import[0] == "store" && !["store", "services"].contains(&module[0]) {
            return Some("imports store".to_owned());
        }
        let name = family(import)?;
        (module != ["games"] && family(module) != Some(name)).then(|| format!("imports {name}"))
    }
}

/// The text outside the given brackets. One that opens inside a word, as in a URL, doesn't count.
fn without(mut text: &str, brackets: &[(&str, &str)]) -> String {
    let mut kept = String::new();
    while let Some(next) = text.chars().next() {
        let may_open = !kept.ends_with(|c: char| c.is_alphanumeric() || ":\"'".contains(c));
        match brackets.iter().find(|(open, _)| may_open && text.starts_with(open)) {
            Some((_, close)) => {
                kept.push(' ');
                text = text.split_once(close).map_or("", |(_, rest)| rest);
            }
            None => {
                kept.push(next);
                text = &text[next.len_utf8()..];
            }
        }
    }
    kept
}

/// The words of some code in lower case, with names in any style taken apart.
fn words(code: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in code.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// The paths that a module's code mentions, from the crate's root.
fn imports<'a>(module: &[&'a str], code: &'a str) -> Vec<Vec<&'a str>> {
    let in_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut paths = Vec::new();
    // The path so far, and the paths that the open braces continue.
    let (mut path, mut stems) = (Vec::new(), Vec::<Vec<&str>>::new());
    for piece in code.split_inclusive(|c| !in_name(c)) {
        let name = piece.trim_end_matches(|c| !in_name(c));
        match name {
            "" | "self" => {}
            "crate" => path = vec!["crate"],
            "super" if path.is_empty() => path = [&["crate"], &module[..module.len() - 1]].concat(),
            "super" => drop(path.pop()),
            // Shared code reaches the registry by this name.
            "games" if path.is_empty() => path = vec!["crate", name],
            _ => path.push(name),
        }
        let mark = &piece[name.len()..];
        if mark == ":" {
            continue;
        }
        paths.extend(path.strip_prefix(&["crate"]).map(<[_]>::to_vec));
        match mark {
            "{" => stems.push(path),
            "}" => drop(stems.pop()),
            _ => {}
        }
        path = stems.last().cloned().unwrap_or_default();
    }
    paths
}

fn files(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(Result::unwrap);
    let below = |entry: fs::DirEntry| {
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() { files(&path) } else { vec![path] }
    };
    entries.flat_map(below).collect()
}

#[test]
fn imports_point_up_and_shared_code_names_no_game() {
    let architecture = Architecture::read();
    let mut faults = Vec::new();
    for path in FOLDERS.into_iter().flat_map(files) {
        let bytes = fs::read(Path::new(ROOT).join(&path)).unwrap();
        let found = architecture.faults(&path, &String::from_utf8_lossy(&bytes));
        faults.extend(found.iter().map(|fault| format!("{path} {fault}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_module_has_its_place_in_the_order() {
    let layers = Architecture::read().layers;
    for path in files("src") {
        let module = path.trim_end_matches(".rs").split('/').nth(1).unwrap();
        assert!(["lib", "main"].contains(&module) || layers.contains(&module.into()), "{path}");
    }
}

#[test]
fn a_planted_violation_is_caught() {
    let architecture = Architecture::read();
    for (path, source, fault) in [
        ("src/rules/side.rs", "use crate::table::Table;", "imports table"),
        (
            "src/table/mod.rs",
            "use crate::{\n rules::{Side, BySide},\n services::Tables};",
            "imports services",
        ),
        ("src/table/mod.rs", "use super::store;", "imports store"),
        ("src/server/api/games.rs", "use crate::store::Filter;", "imports store"),
        ("src/cli/backup.rs", "crate::store::default_folder();", "imports store"),
        ("src/services/people.rs", "sqlx::query(\"DELETE FROM guests\");", "uses sqlx"),
        ("src/learn/drill.rs", "let now = std::time::SystemTime::now();", "uses SystemTime"),
        ("src/table/clock.rs", "tokio::spawn(tick());", "uses tokio"),
        ("src/table/clock.rs", "fn f() { super::super::cli::run(); }", "imports cli"),
        ("src/games/rows/mod.rs", "use crate::games::othello::Square;", "imports othello"),
        ("src/games/chess/view.rs", "use super::super::{rows::Point};", "imports rows"),
        ("src/services/mod.rs", "let shape = games::rows::Shape::new();", "imports rows"),
        ("src/services/mod.rs", "if url == \"http://x\" && name == \"chess960\" {}", "names chess"),
        ("src/cli/show.rs", "const EXAMPLES: &str = \"\"; find(\"gomoku\");", "names gomoku"),
        ("web/js/board.js", "/* Turn. */ const isOthelloBoard = true;", "names othello"),
        ("web/js/board.js", "let PAWNS = 8;", "names pawns"),
        ("web/css/board.css", ".white-king { color: red }", "names king"),
        ("web/templates/home.html", "<h2>Tic-tac-toe</h2>", "names tic"),
    ] {
        assert_eq!(Vec::from_iter(architecture.faults(path, source)), [fault], "{source}");
    }
}

#[test]
fn prose_and_upward_imports_are_let_through() {
    let architecture = Architecture::read();
    for (path, source) in [
        (
            "src/table/mod.rs",
            "use crate::{games, rules::Side}; // Not crate::services, as in chess.",
        ),
        ("src/games/mod.rs", "use crate::games::chess::FAMILY;"),
        ("src/games/chess/view.rs", "use crate::games::chess::Role::King;"),
        ("src/cli/show.rs", "const EXAMPLES: &str = \"plywood show chess\";"),
        ("web/js/board.js", "/**\n * As a king does.\n */ thinking(layout.rows);"),
        ("web/templates/home.html", "{# Othello #} <!-- gomoku -->"),
    ] {
        assert_eq!(architecture.faults(path, source), BTreeSet::new(), "{source}");
    }
}
