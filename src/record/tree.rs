use std::iter::successors;
use std::num::NonZero;

use super::{MoveId, Notes, Tags};
use crate::language::Message;

/// A position in a record's tree, and the move that leads to it. A parent's id is below its children's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NodeId(u32);

impl NodeId {
    /// The position that the record starts from.
    pub const ROOT: Self = Self(0);

    /// Its place among [`Record::nodes`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// No node links to the root, so zero is free to mean none.
type Link = Option<NonZero<u32>>;

#[derive(Clone, Debug, Default)]
struct Node {
    mv: MoveId,
    parent: NodeId,
    first_child: Link,
    last_child: Link,
    next_sibling: Link,
    ply: u16,
    /// How many variations it is inside.
    nesting: u16,
    notes: Option<Box<Notes>>,
}

/// One game of any kind, with its variations and notes. Callers check a move before adding it.
#[derive(Clone, Debug)]
pub struct Record {
    /// The game's name.
    pub game: String,
    /// The first position, as text.
    pub start: String,
    /// Who played, where, and how it ended.
    pub tags: Tags,
    nodes: Vec<Node>,
}

impl Record {
    /// The most plies in one line. No game of ours can last this long under tournament rules.
    pub const LONGEST_LINE: u16 = 20_000;
    /// The most plies in all of a record's lines together.
    pub const MOST_MOVES: usize = 200_000;
    /// The most variations inside one another.
    pub const DEEPEST_NESTING: u16 = 250;
    const USUAL_LENGTH: usize = 128;

    /// A record without moves.
    pub fn new(game: String, start: String, tags: Tags) -> Self {
        let mut nodes = Vec::with_capacity(Self::USUAL_LENGTH);
        nodes.push(Node::default());
        Self { game, start, tags, nodes }
    }

    /// Adds a move after `parent`. The first that is added there continues its line, and the
    /// others begin variations.
    ///
    /// # Errors
    /// If the record would pass one of its limits.
    #[inline(always)]
    pub fn add(&mut self, parent: NodeId, mv: MoveId) -> Result<NodeId, Message> {
        let (id, above) = (self.nodes.len() as u32, &mut self.nodes[parent.index()]);
        let (ply, nesting) =
            (above.ply + 1, above.nesting + u16::from(above.first_child.is_some()));
        if ply > Self::LONGEST_LINE
            || nesting > Self::DEEPEST_NESTING
            || id as usize > Self::MOST_MOVES
        {
            return Err(Self::limit_error(ply, nesting));
        }
        match std::mem::replace(&mut above.last_child, NonZero::new(id)) {
            Some(sibling) => self.nodes[sibling.get() as usize].next_sibling = NonZero::new(id),
            None => above.first_child = NonZero::new(id),
        }
        self.nodes.push(Node { mv, parent, ply, nesting, ..Node::default() });
        Ok(NodeId(id))
    }

    /// Follows `ids` from a node for as long as the record has them, and adds the rest. Returns
    /// the node at the end of the line.
    ///
    /// # Errors
    /// If the record would pass one of its limits. The moves before that one stay.
    pub fn add_line(
        &mut self,
        from: NodeId,
        ids: impl IntoIterator<Item = MoveId>,
    ) -> Result<NodeId, Message> {
        ids.into_iter()
            .try_fold(from, |node, mv| self.child(node, mv).map_or_else(|| self.add(node, mv), Ok))
    }

    #[cold]
    fn limit_error(ply: u16, nesting: u16) -> Message {
        if ply > Self::LONGEST_LINE {
            Message::new("record-too-long").with("most", Self::LONGEST_LINE)
        } else if nesting > Self::DEEPEST_NESTING {
            Self::too_deep()
        } else {
            Message::new("record-too-many-moves").with("most", Self::MOST_MOVES)
        }
    }

    /// The error for variations nested beyond [`DEEPEST_NESTING`](Self::DEEPEST_NESTING).
    pub fn too_deep() -> Message {
        Message::new("record-too-deep").with("most", Self::DEEPEST_NESTING)
    }

    /// Every node, the root first, in the order that they were added.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// Every node, each line to its end before its variations. The order depends on the tree alone.
    pub fn depth_first(&self) -> impl Iterator<Item = NodeId> {
        let sibling = |node: NodeId| follow(self.nodes[node.index()].next_sibling);
        successors(Some(NodeId::ROOT), move |&node| {
            self.next(node)
                .or_else(|| successors(Some(node), |&node| self.parent(node)).find_map(sibling))
        })
    }

    /// The move that leads to a node other than the root.
    pub fn move_at(&self, node: NodeId) -> &MoveId {
        &self.nodes[node.index()].mv
    }

    /// The node that this one's move is played from.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != NodeId::ROOT).then(|| self.nodes[node.index()].parent)
    }

    /// How many plies lead to a node.
    pub fn ply(&self, node: NodeId) -> usize {
        self.nodes[node.index()].ply.into()
    }

    /// The node that continues this one's line.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        follow(self.nodes[node.index()].first_child)
    }

    /// The continuation, and then the first move of each variation on it.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(node), |child| follow(self.nodes[child.index()].next_sibling))
    }

    /// The first child of `parent` that this move leads to.
    pub fn child(&self, parent: NodeId, mv: MoveId) -> Option<NodeId> {
        self.children(parent).find(|&child| *self.move_at(child) == mv)
    }

    /// The nodes of the main line, without the root.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(self.next(NodeId::ROOT), |&node| self.next(node))
    }

    /// The ids of the main line's moves.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.main_line().map(|node| self.move_at(node).as_str())
    }

    /// The main line's last node.
    pub fn end(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// A node's notes.
    pub fn notes(&self, node: NodeId) -> &Notes {
        static NONE: Notes = Notes::NONE;
        self.nodes[node.index()].notes.as_deref().unwrap_or(&NONE)
    }

    /// A node's notes, to change.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.nodes[node.index()].notes.get_or_insert_default()
    }

    /// Whether it has a variation.
    pub fn branches(&self) -> bool {
        self.nodes.iter().any(|node| node.nesting > 0)
    }

    /// Whether it has a variation, a comment or a mark.
    pub fn is_annotated(&self) -> bool {
        let has_words = |notes: &Notes| !(notes.comment.is_empty() && notes.marks.is_empty());
        self.branches() || self.nodes().any(|node| has_words(self.notes(node)))
    }
}

fn follow(link: Link) -> Option<NodeId> {
    link.map(|id| NodeId(id.get()))
}
