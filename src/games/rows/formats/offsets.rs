//! Gomocup's lists of openings: on each line, `dx,dy` from the centre for one move after another.

use std::sync::Arc;

use crate::contract::{Chunk, Confidence, Format, Game, RecordBuilder};
use crate::language::Message;
use crate::record::{Record, Tags};

pub(super) const OFFSETS: Format = Format {
    name: "offsets",
    recognise: |text| {
        if text.lines().take(20).any(is_opening) { Confidence::Possible } else { Confidence::None }
    },
    read: |text, game| {
        Chunk::of_line(text, |line| game.filter(|_| is_opening(line)).map(|game| read(line, game)))
    },
    write: None,
    holds_notes: false,
};

fn is_opening(line: &str) -> bool {
    line.contains(',') && line.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-')
}

fn read(line: &str, game: &Arc<dyn Game>) -> Result<Record, Message> {
    let layout = game.layout();
    let mut builder = RecordBuilder::new(game, None, Tags::default())?;
    let numbers: Vec<_> = line.trim_end_matches(',').split(',').map(str::trim).collect();
    for pair in numbers.chunks(2) {
        let from_edge = |index: usize, side: usize| {
            (side / 2).checked_add_signed(pair.get(index)?.parse().ok()?)
        };
        let cell = from_edge(0, layout.columns.len())
            .zip(from_edge(1, layout.rows.len()))
            .and_then(|(x, y)| layout.cell(x, y));
        let cell =
            cell.ok_or_else(|| Message::new("off-the-board").quoting("square", &pair.join(",")))?;
        builder.play(&layout.name(cell))?;
    }
    Ok(builder.finish())
}
