//! Erasing a member. The guest's row stays, without a name, since opponents' games and ratings refer to it.

use sqlx::AnyConnection;

use crate::store::events::read_events;
use crate::store::games::lock_game;
use crate::store::rows::{self, values};
use crate::store::tournaments::erase_entrant;
use crate::store::{Notification, Result, Store};
use crate::table::{GameId, GuestId};

impl Store {
    /// Every table that a guest sits at or was challenged to, whether or not they have deleted it from their games.
    pub async fn tables_seating(&self, guest: &GuestId) -> Result<Vec<GameId>> {
        let rows =
            self.select("SELECT game FROM players WHERE guest = $1 UNION SELECT game FROM challenges WHERE recipient = $1", values![guest]);
        Ok(rows.await?.into_iter().map(|(id,)| GameId(id)).collect())
    }

    /// Takes the names of a guest's seats out of a table.
    pub async fn anonymise_table(&self, id: &GameId, guest: &GuestId) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        lock_game(&mut transaction, id).await?;
        let mut events = read_events(&mut transaction, id, 0).await?;
        for index in crate::table::anonymise(&mut events, guest) {
            let sql = "UPDATE events SET body = $3 WHERE game = $1 AND version = $2";
            let row = values![id, index + 1, serde_json::to_string(&events[index])?];
            rows::execute(&mut transaction, sql, row).await?;
        }
        let sql =
            "UPDATE players SET name = NULL, search_name = '  ' WHERE game = $1 AND guest = $2";
        rows::execute(&mut transaction, sql, values![id, guest]).await?;
        // The other servers drop their copies.
        self.notifier.notify(&mut transaction, [Notification::Erased(id.clone())]).await?;
        self.commit_batch(transaction).await
    }
}

/// The club's other tables follow by their foreign keys.
pub(super) async fn erase_member(connection: &mut AnyConnection, guest: &GuestId) -> Result<()> {
    const STATEMENTS: [&str; 8] = [
        "DELETE FROM attempts WHERE guest = $1",
        "DELETE FROM schedules WHERE guest = $1",
        "DELETE FROM solver_ratings WHERE guest = $1",
        "DELETE FROM puzzle_runs WHERE guest = $1",
        "DELETE FROM repertoires WHERE guest = $1",
        "DELETE FROM imports WHERE guest = $1",
        "DELETE FROM members WHERE guest = $1",
        "UPDATE guests SET name = NULL WHERE id = $1",
    ];
    for sql in STATEMENTS {
        rows::execute(connection, sql, values![guest]).await?;
    }
    erase_entrant(connection, guest).await
}
