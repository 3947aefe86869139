use crate::games::chess::{Move, Position};
use crate::record::NodeId;

/// The last node and position of the line that is being read.
///
/// A variation starts from the position before the last move. Keeping that at every move would take
/// a third of the time of reading, so it is replayed when it is asked for.
pub struct Line {
    pub node: NodeId,
    position: Position,
    earlier: Position,
    /// The moves from `earlier` to `position`. `None` is a null move.
    since: Vec<Option<Move>>,
}

impl Line {
    const USUAL_PLIES: usize = 128;

    pub fn new(node: NodeId, position: Position) -> Self {
        Self { node, position, earlier: position, since: Vec::with_capacity(Self::USUAL_PLIES) }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Goes on to `node` by a legal move.
    #[inline(always)]
    pub fn advance(&mut self, node: NodeId, mv: Option<Move>) {
        self.node = node;
        self.since.push(mv);
        make(&mut self.position, mv);
    }

    /// The position before the last move, if there is one. No move is replayed twice.
    pub fn before(&mut self) -> Option<Position> {
        let last = self.since.len().checked_sub(1)?;
        self.since.drain(..last).for_each(|mv| make(&mut self.earlier, mv));
        Some(self.earlier)
    }
}

#[inline(always)]
fn make(position: &mut Position, mv: Option<Move>) {
    match mv {
        Some(mv) => position.make(mv),
        None => *position = position.play_null().expect("the null move was legal"),
    }
}
