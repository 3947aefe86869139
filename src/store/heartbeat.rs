use sqlx::AnyConnection;

use super::{Result, Store};

/// When a server was last known to be up, and how long all outages have lasted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heartbeat {
    /// The wall time of the last beat; zero before the first.
    pub beat_at: i64,
    /// The sum of the outages, in milliseconds.
    pub downtime: i64,
}

impl Heartbeat {
    /// A longer silence is an outage: a crash, or a closed laptop lid.
    const LONGEST_GAP: i64 = 3000;

    /// The heartbeat after one more beat. A wall clock that was set back is a negative outage.
    #[must_use]
    pub fn after(self, wall: i64) -> Self {
        let gap = wall - self.beat_at;
        if self.beat_at != 0 && gap.abs() > Self::LONGEST_GAP {
            Self { beat_at: wall, downtime: self.downtime + gap }
        } else {
            Self { beat_at: wall.max(self.beat_at), ..self }
        }
    }
}

impl Store {
    /// Says that a server is up, first storing any outage since the last beat.
    ///
    /// # Errors
    /// If the database fails, or is still out of room.
    pub async fn beat(&self, wall_clock: impl Fn() -> i64) -> Result<Heartbeat> {
        let mut transaction = self.writer.begin().await?;
        // The update changes nothing, but locks the row, so that no outage is counted twice.
        let (beat_at, downtime) =
            sqlx::query_as("UPDATE heartbeat SET beat_at = beat_at RETURNING beat_at, downtime")
                .fetch_one(&mut *transaction)
                .await?;
        check_for_room(&mut transaction).await?;
        let next = Heartbeat { beat_at, downtime }.after(wall_clock());
        sqlx::query("UPDATE heartbeat SET beat_at = $1, downtime = $2")
            .bind(next.beat_at)
            .bind(next.downtime)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(next)
    }

    /// Stops every server's heartbeat, and so every clock, until there is room. Otherwise beats would
    /// go on, since they rewrite a row in place.
    pub(super) async fn mark_as_full(&self) -> Result<()> {
        let note =
            "INSERT INTO settings (name, value) VALUES ('is_full', '') ON CONFLICT DO NOTHING";
        Ok(sqlx::query(note).execute(&self.writer).await.map(drop)?)
    }
}

/// Fails for as long as a store that was found full can't grow.
async fn check_for_room(connection: &mut AnyConnection) -> Result<()> {
    let forget = sqlx::query("DELETE FROM settings WHERE name = 'is_full'");
    if forget.execute(&mut *connection).await?.rows_affected() > 0 {
        let probe =
            "CREATE TABLE plywood_room_probe AS SELECT 1 AS probe; DROP TABLE plywood_room_probe";
        sqlx::raw_sql(probe).execute(connection).await?;
    }
    Ok(())
}
