//! Each guest's games, played and imported. Every method fails only if the database does.

use serde::Deserialize;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow};

use super::{News, RecordSummary, Result, Store};
use crate::games;
use crate::record::tags::Verdict;
use crate::rules::{BySide, Side};
use crate::table::{GameId, GuestId, Player, Stage, Summary};

/// Which of a guest's games are wanted. What is left empty doesn't matter.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(default)]
pub struct Filter {
    /// A game's name. It stands for all of that game's sizes.
    pub game: String,
    /// Part of either player's name, in any case.
    pub player: String,
    /// `first`, `second`, `draw` or `none`; or `won` or `lost`, by the caller at a table and by
    /// `player` in an imported game.
    pub result: String,
}

impl Filter {
    /// What [`result`](Self::result) may be.
    pub const RESULTS: [&str; 6] = ["won", "lost", "first", "second", "draw", "none"];
}

/// One of a guest's games.
#[derive(Clone, Debug)]
pub enum Shelved {
    /// Played here.
    Table(Summary),
    /// Imported.
    Record(RecordSummary),
}

/// What a game is found and ordered by.
pub(super) struct Label {
    game: String,
    names: BySide<String>,
    own_side: Option<Side>,
    verdict: Option<Verdict>,
    is_unfinished: bool,
    place: usize,
}

impl Label {
    pub fn of_table(summary: &Summary, guest: &GuestId) -> Self {
        let is_own = |side| summary.seats[side].guest() == Some(guest);
        let name = |side| match (&summary.seats[side].name, &summary.seats[side].player) {
            (Some(name), _) => name.as_str().to_owned(),
            (None, computer @ Player::Computer(_)) => computer.to_string(),
            (None, _) => String::new(),
        };
        Self {
            game: summary.game.clone(),
            names: BySide::from_fn(name),
            own_side: Side::BOTH.into_iter().find(|&side| is_own(side) && !is_own(!side)),
            verdict: summary
                .outcome
                .as_ref()
                .filter(|outcome| !outcome.is_void())
                .map(|outcome| Verdict(outcome.winner)),
            is_unfinished: summary.stage != Stage::Over,
            place: 0,
        }
    }

    pub fn of_record(summary: &RecordSummary, place: usize) -> Self {
        let names = summary.players.clone().map(Option::unwrap_or_default);
        Self {
            game: summary.game.clone(),
            names,
            own_side: None,
            verdict: summary.verdict(),
            is_unfinished: false,
            place,
        }
    }
}

fn menu_name(game: &str) -> &str {
    games::menu_item(game).map_or(game, |item| item.name)
}

pub(super) async fn shelve(
    connection: &mut AnyConnection,
    id: &GameId,
    guest: &GuestId,
    label: &Label,
    now: i64,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO shelves (id, guest, is_hidden, is_unfinished, shelved_at, precedence, game,
             first_name, second_name, own_side, winner)
         VALUES ($1, $2, 0, $3, $4, $5, $6, $7, $8, $9, $10)
         ON CONFLICT (id, guest) DO UPDATE SET is_unfinished = $3, shelved_at = $4,
             first_name = $7, second_name = $8, own_side = $9, winner = $10",
    )
    .bind(&id.0)
    .bind(&guest.0)
    .bind(i64::from(label.is_unfinished))
    .bind(now)
    .bind(-(label.place as i64))
    .bind(menu_name(&label.game))
    .bind(label.names.first.to_lowercase())
    .bind(label.names.second.to_lowercase())
    .bind(label.own_side.map_or("", Side::name))
    .bind(label.verdict.map_or("none", |Verdict(winner)| winner.map_or("draw", Side::name)))
    .execute(connection)
    .await?;
    Ok(())
}

/// Selects from a guest's games that pass a filter: the unfinished ones, and then the latest.
macro_rules! select_shelved {
    ($columns_and_joins:literal) => {
        concat!(
            "SELECT ",
            $columns_and_joins,
            " WHERE shelves.guest = $1 AND is_hidden = 0 AND ($2 = '' OR game = $2)
              AND (first_name LIKE $3 ESCAPE '!' OR second_name LIKE $3 ESCAPE '!')
              AND ($4 = '' OR $4 = winner OR winner IN ('first', 'second') AND $4 = CASE
                  WHEN own_side = winner THEN 'won'
                  WHEN own_side <> '' THEN 'lost'
                  WHEN $3 = '%%' THEN ''
                  WHEN (winner = 'first') = (first_name LIKE $3 ESCAPE '!') THEN 'won'
                  ELSE 'lost' END)
              ORDER BY is_unfinished DESC, shelved_at DESC, precedence DESC, shelves.id DESC
              LIMIT $5 OFFSET $6"
        )
    };
}

impl Store {
    /// A page of a guest's games.
    pub async fn shelf(
        &self,
        guest: &GuestId,
        filter: &Filter,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Shelved>> {
        let sql = select_shelved!(
            "COALESCE(summaries.body, ''), COALESCE(records.summary, '') FROM shelves
             LEFT JOIN summaries ON summaries.id = shelves.id LEFT JOIN records ON records.id = shelves.id"
        );
        let rows: Vec<(String, String)> =
            self.select_shelved(sql, guest, filter, (skip, most)).await?;
        let read = |(table, record): (String, String)| match table.as_str() {
            "" => Ok(Shelved::Record(serde_json::from_str(&record)?)),
            _ => Ok(Shelved::Table(serde_json::from_str(&table)?)),
        };
        rows.into_iter().map(read).collect()
    }

    /// The ids of all of a guest's games that pass a filter, each with whether it is still being played.
    pub async fn shelved_ids(
        &self,
        guest: &GuestId,
        filter: &Filter,
    ) -> Result<Vec<(GameId, bool)>> {
        let sql = select_shelved!("id, is_unfinished FROM shelves");
        let rows: Vec<(String, i64)> =
            self.select_shelved(sql, guest, filter, (0, u32::MAX)).await?;
        Ok(rows.into_iter().map(|(id, is_unfinished)| (GameId(id), is_unfinished == 1)).collect())
    }

    async fn select_shelved<Row: for<'r> FromRow<'r, AnyRow> + Send + Unpin>(
        &self,
        sql: &'static str,
        guest: &GuestId,
        filter: &Filter,
        (skip, most): (u32, u32),
    ) -> Result<Vec<Row>> {
        let player = filter
            .player
            .trim()
            .to_lowercase()
            .replace('!', "!!")
            .replace('%', "!%")
            .replace('_', "!_");
        let query = sqlx::query_as(sql)
            .bind(&guest.0)
            .bind(menu_name(&filter.game))
            .bind(format!("%{player}%"))
            .bind(&filter.result)
            .bind(i64::from(most))
            .bind(i64::from(skip));
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// Takes finished games from a guest's, and erases each that nobody else has. Gives the ids of
    /// those taken, each with whether it was erased.
    pub async fn unshelve(&self, guest: &GuestId, ids: &[GameId]) -> Result<Vec<(GameId, bool)>> {
        const BATCH: usize = 200;
        let mut taken = Vec::new();
        // In one order, so that two guests who delete the same games don't deadlock.
        let mut ids = ids.to_vec();
        ids.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        for batch in ids.chunks(BATCH) {
            let mut transaction = self.writer.begin().await?;
            for id in batch {
                // They take turns, or each would leave the game for the other to keep.
                let lock = sqlx::query("UPDATE summaries SET version = version WHERE id = $1");
                lock.bind(&id.0).execute(&mut *transaction).await?;
                let hide = sqlx::query(
                    "UPDATE shelves SET is_hidden = 1
                     WHERE id = $1 AND guest = $2 AND is_hidden = 0 AND is_unfinished = 0",
                );
                if hide.bind(&id.0).bind(&guest.0).execute(&mut *transaction).await?.rows_affected()
                    == 1
                {
                    super::reviews::forget(&mut transaction, guest, id).await?;
                    let is_erased = erase_if_unwanted(&mut transaction, id).await?;
                    self.herald
                        .tell(&mut transaction, is_erased.then(|| News::Erased(id.clone())))
                        .await?;
                    taken.push((id.clone(), is_erased));
                }
            }
            transaction.commit().await?;
        }
        Ok(taken)
    }
}

async fn erase_if_unwanted(connection: &mut AnyConnection, id: &GameId) -> Result<bool> {
    let keepers =
        sqlx::query_scalar("SELECT COUNT(*) FROM shelves WHERE id = $1 AND is_hidden = 0");
    let keepers: i64 = keepers.bind(&id.0).fetch_one(&mut *connection).await?;
    if keepers == 0 {
        for statement in [
            "DELETE FROM shelves WHERE id = $1",
            "DELETE FROM records WHERE id = $1",
            "DELETE FROM reviews WHERE id = $1",
            "DELETE FROM studies WHERE id = $1",
            "DELETE FROM mistakes WHERE id = $1",
            "DELETE FROM variations WHERE id = $1",
            "DELETE FROM summaries WHERE id = $1",
            "DELETE FROM events WHERE table_id = $1",
        ] {
            sqlx::query(statement).bind(&id.0).execute(&mut *connection).await?;
        }
    }
    Ok(keepers == 0)
}
