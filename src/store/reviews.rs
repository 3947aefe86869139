//! Reviews, and each guest's queue of them. Every method fails only if the database does, or is damaged.

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::{Mistake, Result, Store, StoreError, wall_clock};
use crate::review::{Finding, Subject};
use crate::rules::Side;
use crate::table::{GameId, GuestId};

/// The format of the reviews that this release writes.
const REVIEW_FORMAT: i64 = 1;
/// How long a server may be silent before another takes its review over.
const CLAIM_MILLIS: i64 = 15_000;

/// Which of a game's players a guest is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pupil {
    /// Neither.
    Nobody,
    /// The first side's.
    First,
    /// The second side's.
    Second,
    /// Both.
    Both,
}

impl Pupil {
    /// The one who plays the sides for which `plays` holds.
    pub fn playing(plays: impl Fn(Side) -> bool) -> Self {
        match Side::BOTH.map(plays) {
            [false, false] => Self::Nobody,
            [true, false] => Self::First,
            [false, true] => Self::Second,
            [true, true] => Self::Both,
        }
    }

    /// Whether this side's moves are theirs.
    pub fn plays(self, side: Side) -> bool {
        self == Self::Both || self == Self::playing(|other| other == side)
    }
}

/// All that the engine found in a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings {
    /// The game as it was then. A take-back may have changed it since.
    pub subject: Subject,
    /// One for each ply.
    pub plies: Vec<Option<Finding>>,
}

/// A guest's wish to have a game reviewed.
#[derive(Clone, Debug)]
pub struct Study {
    /// The game's id.
    pub id: GameId,
    /// Who asked.
    pub guest: GuestId,
    /// Whose mistakes are theirs.
    pub pupil: Pupil,
    /// Whether it is still in their queue.
    pub is_pending: bool,
    /// How many of its plies are done, while it is.
    pub examined: usize,
}

/// What a review says of its pupil.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The game's name.
    pub game: String,
    /// `YYYY.MM.DD`, as far as it is known.
    pub played_on: String,
    /// From 0 to 100.
    pub accuracy: Option<f64>,
    /// What to drill.
    pub mistakes: Vec<Mistake>,
}

/// How well a guest played one game.
#[derive(Clone, Debug)]
pub struct Performance {
    /// The game's id.
    pub id: GameId,
    /// The game's name.
    pub game: String,
    /// As in a [`Lesson`].
    pub played_on: String,
    /// From 0 to 100.
    pub accuracy: f64,
}

impl Store {
    /// Puts games at the head of a guest's queue.
    pub async fn queue_reviews(&self, guest: &GuestId, games: &[(GameId, Pupil)]) -> Result<()> {
        let (mut transaction, now) = (self.writer.begin().await?, wall_clock());
        for (id, pupil) in games {
            sqlx::query(
                "INSERT INTO studies (id, guest, pupil, is_pending, asked_at) VALUES ($1, $2, $3, 1, $4)
                 ON CONFLICT (id, guest) DO UPDATE SET pupil = $3, is_pending = 1, asked_at = $4",
            )
            .bind(&id.0)
            .bind(&guest.0)
            .bind(serde_json::to_string(pupil)?)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The guests who have a review in their queue.
    pub async fn guests_awaiting_reviews(&self) -> Result<Vec<GuestId>> {
        let query = sqlx::query_scalar("SELECT DISTINCT guest FROM studies WHERE is_pending = 1");
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(GuestId).collect())
    }

    /// The games in a guest's queue, the latest wish first.
    pub async fn queued_reviews(&self, guest: &GuestId) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM studies WHERE guest = $1 AND is_pending = 1 ORDER BY asked_at DESC, id",
        );
        Ok(query.bind(&guest.0).fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// Keeps other servers from a queued review for a while, and says how far it has got. False if
    /// one of them has it, or it has left the queue.
    pub async fn claim_study(&self, guest: &GuestId, id: &GameId, examined: usize) -> Result<bool> {
        let claim = sqlx::query(
            "UPDATE studies SET claimed_by = $3, claimed_until = $4 + $5, examined = $6
             WHERE id = $1 AND guest = $2 AND is_pending = 1 AND (claimed_by = $3 OR claimed_until < $4)",
        )
        .bind(&id.0)
        .bind(&guest.0)
        .bind(&*self.herald.node)
        .bind(wall_clock())
        .bind(CLAIM_MILLIS)
        .bind(examined as i64);
        Ok(claim.execute(&self.writer).await?.rows_affected() == 1)
    }

    /// A guest's study of a game, if they have asked for one.
    pub async fn study(&self, guest: &GuestId, id: &GameId) -> Result<Option<Study>> {
        let query = sqlx::query_as(
            "SELECT pupil, is_pending, examined FROM studies WHERE id = $1 AND guest = $2",
        );
        let row: Option<(String, i64, i64)> =
            query.bind(&id.0).bind(&guest.0).fetch_optional(&self.readers).await?;
        let study = |(pupil, is_pending, examined): (String, i64, i64)| {
            Ok(Study {
                id: id.clone(),
                guest: guest.clone(),
                pupil: serde_json::from_str(&pupil)?,
                is_pending: is_pending == 1,
                examined: examined as usize,
            })
        };
        row.map(study).transpose()
    }

    /// What was last found in a game.
    pub async fn findings(&self, id: &GameId) -> Result<Option<Findings>> {
        let query = sqlx::query_as("SELECT format, body FROM reviews WHERE id = $1").bind(&id.0);
        match query.fetch_optional(&self.readers).await? {
            None => Ok(None),
            Some::<(i64, String)>((REVIEW_FORMAT, body)) => Ok(Some(serde_json::from_str(&body)?)),
            Some(_) => Err(StoreError::TooNew),
        }
    }

    /// Stores a finished review, unless its game has been deleted or its pupil changed meanwhile.
    pub async fn finish_study(
        &self,
        study: &Study,
        findings: &Findings,
        lesson: &Lesson,
    ) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        let finished = sqlx::query(
            "UPDATE studies SET is_pending = 0, claimed_until = 0, examined = 0, game = $4, played_on = $5, accuracy = $6
             WHERE id = $1 AND guest = $2 AND pupil = $3",
        )
        .bind(&study.id.0)
        .bind(&study.guest.0)
        .bind(serde_json::to_string(&study.pupil)?)
        .bind(&lesson.game)
        .bind(&lesson.played_on)
        .bind(lesson.accuracy.map(|accuracy| (10.0 * accuracy) as i64))
        .execute(&mut *transaction)
        .await?;
        if finished.rows_affected() == 1 {
            sqlx::query(
                "INSERT INTO reviews (id, format, body) VALUES ($1, $2, $3)
                 ON CONFLICT (id) DO UPDATE SET format = $2, body = $3",
            )
            .bind(&study.id.0)
            .bind(REVIEW_FORMAT)
            .bind(serde_json::to_string(findings)?)
            .execute(&mut *transaction)
            .await?;
            super::drills::replace_mistakes(
                &mut transaction,
                &study.guest,
                &study.id,
                &lesson.mistakes,
            )
            .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Takes a game that can't be reviewed out of a guest's queue.
    pub async fn drop_study(&self, guest: &GuestId, id: &GameId) -> Result<()> {
        let query = sqlx::query("UPDATE studies SET is_pending = 0 WHERE id = $1 AND guest = $2");
        Ok(query.bind(&id.0).bind(&guest.0).execute(&self.writer).await.map(drop)?)
    }

    /// A guest's accuracy in each of their reviewed games, the earliest first.
    pub async fn performances(&self, guest: &GuestId) -> Result<Vec<Performance>> {
        let query = sqlx::query_as(
            "SELECT studies.id, studies.game, played_on, accuracy FROM studies
             LEFT JOIN shelves ON shelves.id = studies.id AND shelves.guest = studies.guest
             WHERE studies.guest = $1 AND accuracy IS NOT NULL
             ORDER BY played_on, shelved_at, precedence, asked_at",
        );
        let rows: Vec<(String, String, String, i64)> =
            query.bind(&guest.0).fetch_all(&self.readers).await?;
        let read = |(id, game, played_on, tenths)| Performance {
            id: GameId(id),
            game,
            played_on,
            accuracy: tenths as f64 / 10.0,
        };
        Ok(rows.into_iter().map(read).collect())
    }

    /// Passes a guest's studies, drills and variations to another, except where the other has their own.
    pub async fn hand_over_studies(&self, from: &GuestId, to: &GuestId) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        for statement in [
            "UPDATE mistakes SET guest = $2 WHERE guest = $1 AND id NOT IN (SELECT id FROM studies WHERE guest = $2)",
            "UPDATE studies SET guest = $2 WHERE guest = $1 AND id NOT IN (SELECT id FROM studies WHERE guest = $2)",
            "UPDATE schedules SET guest = $2 WHERE guest = $1 AND drill NOT IN (SELECT drill FROM schedules WHERE guest = $2)",
            "UPDATE variations SET guest = $2 WHERE guest = $1 AND id NOT IN (SELECT id FROM variations WHERE guest = $2)",
        ] {
            sqlx::query(statement).bind(&from.0).bind(&to.0).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}

/// Deletes what a guest has learnt from a game, and tried in it.
pub(super) async fn forget(
    connection: &mut AnyConnection,
    guest: &GuestId,
    id: &GameId,
) -> Result<()> {
    for statement in [
        "DELETE FROM studies WHERE id = $1 AND guest = $2",
        "DELETE FROM mistakes WHERE id = $1 AND guest = $2",
        "DELETE FROM variations WHERE id = $1 AND guest = $2",
    ] {
        sqlx::query(statement).bind(&id.0).bind(&guest.0).execute(&mut *connection).await?;
    }
    Ok(())
}
