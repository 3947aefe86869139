use std::collections::BTreeMap;

use indexmap::IndexSet;
use serde::Serialize;
use utoipa::ToSchema;

use super::Annotation;
use crate::contract::{Numbering, Ply, TreeCursor};
use crate::language::Message;
use crate::rules::Side;
use crate::services::library::GameTree;

/// Nodes with only what a list of moves shows, in a few bytes each. The analysis socket has the rest.
#[derive(Serialize, ToSchema)]
pub(super) struct BriefNodes {
    /// Each distinct move.
    moves: Vec<BriefMove>,
    /// For each node: how many nodes before it its parent is, and its place in `moves`.
    #[schema(value_type = Vec<Vec<usize>>)]
    nodes: Vec<[usize; 2]>,
    /// The number that a score sheet gives each ply of a line, where a move and its reply share one.
    numbers: Vec<u32>,
    /// For the nodes that have one, by their numbers in the whole tree.
    #[schema(value_type = BTreeMap<String, Annotation>)]
    annotations: BTreeMap<usize, Annotation>,
}

#[derive(PartialEq, Eq, Hash, Serialize, ToSchema)]
struct BriefMove {
    id: String,
    notation: String,
    side: Side,
    /// Whether it is a pass or a null move, which has no gesture.
    is_pass: bool,
    numbering: Numbering,
    /// Its number, unless that is shared. Passes make it differ between lines.
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u32>,
}

impl BriefNodes {
    /// The nodes from the index `first` on, which is not the root's.
    pub(super) fn new(
        tree: &GameTree,
        first: usize,
        cursor: &mut TreeCursor,
    ) -> Result<Self, Message> {
        let record = &tree.record;
        let (mut moves, mut numbers, mut annotations) =
            (IndexSet::new(), Vec::new(), BTreeMap::new());
        let mut nodes = vec![[0; 2]; record.nodes().len() - first];
        for node in record.depth_first().skip(1) {
            let Ply { played, side, number, numbering, .. } = cursor.describe(record, node)?;
            if numbers.len() < record.ply(node) {
                numbers.push(number);
            }
            let Some(place) = node.index().checked_sub(first) else { continue };
            let is_pass = played.gestures.is_empty();
            let number = (numbering != Numbering::Shared).then_some(number);
            let brief = BriefMove {
                id: played.id,
                notation: played.notation,
                side,
                is_pass,
                numbering,
                number,
            };
            let parent = record.parent(node).unwrap_or_default();
            nodes[place] = [node.index() - parent.index(), moves.insert_full(brief).0];
            let annotation = Annotation::of(tree, node);
            if !annotation.is_empty() {
                annotations.insert(node.index(), annotation);
            }
        }
        Ok(Self { moves: moves.into_iter().collect(), nodes, numbers, annotations })
    }
}
