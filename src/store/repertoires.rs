//! Guests' repertoires. Every method fails only if the database does, or is damaged.

use std::collections::HashMap;

use sqlx::AnyConnection;

use super::rows::{self, Value, parse_enum, values};
use super::{Result, Store, StoreError, random_number};
use crate::games;
use crate::learn::repertoire::{Entry, Key, Repertoire};
use crate::record::Notes;
use crate::rules::Side;
use crate::table::GuestId;

/// Which repertoire is meant.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RepertoireId {
    /// Whose it is.
    pub guest: GuestId,
    /// The name of its game.
    pub variant: String,
    /// The side that they play in it.
    pub side: Side,
}

/// A repertoire's own row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RepertoireHead {
    /// It differs after each change, and is 0 before the first.
    pub revision: i64,
    /// Its depth limit.
    pub depth: Option<u16>,
}

/// A change to one of a repertoire's moves.
pub enum EntryChange {
    /// It is new, or differs.
    Put(Entry),
    /// The move between these positions is gone.
    Delete(Key, Key),
}

impl RepertoireId {
    /// The key of a position's attempts and schedule.
    pub fn exercise_key(&self, position: Key) -> String {
        format!("{}{position:016x}", self.exercise_prefix())
    }

    /// What its file is called, without an extension.
    pub fn file_stem(&self) -> String {
        format!("repertoire-{}-{}", self.variant.replace(':', "-"), self.side.name())
    }

    fn exercise_prefix(&self) -> String {
        format!("repertoire {} {} ", self.variant, self.side.name())
    }

    /// The values of `$1` to `$3`, and then some more.
    fn and<const COUNT: usize>(
        &self,
        more: [Value; COUNT],
    ) -> impl Iterator<Item = Value> + use<COUNT> {
        values![&self.guest, &*self.variant, self.side.name()].into_iter().chain(more)
    }
}

impl Store {
    /// A guest's repertoires that have a move.
    pub async fn repertoires(&self, guest: &GuestId) -> Result<Vec<RepertoireId>> {
        let sql = "SELECT variant, side FROM repertoires WHERE guest = $1 AND EXISTS (
                SELECT 1 FROM repertoire_moves AS moves
                WHERE moves.guest = $1 AND moves.variant = repertoires.variant AND moves.side = repertoires.side)
            ORDER BY variant, side";
        let id = |(variant, side)| {
            Ok(RepertoireId { guest: guest.clone(), variant, side: parse_enum(side)? })
        };
        self.select(sql, values![guest]).await?.into_iter().map(id).collect()
    }

    /// A repertoire's revision and its settings.
    pub async fn repertoire_head(&self, id: &RepertoireId) -> Result<RepertoireHead> {
        let sql = "SELECT revision, depth FROM repertoires WHERE guest = $1 AND variant = $2 AND side = $3";
        let row =
            self.select::<(i64, Option<i64>)>(sql, id.and([])).await?.pop().unwrap_or_default();
        Ok(RepertoireHead { revision: row.0, depth: row.1.map(|depth| depth as u16) })
    }

    /// A repertoire's moves. Its depth limit is in its head.
    pub async fn repertoire(&self, id: &RepertoireId) -> Result<Repertoire> {
        type Row = (i64, i64, i64, String, i64, i64, Option<String>);
        let sql =
            "SELECT position, target, number, move, is_own, is_drilled, notes FROM repertoire_moves
            WHERE guest = $1 AND variant = $2 AND side = $3";
        let entry = |(position, target, number, id, is_own, is_drilled, notes): Row| {
            Ok(Entry {
                position: position.cast_unsigned(),
                target: target.cast_unsigned(),
                number: number as u32,
                id,
                is_own: is_own == 1,
                is_drilled: is_drilled == 1,
                notes: notes.map_or(Ok(Notes::NONE), |json| serde_json::from_str(&json))?,
            })
        };
        let entries =
            self.select(sql, id.and([])).await?.into_iter().map(entry).collect::<Result<_>>()?;
        Ok(Repertoire::new(
            games::find(&id.variant).map_err(StoreError::damaged)?,
            id.side,
            entries,
        ))
    }

    /// Stores changes and the head's depth, and gives the new revision. It stores nothing if the
    /// head's revision is no longer the last.
    pub async fn change_repertoire(
        &self,
        id: &RepertoireId,
        head: RepertoireHead,
        changes: &[EntryChange],
    ) -> Result<Option<i64>> {
        let (mut transaction, revision) = (self.writer.begin().await?, new_revision());
        let sql = "INSERT INTO repertoires (guest, variant, side, revision, depth) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (guest, variant, side) DO UPDATE SET revision = $4, depth = $5 WHERE repertoires.revision = $6";
        let row = id.and(values![revision, head.depth.map(i64::from), head.revision]);
        if rows::execute(&mut transaction, sql, row).await? == 0 {
            return Ok(None);
        }
        apply(&mut transaction, id, changes).await?;
        self.commit_batch(transaction).await?;
        Ok(Some(revision))
    }

    /// When each of a repertoire's positions that has been tried is due.
    pub async fn repertoire_schedules(&self, id: &RepertoireId) -> Result<HashMap<Key, i64>> {
        let sql = "SELECT exercise, due_at FROM schedules WHERE guest = $1 AND exercise LIKE $2";
        let prefix = id.exercise_prefix();
        let found = self.select(sql, values![&id.guest, format!("{prefix}%")]).await?;
        let read = |(key, due_at): (String, i64)| {
            Some((Key::from_str_radix(key.strip_prefix(&prefix)?, 16).ok()?, due_at))
        };
        Ok(found.into_iter().filter_map(read).collect())
    }

    /// Adds a guest's repertoires to those of another identity of the same person.
    pub async fn transfer_repertoires(&self, from: &GuestId, to: &GuestId) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        let sql = "INSERT INTO repertoires (guest, variant, side, revision, depth)
            SELECT $2, variant, side, $3, depth FROM repertoires WHERE guest = $1
            ON CONFLICT (guest, variant, side) DO UPDATE SET revision = $3";
        rows::execute(&mut transaction, sql, values![from, to, new_revision()]).await?;
        let sql = "INSERT INTO repertoire_moves
                (guest, variant, side, position, target, number, move, is_own, is_drilled, notes)
            SELECT $2, variant, side, position, target, number, move, is_own, is_drilled, notes
            FROM repertoire_moves WHERE guest = $1
            ON CONFLICT (guest, variant, side, position, target)
            DO UPDATE SET notes = COALESCE(repertoire_moves.notes, excluded.notes)";
        rows::execute(&mut transaction, sql, values![from, to]).await?;
        rows::execute(&mut transaction, "DELETE FROM repertoires WHERE guest = $1", values![from])
            .await?;
        self.commit_batch(transaction).await
    }
}

/// A count could repeat after a restore, and a node would then take its old copy for the last.
fn new_revision() -> i64 {
    (random_number() | 1).cast_signed()
}

async fn apply(
    connection: &mut AnyConnection,
    id: &RepertoireId,
    changes: &[EntryChange],
) -> Result<()> {
    let mut put = Vec::new();
    for change in changes {
        match change {
            EntryChange::Put(entry) => put.push(values![
                &id.guest,
                &*id.variant,
                id.side.name(),
                entry.position.cast_signed(),
                entry.target.cast_signed(),
                i64::from(entry.number),
                &*entry.id,
                entry.is_own,
                entry.is_drilled,
                (entry.notes != Notes::NONE)
                    .then(|| serde_json::to_string(&entry.notes))
                    .transpose()?,
            ]),
            EntryChange::Delete(position, target) => {
                let sql = "DELETE FROM repertoire_moves
                    WHERE guest = $1 AND variant = $2 AND side = $3 AND position = $4 AND target = $5";
                let row = id.and(values![position.cast_signed(), target.cast_signed()]);
                rows::execute(connection, sql, row).await?;
            }
        }
    }
    let into = "repertoire_moves (guest, variant, side, position, target, number, move, is_own, is_drilled, notes)";
    let on_conflict = "ON CONFLICT (guest, variant, side, position, target)
        DO UPDATE SET is_drilled = excluded.is_drilled, notes = excluded.notes";
    rows::insert(connection, into, put, on_conflict).await
}
