//! Detects a text's format, and its game, from how it begins.

use std::sync::Arc;

use super::moves::Lists;
use super::pasted::{self, PlainWindow};
use super::{json, sgf};
use crate::contract::pgn::{Chosen, Dialect, Letters, header};
use crate::contract::{Chunk, Confidence, Family, Format, Game, OpenError};
use crate::games::{self, FAMILIES};
use crate::language::Message;

const SAMPLE_BYTES: usize = 32 << 10;
const SAMPLE_GAMES: usize = 20;
/// So many legal moves in a row don't come by chance in a game with strict rules.
const CONCLUSIVE_PLIES: usize = 4;
const PGN: &str = "pgn";

type Named = (&'static Family, Arc<dyn Game>);

/// A format, and what to read it as where the format doesn't say.
pub(super) struct Parser {
    syntax: Syntax,
    game: Option<Arc<dyn Game>>,
    letters: Option<&'static Letters>,
    /// Present if the text may have been quoted or typed in full-width letters.
    plain: Option<PlainWindow>,
}

enum Syntax {
    Format(&'static Format),
    Pgn(&'static Dialect),
    Lists(Lists),
}

/// How well a sample reads.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    plies: usize,
    is_faultless: bool,
    good_games: usize,
    faults: usize,
}

impl Parser {
    fn new(
        syntax: Syntax,
        game: Option<&Arc<dyn Game>>,
        letters: Option<&'static Letters>,
    ) -> Self {
        Self { syntax, game: game.cloned(), letters, plain: None }
    }

    /// Reads the next chunk of a reader's window.
    pub fn read(&self, text: &str) -> Chunk {
        match &self.plain {
            Some(plain) => plain.read(text, |text| self.read_plain(text)),
            None => self.read_plain(text),
        }
    }

    fn read_plain(&self, text: &str) -> Chunk {
        let game = self.game.as_ref();
        match &self.syntax {
            Syntax::Format(format) => (format.read)(text, game),
            Syntax::Pgn(dialect) => (dialect.read)(text, Chosen { game, letters: self.letters }),
            Syntax::Lists(lists) => lists.read(text),
        }
    }

    /// How well it reads up to so many games of a sample.
    fn fit(&self, mut sample: &str, games: usize) -> Fit {
        let mut fit = Fit::default();
        while !sample.is_empty() && fit.good_games + fit.faults < games {
            let chunk = self.read_plain(sample);
            match chunk.game {
                Some(Ok(record)) => {
                    fit.plies += record.nodes().len() - 1;
                    fit.good_games += 1;
                }
                Some(Err(fault)) => {
                    fit.plies += fault.plies;
                    fit.faults += 1;
                }
                None => {}
            }
            sample = &sample[chunk.length..];
        }
        Fit { is_faultless: fit.faults == 0 && fit.good_games > 0, ..fit }
    }
}

/// A family's PGN is read by its dialect, which takes piece letters.
fn syntax_of(family: &'static Family, format: &'static Format) -> Syntax {
    if format.name == PGN {
        Syntax::Pgn(games::pgn_dialect(family))
    } else {
        Syntax::Format(format)
    }
}

pub(super) fn recognise(
    text: &str,
    named: Option<Named>,
    letters: Option<&'static Letters>,
) -> Result<Parser, OpenError> {
    // A format whose signature is intact was not quoted, and all its text is its own.
    if let Some(parser) = by_signature(text, named.as_ref(), letters, false)? {
        return Ok(parser);
    }
    let plain = pasted::plain(text);
    let parser = recognise_plain(plain.as_deref().unwrap_or(text), named, letters)?;
    Ok(Parser { plain: Some(PlainWindow::default()), ..parser })
}

fn recognise_plain(
    text: &str,
    named: Option<Named>,
    letters: Option<&'static Letters>,
) -> Result<Parser, OpenError> {
    if let Some(parser) = by_signature(text, named.as_ref(), letters, true)? {
        return Ok(parser);
    }
    let sample = sample_of(text);
    if sample.trim().is_empty() {
        return Err(OpenError::Empty);
    }
    match named {
        _ if sample.contains('\0') => Err(OpenError::UnknownFormat),
        Some(named) => Ok(best_parser(sample, named, letters).0),
        None => guess_game(sample, letters),
    }
}

fn sample_of(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

/// The parser for a text that has a format's signature. PGN's tags count only if `is_plain`.
fn by_signature(
    text: &str,
    named: Option<&Named>,
    letters: Option<&'static Letters>,
    is_plain: bool,
) -> Result<Option<Parser>, OpenError> {
    let is_certain = |format: &&Format| (format.recognise)(text) == Confidence::Certain;
    let parser = |syntax| Parser::new(syntax, named.map(|(_, game)| game), letters);
    if let Some(format) = [&json::JSON, &sgf::SGF].into_iter().find(is_certain) {
        return Ok(Some(parser(Syntax::Format(format))));
    }
    if header::has_tags(text) {
        return is_plain.then(|| pgn_parser(text, named, letters)).transpose();
    }
    for family in FAMILIES {
        let Some(format) = family.formats.iter().find(is_certain) else { continue };
        return match named {
            _ if format.name == PGN && !is_plain => Ok(None),
            Some((other, game)) if other.name != family.name => Err(not_of_game(format.name, game)),
            _ => Ok(Some(parser(syntax_of(family, format)))),
        };
    }
    Ok(None)
}

fn not_of_game(format: &'static str, game: &Arc<dyn Game>) -> OpenError {
    Message::new("format-not-of-game").with("format", format).with("game", game.title()).into()
}

/// The parser for PGN with tags. Its family is the one that is named, or that its first tags give,
/// or whose rules accept the most moves.
fn pgn_parser(
    text: &str,
    named: Option<&Named>,
    letters: Option<&'static Letters>,
) -> Result<Parser, OpenError> {
    let parser = |family: &'static Family, game| {
        Parser::new(Syntax::Pgn(games::pgn_dialect(family)), game, letters)
    };
    if let Some((family, game)) = named {
        return Ok(parser(family, Some(game)));
    }
    let (sample, tags) = (sample_of(text), header::first_tags(text));
    let confidence = |family: &Family| (games::pgn_dialect(family).recognise)(&tags);
    if let Some(family) = FAMILIES.iter().find(|family| confidence(family) == Confidence::Certain) {
        return Ok(parser(family, None));
    }
    // PGN was made for the first family, so one good game of it is enough.
    let mut best = FAMILIES[0];
    let first_game = parser(best, None).fit(sample, 1);
    if first_game.is_faultless && first_game.plies >= CONCLUSIVE_PLIES {
        return Ok(parser(best, None));
    }
    let mut most = parser(best, None).fit(sample, SAMPLE_GAMES);
    for family in FAMILIES[1..].iter().filter(|family| family.has_strict_moves) {
        let fit = parser(family, None).fit(sample, SAMPLE_GAMES);
        let is_only_reading = fit.is_faultless && fit.plies > 1 && most.plies == 0;
        let is_likely = is_only_reading
            || fit.plies >= CONCLUSIVE_PLIES
            || confidence(family) == Confidence::Possible;
        if is_likely && fit > most {
            (best, most) = (family, fit);
        }
    }
    // The other games accept nearly any squares, even those of a game with an early mistake.
    for family in FAMILIES.iter().filter(|family| !family.has_strict_moves) {
        let fit = parser(family, None).fit(sample, SAMPLE_GAMES);
        if fit.plies > 2 * most.plies + 1 && fit.good_games > most.good_games {
            return Err(ambiguous(&family.menu.iter().map(|item| item.name).collect::<Vec<_>>()));
        }
    }
    Ok(parser(best, None))
}

/// The parser that reads the most of a sample without a signature, as this game.
fn best_parser(
    sample: &str,
    (family, game): Named,
    letters: Option<&'static Letters>,
) -> (Parser, Fit) {
    let own =
        family.formats.iter().filter(|format| (format.recognise)(sample) == Confidence::Possible);
    let lists =
        Lists::like(sample, game.clone(), games::pgn_dialect(family).notation.as_ref(), letters);
    // A list of squares has no comments.
    let is_annotated = games::pgn_dialect(family).notation.is_none() && sample.contains('{');
    let annotated = is_annotated.then_some(Syntax::Pgn(games::pgn_dialect(family)));
    let syntaxes = annotated
        .into_iter()
        .chain([Syntax::Lists(lists)])
        .chain(own.map(|it| syntax_of(family, it)));
    let parsers = syntaxes.map(|syntax| {
        let parser = Parser::new(syntax, Some(&game), letters);
        let fit = parser.fit(sample, SAMPLE_GAMES);
        (parser, fit)
    });
    parsers.max_by_key(|(_, fit)| *fit).expect("any game has lists of moves")
}

/// Guesses the game of a bare list of moves. Only a game with strict rules can be guessed, since
/// the others accept nearly any list.
fn guess_game(sample: &str, letters: Option<&'static Letters>) -> Result<Parser, OpenError> {
    let (mut strict, mut possible, mut lenient) = (Vec::new(), Vec::new(), Fit::default());
    for family in FAMILIES {
        for (index, item) in family.menu.iter().enumerate() {
            let (parser, fit) = best_parser(sample, (family, games::find(item.name)?), letters);
            if fit.plies > 0 || fit.good_games > 0 {
                possible.push(item.name);
            }
            if !family.has_strict_moves {
                lenient = lenient.max(fit);
            } else if index == 0 {
                strict.push((family, parser, fit));
            }
        }
    }
    // A list with an early mistake is still a game's if no other game gets further in it, or if it
    // has that game's own notation. Reading it then names the mistake.
    let has_own_move = |family: &Family| {
        let mut words = sample.split(|c: char| c.is_whitespace() || c == '.' || c == ',');
        // A numbered first move that is no square belongs to a game with a notation.
        let is_numbered = || sample.lines().any(|line| line.trim_start().starts_with("1."));
        games::pgn_dialect(family).notation.as_ref().is_some_and(|notation| {
            words.any(notation.is_own_move) || possible.is_empty() && is_numbered()
        })
    };
    let is_conclusive = |family: &Family, fit: Fit| {
        fit.is_faultless
            || fit.plies >= CONCLUSIVE_PLIES
            || !lenient.is_faultless
                && fit.faults > 0
                && (fit.plies >= lenient.plies.max(1) || has_own_move(family))
    };
    strict.retain(|(family, _, fit)| is_conclusive(family, *fit));
    let rank = |(family, _, fit): &(&&Family, Parser, Fit)| (*fit, has_own_move(family));
    strict.sort_by_key(rank);
    match strict.pop() {
        Some(best) if strict.last().is_none_or(|rival| rank(rival) < rank(&best)) => Ok(best.1),
        _ if possible.is_empty() => Err(OpenError::UnknownFormat),
        _ => Err(ambiguous(&possible)),
    }
}

fn ambiguous(games: &[&str]) -> OpenError {
    OpenError::AmbiguousGame(Message::new("import-which-game").with("known", games.join(", ")))
}
