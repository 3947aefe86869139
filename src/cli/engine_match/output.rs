//! Where a match's games are written.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::cli::files;
use crate::contract::{Family, Format};
use crate::exchange;
use crate::games::FAMILIES;
use crate::language::Message;

/// Opens a file to add to, or standard output for `-`, and chooses the format by its extension.
pub fn open(
    path: &Path,
    family: &'static Family,
) -> Result<(Box<dyn Write>, &'static Format), Message> {
    let is_named = |format: &&Format| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(format.name))
    };
    let usual = exchange::formats_for(family).next().expect("every game can be written");
    let any_format = FAMILIES.iter().copied().flat_map(exchange::formats_for).find(is_named);
    let format = match (exchange::formats_for(family).find(is_named), any_format) {
        (None, Some(other)) => {
            let refusal = Message::new("match-wrong-format");
            return Err(refusal.with("format", other.name).with("usual", usual.name));
        }
        (own, _) => own.unwrap_or(usual),
    };
    if path == "-" {
        return Ok((Box::new(io::stdout()), format));
    }
    Ok((Box::new(append(path).map_err(|error| files::unopened(path, &error))?), format))
}

/// Opens a file for appending. It first ends the last line, which an editor may have left without a
/// line break.
fn append(path: &Path) -> io::Result<File> {
    let mut file = OpenOptions::new().create(true).read(true).append(true).open(path)?;
    if file.metadata()?.len() > 0 {
        let mut last = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        if last != *b"\n" {
            file.write_all(b"\n\n")?;
        }
    }
    Ok(file)
}
