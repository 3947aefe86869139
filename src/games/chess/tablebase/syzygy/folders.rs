//! Finding the files, and which are missing.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::MAX_PIECES;
use super::file::{Shared, TableFile};
use super::table::Kind;
use crate::games::chess::tablebase::material::Material;
use crate::games::chess::{Piece, Role};
use crate::language::Message;
use crate::rules::Side;

type Files = HashMap<(Material, Kind), Arc<TableFile>>;

/// How many missing files a message names.
const NAMED_FILES: usize = 8;

/// The files in the folders of a path. Of two with one name, the first counts.
pub fn list(path: &str, shared: &Arc<Shared>) -> Files {
    let mut files = Files::new();
    let is_named = |folder: &Path| !folder.as_os_str().is_empty() && folder != Path::new("<empty>");
    for folder in std::env::split_paths(path.trim()).filter(|folder| is_named(folder)) {
        let problem = |id| Message::new(id).with("folder", folder.display().to_string());
        let Ok(entries) = fs::read_dir(&folder) else {
            shared.report(problem("chess-syzygy-no-folder"));
            continue;
        };
        let tables = entries.flatten().filter_map(|it| Some((key(&it.path())?, it.path())));
        let tables = Vec::from_iter(tables);
        if tables.is_empty() {
            shared.report(problem("chess-syzygy-empty-folder"));
        }
        for (key, path) in tables {
            files.entry(key).or_insert_with(|| TableFile::new(path, key, shared.clone()));
        }
    }
    files
}

fn key(path: &Path) -> Option<(Material, Kind)> {
    let (name, extension) = path.file_name()?.to_str()?.split_once('.')?;
    let kind = Kind::BOTH.into_iter().find(|kind| kind.extension() == extension)?;
    Some((Material::from_name(name, MAX_PIECES)?.normalized(), kind))
}

/// Names the files that are lacking from a whole set of as many pieces as the largest has.
pub fn missing(files: &Files) -> Option<Message> {
    let roles = Role::ALL.into_iter().filter(|&role| role != Role::King);
    let pieces =
        Vec::from_iter(roles.flat_map(|role| Side::BOTH.map(|side| Piece::new(side, role))));
    let (mut materials, mut names) = (BTreeSet::from([Material::KINGS]), Vec::new());
    for _ in 3..=files.keys().map(|key| key.0.size()).max()? {
        let larger =
            |material: Material| pieces.iter().map(move |&it| material.with(it).normalized());
        materials = materials.into_iter().flat_map(larger).collect();
        let keys = materials.iter().flat_map(|&material| Kind::BOTH.map(|kind| (material, kind)));
        let absent = keys.filter(|key| !files.contains_key(key));
        names.extend(absent.map(|(material, kind)| format!("{material}.{}", kind.extension())));
    }
    let count = names.len();
    if count > NAMED_FILES {
        names.splice(NAMED_FILES.., ["…".to_owned()]);
    }
    let message = Message::new("chess-syzygy-missing").with("count", count);
    (count > 0).then(|| message.with("files", names.join(", ")))
}
