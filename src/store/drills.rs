//! Guests' mistakes, and when each is next drilled. Every method fails only if the database does,
//! or is damaged.

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::{Result, Store, wall_clock};
use crate::table::{GameId, GuestId};

/// A move to do better than.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// The id of the game that it was made in.
    pub source: GameId,
    /// How many plies came before it.
    pub ply: usize,
    /// The same for every mistake that was made in this position.
    pub drill: String,
    /// The game's name.
    pub game: String,
    /// Its reason's code.
    pub kind: String,
    /// The position before it, as text.
    pub position: String,
    /// The move's id.
    pub played: String,
    /// The better move's.
    pub best: String,
}

/// How well a drill is remembered, in the terms of the FSRS scheduler. Times are milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    /// When to try it again.
    pub due_at: i64,
    /// When it was last tried.
    pub tried_at: i64,
    /// After how many days it is remembered nine times in ten.
    pub stability: f64,
    /// From 1 to 10.
    pub difficulty: f64,
    /// How often it has been tried.
    pub tries: i32,
    /// How often it has been forgotten.
    pub lapses: i32,
    /// 1 while it is learnt, 2 once it is known, and 3 while it is learnt again.
    pub stage: u8,
}

/// One of a guest's drills.
#[derive(Clone, Debug)]
pub struct Drill {
    /// The latest mistake in its position.
    pub mistake: Mistake,
    /// There is none until it has been tried.
    pub schedule: Option<Schedule>,
}

impl Store {
    /// Each of a guest's drills with when it is due. Those that have been tried come first, the
    /// earliest first, and then the others, from the latest game on.
    pub async fn drill_queue(&self, guest: &GuestId) -> Result<Vec<(String, i64)>> {
        let query = sqlx::query_as(
            "SELECT mistakes.drill, COALESCE(MIN(due_at), 0) FROM mistakes
             LEFT JOIN schedules ON schedules.guest = mistakes.guest AND schedules.drill = mistakes.drill
             WHERE mistakes.guest = $1 GROUP BY mistakes.drill
             ORDER BY MIN(due_at) IS NULL, MIN(due_at), MAX(found_at) DESC, MIN(ply)",
        );
        Ok(query.bind(&guest.0).fetch_all(&self.readers).await?)
    }

    /// One of a guest's drills.
    pub async fn drill(&self, guest: &GuestId, drill: &str) -> Result<Option<Drill>> {
        let query = sqlx::query_as(
            "SELECT id, ply, game, kind, position, played, best, COALESCE(body, 'null') FROM mistakes
             LEFT JOIN schedules ON schedules.guest = mistakes.guest AND schedules.drill = mistakes.drill
             WHERE mistakes.guest = $1 AND mistakes.drill = $2 ORDER BY found_at DESC LIMIT 1",
        );
        let row: Option<(_, i64, _, _, _, _, _, String)> =
            query.bind(&guest.0).bind(drill).fetch_optional(&self.readers).await?;
        let Some((id, ply, game, kind, position, played, best, schedule)) = row else {
            return Ok(None);
        };
        let mistake = Mistake {
            source: GameId(id),
            ply: ply as usize,
            drill: drill.to_owned(),
            game,
            kind,
            position,
            played,
            best,
        };
        Ok(Some(Drill { mistake, schedule: serde_json::from_str(&schedule)? }))
    }

    /// Says when a drill is next due.
    pub async fn schedule(&self, guest: &GuestId, drill: &str, schedule: Schedule) -> Result<()> {
        sqlx::query(
            "INSERT INTO schedules (guest, drill, due_at, body) VALUES ($1, $2, $3, $4)
             ON CONFLICT (guest, drill) DO UPDATE SET due_at = $3, body = $4",
        )
        .bind(&guest.0)
        .bind(drill)
        .bind(schedule.due_at)
        .bind(serde_json::to_string(&schedule)?)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    /// How often a guest has made each kind of mistake: the game's name, the kind, and the count.
    pub async fn kinds_of_mistake(&self, guest: &GuestId) -> Result<Vec<(String, String, i64)>> {
        let query = sqlx::query_as(
            "SELECT game, kind, COUNT(*) FROM mistakes WHERE guest = $1 GROUP BY game, kind",
        );
        Ok(query.bind(&guest.0).fetch_all(&self.readers).await?)
    }
}

pub(super) async fn replace_mistakes(
    connection: &mut AnyConnection,
    guest: &GuestId,
    id: &GameId,
    mistakes: &[Mistake],
) -> Result<()> {
    let (clear, now) =
        (sqlx::query("DELETE FROM mistakes WHERE id = $1 AND guest = $2"), wall_clock());
    clear.bind(&id.0).bind(&guest.0).execute(&mut *connection).await?;
    for Mistake { source, ply, drill, game, kind, position, played, best } in mistakes {
        let insert = sqlx::query(
            "INSERT INTO mistakes (ply, found_at, id, guest, drill, game, kind, position, played, best)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        );
        let texts = [&source.0, &guest.0, drill, game, kind, position, played, best];
        let insert = texts
            .into_iter()
            .fold(insert.bind(*ply as i64).bind(now), |insert, text| insert.bind(text));
        insert.execute(&mut *connection).await?;
    }
    Ok(())
}
