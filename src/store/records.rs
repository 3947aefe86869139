//! Imported games. Every method fails only if the database does, or is damaged.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::shelves::{Label, shelve};
use super::{Result, Store, StoreError, random_id, wall_clock};
use crate::contract::Cell;
use crate::language::Message;
use crate::record::tags::{self, Verdict};
use crate::record::{Record, Tags};
use crate::rules::BySide;
use crate::table::{GameId, GuestId};
use crate::{exchange, games};

/// The format of the records that this release writes.
const RECORD_FORMAT: i64 = 1;
/// Moves in live games get the writer between one batch and the next.
const BATCH: usize = 200;

/// What a list shows of an imported game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordSummary {
    /// Its id, which is drawn as a table's is.
    pub id: GameId,
    /// The game's name.
    pub game: String,
    /// Who played.
    pub players: BySide<Option<String>>,
    /// The occasion.
    pub event: Option<String>,
    /// When, as the file has it.
    pub date: Option<String>,
    /// The result, as [`tags::RESULT`] holds it.
    pub result: Option<String>,
    /// The last position of the main line, as text.
    pub position: String,
    /// The cells of its last move.
    pub last_move: Vec<Cell>,
}

impl RecordSummary {
    /// How the game ended, if it did.
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::parse(self.result.as_deref()?)
    }
}

/// A record that is ready to be stored.
pub struct Import {
    summary: RecordSummary,
    fingerprint: String,
    body: String,
}

impl Import {
    /// Longer text is cut in lists. The record keeps all of it.
    const LONGEST_LABEL: usize = 80;

    /// Does all the work of storing a record that needs no database.
    ///
    /// # Errors
    /// If its game refuses one of its moves.
    pub fn new(mut record: Record) -> std::result::Result<Self, Message> {
        let (family, game) = games::find_with_family(&record.game)?;
        let (mut situation, mut last_played) = (game.situation(Some(&record.start))?, None);
        for id in record.moves() {
            let next = situation.play(id)?.1;
            if situation.forced_pass().is_none() {
                last_played = Some((situation, id));
            }
            situation = next;
        }
        let last_played = last_played.map(|(before, id)| before.describe(id)).transpose()?;
        let gesture = last_played.and_then(|(option, _)| option.gestures.first().copied());
        let label = |tag| Some(record.tags.known(tag)?.chars().take(Self::LONGEST_LABEL).collect());
        let [first, second] = family.player_tags.map(label);
        let summary = RecordSummary {
            id: GameId(random_id()),
            game: record.game.clone(),
            players: BySide { first, second },
            event: label(tags::EVENT),
            date: label(tags::DATE),
            result: record.tags.verdict().map(|verdict| verdict.as_str().to_owned()),
            position: situation.text(),
            last_move: gesture
                .into_iter()
                .flat_map(|gesture| gesture.from.into_iter().chain([gesture.to]))
                .collect(),
        };
        let body = exchange::to_json(&record);
        record.tags = essential(&record.tags, family.start_tags);
        Ok(Self {
            summary,
            body,
            fingerprint: hex::encode(Sha256::digest(exchange::to_json(&record))),
        })
    }
}

/// Tags without what writers add or reorder, so that a game which comes back is still recognised.
fn essential(tags: &Tags, start_tags: &[&str]) -> Tags {
    let names = tags.iter().map(|(name, _)| name.to_ascii_lowercase());
    let mut names: Vec<_> =
        names.filter(|name| !start_tags.iter().any(|tag| tag.eq_ignore_ascii_case(name))).collect();
    names.sort();
    let mut kept = Tags::default();
    for (name, value) in names.iter().filter_map(|name| Some((name, tags.known(name)?))) {
        kept.set(name, value);
    }
    kept
}

impl Store {
    /// Adds games to a guest's, in this order. Gives each one's id, and whether it is new to them.
    pub async fn import(&self, guest: &GuestId, imports: &[Import]) -> Result<Vec<(GameId, bool)>> {
        let (mut stored, now) = (Vec::new(), wall_clock());
        for batch in imports.chunks(BATCH) {
            let mut transaction = self.writer.begin().await?;
            for Import { summary, fingerprint, body } in batch {
                let id: String = sqlx::query_scalar(
                    "INSERT INTO records (id, guest, fingerprint, format, summary, body)
                     VALUES ($1, $2, $3, $4, $5, $6)
                     ON CONFLICT (guest, fingerprint) DO UPDATE SET format = records.format RETURNING id",
                )
                .bind(&summary.id.0)
                .bind(&guest.0)
                .bind(fingerprint)
                .bind(RECORD_FORMAT)
                .bind(serde_json::to_string(summary)?)
                .bind(body)
                .fetch_one(&mut *transaction)
                .await?;
                let is_new = id == summary.id.0;
                if is_new {
                    let label = Label::of_record(summary, stored.len());
                    shelve(&mut transaction, &summary.id, guest, &label, now).await?;
                }
                stored.push((GameId(id), is_new));
            }
            transaction.commit().await?;
        }
        Ok(stored)
    }

    /// The imported game with this id.
    pub async fn record(&self, id: &GameId) -> Result<Option<Record>> {
        let query = sqlx::query_as("SELECT format, body FROM records WHERE id = $1").bind(&id.0);
        match query.fetch_optional(&self.readers).await? {
            None => Ok(None),
            Some::<(i64, String)>((RECORD_FORMAT, body)) => exchange::from_json(&body)
                .map(Some)
                .map_err(|cause| StoreError::Damaged(cause.to_string())),
            Some(_) => Err(StoreError::TooNew),
        }
    }

    /// Passes a guest's imported games to another, except those that the other has already.
    pub async fn hand_over_records(&self, from: &GuestId, to: &GuestId) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        for statement in [
            "UPDATE records SET guest = $2 WHERE guest = $1
             AND fingerprint NOT IN (SELECT fingerprint FROM records WHERE guest = $2)",
            "UPDATE shelves SET guest = $2 WHERE guest = $1
             AND id IN (SELECT id FROM records WHERE guest = $2)",
        ] {
            sqlx::query(statement).bind(&from.0).bind(&to.0).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
