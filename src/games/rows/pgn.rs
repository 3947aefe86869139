//! Gomoku and renju in PGN, as PlayOK writes it.
//!
//! Its tags name seats, and the words of its movetext go to the two seats in turn. In an opening
//! with a swap, `white` or `black` is a seat's choice of colour, and `--` fills a turn without a
//! stone. Renju's opening also lists the two fifth moves that were offered before the chosen one.

use std::sync::Arc;

use super::Variant;
use super::formats::PLAYER_TAGS;
use super::variant::Kind;
use crate::contract::pgn::{self, Chosen, Dialect, Placements, looks_like_placements};
use crate::contract::{Chunk, Confidence, Fault, Game, erase};
use crate::language::Message;
use crate::record::Tags;
use crate::record::tags::Verdict;

pub const DIALECT: Dialect =
    Dialect { recognise: |tags| Confidence::of(board_side(tags).is_some()), read, notation: None };

const EMPTY_TURN: &str = "--";
/// A colour is chosen within this many words, move numbers included.
const OPENING_WORDS: usize = 16;
const OPENING_STONES: usize = 5;
const FIFTH_MOVES_OFFERED: usize = 2;

/// The size in a tag such as `[GameType "61,15"]`, where 60 and 61 are PlayOK's kinds of gomoku.
fn board_side(tags: &Tags) -> Option<&str> {
    let mut fields = tags.get("GameType")?.split(',').map(str::trim);
    matches!(fields.next()?, "60" | "61").then(|| fields.next())?
}

fn read(text: &str, chosen: Chosen<'_>) -> Chunk {
    pgn::read_game(text, PLAYER_TAGS, looks_like_placements, |tags, movetext| {
        let naming = |fault: Fault| fault.naming(&tags, PLAYER_TAGS);
        let mut opening = Opening::of(movetext.rest());
        let game = game(&tags, &opening, chosen.game).map_err(|cause| naming(cause.into()))?;
        let mut is_move = |word: &str, stones| opening.is_stone(word, stones);
        let mut record =
            Placements::read(movetext, &game, None, tags.clone(), &mut is_move).map_err(naming)?;
        if opening.is_swapped {
            record.tags = swapped(&record.tags);
        }
        Ok(record)
    })
}

/// The rules that the user named, or else PlayOK's, on the board that the tags give.
fn game(
    tags: &Tags,
    opening: &Opening,
    named: Option<&Arc<dyn Game>>,
) -> Result<Arc<dyn Game>, Message> {
    let kind = match (named, board_side(tags)) {
        (Some(named), None) => return Ok(named.clone()),
        (Some(named), Some(_)) => Variant::named(&named.name()).expect("a row game")?.kind,
        (None, _) if opening.is_renju => Kind::Renju,
        (None, _) => Kind::ExactGomoku,
    };
    let name = format!("{}:{}", kind.name(), board_side(tags).unwrap_or("15"));
    Variant::named(&name).expect("a row game").map(erase)
}

/// Follows the words of an opening with a swap.
#[derive(Default)]
struct Opening {
    has_choice: bool,
    is_renju: bool,
    words: usize,
    offers: usize,
    /// Whether the seat that the tags call White has the black stones.
    is_swapped: bool,
}

impl Opening {
    fn of(movetext: &str) -> Self {
        let words = movetext.split_whitespace().take(OPENING_WORDS);
        let words: Vec<_> = words.take_while(|word| !word.starts_with(['[', '{'])).collect();
        let is_renju = words.get(2) == Some(&EMPTY_TURN);
        let has_choice = words.iter().any(|word| chooses_black(word).is_some());
        Self { has_choice, is_renju: is_renju && has_choice, ..Self::default() }
    }

    fn is_stone(&mut self, word: &str, stones: usize) -> bool {
        let is_first_seat = self.words.is_multiple_of(2);
        self.words += 1;
        if self.has_choice && stones <= OPENING_STONES {
            if let Some(is_black) = chooses_black(word) {
                self.is_swapped = is_black != is_first_seat;
                return false;
            }
            let is_offer =
                self.is_renju && stones == OPENING_STONES - 1 && self.offers < FIFTH_MOVES_OFFERED;
            if word == EMPTY_TURN || is_offer {
                self.offers += usize::from(word != EMPTY_TURN);
                return false;
            }
        }
        if self.has_choice && stones >= OPENING_STONES {
            self.is_swapped = stones.is_multiple_of(2) != is_first_seat;
        }
        true
    }
}

fn chooses_black(word: &str) -> Option<bool> {
    let is_black = word.eq_ignore_ascii_case("black");
    (is_black || word.eq_ignore_ascii_case("white")).then_some(is_black)
}

/// Tags in which Black and White have changed places, with their ratings and the result.
fn swapped(tags: &Tags) -> Tags {
    let [black, white] = PLAYER_TAGS;
    let mut swapped = Tags::default();
    for (name, value) in tags.iter() {
        let other = |from, to| Some(format!("{to}{}", name.strip_prefix(from)?));
        swapped.set(
            other(black, white).or_else(|| other(white, black)).as_deref().unwrap_or(name),
            value,
        );
    }
    if let Some(Verdict(Some(winner))) = tags.verdict() {
        swapped.set_verdict(Verdict(Some(!winner)));
    }
    swapped
}
