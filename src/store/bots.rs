//! Bots, challenges, and the games that an event stream tells of. Every method fails only if the
//! database does, or is damaged.

use sqlx::AssertSqlSafe;

use super::games::{JOIN_PLAYERS, SUMMARY_COLUMNS};
use super::guests::insert_secret;
use super::rows::{self, Value, numbered_placeholders, parse_enum, values};
use super::{GameSummary, Guest, Result, Secret, SecretKind, Store, random_id, wall_clock};
use crate::table::{GameId, GuestId, Name, Stage, Table};

/// The most guests or streams in one statement.
const BATCH: usize = 256;
/// A challenge that was declined or withdrawn is reported for so long, so that no node misses it.
const ANSWER_KEPT_MILLIS: i64 = 10_000;
/// A challenge may outlast its wait by as long as the servers are down.
const OLDEST_CHALLENGE_MILLIS: i64 = 5 * Table::CHALLENGE_WAIT.0.cast_signed();

/// A program that plays over the network.
#[derive(Clone, Debug)]
pub struct Bot {
    /// The guest that it is. It always has a name.
    pub guest: Guest,
    /// Whether its event stream is open on any node.
    pub is_online: bool,
}

impl Bot {
    /// Its name.
    pub fn name(&self) -> &str {
        self.guest.name.as_ref().map_or("", Name::as_str)
    }
}

/// A guest's part in a table that is on, or in a recent challenge.
pub type Engagement = (GuestId, GameId, Stage);

impl Store {
    /// Stores a new bot, and gives its token. There is none if its name is taken.
    pub async fn add_bot(&self, name: &Name) -> Result<Option<Secret>> {
        let (id, token) = (GuestId::of_bot(&random_id()), Secret::generate());
        let mut transaction = self.writer.begin().await?;
        let sql = "INSERT INTO guests (id, name, created_at) VALUES ($1, $2, $3)";
        rows::execute(&mut transaction, sql, values![&id, name.as_str(), wall_clock()]).await?;
        let sql = "INSERT INTO bots VALUES ($1, $2, '', 0) ON CONFLICT DO NOTHING";
        let row = values![&id, name.as_str().to_lowercase()];
        if rows::execute(&mut transaction, sql, row).await? == 0 {
            return Ok(None);
        }
        insert_secret(&mut transaction, &id, (SecretKind::Play, None), &token).await?;
        Ok(transaction.commit().await.map(|()| Some(token))?)
    }

    /// Removes a bot from the list, and revokes its token.
    pub async fn remove_bot(&self, id: &GuestId) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        for sql in ["DELETE FROM bots WHERE guest = $1", "DELETE FROM secrets WHERE guest = $1"] {
            rows::execute(&mut transaction, sql, values![id]).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Every bot in the order of their names, or the one with this name in any case.
    pub async fn bots(&self, name: Option<&str>) -> Result<Vec<Bot>> {
        let only = if name.is_some() { "name_key = $1" } else { "$1 = ''" };
        let sql = format!(
            "SELECT id, name, online_until FROM bots JOIN guests ON id = guest WHERE {only} ORDER BY name_key"
        );
        // PostgreSQL would fail on a NUL.
        let key = name.unwrap_or_default().replace('\0', " ").to_lowercase();
        let read = |(id, name, online_until): (_, _, i64)| Bot {
            guest: Guest::from_row((id, name)),
            is_online: online_until > wall_clock(),
        };
        Ok(self.select(sql, values![key]).await?.into_iter().map(read).collect())
    }

    /// Makes a stream a bot's only one.
    pub async fn open_bot_stream(&self, id: &GuestId, stream: &str, until: i64) -> Result<()> {
        let sql = "UPDATE bots SET stream = $2, online_until = $3 WHERE guest = $1";
        let mut connection = self.writer.acquire().await?;
        rows::execute(&mut connection, sql, values![id, stream, until]).await.map(drop)
    }

    /// Says until when the bots with these streams are online. Gives the streams that are still theirs.
    pub async fn renew_bot_streams(&self, streams: &[String], until: i64) -> Result<Vec<String>> {
        let mut kept = Vec::new();
        for batch in streams.chunks(BATCH) {
            let listed = numbered_placeholders(2, 1, batch.len());
            let sql = format!(
                "UPDATE bots SET online_until = $1 WHERE stream IN {listed} RETURNING stream"
            );
            let streams = batch.iter().map(|stream| Value::from(stream.as_str()));
            let arguments = rows::arguments(values![until].into_iter().chain(streams));
            let query = sqlx::query_scalar_with::<_, String, _>(AssertSqlSafe(sql), arguments);
            kept.extend(query.fetch_all(&self.writer).await?);
        }
        Ok(kept)
    }

    /// The games that some guests are playing, and the challenges to or from anyone that are open or have
    /// just been called off.
    pub async fn engagements(&self, guests: &[GuestId]) -> Result<Vec<Engagement>> {
        // A challenge that is accepted between the two queries is in both, and the later one counts.
        let sql = "SELECT recipient, maker, id, stage FROM challenges CROSS JOIN games
            WHERE challenges.created_at > $1 AND id = game AND (stage = 'open' OR version = 2 AND changed_at > $2)";
        let since =
            values![wall_clock() - OLDEST_CHALLENGE_MILLIS, wall_clock() - ANSWER_KEPT_MILLIS];
        let mut found = Vec::new();
        for (recipient, maker, id, stage) in self.select::<(_, _, String, _)>(sql, since).await? {
            let stage = parse_enum(stage)?;
            let sides = [recipient, maker].map(|guest| (GuestId(guest), GameId(id.clone()), stage));
            found.extend(sides.into_iter().filter(|_| stage != Stage::Playing));
        }
        for batch in guests.chunks(BATCH) {
            let sql = format!(
                "SELECT DISTINCT entry.guest, entry.game FROM library_entries AS entry CROSS JOIN games CROSS JOIN players
                 WHERE entry.guest IN {} AND is_playing = 1 AND games.id = entry.game AND stage = 'playing'
                 AND players.game = entry.game AND players.guest = entry.guest",
                numbered_placeholders(1, 1, batch.len())
            );
            let rows = self.select(sql, batch.iter().map(Value::from)).await?.into_iter();
            found.extend(rows.map(|(guest, id)| (GuestId(guest), GameId(id), Stage::Playing)));
        }
        Ok(found)
    }

    /// The open challenges to or from a guest.
    pub async fn challenges_of(&self, guest: &GuestId) -> Result<Vec<GameSummary>> {
        let sql = format!(
            "SELECT {SUMMARY_COLUMNS} FROM challenges CROSS JOIN games {JOIN_PLAYERS}
             WHERE challenges.created_at > $2 AND games.id = challenges.game AND stage = 'open' AND $1 IN (recipient, maker)"
        );
        self.select_summaries(sql, values![guest, wall_clock() - OLDEST_CHALLENGE_MILLIS]).await
    }
}
