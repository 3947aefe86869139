//! Detects a text's format, and its game, from how it begins.

use std::sync::Arc;

use super::{json, moves, sgf};
use crate::contract::{Chunk, Confidence, Family, Format, Game, OpenError};
use crate::games::{self, FAMILIES};
use crate::language::Message;

const SAMPLE_BYTES: usize = 32 << 10;
const SAMPLE_GAMES: usize = 20;
/// So many legal moves in a row don't come by chance in a game with strict rules.
const CONCLUSIVE_PLIES: usize = 4;

type Named = (&'static Family, Arc<dyn Game>);

/// A format, and the game to read it as where the format doesn't say.
pub(super) struct Parser {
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

impl Parser {
    pub fn read(&self, text: &str) -> Chunk {
        (self.format.read)(text, self.game.as_ref())
    }

    fn fit(&self, mut sample: &str) -> Fit {
        let (mut fit, mut faults) = (Fit::default(), 0);
        while !sample.is_empty() && fit.good_games + faults < SAMPLE_GAMES {
            let chunk = self.read(sample);
            match chunk.game {
                Some(Ok(record)) => {
                    (fit.plies, fit.good_games) =
                        (fit.plies + record.nodes().len() - 1, fit.good_games + 1)
                }
                Some(Err(fault)) => (fit.plies, faults) = (fit.plies + fault.plies, faults + 1),
                None => {}
            }
            sample = &sample[chunk.length..];
        }
        Fit { is_faultless: faults == 0 && fit.good_games > 0, ..fit }
    }
}

pub(super) fn recognise(text: &str, named: Option<Named>) -> Result<Parser, OpenError> {
    let is_certain = |format: &&Format| (format.recognise)(text) == Confidence::Certain;
    let game = named.as_ref().map(|(_, game)| game.clone());
    if let Some(format) = [&json::JSON, &sgf::SGF].into_iter().find(is_certain) {
        return Ok(Parser { format, game });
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
            _ => Ok(Parser { format, game }),
        };
    }

    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    if sample.trim().is_empty() {
        return Err(Message::new("file-empty").into());
    }
    match named {
        _ if sample.contains('\0') => Err(OpenError::UnknownFormat),
        Some(named) => Ok(best_parser(sample, named).0),
        None => guess_game(sample),
    }
}

/// The parser that reads the most of a sample without a signature, as this game.
fn best_parser(sample: &str, (family, game): Named) -> (Parser, Fit) {
    let own =
        family.formats.iter().filter(|format| (format.recognise)(sample) == Confidence::Possible);
    let layout =
        if moves::is_wrapped(sample, &game) { &moves::BY_PARAGRAPH } else { &moves::BY_LINE };
    let parsers = [layout].into_iter().chain(own).map(|format| {
        let parser = Parser { format, game: Some(game.clone()) };
        let fit = parser.fit(sample);
        (parser, fit)
    });
    parsers.max_by_key(|(_, fit)| *fit).expect("any game has lists of moves")
}

/// Guesses the game of a bare list of moves. Only a game with strict rules can be guessed, since
/// the others accept nearly any list.
fn guess_game(sample: &str) -> Result<Parser, OpenError> {
    let (mut conclusive, mut possible) = (Vec::new(), Vec::new());
    for family in FAMILIES {
        for (index, item) in family.menu.iter().enumerate() {
            let (parser, fit) = best_parser(sample, (family, games::find(item.name)?));
            if fit.plies > 0 || fit.good_games > 0 {
                possible.push(item.name);
            }
            if family.has_strict_moves
                && index == 0
                && (fit.is_faultless || fit.plies >= CONCLUSIVE_PLIES)
            {
                conclusive.push((parser, fit));
            }
        }
    }
    conclusive.sort_by_key(|(_, fit)| *fit);
    match conclusive.pop() {
        Some((parser, fit)) if conclusive.last().is_none_or(|(_, rival)| *rival < fit) => {
            Ok(parser)
        }
        _ if possible.is_empty() => Err(OpenError::UnknownFormat),
        _ => Err(OpenError::AmbiguousGame(
            Message::new("game-ambiguous").with("known", possible.join(", ")),
        )),
    }
}
