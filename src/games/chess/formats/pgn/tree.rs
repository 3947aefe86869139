//! Builds a game's record from its movetext, in whichever piece letters it is written.

use super::line::Line;
use super::start::{Start, USUAL};
use crate::contract::pgn::{Letters, Movetext, Tree};
use crate::contract::{Fault, Rulebook};
use crate::games::chess::formats::PLAYER_TAGS;
use crate::games::chess::notation::letters::{Spelling, has_foreign_letter};
use crate::games::chess::notation::null_move;
use crate::games::chess::{Move, Variant, WHITE};
use crate::language::Message;
use crate::record::tags::Verdict;
use crate::record::{MoveId, NodeId, Notes, Record, Tags};
use crate::rules::Position as _;

/// Reads a game's moves. Unless `letters` are chosen, it is English if it reads cleanly as that.
pub fn read(
    movetext: &mut Movetext<'_>,
    start: Start,
    tags: Tags,
    letters: Option<&'static Letters>,
) -> Result<Record, Fault> {
    let spelling = letters.map_or(Spelling::Standard, Spelling::chosen);
    let beginning = movetext.clone();
    let mut tree = ChessTree::new(start, tags, spelling);
    match movetext.read(&mut tree) {
        Ok(()) => Ok(tree.record),
        Err(_) if letters.is_none() && tree.has_refused_a_move => {
            guess_letters(movetext, &beginning, start, &tree.record.tags)
        }
        Err(fault) => Err(fault.after(&tree.record, PLAYER_TAGS)),
    }
}

/// A game as it reads in one spelling.
struct Reading<'a> {
    tree: ChessTree,
    movetext: Movetext<'a>,
    fault: Option<Fault>,
}

/// Reads a game in every language, and takes the one game that results.
#[cold]
fn guess_letters<'a>(
    movetext: &mut Movetext<'a>,
    beginning: &Movetext<'a>,
    start: Start,
    tags: &Tags,
) -> Result<Record, Fault> {
    let read_as = |spelling| {
        let mut tree = ChessTree::new(start, tags.clone(), spelling);
        let mut movetext = beginning.clone();
        let fault = movetext.read(&mut tree).err();
        Reading { tree, movetext, fault }
    };
    let (mut legal, faulty): (Vec<_>, Vec<_>) =
        Spelling::rivals().map(read_as).partition(|reading| reading.fault.is_none());
    let choices: Vec<_> = legal.iter().map(|reading| reading.tree.spelling.describe()).collect();
    let choices = choices.join(", ");

    // With English letters alone, a mistyped move is likelier than another language.
    let reading = match legal.pop().filter(|reading| reading.tree.has_foreign_letter) {
        Some(one)
            if legal.iter().all(|other| has_same_moves(&one.tree.record, &other.tree.record)) =>
        {
            one
        }
        Some(one) => {
            let cause = Message::new("pgn-letters-ambiguous").with("known", choices);
            let offset = offset_of_first_word(beginning);
            Reading { fault: Some(Fault::at(offset, cause)), ..one }
        }
        None => {
            let mut english = read_as(Spelling::Loose);
            if !choices.is_empty() {
                english.fault = english.fault.map(|fault| {
                    let hint = Message::new("pgn-letters-possible").with("known", choices);
                    Fault { cause: hint.with("cause", fault.cause), ..fault }
                });
            }
            // Of readings that get equally far, the last is taken: English, or else the commoner language.
            let foreign =
                faulty.into_iter().rev().filter(|reading| reading.tree.has_foreign_letter);
            let furthest = foreign
                .chain([english])
                .max_by_key(|reading| (reading.fault.is_none(), reading.tree.record.nodes().len()));
            furthest.expect("English is among them")
        }
    };
    *movetext = reading.movetext;
    match reading.fault {
        None => Ok(reading.tree.record),
        Some(fault) => Err(fault.after(&reading.tree.record, PLAYER_TAGS)),
    }
}

fn offset_of_first_word(movetext: &Movetext<'_>) -> usize {
    movetext.offset() + movetext.rest().len() - movetext.rest().trim_start().len()
}

/// Both records were read from one text, so their trees have the same shape.
fn has_same_moves(one: &Record, other: &Record) -> bool {
    one.nodes().map(|node| one.move_at(node)).eq(other.nodes().map(|node| other.move_at(node)))
}

struct ChessTree {
    record: Record,
    variant: Variant,
    line: Line,
    /// The lines that the open variations have interrupted.
    interrupted: Vec<Line>,
    spelling: Spelling,
    has_foreign_letter: bool,
    has_refused_a_move: bool,
}

impl ChessTree {
    fn new((position, game): Start, tags: Tags, spelling: Spelling) -> Self {
        let fen = if position == USUAL.0 { USUAL.1.clone() } else { position.fen() };
        Self {
            record: Record::new(game.name(), fen, tags),
            variant: game.variant(),
            line: Line::new(NodeId::ROOT, position),
            interrupted: Vec::new(),
            spelling,
            has_foreign_letter: false,
            has_refused_a_move: false,
        }
    }

    #[inline(always)]
    fn advance(&mut self, mv: Option<Move>) -> Result<(), Message> {
        let node =
            self.record.add(self.line.node, mv.map_or(MoveId::NULL, |mv| mv.id(self.variant)))?;
        self.line.advance(node, mv);
        Ok(())
    }
}

impl Tree for ChessTree {
    const HAS_SCORES: bool = false;

    #[inline(always)]
    fn play_plain(&mut self, word: &[u8]) -> Option<Result<(), Message>> {
        // P is a pawn in English and a knight in Dutch.
        let is_plain = matches!(self.spelling, Spelling::Standard)
            && !matches!(word, [b'P', ..] | [.., b'!' | b'?'] | [.., b'!' | b'?', _]);
        if !is_plain {
            return None;
        }
        let mv = self.line.position().read_move(word).ok()?;
        Some(self.advance(Some(mv)))
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        if ["e.p.", "e.p", "ep", "N.", "TN"].contains(&text) {
            return Ok(());
        }
        let position = self.line.position();
        let mv = match null_move(position, text) {
            Some(next) => next.map(|_| None)?,
            None => {
                let mv = self.spelling.english(text).and_then(|text| position.parse_move(&text));
                Some(mv.inspect_err(|_| self.has_refused_a_move = true)?)
            }
        };
        self.has_foreign_letter |= has_foreign_letter(text);
        self.advance(mv)
    }

    fn move_number(&self) -> String {
        let position = self.line.position();
        let dots = if position.turn() == WHITE { "." } else { "..." };
        format!("{}{dots}", position.setup().move_number)
    }

    fn ply(&self) -> usize {
        self.record.ply(self.line.node)
    }

    fn is_at_usual_start(&self) -> bool {
        *self.line.position() == USUAL.0
    }

    fn notes_mut(&mut self) -> &mut Notes {
        self.record.notes_mut(self.line.node)
    }

    fn tags_mut(&mut self) -> &mut Tags {
        &mut self.record.tags
    }

    fn open(&mut self) -> Result<(), Message> {
        let before = self.line.before().zip(self.record.parent(self.line.node));
        let (position, node) = before.expect("the line has a move");
        self.interrupted.push(std::mem::replace(&mut self.line, Line::new(node, position)));
        Ok(())
    }

    fn close(&mut self) {
        self.line = self.interrupted.pop().expect("a variation is open");
    }

    fn tag_result(&mut self) {
        let end = self.line.position();
        if end.count_moves() == 0 {
            self.record.tags.set_verdict(Verdict(end.is_check().then(|| !end.turn())));
        }
    }
}
