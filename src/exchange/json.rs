//! One line of JSON for each game. It holds all of a record, so the store uses it too.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::contract::{Chunk, Confidence, Fault, Format, RecordBuilder, begins_json_object};
use crate::games;
use crate::language::Message;
use crate::record::{NodeId, Notes, Record, Tags};

pub(super) static JSON: Format = Format {
    name: "json",
    recognise: |text| Confidence::of(begins_json_object(text) && names_game(text)),
    read: |text, _| Chunk::of_json(text, "record-bad-json", build),
    write: Some(|_, record, out| {
        out.extend([&to_json(record), "\n"]);
        Ok(())
    }),
    holds_notes: true,
};

#[derive(Serialize, Deserialize)]
struct Document<'a> {
    game: Cow<'a, str>,
    start: Option<Cow<'a, str>>,
    /// The main line.
    #[serde(default)]
    moves: Vec<Cow<'a, str>>,
    #[serde(default)]
    tags: Cow<'a, Tags>,
    /// Every node, the root first. It is left out if the record has no variation and no notes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tree: Vec<Node<'a>>,
}

#[derive(Serialize, Deserialize)]
struct Node<'a> {
    /// An earlier node's place in the tree.
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<usize>,
    #[serde(rename = "move", default, skip_serializing_if = "str::is_empty")]
    id: Cow<'a, str>,
    #[serde(flatten)]
    notes: Cow<'a, Notes>,
}

/// The part of a record that a search of many games needs, which is far quicker to read than all of it.
#[derive(Deserialize)]
pub struct MainLine<'a> {
    /// The game's name.
    pub game: &'a str,
    /// Where play began.
    pub start: String,
    /// The moves' ids, which have not been checked.
    #[serde(borrow)]
    pub moves: Vec<&'a str>,
    /// The record's tags.
    pub tags: Tags,
}

impl<'a> MainLine<'a> {
    /// Reads what [`to_json`] wrote.
    ///
    /// # Errors
    /// Says what is wrong with the JSON.
    pub fn from_json(json: &'a str) -> Result<Self, Message> {
        serde_json::from_str(json).map_err(|error| malformed(&error))
    }
}

/// A whole record on one line. Equal records give equal lines.
pub fn to_json(record: &Record) -> String {
    let has_more =
        record.branches() || record.nodes().any(|node| *record.notes(node) != Notes::NONE);
    let mut places = vec![0; record.nodes().len()];
    let describe = |(place, node): (usize, NodeId)| {
        places[node.index()] = place;
        let parent = record.parent(node).map(|parent| places[parent.index()]);
        Node {
            parent,
            id: record.move_at(node).as_str().into(),
            notes: Cow::Borrowed(record.notes(node)),
        }
    };
    let document = Document {
        game: record.game.as_str().into(),
        start: Some(record.start.as_str().into()),
        moves: record.moves().map(Cow::from).collect(),
        tags: Cow::Borrowed(&record.tags),
        tree: record.depth_first().take_while(|_| has_more).enumerate().map(describe).collect(),
    };
    serde_json::to_string(&document).expect("a record has only text for keys")
}

/// The record that [`to_json`] wrote.
///
/// # Errors
/// Says what is wrong with the JSON or with its game.
pub fn from_json(json: &str) -> Result<Record, Message> {
    build(serde_json::from_str(json).map_err(|error| malformed(&error))?)
        .map_err(|fault| fault.cause)
}

fn malformed(cause: &impl ToString) -> Message {
    Message::new("record-bad-json").quoting("cause", &cause.to_string())
}

/// Whether `"game"` is a key with a text for its value. In other programs' JSON it may be anything.
fn names_game(text: &str) -> bool {
    text.split("\"game\"").skip(1).any(|rest| {
        rest.trim_start().strip_prefix(':').is_some_and(|value| value.trim_start().starts_with('"'))
    })
}

fn build(document: Document<'_>) -> Result<Record, Fault> {
    let Document { game, start, moves, tags, mut tree } = document;
    let mut builder =
        RecordBuilder::new(&games::find(&game)?, start.as_deref(), tags.into_owned())?;
    if tree.is_empty() {
        let line = [Cow::from("")].into_iter().chain(moves).enumerate();
        tree.extend(line.map(|(place, id)| Node {
            parent: place.checked_sub(1),
            id,
            notes: Cow::default(),
        }));
    }
    let mut plies = vec![0; tree.len()];
    for place in depth_first(&tree).ok_or_else(|| malformed(&"parent"))? {
        let Node { parent, id, notes } = &tree[place];
        if let Some(parent) = parent.filter(|_| place > 0) {
            builder.back_to(plies[parent]);
            builder.play(id).map_err(|cause| Fault::in_move(0, plies[parent] + 1, id, cause))?;
        }
        plies[place] = builder.ply();
        if **notes != Notes::NONE {
            *builder.notes_mut() = normalised(notes);
        }
    }
    Ok(builder.finish())
}

/// The places of a tree's nodes in depth-first order, in which each move is replayed only once.
/// Returns `None` if a node's parent doesn't come before it.
fn depth_first(tree: &[Node<'_>]) -> Option<Vec<usize>> {
    let (mut first_child, mut next_sibling) = (vec![None; tree.len()], vec![None; tree.len()]);
    for (place, node) in tree.iter().enumerate().skip(1).rev() {
        let parent = node.parent.filter(|&parent| parent < place)?;
        next_sibling[place] = first_child[parent].replace(place);
    }
    let (mut order, mut stack) = (Vec::with_capacity(tree.len()), vec![0]);
    while let Some(place) = stack.pop() {
        order.push(place);
        stack.extend(next_sibling[place].into_iter().chain(first_child[place]));
    }
    Some(order)
}

/// Writers rely on notes being normalised, as the other formats' readers do.
fn normalised(notes: &Notes) -> Notes {
    let mut normal = Notes { clock_ms: notes.clock_ms, spent_ms: notes.spent_ms, ..Notes::NONE };
    Notes::append(&mut normal.preface, &notes.preface);
    Notes::append(&mut normal.comment, &notes.comment);
    notes.marks.iter().for_each(|&mark| normal.mark(mark));
    normal.evaluate(notes.evaluation.as_deref().unwrap_or_default());
    normal
}
