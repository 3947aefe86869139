//! What the engine has found in games. Every method fails only if the database does, or is damaged.

use serde::{Deserialize, Serialize};

use super::rows::{self, values};
use super::{LineKey, Result, Store, StoreError};
use crate::review::{Finding, Subject};
use crate::table::{GameId, GuestId};

/// The format of the reviews that this release writes.
const REVIEW_FORMAT: i64 = 1;

/// All that the engine has found in a game so far.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings {
    /// The game as it was then. It may have gone on or been taken back since.
    pub subject: Subject,
    /// One for each ply that has been examined, from the first on.
    pub plies: Vec<Option<Finding>>,
    /// The version of the engine that found them. It has a column of its own.
    #[serde(skip)]
    pub engine_version: u32,
}

impl Findings {
    /// Whether every ply has been examined.
    pub fn is_complete(&self) -> bool {
        self.plies.len() == self.subject.moves.len()
    }
}

impl Store {
    /// What was last found in a game.
    pub async fn findings(&self, id: &GameId) -> Result<Option<Findings>> {
        let query =
            sqlx::query_as("SELECT format, engine_version, body FROM reviews WHERE game = $1");
        match query.bind(&id.0).fetch_optional(&self.readers).await? {
            None => Ok(None),
            Some::<(i64, i64, String)>((REVIEW_FORMAT, version, body)) => Ok(Some(Findings {
                engine_version: version as u32,
                ..serde_json::from_str(&body)?
            })),
            Some(_) => Err(StoreError::TooNew),
        }
    }

    /// The latest of a guest's games that have findings and end in this position.
    pub async fn reviewed_game_ending_in(
        &self,
        guest: &GuestId,
        position: &str,
    ) -> Result<Option<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT games.id FROM library_entries AS entry
             JOIN reviews ON reviews.game = entry.game JOIN games ON games.id = entry.game
             WHERE entry.guest = $1 AND games.position = $2 ORDER BY entry.added_at DESC LIMIT 1",
        );
        Ok(query.bind(&guest.0).bind(position).fetch_optional(&self.readers).await?.map(GameId))
    }

    /// Stores findings, unless the game has been erased or another node has got further with them.
    pub async fn save_findings(&self, id: &GameId, findings: &Findings) -> Result<()> {
        let sql = "INSERT INTO reviews (game, format, engine_version, line_key, examined, body)
            SELECT id, $2, $3, $4, $5, $6 FROM games WHERE id = $1
            ON CONFLICT (game) DO UPDATE SET format = $2, engine_version = $3, line_key = $4, examined = $5, body = $6
            WHERE reviews.line_key <> $4 OR reviews.engine_version <> $3 OR reviews.examined < $5";
        let row = values![
            id,
            REVIEW_FORMAT,
            i64::from(findings.engine_version),
            LineKey::of(&findings.subject.moves).0,
            findings.plies.len(),
            serde_json::to_string(findings)?,
        ];
        rows::execute(&mut *self.writer.acquire().await?, sql, row).await.map(drop)
    }
}
