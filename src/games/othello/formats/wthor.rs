//! The French Othello Federation's WTHOR files, which hold tournament games from 1977 on.

use std::io::{self, Read};

use super::{PLAYER_TAGS, game};
use crate::contract::{
    BinaryFormat, Fault, Games, Neighbours, OpenError, RecordBuilder, unsupported_variant,
};
use crate::language::Message;
use crate::record::{Record, Tags, tags};

pub(super) const WTHOR: BinaryFormat =
    BinaryFormat { recognise, read, neighbours: [PLAYER_FILES, EVENT_FILES].as_flattened() };

const PLAYER_FILES: [&str; 2] = ["WTHOR.JOU", "WTH.JOU"];
const EVENT_FILES: [&str; 2] = ["WTHOR.TRN", "WTH.TRN"];
const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const EVENT_BYTES: usize = 26;

/// A file begins with the date that it was made on, in four bytes.
fn recognise(head: &[u8]) -> bool {
    head.len() >= HEADER_BYTES && matches!(head, [19 | 20, ..100, 1..=12, 1..=31, _, _, _, 0, ..])
}

fn read<'a>(
    mut file: Box<dyn Read + 'a>,
    neighbours: Neighbours<'_>,
) -> Result<Games<'a>, OpenError> {
    let mut header = [0; HEADER_BYTES];
    file.read_exact(&mut header).map_err(|_| Message::new("record-cut-off"))?;
    let [
        _,
        _,
        _,
        _,
        count @ ..,
        names_low,
        names_high,
        year_low,
        year_high,
        size,
        is_solitaire,
        _,
        _,
    ] = header;
    match (size, is_solitaire) {
        _ if names_low | names_high != 0 && count == [0; 4] => {
            return Err(OpenError::OnlyNames);
        }
        (0 | 8, 0) => {}
        (0 | 8, _) => return Err(unsupported_variant("WTHOR solitaire").into()),
        _ => return Err(unsupported_variant(&format!("Othello {size}×{size}")).into()),
    }
    let names = |files: [&'static str; 2], width| match files
        .into_iter()
        .find_map(|name| Some((name, neighbours(name)?)))
    {
        Some((name, list)) => read_names(&list, width)
            .ok_or_else(|| Message::new("wthor-names-damaged").with("file", name)),
        None => Ok(Vec::new()),
    };
    let year = Year {
        number: u16::from_le_bytes([year_low, year_high]),
        players: names(PLAYER_FILES, PLAYER_BYTES)?,
        events: names(EVENT_FILES, EVENT_BYTES)?,
    };
    let mut remaining = u32::from_le_bytes(count);
    Ok(Box::new(std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        // Old transfer programs pad a file with zeros or Ctrl-Z after its last game.
        loop {
            bytes.clear();
            if let Err(error) = file.by_ref().take(GAME_BYTES as u64).read_to_end(&mut bytes) {
                return Some(Err::<_, io::Error>(error));
            }
            if remaining > 0
                || bytes.is_empty()
                || bytes.iter().any(|byte| !matches!(byte, 0 | 0x1a))
            {
                break;
            }
        }
        let is_whole = bytes.len() == GAME_BYTES;
        let is_expected = !bytes.is_empty() || remaining > 0;
        remaining = if is_whole { remaining.saturating_sub(1) } else { 0 };
        is_expected.then(|| {
            Ok(if is_whole {
                year.read_game(&bytes)
            } else {
                Err(Message::new("record-cut-off").into())
            })
        })
    })))
}

/// The names are in Latin-1, each ended by a zero. `None` if the file is not a whole list of names.
fn read_names(file: &[u8], width: usize) -> Option<Vec<String>> {
    let ([_, _, _, _, 0, 0, 0, 0, low, high, ..], names) = file.split_at_checked(HEADER_BYTES)?
    else {
        return None;
    };
    let is_whole = names.len() >= usize::from(u16::from_le_bytes([*low, *high])) * width;
    let read = |name: &[u8]| {
        name.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect()
    };
    is_whole.then(|| names.chunks_exact(width).map(read).collect())
}

/// What the games of one file share.
struct Year {
    number: u16,
    players: Vec<String>,
    events: Vec<String>,
}

impl Year {
    fn read_game(&self, bytes: &[u8]) -> Result<Record, Fault> {
        let mut tags = Tags::default();
        let [black, white] = PLAYER_TAGS;
        for (at, tag, names) in
            [(0, tags::EVENT, &self.events), (2, black, &self.players), (4, white, &self.players)]
        {
            if let Some(name) =
                names.get(usize::from(u16::from_le_bytes([bytes[at], bytes[at + 1]])))
            {
                tags.set(tag, name.trim());
            }
        }
        tags.set(tags::DATE, format!("{}.??.??", self.number));
        tags.set_margin(2.0 * f64::from(bytes[6]) - 64.0);
        tags.set("TheoreticalMargin", format!("{:+}", 2 * i32::from(bytes[7]) - 64));

        let mut builder = RecordBuilder::new(&game(), None, tags)?;
        for (index, &code) in bytes[8..].iter().enumerate().filter(|(_, code)| **code != 0) {
            let square = format!("{}{}", char::from(b'a' - 1 + code % 10), code / 10);
            builder.play(&square).map_err(|cause| {
                Fault::in_move(0, index + 1, &square, cause).after(builder.record(), PLAYER_TAGS)
            })?;
        }
        Ok(builder.finish())
    }
}
