//! A game together with the lines that one guest has tried in it.

use std::collections::HashMap;

use tokio::sync::Semaphore;

use super::Library;
use crate::contract::{Playthrough, replay};
use crate::games;
use crate::language::Message;
use crate::record::{MoveId, NodeId, Notes, Record};
use crate::services::tasks::blocking;
use crate::services::{Result, ServiceError};
use crate::store::{LineKey, SavedMove, StoreError};
use crate::table::{GameId, GuestId, Refusal, RefusalKind, Table};

/// The most moves in one guest's lines in one game.
const MOST_SAVED_MOVES: usize = 100_000;
/// The most characters in a comment.
const LONGEST_COMMENT: usize = 2_000;
/// Work on more moves than this is slow enough to wait for one of the [`LARGE_JOBS`].
const MANY_MOVES: usize = 2_000;

/// Bounds the cores and the memory that large games take in this process.
static LARGE_JOBS: Semaphore = Semaphore::const_new(2);

/// A game as one guest sees it.
pub struct GameTree {
    /// The game, with the guest's lines added.
    pub record: Record,
    /// How many of its nodes, from the first on, are the game's own.
    pub own_nodes: usize,
    /// What the guest has written about nodes, by their indices.
    pub comments: HashMap<usize, String>,
    /// The table, if the game was played here.
    pub table: Option<Table>,
    /// The guest, if there is one.
    pub reader: Option<GuestId>,
}

/// A legal line from a game's start.
pub struct Line {
    /// The line, with any forced pass after it.
    pub play: Box<dyn Playthrough>,
    /// The ids of its moves, up to the last one that a player chose.
    chosen: Vec<String>,
}

impl Line {
    async fn new(record: &Record, moves: &[String]) -> Result<Self> {
        let play = Library::replay(&record.game, &record.start, moves).await?;
        let mut chosen = play.moves();
        chosen
            .truncate((0..play.plies()).rfind(|&ply| !play.is_pass(ply)).map_or(0, |ply| ply + 1));
        Ok(Self { play, chosen })
    }
}

impl GameTree {
    fn new(mut record: Record, saved: Vec<SavedMove>) -> Result<Self> {
        let (own_nodes, mut comments) = (record.nodes().len(), HashMap::new());
        let mut nodes = HashMap::from([(LineKey::default(), NodeId::ROOT)]);
        for SavedMove { key, parent, id, comment } in saved {
            let place = nodes.get(&parent).copied().zip(MoveId::parse(&id));
            let (parent, id) = place
                .ok_or_else(|| StoreError::damaged("a saved move has no place in its line"))?;
            let node = record.add_line(parent, [id])?;
            nodes.insert(key, node);
            comments.extend(comment.map(|comment| (node.index(), comment)));
        }
        Ok(Self { record, own_nodes, comments, table: None, reader: None })
    }

    /// The node of the last chosen move of a line or, if that has been deleted, the nearest before it.
    pub fn node_of(&self, line: &Line) -> NodeId {
        follow(&self.record, &line.chosen).0
    }

    /// The last node of the game's own main line.
    pub fn end_of_game(&self) -> NodeId {
        self.record
            .main_line()
            .take_while(|node| node.index() < self.own_nodes)
            .last()
            .unwrap_or_default()
    }

    /// The record for a file. Lines that run on from a game's last move would pass for moves of the
    /// game, so they become a variation on that move. In a game without moves they are the main line.
    ///
    /// # Errors
    /// If the record would pass a limit.
    pub fn into_record(self) -> std::result::Result<Record, Message> {
        let (end, record) = (self.end_of_game(), &self.record);
        let mut copy = Record::new(record.game.clone(), record.start.clone(), record.tags.clone());
        let mut parents = Vec::new();
        for node in record.nodes() {
            let mut add = || match record.parent(node) {
                Some(parent) => copy.add(parents[parent.index()], *record.move_at(node)),
                None => Ok(NodeId::ROOT),
            };
            let place = add()?;
            let for_children =
                if node == end && record.next(end).is_some() { add()? } else { place };
            parents.push(for_children);
            let mut notes = record.notes(node).clone();
            self.comments
                .get(&node.index())
                .inspect(|comment| Notes::append(&mut notes.comment, comment));
            if notes != Notes::NONE {
                *copy.notes_mut(place) = notes;
            }
        }
        Ok(copy)
    }
}

/// The last node of a record along these moves, and whether it has them all.
fn follow(record: &Record, ids: &[String]) -> (NodeId, bool) {
    let step =
        |node, id: &String| MoveId::parse(id).and_then(|id| record.child(node, id)).ok_or(node);
    ids.iter().try_fold(NodeId::ROOT, step).map_or_else(|node| (node, false), |node| (node, true))
}

impl Library {
    /// Does work on a game or a line of this many moves, off the async runtime. Only a few large
    /// jobs run at once, and small ones don't wait for them.
    pub async fn offload<T: Send + 'static>(
        moves: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let permit = if moves > MANY_MOVES { LARGE_JOBS.acquire().await.ok() } else { None };
        // The work goes on if its caller is dropped, so it holds the permit itself.
        blocking(move || (work(), permit)).await.0
    }

    /// Plays a line of a record of `game` from the position `start`.
    ///
    /// # Errors
    /// If a move is illegal, or the line is longer than a record's can be.
    pub async fn replay(game: &str, start: &str, moves: &[String]) -> Result<Box<dyn Playthrough>> {
        if moves.len() > Record::LONGEST_LINE.into() {
            return Err(Message::new("record-too-long").with("most", Record::LONGEST_LINE).into());
        }
        let (game, start, moves) = (games::find(game)?, start.to_owned(), moves.to_vec());
        Ok(Self::offload(moves.len(), move || replay(&game, &start, &moves)).await?)
    }

    /// A game, with a guest's lines if there is a guest.
    pub async fn tree(&self, guest: Option<&GuestId>, id: &GameId) -> Result<GameTree> {
        let (record, table) = self.record_and_table(id).await?;
        let saved = match guest {
            Some(guest) => self.store.saved_moves(guest, id).await?,
            None => Vec::new(),
        };
        let tree = Self::offload(saved.len(), || GameTree::new(record, saved)).await?;
        Ok(GameTree { table, reader: guest.cloned(), ..tree })
    }

    /// Saves a line from a game's start, in any notation, and puts the game among the guest's.
    /// `comment` replaces theirs on its last move. With `previous`, it replaces only that text.
    ///
    /// # Errors
    /// If a move is illegal, the guest has saved too much, or their comment is not `previous`.
    pub async fn save_line(
        &self,
        guest: &GuestId,
        id: &GameId,
        moves: &[String],
        comment: Option<&str>,
        previous: Option<&str>,
    ) -> Result<Line> {
        let record = self.record(id).await?;
        let line = Line::new(&record, moves).await?;
        let ids = line.play.moves();
        if follow(&record, &ids).1 && comment.is_none() {
            return Ok(line);
        }
        let comment = comment.map(|typed| clean_comment(typed, &line)).transpose()?;
        self.check_limits(guest, id, record, &ids).await?;
        let key = LineKey::of(&line.chosen);
        let unconditional = comment.as_deref().filter(|_| previous.is_none());
        if !self.store.save_line(guest, id, &ids, unconditional.map(|text| (key, text))).await? {
            return Err(ServiceError::no_such_game());
        }
        if let Some((comment, previous)) = comment.zip(previous) {
            let is_replaced =
                self.store.replace_comment(guest, id, key, previous, &comment).await?;
            RefusalKind::Conflict.unless(is_replaced, "comment-changed")?;
        }
        Ok(line)
    }

    /// A guest's comment on the last chosen move of a line.
    pub async fn comment(
        &self,
        guest: &GuestId,
        id: &GameId,
        line: &Line,
    ) -> Result<Option<String>> {
        Ok(self.store.comment(guest, id, LineKey::of(&line.chosen)).await?)
    }

    /// Deletes the last chosen move of a line, and all that follows it, from a guest's lines.
    ///
    /// # Errors
    /// If a move is illegal, or if with `only_one_move` another move or a comment would go too.
    pub async fn delete_line(
        &self,
        guest: &GuestId,
        id: &GameId,
        moves: &[String],
        only_one_move: bool,
    ) -> Result<Line> {
        let mut line = Line::new(&self.record(id).await?, moves).await?;
        if only_one_move {
            let (plies, comments) =
                self.store.count_subtree(guest, id, LineKey::of(&line.chosen)).await?;
            // A pass that the move forces is part of that move.
            let moves = plies.saturating_sub(line.play.plies() - line.chosen.len());
            if moves > 1 || comments > 0 {
                let message =
                    Message::new("line-has-more").with("moves", moves).with("comments", comments);
                return Err(Refusal { kind: RefusalKind::Conflict, message }.into());
            }
        }
        self.store.delete_line(guest, id, &line.chosen).await?;
        line.chosen.pop();
        Ok(line)
    }

    /// Refuses a line that would make the guest's tree too large to open or to export.
    async fn check_limits(
        &self,
        guest: &GuestId,
        id: &GameId,
        record: Record,
        ids: &[String],
    ) -> Result<()> {
        let saved = self.store.count_saved_moves(guest, id).await?;
        if saved >= MOST_SAVED_MOVES {
            return Err(Message::new("too-many-variations").into());
        }
        // The whole tree is built only for a line that could take it past one of a record's limits.
        let is_deep = ids.len() >= usize::from(Record::DEEPEST_NESTING);
        if is_deep || record.nodes().len() + saved + ids.len() >= Record::MOST_MOVES {
            let saved = self.store.saved_moves(guest, id).await?;
            let line: Vec<_> = ids.iter().filter_map(|id| MoveId::parse(id)).collect();
            Self::offload(record.nodes().len() + saved.len(), || -> Result<_> {
                let mut tree = GameTree::new(record, saved)?;
                tree.record.add_line(NodeId::ROOT, line)?;
                Ok(tree.into_record().map(drop)?)
            })
            .await?;
        }
        Ok(())
    }
}

fn clean_comment(typed: &str, line: &Line) -> std::result::Result<String, Message> {
    if line.chosen.is_empty() {
        return Err(Message::new("comment-needs-move"));
    }
    if typed.chars().count() > LONGEST_COMMENT {
        return Err(Message::new("comment-too-long").with("longest", LONGEST_COMMENT));
    }
    let mut comment = String::new();
    Notes::append(&mut comment, typed);
    Ok(comment)
}
