//! The rows of `games` and `players`. Every method fails only if the database does, or is damaged.

use sqlx::{AnyConnection, AssertSqlSafe, FromRow};
use unicode_normalization::UnicodeNormalization;

use super::rows::{self, Value, enum_name, parse_enum, values};
use super::{GameSummary, Participant, Result, Store, StoreError, TableSummary, wall_clock};
use crate::contract::Cell;
use crate::games;
use crate::record::tags::Verdict;
use crate::rules::{BySide, Side};
use crate::table::{GameId, GuestId, Moment, Name, Player, ShortCode, Stage};

/// A listed table at which nothing has happened for a day is no longer shown.
const LISTED_IDLE_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// Follows `FROM games`, and names the two players' rows.
pub(super) const JOIN_PLAYERS: &str = "
    JOIN players AS player1 ON player1.game = games.id AND player1.side = 'first'
    JOIN players AS player2 ON player2.game = games.id AND player2.side = 'second'";
/// What a [`GameRow`] is read from.
pub(super) const SUMMARY_COLUMNS: &str = "games.*,
    player1.kind AS first_kind, player1.guest AS first_guest, player1.name AS first_name,
    player2.kind AS second_kind, player2.guest AS second_guest, player2.name AS second_name";

#[derive(FromRow)]
struct GameRow {
    id: String,
    source: String,
    variant: String,
    event: Option<String>,
    played_on: Option<String>,
    is_annotated: i64,
    clock: Option<String>,
    is_listed: i64,
    allows_engine_help: i64,
    created_at: i64,
    version: i64,
    due_at: Option<i64>,
    position: String,
    last_move: String,
    plies: i64,
    turn: Option<String>,
    is_paused: i64,
    stage: String,
    result: Option<String>,
    termination: Option<String>,
    maker: Option<String>,
    code: Option<i64>,
    offer: Option<String>,
    offered_by: Option<String>,
    first_kind: Option<String>,
    first_guest: Option<String>,
    first_name: Option<String>,
    second_kind: Option<String>,
    second_guest: Option<String>,
    second_name: Option<String>,
}

impl GameRow {
    fn into_summary(self) -> Result<GameSummary> {
        let offer = self
            .offer
            .map(parse_enum)
            .transpose()?
            .zip(self.offered_by.map(parse_enum).transpose()?);
        let turn = self.turn.map(parse_enum).transpose()?;
        let table = self.maker.zip(turn).map(|(maker, turn)| TableSummary {
            version: self.version.cast_unsigned(),
            maker: GuestId(maker),
            clock: self.clock,
            is_listed: self.is_listed == 1,
            allows_engine_help: self.allows_engine_help == 1,
            code: self.code.map(|code| ShortCode(code as u32)),
            due_at: self.due_at,
            turn,
            is_paused: self.is_paused == 1,
            offer,
        });
        let winner = |result: String| Side::BOTH.into_iter().find(|side| side.name() == result);
        Ok(GameSummary {
            id: GameId(self.id),
            source: parse_enum(self.source)?,
            variant: self.variant,
            players: BySide {
                first: participant(self.first_kind, self.first_guest, self.first_name)?,
                second: participant(self.second_kind, self.second_guest, self.second_name)?,
            },
            stage: parse_enum(self.stage)?,
            result: self.result.map(|result| Verdict(winner(result))),
            termination: self.termination,
            event: self.event,
            played_on: self.played_on,
            is_annotated: self.is_annotated == 1,
            created_at: self.created_at,
            position: self.position,
            last_move: self
                .last_move
                .split(' ')
                .filter_map(|cell| cell.parse().ok().map(Cell))
                .collect(),
            plies: self.plies as usize,
            table,
        })
    }
}

fn participant(
    kind: Option<String>,
    guest: Option<String>,
    name: Option<String>,
) -> Result<Participant> {
    let player = match (guest, kind.as_deref()) {
        (Some(guest), _) => Some(Player::Person(GuestId(guest))),
        (None, Some("open")) => Some(Player::Open),
        (None, Some("engine")) => Some(Player::Engine),
        (None, Some(kind)) => match kind.strip_prefix("engine:") {
            Some(name) => Name::parse(name).map_err(StoreError::damaged)?.map(Player::Hosted),
            None => Player::parse_computer(kind).transpose().map_err(StoreError::damaged)?,
        },
        (None, None) => None,
    };
    Ok(Participant { player, name })
}

impl Store {
    /// The built-in players that a guest has beaten in a game. A win from a position that was set up, or in
    /// an opening that the computer was asked for, doesn't count.
    pub async fn computers_beaten(&self, guest: &GuestId, variant: &str) -> Result<Vec<Player>> {
        let query = sqlx::query_scalar(
            r#"SELECT DISTINCT loser.kind FROM library_entries AS entry
               JOIN games ON games.id = entry.game
               JOIN players AS winner ON winner.game = games.id AND winner.side = games.result
               JOIN players AS loser ON loser.game = games.id AND loser.side <> games.result
               JOIN events ON events.game = games.id AND events.version = 1
               WHERE entry.guest = $1 AND winner.guest = $1 AND games.variant = $2 AND loser.kind LIKE '%:%'
               AND events.body LIKE '%"is_custom_start":false%' AND events.body NOT LIKE '%"line":[%'"#,
        );
        let kinds: Vec<String> =
            query.bind(&guest.0).bind(variant).fetch_all(&self.readers).await?;
        Ok(kinds.iter().filter_map(|kind| Player::parse_computer(kind)?.ok()).collect())
    }

    /// The game with this id.
    pub async fn game(&self, id: &GameId) -> Result<Option<GameSummary>> {
        let sql = format!("SELECT {SUMMARY_COLUMNS} FROM games {JOIN_PLAYERS} WHERE games.id = $1");
        Ok(self.select_summaries(sql, values![id]).await?.pop())
    }

    /// When the first table is due, if a deadline or a computer's move is pending anywhere.
    pub async fn next_due(&self) -> Result<Option<Moment>> {
        let query = sqlx::query_scalar(
            "SELECT due_at FROM games WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1",
        );
        Ok(query.fetch_optional(&self.readers).await?.map(Moment))
    }

    /// The tables that are due by this time.
    pub async fn tables_due(&self, by: Moment) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar("SELECT id FROM games WHERE due_at <= $1").bind(by.0);
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// The table that a short code leads to.
    pub async fn table_with_code(&self, code: ShortCode) -> Result<Option<GameId>> {
        let query = sqlx::query_scalar("SELECT id FROM games WHERE code = $1");
        Ok(query.bind(i64::from(code.0)).fetch_optional(&self.readers).await?.map(GameId))
    }

    /// The listed tables at this stage that changed last, in the order that they were made.
    /// Finished tables are never listed.
    pub async fn listed_tables(&self, stage: Stage, most: usize) -> Result<Vec<GameSummary>> {
        let sql = format!(
            "SELECT {SUMMARY_COLUMNS} FROM (
                 SELECT * FROM games WHERE is_listed = 1 AND stage = $1 AND stage <> 'over' AND changed_at > $2
                 ORDER BY changed_at DESC LIMIT $3
             ) AS games {JOIN_PLAYERS} ORDER BY created_at, id"
        );
        self.select_summaries(
            sql,
            values![enum_name(stage), wall_clock() - LISTED_IDLE_MILLIS, most],
        )
        .await
    }

    /// The listed tables that have ended with a result within so many milliseconds.
    pub async fn tables_just_ended(&self, millis: i64, most: usize) -> Result<Vec<GameSummary>> {
        let sql = format!(
            "SELECT {SUMMARY_COLUMNS} FROM games {JOIN_PLAYERS}
             WHERE is_listed = 1 AND stage = 'over' AND changed_at > $1 AND result IS NOT NULL
             ORDER BY changed_at DESC LIMIT $2"
        );
        self.select_summaries(sql, values![wall_clock() - millis, most]).await
    }

    /// Runs a query for [`SUMMARY_COLUMNS`].
    pub(super) async fn select_summaries(
        &self,
        sql: String,
        values: impl IntoIterator<Item = Value>,
    ) -> Result<Vec<GameSummary>> {
        let query = sqlx::query_as_with(AssertSqlSafe(sql), rows::arguments(values));
        query.fetch_all(&self.readers).await?.into_iter().map(GameRow::into_summary).collect()
    }
}

/// Stores new games, each with when it last changed.
pub(super) async fn insert_games(
    connection: &mut AnyConnection,
    games: &[(&GameSummary, i64)],
) -> Result<()> {
    let row = |&(game, changed_at): &(&GameSummary, i64)| {
        let table = game.table.as_ref();
        let fixed = values![
            enum_name(game.source),
            game.variant.as_str(),
            menu_item(&game.variant),
            game.event.clone(),
            game.played_on.clone(),
            game.is_annotated,
            table.and_then(|table| table.clock.clone()),
            table.is_some_and(|table| table.is_listed),
            table.is_none_or(|table| table.allows_engine_help),
            game.created_at,
        ];
        let mut all = changing_columns(game, changed_at).into_iter().chain(fixed);
        std::array::from_fn::<_, 26, _>(|_| all.next().expect("there is a value for each column"))
    };
    let into = "games (id, changed_at, version, due_at, position, last_move, plies, turn, is_paused, stage,
        result, termination, maker, code, offer, offered_by, source, variant, menu_item, event, played_on,
        is_annotated, clock, is_listed, allows_engine_help, created_at)";
    rows::insert(connection, into, games.iter().map(row).collect(), "").await?;
    write_players(connection, games.iter().map(|&(game, _)| game)).await
}

/// Takes a table's row from the previous version to this one. False if it is at another version.
pub(super) async fn update_table(
    connection: &mut AnyConnection,
    game: &GameSummary,
    now: i64,
) -> Result<bool> {
    let sql = "UPDATE games SET changed_at = $2, version = $3, due_at = $4, position = $5, last_move = $6,
        plies = $7, turn = $8, is_paused = $9, stage = $10, result = $11, termination = $12, maker = $13,
        code = $14, offer = $15, offered_by = $16 WHERE id = $1 AND version = $3 - 1";
    let is_updated = rows::execute(connection, sql, changing_columns(game, now)).await? == 1;
    if is_updated {
        write_players(connection, [game].into_iter()).await?;
    }
    Ok(is_updated)
}

/// The id, and the columns that an event can change.
fn changing_columns(game: &GameSummary, changed_at: i64) -> [Value; 16] {
    let table = game.table.as_ref();
    let offer = table.and_then(|table| table.offer);
    values![
        &game.id,
        changed_at,
        game.version().cast_signed(),
        table.and_then(|table| table.due_at),
        game.position.as_str(),
        cells_text(&game.last_move),
        game.plies,
        table.map(|table| table.turn.name()),
        table.is_some_and(|table| table.is_paused),
        enum_name(game.stage),
        game.result.map(|Verdict(winner)| winner.map_or("draw", Side::name)),
        game.termination.clone(),
        table.map(|table| &table.maker),
        table.and_then(|table| table.code).map(|code| i64::from(code.0)),
        offer.map(|(kind, _)| kind.name()),
        offer.map(|(_, by)| by.name()),
    ]
}

async fn write_players(
    connection: &mut AnyConnection,
    games: impl Iterator<Item = &GameSummary>,
) -> Result<()> {
    let row = |game: &GameSummary, side: Side| {
        let Participant { player, name } = &game.players[side];
        let kind = player.as_ref().map(Player::to_string);
        // A computer without a name is found as `computer:N` or `elo:RATING`.
        let level =
            kind.as_deref().filter(|_| player.as_ref().and_then(Player::strength).is_some());
        let searched = search_name(name.as_deref().or(level).unwrap_or_default());
        values![&game.id, side.name(), kind, game.players[side].guest(), name.clone(), searched]
    };
    let rows = games.flat_map(|game| Side::BOTH.map(|side| row(game, side))).collect();
    let replace =
        "ON CONFLICT (game, side) DO UPDATE SET kind = excluded.kind, guest = excluded.guest,
        name = excluded.name, search_name = excluded.search_name";
    rows::insert(connection, "players (game, side, kind, guest, name, search_name)", rows, replace)
        .await
}

/// Locks a game's row until the transaction ends, so that nobody erases the game meanwhile. False
/// if there is no such game.
pub(super) async fn lock_game(connection: &mut AnyConnection, id: &GameId) -> Result<bool> {
    Ok(rows::execute(connection, "UPDATE games SET version = version WHERE id = $1", values![id])
        .await?
        == 1)
}

/// Locks many games' rows. All transactions lock them in the order of their ids, so none deadlock.
pub(super) async fn lock_games(connection: &mut AnyConnection, ids: &[GameId]) -> Result<()> {
    // SQLite locks the whole database at the first write.
    let Some(first) = ids.first() else { return Ok(()) };
    if connection.backend_name() != "PostgreSQL" {
        return lock_game(connection, first).await.map(drop);
    }
    let sql = format!(
        "SELECT id FROM games WHERE id IN {} ORDER BY id FOR NO KEY UPDATE",
        rows::placeholders(connection, 1, ids.len())
    );
    let arguments = rows::arguments(ids.iter().map(Value::from));
    Ok(sqlx::query_with(AssertSqlSafe(sql), arguments).execute(connection).await.map(drop)?)
}

/// A name as searches compare it: in lower case, with one space before and after each word and each
/// punctuation mark.
pub fn search_name(name: &str) -> String {
    let mut spaced = String::new();
    for letter in name.nfkc().flat_map(char::to_lowercase) {
        if letter.is_alphanumeric() || letter == '_' {
            spaced.push(letter)
        } else {
            spaced.extend([' ', letter, ' '])
        }
    }
    format!(" {} ", spaced.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The name that stands for all of a game's sizes.
pub fn menu_item(variant: &str) -> &str {
    games::menu_item(variant).map_or(variant, |item| item.name)
}

pub(super) fn cells_text(cells: &[Cell]) -> String {
    cells.iter().map(|cell| cell.0.to_string()).collect::<Vec<_>>().join(" ")
}
