//! Attempts at endings. They are rows of `attempts` whose themes are `ending`, the ending's id and its
//! difficulty. Every method fails only if the database does, or is damaged.

use super::rows::{self, enum_name, parse_enum, values};
use super::{Result, Store, wall_clock};
use crate::contract::Difficulty;
use crate::learn::AttemptResult;
use crate::learn::endings::{EndingAttempt, Mastery};
use crate::table::GuestId;

impl Store {
    /// Stores how a position of an ending went, unless the guest has tried it before. `key` is the position's.
    pub async fn record_ending(
        &self,
        (guest, variant): (&GuestId, &str),
        (ending, difficulty): (&str, Difficulty),
        key: &str,
        result: AttemptResult,
    ) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        // Of two attempts that come at once, only one may be the first.
        let lock = "UPDATE guests SET created_at = created_at WHERE id = $1";
        rows::execute(&mut transaction, lock, values![guest]).await?;
        let sql =
            "INSERT INTO attempts (guest, exercise, tried_at, variant, themes, is_first, result)
            SELECT $1, $2, $3, $4, $5, 1, $6
            WHERE NOT EXISTS (SELECT 1 FROM attempts WHERE guest = $1 AND exercise = $2)";
        // A drill may have the same position, and is kept apart.
        let (key, themes) =
            (format!("ending {key}"), format!("ending {ending} {}", difficulty.id()));
        let row = values![guest, key, wall_clock(), variant, themes, enum_name(result)];
        rows::execute(&mut transaction, sql, row).await?;
        Ok(transaction.commit().await?)
    }

    /// What a guest has mastered of a game's endings.
    pub async fn mastery(&self, guest: &GuestId, variant: &str) -> Result<Mastery> {
        let query = sqlx::query_as(
            "SELECT themes, result FROM attempts
             WHERE guest = $1 AND variant = $2 AND puzzle IS NULL AND themes LIKE 'ending %' ORDER BY tried_at",
        );
        let attempt = |(themes, result): (String, String)| {
            let mut words = themes.split(' ').skip(1).map(String::from);
            Ok(EndingAttempt {
                ending: words.next().unwrap_or_default(),
                difficulty: words.next().unwrap_or_default(),
                is_clean: parse_enum::<AttemptResult>(result)? == AttemptResult::Solved,
            })
        };
        let rows = query.bind(&guest.0).bind(variant).fetch_all(&self.readers).await?;
        Ok(Mastery::new(rows.into_iter().map(attempt).collect::<Result<_>>()?))
    }
}
