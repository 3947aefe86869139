use std::sync::Arc;

use super::start::USUAL;
use super::termination;
use crate::contract::Game;
use crate::contract::pgn::comment;
use crate::games::chess::formats::is_chess960;
use crate::games::chess::notation::null_move;
use crate::games::chess::{Position, Variant, WHITE};
use crate::language::Message;
use crate::record::tags::{self, Verdict};
use crate::record::{NodeId, Notes, Record};
use crate::rules::Position as _;

const LINE_LENGTH: usize = 79;
/// The tags that every game has, in their order, with what stands for a missing one.
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

pub fn write(game: &Arc<dyn Game>, record: &Record, out: &mut String) -> Result<(), Message> {
    let variant = if is_chess960(Some(game)) { Variant::Chess960 } else { Variant::Standard };
    let result = record.tags.verdict().map_or("*", Verdict::as_str);
    let mut pairs =
        Vec::from(ROSTER.map(|(name, unknown)| (name, record.tags.get(name).unwrap_or(unknown))));
    pairs.push((tags::RESULT, result));
    if variant == Variant::Chess960 {
        pairs.push(("Variant", "Chess960"));
    }
    if variant == Variant::Chess960 || record.start != USUAL.1 {
        pairs.extend([("SetUp", "1"), ("FEN", &record.start)]);
    }
    let written: Vec<_> = pairs.iter().map(|(name, _)| *name).chain(["SetUp", "FEN"]).collect();
    pairs.extend(
        record
            .tags
            .iter()
            .filter(|(name, _)| !written.iter().any(|other| other.eq_ignore_ascii_case(name))),
    );
    if let Some(at) =
        pairs.iter().position(|(name, _)| name.eq_ignore_ascii_case(tags::TERMINATION))
        && let Some(standard) = termination::standard(pairs[at].1)
    {
        let reason = std::mem::replace(&mut pairs[at].1, standard);
        if record.tags.get(termination::REASON).is_none() {
            pairs.insert(at + 1, (termination::REASON, reason));
        }
    }
    for (name, value) in pairs {
        out.extend(["[", name, " \"", &value.replace('\\', "\\\\").replace('"', "\\\""), "\"]\n"]);
    }
    out.push('\n');

    let mut writer = Writer { line_start: out.len(), out, record };
    writer.notes(NodeId::ROOT);
    if let Some(first) = record.next(NodeId::ROOT) {
        writer.line(first, Position::from_fen(&record.start, variant)?)?;
    }
    writer.word(result);
    out.push_str("\n\n");
    Ok(())
}

struct Writer<'a> {
    out: &'a mut String,
    record: &'a Record,
    line_start: usize,
}

impl Writer<'_> {
    /// Writes the line that begins with `first`, whose move is played from `position`.
    fn line(&mut self, first: NodeId, mut position: Position) -> Result<(), Message> {
        let record = self.record;
        let mut needs_number = true;
        for node in std::iter::successors(Some(first), |&node| record.next(node)) {
            self.comment(&Notes::NONE, &record.notes(node).preface);
            let (san, next) = play(&position, record.move_at(node).as_str())?;
            let number = position.setup().move_number;
            self.word(&match position.turn() {
                WHITE => format!("{number}. {san}"),
                _ if needs_number => format!("{number}... {san}"),
                _ => san,
            });
            needs_number = self.notes(node);

            let parent = record.parent(node).filter(|&parent| record.next(parent) == Some(node));
            for variation in parent.into_iter().flat_map(|parent| record.children(parent).skip(1)) {
                self.word("(");
                self.line(variation, position)?;
                self.word(")");
                needs_number = true;
            }
            position = next;
        }
        Ok(())
    }

    /// Writes a node's marks and comment. Returns whether there was a comment.
    fn notes(&mut self, node: NodeId) -> bool {
        let notes = self.record.notes(node);
        notes.marks.iter().for_each(|mark| self.word(&format!("${}", mark.0)));
        self.comment(notes, &notes.comment)
    }

    /// A comment is not wrapped, since its own line breaks may mean something.
    fn comment(&mut self, commands: &Notes, text: &str) -> bool {
        comment::write(commands, text).map(|comment| self.word(&comment)).is_some()
    }

    fn word(&mut self, word: &str) {
        let length = self.out.len() - self.line_start;
        if length > 0 && length + 1 + word.len() > LINE_LENGTH {
            self.out.push('\n');
            self.line_start = self.out.len();
        } else if length > 0 {
            self.out.push(' ');
        }
        self.out.push_str(word);
    }
}

fn play(position: &Position, id: &str) -> Result<(String, Position), Message> {
    if let Some(next) = null_move(position, id) {
        return Ok(("--".to_owned(), next?));
    }
    let mv = position.read_move(id.as_bytes()).map_err(|error| error.explain(position, id))?;
    Ok((position.san(mv), position.play(mv)))
}
