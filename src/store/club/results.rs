//! Members' finished games: taking them from the outbox, and the results that count for ratings.

use std::collections::HashMap;

use sqlx::AnyConnection;

use super::lock_club;
use crate::club::{CountedResult, GroupId, LastGame, RatedGame};
use crate::learn::Pupil;
use crate::rules::{BySide, Side};
use crate::store::finished::{self, Consumer};
use crate::store::games::{JOIN_PLAYERS, SUMMARY_COLUMNS, lock_games};
use crate::store::library::{erase_unheld_games, has_entry};
use crate::store::review_queue::{Lane, enqueue};
use crate::store::rows::{self, enum_name, parse_enum, values};
use crate::store::{GameSummary, Result, Store};
use crate::table::{Event, Fact, GameId, GuestId};

/// What the club keeps of a finished game.
struct Ending {
    id: GameId,
    menu_item: String,
    ended_at: i64,
    guests: BySide<Option<GuestId>>,
    result: CountedResult,
    is_rated: bool,
}

impl Store {
    /// Takes members' finished games from the outbox. Each is counted for its players, its assignment and
    /// their ratings, and is queued for a review in idle time. Says whether there were any.
    pub async fn count_finished_games(&self) -> Result<bool> {
        let mut found_any = false;
        while self.has_finished_games(Consumer::Club).await? {
            self.outdate_reviews_of_finished_games().await?;
            let mut transaction = self.writer.begin().await?;
            // With this lock, results are committed in the order of their numbers.
            lock_club(&mut transaction).await?;
            let taken = finished::take(&mut transaction, Consumer::Club).await?;
            let ids = Vec::from_iter(taken.iter().map(|(id, _)| id.clone()));
            lock_games(&mut transaction, &ids).await?;
            let mut endings = Vec::new();
            for (id, version) in taken {
                endings.extend(read_ending(&mut transaction, id, version).await?);
            }
            endings.sort_by_key(|ending| ending.ended_at);
            for ending in &endings {
                count(&mut transaction, ending).await?;
            }
            // Its players may have deleted a game while it waited here.
            erase_unheld_games(&mut transaction, &self.notifier, &ids).await?;
            self.commit_club(transaction).await?;
            found_any = true;
        }
        Ok(found_any)
    }

    /// Puts the finished games that have passed to a member from a guest into the outbox.
    pub async fn announce_uncounted_games(&self, member: &GuestId) -> Result<()> {
        let sql = "INSERT INTO finished_games (game, version, consumer)
            SELECT games.id, version, $2 FROM library_entries JOIN games ON games.id = library_entries.game
            WHERE guest = $1 AND source = 'table' AND stage = 'over'
            AND NOT EXISTS (SELECT 1 FROM member_games WHERE game = games.id AND guest = $1) ON CONFLICT DO NOTHING";
        self.change_club(sql, values![member, enum_name(Consumer::Club)]).await.map(drop)
    }

    /// How often a result has been corrected, and the number of the last result.
    pub async fn ledger_state(&self) -> Result<(i64, i64)> {
        let sql = "SELECT COALESCE((SELECT corrections FROM club), 0), COALESCE((SELECT MAX(number) FROM rated_games), 0)";
        Ok(self.select(sql, []).await?.pop().unwrap_or_default())
    }

    /// Up to `most` rated games after the one with this number, in order.
    pub async fn rated_games(&self, after: i64, most: usize) -> Result<Vec<RatedGame>> {
        let sql =
            "SELECT number, menu_item, ended_at, first_guest, second_guest, result FROM rated_games
            WHERE number > $1 ORDER BY number LIMIT $2";
        let read = |(number, menu_item, ended_at, first, second, result)| {
            let players = BySide { first, second }.map(GuestId);
            Ok(RatedGame { number, menu_item, ended_at, players, result: parse_enum(result)? })
        };
        self.select(sql, values![after, most]).await?.into_iter().map(read).collect()
    }

    /// Changes how a game counts. False if it is no rated game.
    pub async fn correct_result(&self, id: &GameId, result: CountedResult) -> Result<bool> {
        let mut transaction = self.writer.begin().await?;
        rows::execute(&mut transaction, "UPDATE club SET corrections = corrections + 1", [])
            .await?;
        let sql = "UPDATE rated_games SET result = $2 WHERE game = $1";
        if rows::execute(&mut transaction, sql, values![id, enum_name(result)]).await? == 0 {
            return Ok(false);
        }
        for side in Side::BOTH {
            let half_points = result.half_points(side).map(i64::from);
            let sql = "UPDATE member_games SET half_points = $3 WHERE game = $1 AND side = $2";
            rows::execute(&mut transaction, sql, values![id, side.name(), half_points]).await?;
        }
        self.commit_club(transaction).await.map(|()| true)
    }

    /// Some of a member's finished games, the latest first, each with how it counts if it is rated.
    pub async fn member_games(
        &self,
        member: &GuestId,
        skip: usize,
        most: usize,
    ) -> Result<Vec<(GameSummary, Option<CountedResult>)>> {
        let page = "(SELECT game, ended_at FROM member_games WHERE guest = $1
            ORDER BY ended_at DESC, game LIMIT $2 OFFSET $3) AS played";
        let sql = format!(
            "SELECT played.game, result FROM {page} JOIN rated_games ON rated_games.game = played.game"
        );
        let mut results =
            HashMap::<String, _>::from_iter(self.select(sql, values![member, most, skip]).await?);
        let sql = format!(
            "SELECT {SUMMARY_COLUMNS} FROM {page} JOIN games ON games.id = played.game {JOIN_PLAYERS}
             ORDER BY ended_at DESC, games.id"
        );
        let with_result = |game: GameSummary| {
            let result = results.remove(&game.id.0).map(parse_enum).transpose()?;
            Ok((game, result))
        };
        self.select_summaries(sql, values![member, most, skip])
            .await?
            .into_iter()
            .map(with_result)
            .collect()
    }

    /// The last game of each of a group's pupils who has finished one.
    pub async fn last_games(&self, group: &GroupId) -> Result<HashMap<GuestId, LastGame>> {
        let sql = "SELECT members.guest, played.side, players.guest FROM members CROSS JOIN member_games AS played CROSS JOIN players
            WHERE group_id = $1 AND played.guest = members.guest
            AND ended_at = (SELECT MAX(ended_at) FROM member_games WHERE guest = members.guest)
            AND players.game = played.game AND players.side <> played.side";
        let read = |(guest, side, opponent): (_, _, Option<_>)| {
            Ok((
                GuestId(guest),
                LastGame { side: parse_enum(side)?, opponent: opponent.map(GuestId) },
            ))
        };
        self.select(sql, values![group]).await?.into_iter().map(read).collect()
    }
}

/// There is none for a game that has no result, has been reopened, or was played at one screen.
async fn read_ending(
    connection: &mut AnyConnection,
    id: GameId,
    version: i64,
) -> Result<Option<Ending>> {
    let sql = format!(
        "SELECT menu_item, COALESCE(ending.stored_at, changed_at), player1.guest, player2.guest, result, opening.body, plies
         FROM games {JOIN_PLAYERS} JOIN events AS opening ON opening.game = games.id AND opening.version = 1
         LEFT JOIN events AS ending ON ending.game = games.id AND ending.version = $2
         WHERE games.id = $1 AND result IS NOT NULL AND plies > 0"
    );
    let query =
        sqlx::query_as_with(sqlx::AssertSqlSafe(sql), rows::arguments(values![&id, version]));
    let row: Option<(_, _, Option<_>, _, _, String, i64)> =
        query.fetch_optional(connection).await?;
    let Some((menu_item, ended_at, first, second, result, opening, plies)) =
        row.filter(|it| it.2 != it.3)
    else {
        return Ok(None);
    };
    let opening: Event = serde_json::from_str(&opening)?;
    // A tournament rates its own games, since its organiser can correct them.
    let is_rated = plies as usize >= CountedResult::FEWEST_PLIES
        && matches!(&opening.facts[..], [Fact::Opened(setup)] if setup.tournament.is_none() && setup.policy.is_some_and(|it| it.rated));
    let guests = BySide { first, second }.map(|guest| guest.map(GuestId));
    Ok(Some(Ending { id, menu_item, ended_at, guests, result: parse_enum(result)?, is_rated }))
}

async fn count(connection: &mut AnyConnection, ending: &Ending) -> Result<()> {
    let Ending { id, menu_item, ended_at, guests, result, is_rated } = ending;
    if let (true, Some(first), Some(second)) = (is_rated, &guests.first, &guests.second) {
        let sql = "INSERT INTO rated_games (number, game, menu_item, ended_at, first_guest, second_guest, result)
            VALUES (COALESCE((SELECT MAX(number) FROM rated_games), 0) + 1, $1, $2, $3, $4, $5, $6)
            ON CONFLICT (game) DO NOTHING";
        let row = values![id, &**menu_item, *ended_at, first, second, enum_name(result)];
        rows::execute(connection, sql, row).await?;
    }
    for side in Side::BOTH {
        let Some((guest, half_points)) = guests[side].as_ref().zip(result.half_points(side)) else {
            continue;
        };
        let half_points = i64::from(half_points);
        let sql = "INSERT INTO member_games (game, guest, ended_at, menu_item, side, half_points)
            SELECT $1, guest, $3, $4, $5, $6 FROM members WHERE guest = $2
            ON CONFLICT (game, guest) DO UPDATE SET ended_at = $3, half_points = $6
            WHERE member_games.ended_at <> $3";
        let row = values![id, guest, *ended_at, &**menu_item, side.name(), half_points];
        if rows::execute(connection, sql, row).await? == 0 {
            continue;
        }
        let sql = "UPDATE assignment_games SET is_done = 1 WHERE game = $1 AND guest = $2 AND half_points_needed <= $3";
        rows::execute(connection, sql, values![id, guest, half_points]).await?;
        let sql = "SELECT guest FROM members WHERE guest = $2 AND role = 'pupil' AND NOT EXISTS (
            SELECT 1 FROM review_requests WHERE game = $1 AND guest = $2 AND state <> 'outdated')";
        let query = sqlx::query_with(sql, rows::arguments(values![id, guest]));
        let needs_review = query.fetch_optional(&mut *connection).await?.is_some();
        if needs_review && has_entry(connection, guest, id).await? {
            enqueue(connection, guest, id, (Pupil::playing(|it| it == side), false), Lane::Idle)
                .await?;
        }
    }
    Ok(())
}
