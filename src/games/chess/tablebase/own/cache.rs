//! Tables on disk. A file is a CRC-32 of its name and values, then the values in Zstandard.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use super::layout::Layout;
use super::table::Table;
use super::value::Metric;
use crate::games::chess::tablebase::material::Material;

/// Raise this when the layout or the values change.
const VERSION: u32 = 1;
const COMPRESSION_LEVEL: i32 = 1;

/// A cached table, unless it is missing or damaged.
pub fn read(folder: &Path, material: Material, metric: Metric) -> Option<Table> {
    let (name, layout) = (name(material, metric), Layout::new(material));
    let (size, mut bytes) = (2 * layout.len(), Vec::new());
    File::open(folder.join(&name)).ok()?.take(2 * size as u64).read_to_end(&mut bytes).ok()?;
    let (stored, compressed) = bytes.split_first_chunk()?;
    let values = zstd::bulk::decompress(compressed, size).ok()?;
    (values.len() == size && checksum(&name, &values) == *stored)
        .then_some(Table { layout, values })
}

/// The file is renamed into place, so that other processes see all of it or none.
pub fn write(folder: &Path, table: &Table, metric: Metric) -> io::Result<()> {
    let name = name(table.layout.material, metric);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(&checksum(&name, &table.values))?;
    file.write_all(&zstd::bulk::compress(&table.values, COMPRESSION_LEVEL)?)?;
    file.persist(folder.join(name))?;
    Ok(())
}

fn name(material: Material, metric: Metric) -> String {
    let extension = match metric {
        Metric::Mate => "dtm",
        Metric::Zeroing => "dtz",
    };
    format!("{material}.{VERSION}.{extension}")
}

fn checksum(name: &str, values: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(name.as_bytes());
    crc.update(values);
    crc.sum().to_le_bytes()
}
