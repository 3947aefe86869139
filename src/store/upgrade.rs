//! Copies the rows of a store from before migration 4 into the tables that it makes. This is not
//! SQL, because it reads JSON and hashes positions.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use sqlx::AnyConnection;

use super::events::read_events;
use super::games::{insert_games, update_table};
use super::lines::insert_line;
use super::rows::{self, values};
use super::{GameSummary, Participant, Result, Source, StoreError, TableSummary};
use crate::contract::Cell;
use crate::games;
use crate::language::Language;
use crate::learn::position_key;
use crate::record::tags::Verdict;
use crate::rules::{BySide, Outcome, Side};
use crate::table::{GameId, GuestId, Policy, Seat, ShortCode, Stage, Table, TimeControl};

/// The migration after which this runs.
pub(super) const MIGRATION: i64 = 4;
/// How many rows are held in memory at once.
const PAGE: i64 = 1024;

/// The body of a row of `summaries`.
#[derive(Deserialize)]
struct OldTable {
    game: String,
    stage: Stage,
    seats: BySide<Seat>,
    maker: GuestId,
    clock: Option<TimeControl>,
    listed: bool,
    code: Option<ShortCode>,
    position: String,
    last_move: Vec<Cell>,
    plies: usize,
    turn: Side,
    outcome: Option<Outcome>,
}

/// The summary of a row of `old_records`.
#[derive(Deserialize)]
struct OldRecord {
    game: String,
    players: BySide<Option<String>>,
    event: Option<String>,
    date: Option<String>,
    result: Option<String>,
    position: String,
    last_move: Vec<Cell>,
}

/// What the body of that row adds to it.
#[derive(Default, Deserialize)]
struct OldRecordBody {
    moves: Vec<IgnoredAny>,
    tags: OldTags,
    #[serde(default)]
    tree: Vec<OldNode>,
}

#[derive(Default, Deserialize)]
struct OldTags {
    #[serde(rename = "Termination")]
    termination: Option<String>,
}

#[derive(Deserialize)]
struct OldNode {
    comment: Option<IgnoredAny>,
    marks: Option<IgnoredAny>,
}

/// Rows that need no more than SQL. Work on a game that was not among a guest's gives them an entry.
const COPY_ROWS: &str = r#"
    INSERT INTO events (game, version, format, stored_at, body)
    SELECT table_id, old_events.version, format, stored_at, body FROM old_events JOIN games ON games.id = table_id;

    INSERT INTO records (game, format, body) SELECT id, format, body FROM old_records;

    INSERT INTO reviews (game, format, engine_version, line_key, examined, body)
    SELECT games.id, format, 1, 0, 0, body FROM old_reviews JOIN games ON games.id = old_reviews.id;

    INSERT INTO library_entries (game, guest, is_playing, added_at, precedence, fingerprint)
    SELECT games.id, shelves.guest, is_unfinished, shelved_at, precedence, fingerprint
    FROM shelves JOIN games ON games.id = shelves.id JOIN guests ON guests.id = shelves.guest
    LEFT JOIN old_records ON old_records.id = shelves.id AND old_records.guest = shelves.guest
    WHERE is_hidden = 0 OR is_unfinished = 1;

    INSERT INTO library_entries (game, guest, is_playing, added_at, precedence)
    SELECT games.id, worked.guest, 0, games.changed_at, 0
    FROM (SELECT id, guest FROM studies UNION SELECT id, guest FROM variations) AS worked
    JOIN games ON games.id = worked.id JOIN guests ON guests.id = worked.guest
    WHERE TRUE ON CONFLICT DO NOTHING;

    INSERT INTO review_requests (game, guest, pupil, is_pupil_chosen, state, is_bulk, round, asked_at,
        times_asked, played_on, accuracy)
    SELECT studies.id, studies.guest, REPLACE(pupil, '"', ''),
        -- Games that were asked for at one moment came from "Review all", which guessed the side.
        CASE WHEN COUNT(*) OVER (PARTITION BY studies.guest, asked_at) = 1 THEN 1 ELSE 0 END,
        CASE WHEN is_pending = 1 THEN 'queued' WHEN accuracy IS NULL THEN 'outdated' ELSE 'done' END,
        1, ROW_NUMBER() OVER (PARTITION BY studies.guest, is_pending ORDER BY asked_at DESC, studies.id),
        asked_at, 1, played_on, accuracy
    FROM studies JOIN library_entries AS entry ON entry.game = studies.id AND entry.guest = studies.guest;

    INSERT INTO mistakes (game, guest, ply, drill, found_at, kind, position, played, best)
    SELECT old.id, old.guest, ply, drill, found_at, kind, position, played, best
    FROM old_mistakes AS old JOIN review_requests AS request ON request.game = old.id AND request.guest = old.guest;

    INSERT INTO schedules (guest, drill, due_at, body)
    SELECT guest, drill, due_at, body FROM old_schedules JOIN guests ON guests.id = guest;
"#;

/// Copies everything, unless that has been done.
pub(super) async fn copy_old_rows(connection: &mut AnyConnection) -> Result<()> {
    let pending = sqlx::query("SELECT value FROM settings WHERE name = 'upgrade'");
    if pending.fetch_optional(&mut *connection).await?.is_none() {
        return Ok(());
    }
    copy_tables(connection).await?;
    copy_records(connection).await?;
    sqlx::raw_sql(COPY_ROWS).execute(&mut *connection).await?;
    complete_unfinished_tables(connection).await?;
    copy_lines(connection).await?;
    rekey_drills(connection).await?;
    rows::execute(connection, "DELETE FROM settings WHERE name = 'upgrade'", []).await.map(drop)
}

fn parse_summary<T: DeserializeOwned>(id: &str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| StoreError::damaged(format!("game {id}: {error}")))
}

async fn copy_tables(connection: &mut AnyConnection) -> Result<()> {
    let mut last = String::new();
    loop {
        let query = sqlx::query_as(
            "SELECT id, version, due_at, created_at, changed_at, body FROM summaries WHERE id > $1 ORDER BY id LIMIT $2",
        );
        let page: Vec<(String, i64, Option<i64>, i64, i64, String)> =
            query.bind(&last).bind(PAGE).fetch_all(&mut *connection).await?;
        let mut games = Vec::new();
        for (id, version, due_at, created_at, changed_at, body) in page {
            let old: OldTable = parse_summary(&id, &body)?;
            let table = TableSummary {
                version: version.cast_unsigned(),
                maker: old.maker,
                clock: old.clock.map(|clock| clock.to_string()),
                is_listed: old.listed,
                allows_engine_help: Policy::default_for(&old.seats).engine_help,
                code: old.code,
                due_at,
                turn: old.turn,
                is_paused: false,
                offer: None,
            };
            let game = GameSummary {
                id: GameId(id),
                source: Source::Table,
                variant: old.game,
                players: old.seats.map(|seat| Participant::from(&seat)),
                stage: old.stage,
                result: old
                    .outcome
                    .as_ref()
                    .filter(|it| !it.is_void())
                    .map(|it| Verdict(it.winner)),
                termination: old.outcome.map(|it| it.reason.code().to_owned()),
                event: None,
                played_on: None,
                is_annotated: false,
                created_at,
                position: old.position,
                last_move: old.last_move,
                plies: old.plies,
                table: Some(table),
            };
            games.push((game, changed_at));
        }
        let Some((game, _)) = games.last() else { return Ok(()) };
        last.clone_from(&game.id.0);
        insert_games(connection, &games.iter().map(|(game, at)| (game, *at)).collect::<Vec<_>>())
            .await?;
    }
}

async fn copy_records(connection: &mut AnyConnection) -> Result<()> {
    let analysis_titles: Vec<_> =
        Language::all().map(|language| Some(language.text("analysis-title"))).collect();
    let mut last = String::new();
    loop {
        let query = sqlx::query_as(
            "SELECT id, summary, body, COALESCE((SELECT MIN(shelved_at) FROM shelves WHERE shelves.id = old_records.id), 0)
             FROM old_records WHERE id > $1 ORDER BY id LIMIT $2",
        );
        let page: Vec<(String, String, String, i64)> =
            query.bind(&last).bind(PAGE).fetch_all(&mut *connection).await?;
        let mut games = Vec::new();
        for (id, summary, body, created_at) in page {
            let old: OldRecord = parse_summary(&id, &summary)?;
            // A damaged body is copied as it is, and only that game fails to open, as before.
            let body: OldRecordBody = serde_json::from_str(&body).unwrap_or_default();
            let is_analysis = body.moves.is_empty() && analysis_titles.contains(&old.event);
            let has_notes =
                body.tree.iter().any(|node| node.comment.is_some() || node.marks.is_some());
            games.push(GameSummary {
                id: GameId(id),
                source: if is_analysis { Source::Analysis } else { Source::Import },
                variant: old.game,
                players: old.players.map(|name| Participant { player: None, name }),
                stage: Stage::Over,
                result: old.result.as_deref().and_then(Verdict::parse),
                termination: body.tags.termination,
                event: old.event,
                played_on: old.date,
                is_annotated: has_notes || body.tree.len() > body.moves.len() + 1,
                created_at,
                position: old.position,
                last_move: old.last_move,
                plies: body.moves.len(),
                table: None,
            });
        }
        let Some(game) = games.last() else { return Ok(()) };
        last.clone_from(&game.id.0);
        insert_games(
            connection,
            &games.iter().map(|game| (game, game.created_at)).collect::<Vec<_>>(),
        )
        .await?;
    }
}

/// The old summaries didn't say whether a table is paused or has an offer, so those that can be are replayed.
async fn complete_unfinished_tables(connection: &mut AnyConnection) -> Result<()> {
    let query = sqlx::query_as("SELECT id, changed_at FROM games WHERE stage = 'playing'");
    for (id, changed_at) in query.fetch_all(&mut *connection).await? {
        let id = GameId(id);
        // One damaged game must not keep the whole store from opening.
        let Some(table) =
            read_events(connection, &id, 0).await.ok().and_then(|it| Table::replay(&it).ok())
        else {
            continue;
        };
        if table.is_paused() || !table.offers().is_empty() {
            rows::execute(
                connection,
                "UPDATE games SET version = version - 1 WHERE id = $1",
                values![&id],
            )
            .await?;
            update_table(connection, &GameSummary::of_table(&table, 0), changed_at).await?;
        }
    }
    Ok(())
}

async fn copy_lines(connection: &mut AnyConnection) -> Result<()> {
    let query = sqlx::query_as(
        "SELECT id, variations.guest, line FROM variations
         JOIN library_entries AS entry ON entry.game = id AND entry.guest = variations.guest
         ORDER BY id, variations.guest, number",
    );
    let lines: Vec<(String, String, String)> = query.fetch_all(&mut *connection).await?;
    for (id, guest, line) in lines {
        let moves: Vec<_> = line.split_whitespace().map(String::from).collect();
        insert_line(connection, &GuestId(guest), &GameId(id), &moves).await?;
    }
    Ok(())
}

/// The old keys hashed the legal moves in the order of the move generator.
async fn rekey_drills(connection: &mut AnyConnection) -> Result<()> {
    let query = sqlx::query_as("SELECT DISTINCT guest, drill, game, position FROM old_mistakes");
    let drills: Vec<(String, String, String, String)> = query.fetch_all(&mut *connection).await?;
    for (guest, old_key, variant, position) in drills {
        let Ok(play) = games::find(&variant).and_then(|game| game.begin(Some(&position), 0)) else {
            continue;
        };
        let keys = values![guest, old_key, position_key(&*play)];
        let schedules = "UPDATE schedules SET drill = $3 WHERE guest = $1 AND drill = $2
            AND NOT EXISTS (SELECT 1 FROM schedules WHERE guest = $1 AND drill = $3)";
        rows::execute(connection, schedules, keys.clone()).await?;
        rows::execute(
            connection,
            "UPDATE mistakes SET drill = $3 WHERE guest = $1 AND drill = $2",
            keys,
        )
        .await?;
    }
    Ok(())
}
