//! Changing a repertoire.

use std::sync::Arc;

use super::id_of;
use crate::contract::Playthrough;
use crate::language::Message;
use crate::learn::repertoire::{Entry, Repertoire};
use crate::record::{MoveId, Notes};
use crate::rules::Side;
use crate::services::Result;
use crate::services::coach::{Asker, Coach};
use crate::services::tasks::blocking;
use crate::store::{EntryChange, RepertoireHead, RepertoireId};
use crate::table::{Refusal, RefusalKind};

/// The most moves in one transaction. Live moves get the database between one and the next.
const BATCH: usize = 512;

/// What to change about a move. What is left out stays.
#[derive(Clone, Debug, Default)]
pub struct MoveEdit {
    /// Its comment.
    pub comment: Option<String>,
    /// The edit is refused unless the stored comment is this one.
    pub previous_comment: Option<String>,
    /// Whether it is drilled.
    pub is_drilled: Option<bool>,
}

impl MoveEdit {
    fn apply(&self, entry: &mut Entry, is_playable: bool) -> Result<()> {
        let is_current = self.previous_comment.as_ref().is_none_or(|it| *it == entry.notes.comment);
        RefusalKind::Conflict.unless(is_current, "comment-changed")?;
        if let Some(comment) = &self.comment {
            entry.notes.comment.clear();
            Notes::append(&mut entry.notes.comment, comment);
        }
        entry.is_drilled = self.is_drilled.unwrap_or(entry.is_drilled) && is_playable;
        Ok(())
    }
}

/// Moves come after those that lead to them, so whatever part of this is stored makes sense.
fn changes(old: &Repertoire, new: &Repertoire) -> Vec<EntryChange> {
    let mut put: Vec<_> =
        new.entries().filter(|it| old.entry(it.position, it.target) != Some(it)).collect();
    put.sort_unstable_by_key(|entry| entry.number);
    let mut gone: Vec<_> =
        old.entries().filter(|it| new.entry(it.position, it.target).is_none()).collect();
    gone.sort_unstable_by_key(|entry| entry.number);
    let gone = gone.into_iter().rev().map(|it| EntryChange::Delete(it.position, it.target));
    put.into_iter().cloned().map(EntryChange::Put).chain(gone).collect()
}

impl Coach {
    /// Adds a line to a repertoire, and edits its last move or, if it has none, its start.
    ///
    /// # Errors
    /// If a limit would be passed, the comment has changed, or the line is in a live game.
    pub async fn add_to_repertoire(
        &self,
        asker: &Asker,
        side: Side,
        line: Box<dyn Playthrough>,
        edit: MoveEdit,
    ) -> Result<Arc<Repertoire>> {
        self.check_position_is_not_live(asker, &*line).await?;
        let last = line.plies().checked_sub(1);
        let is_playable =
            last.is_none_or(|ply| line.move_at(ply) != MoveId::NULL && !line.is_foul(ply));
        let id = id_of(&asker.guest, &*line, side);
        self.edit_repertoire(&id, move |it| edit.apply(it.add_line(&*line)?, is_playable)).await
    }

    /// Deletes a line's last move from a repertoire, with all that only it leads to.
    ///
    /// # Errors
    /// If `only_one_move` is set and another move or a comment would go, or the line is in a live game.
    pub async fn remove_from_repertoire(
        &self,
        asker: &Asker,
        side: Side,
        line: Box<dyn Playthrough>,
        only_one_move: bool,
    ) -> Result<Arc<Repertoire>> {
        self.check_position_is_not_live(asker, &*line).await?;
        let id = id_of(&asker.guest, &*line, side);
        let count = |it: &Repertoire| {
            (it.size(), it.entries().filter(|it| !it.notes.comment.is_empty()).count())
        };
        self.edit_repertoire(&id, move |repertoire| {
            let before = count(repertoire);
            repertoire.remove_last(&*line);
            repertoire.prune();
            let after = count(repertoire);
            let (moves, comments) = (before.0 - after.0, before.1 - after.1);
            if only_one_move && (moves > 1 || comments > 0) {
                let message =
                    Message::new("line-has-more").with("moves", moves).with("comments", comments);
                return Err(Refusal { kind: RefusalKind::Conflict, message }.into());
            }
            Ok(())
        })
        .await
    }

    /// Sets how many of the guest's own moves are drilled in each line.
    pub async fn limit_repertoire(&self, id: &RepertoireId, depth: Option<u16>) -> Result<()> {
        let limit = move |repertoire: &mut Repertoire| {
            repertoire.depth = depth;
            Ok(())
        };
        self.edit_repertoire(id, limit).await.map(drop)
    }

    /// Deletes all of a repertoire's moves. Their schedules stay, for when they are imported again.
    pub async fn clear_repertoire(&self, id: &RepertoireId) -> Result<()> {
        let clear = |repertoire: &mut Repertoire| {
            repertoire.clear();
            Ok(())
        };
        self.edit_repertoire(id, clear).await.map(drop)
    }

    /// Makes an edit, and makes it again if another request has changed the repertoire meanwhile.
    pub(super) async fn edit_repertoire(
        &self,
        id: &RepertoireId,
        edit: impl Fn(&mut Repertoire) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Arc<Repertoire>> {
        let edit = Arc::new(edit);
        'attempt: loop {
            let ((mut revision, old), edit) = (self.load_repertoire(id).await?, edit.clone());
            let decide = move || -> Result<_> {
                let mut new = Repertoire::clone(&old);
                edit(&mut new)?;
                new.prune();
                new.check_size()?;
                Ok((changes(&old, &new), Arc::new(new)))
            };
            let (changes, new) = blocking(decide).await?;
            for batch in changes.chunks(BATCH).chain(changes.is_empty().then_some(&[][..])) {
                let head = RepertoireHead { revision, depth: new.depth };
                match self.store.change_repertoire(id, head, batch).await? {
                    Some(next) => revision = next,
                    None => continue 'attempt,
                }
            }
            self.repertoires.put(id, revision, new.clone());
            return Ok(new);
        }
    }
}
