//! Tells a text's format, and its game, from how it begins.

use std::sync::Arc;

use super::{json, moves, sgf};
use crate::contract::{Family, Format, Game, Likeness, OpenError, Passage};
use crate::games::{self, FAMILIES};
use crate::language::Message;

const SAMPLE_BYTES: usize = 32 << 10;
const SAMPLE_GAMES: usize = 20;
/// So many legal moves in a row don't come by chance in a game with strict rules.
const TELLING_PLIES: usize = 4;

type Named = (&'static Family, Arc<dyn Game>);

/// A way to read a text.
pub(super) struct Kind {
    format: &'static Format,
    game: Option<Arc<dyn Game>>,
}

/// How well a sample reads.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    plies: usize,
    is_faultless: bool,
    good_games: usize,
}

impl Kind {
    pub fn read(&self, text: &str) -> Passage {
        (self.format.read)(text, self.game.as_ref())
    }

    fn fit(&self, mut sample: &str) -> Fit {
        let (mut fit, mut faults) = (Fit::default(), 0);
        while !sample.is_empty() && fit.good_games + faults < SAMPLE_GAMES {
            let passage = self.read(sample);
            match passage.game {
                Some(Ok(record)) => {
                    (fit.plies, fit.good_games) =
                        (fit.plies + record.nodes().len() - 1, fit.good_games + 1)
                }
                Some(Err(fault)) => (fit.plies, faults) = (fit.plies + fault.plies, faults + 1),
                None => {}
            }
            sample = &sample[passage.length..];
        }
        Fit { is_faultless: faults == 0 && fit.good_games > 0, ..fit }
    }
}

pub(super) fn recognise(text: &str, named: Option<Named>) -> Result<Kind, OpenError> {
    let is_certain = |format: &&Format| (format.recognise)(text) == Likeness::Certain;
    let game = named.as_ref().map(|(_, game)| game.clone());
    if let Some(format) = [&json::JSON, &sgf::SGF].into_iter().find(is_certain) {
        return Ok(Kind { format, game });
    }
    for family in FAMILIES {
        let Some(format) = family.formats.iter().find(is_certain) else { continue };
        return match named {
            Some((other, game)) if other.name != family.name => {
                Err(Message::new("format-not-of-game")
                    .with("format", format.name)
                    .with("game", game.title())
                    .into())
            }
            _ => Ok(Kind { format, game }),
        };
    }

    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    if sample.trim().is_empty() {
        return Err(Message::new("file-empty").into());
    }
    match named {
        _ if sample.contains('\0') => Err(OpenError::UnknownFormat),
        Some(named) => Ok(best_reading(sample, named).0),
        None => guess(sample),
    }
}

/// The way in which a sample without a signature reads best as this game.
fn best_reading(sample: &str, (family, game): Named) -> (Kind, Fit) {
    let own =
        family.formats.iter().filter(|format| (format.recognise)(sample) == Likeness::Possible);
    let layout =
        if moves::is_wrapped(sample, &game) { &moves::BY_PARAGRAPH } else { &moves::BY_LINE };
    let readings = [layout].into_iter().chain(own).map(|format| {
        let kind = Kind { format, game: Some(game.clone()) };
        let fit = kind.fit(sample);
        (kind, fit)
    });
    readings.max_by_key(|(_, fit)| *fit).expect("any game has lists of moves")
}

/// Bare moves name their game only where its rules would refuse nearly any other list.
fn guess(sample: &str) -> Result<Kind, OpenError> {
    let (mut telling, mut possible) = (Vec::new(), Vec::new());
    for family in FAMILIES {
        for (index, item) in family.menu.iter().enumerate() {
            let (kind, fit) = best_reading(sample, (family, games::find(item.name)?));
            if fit.plies > 0 || fit.good_games > 0 {
                possible.push(item.name);
            }
            if family.has_strict_moves
                && index == 0
                && (fit.is_faultless || fit.plies >= TELLING_PLIES)
            {
                telling.push((kind, fit));
            }
        }
    }
    telling.sort_by_key(|(_, fit)| *fit);
    match telling.pop() {
        Some((kind, fit)) if telling.last().is_none_or(|(_, rival)| *rival < fit) => Ok(kind),
        _ if possible.is_empty() => Err(OpenError::UnknownFormat),
        _ => Err(OpenError::AmbiguousGame(
            Message::new("game-ambiguous").with("known", possible.join(", ")),
        )),
    }
}
