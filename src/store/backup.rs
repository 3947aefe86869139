//! Backing a store up, and filling one from a backup.

use std::fs::File;
use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Column, Row, ValueRef};
use tempfile::TempDir;

use super::connect::{FILE_NAME, private_file, read_only};
use super::{Result, Store, StoreError};

/// Every table, each after those that it refers to. The explorer makes its index again.
const TABLES: [&str; 49] = [
    "settings",
    "heartbeat",
    "guests",
    "secrets",
    "games",
    "players",
    "events",
    "records",
    "finished_games",
    "reviews",
    "library_entries",
    "line_moves",
    "review_requests",
    "mistakes",
    "schedules",
    "imports",
    "collections",
    "collection_games",
    "attempts",
    "solver_ratings",
    "puzzle_ratings",
    "puzzle_runs",
    "loaded_puzzles",
    "puzzle_searches",
    "found_puzzles",
    "loaded_lessons",
    "repertoires",
    "repertoire_moves",
    "game_openings",
    "club",
    "club_groups",
    "members",
    "group_teachers",
    "earlier_guests",
    "meetings",
    "attendance",
    "club_messages",
    "demonstrations",
    "demonstration_answers",
    "member_games",
    "rated_games",
    "assignments",
    "assignment_games",
    "tournaments",
    "tournament_entrants",
    "tournament_boards",
    "attached_players",
    "bots",
    "challenges",
];
const ROWS_AT_ONCE: usize = 64;

impl Store {
    /// Writes all that a folder's store held at one moment to a new SQLite file, while others go on
    /// using it. The store is not migrated, and the file appears only once it is whole.
    ///
    /// # Errors
    /// If there is no store, the file is there already or can't be written, or the database fails.
    pub async fn back_up_folder(folder: &Path, file: &Path) -> Result<()> {
        if !folder.join(FILE_NAME).exists() {
            return Err(StoreError::Missing);
        }
        let scratch = scratch_beside(file)?;
        snapshot(&folder.join(FILE_NAME), &scratch.path().join(FILE_NAME)).await?;
        let whole = tempfile::TempPath::try_from_path(scratch.path().join(FILE_NAME))?;
        Ok(whole.persist_noclobber(file).map_err(|failure| failure.error)?)
    }

    /// Does the same for the store in a PostgreSQL database.
    ///
    /// # Errors
    /// As for a folder, and if another release has written the store.
    pub async fn back_up_database(url: &str, file: &Path) -> Result<()> {
        let (source, scratch) = (Self::connect_unchanged(url).await?, scratch_beside(file)?);
        let copy = Self::open(scratch.path()).await?;
        let filled = copy.fill_from(&source).await;
        tokio::join!(source.close(), copy.close());
        filled?;
        Self::back_up_folder(scratch.path(), file).await
    }

    /// Fills a store that has no games from a backup or another store's file, which is left as it is.
    ///
    /// # Errors
    /// If this store has games or is in use, the file is not a store that this release reads, or a database fails.
    pub async fn restore(&self, file: &Path) -> Result<()> {
        // An older format is migrated in a copy.
        let scratch = TempDir::new()?;
        snapshot(file, &scratch.path().join(FILE_NAME)).await?;
        let copy = Self::open(scratch.path()).await?;
        let filled = self.fill_from(&copy).await;
        copy.close().await;
        filled
    }

    async fn fill_from(&self, source: &Self) -> Result<()> {
        let (mut from, mut to) = (source.readers.begin().await?, self.writer.begin().await?);
        if source.is_shared() {
            sqlx::query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                .execute(&mut *from)
                .await?;
        }
        let any_work = "SELECT id FROM games UNION ALL SELECT exercise FROM attempts
            UNION ALL SELECT move FROM repertoire_moves UNION ALL SELECT name FROM club LIMIT 1";
        if sqlx::query(any_work).fetch_optional(&mut *to).await?.is_some() {
            return Err(StoreError::NotEmpty);
        }
        let _alone = self.use_alone(&mut to).await?;
        for table in TABLES.into_iter().rev() {
            sqlx::query(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut *to).await?;
        }
        for table in TABLES {
            let rows =
                sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *from);
            let mut runs = rows.try_chunks(ROWS_AT_ONCE).map_err(|failure| failure.1);
            while let Some(rows) = runs.try_next().await? {
                insert(&mut to, table, &rows).await?;
            }
        }
        Ok(to.commit().await?)
    }
}

fn scratch_beside(file: &Path) -> Result<TempDir> {
    let file = std::path::absolute(file)?;
    Ok(TempDir::new_in(file.parent().unwrap_or(&file))?)
}

/// Copies an SQLite store, as it is at one moment, to a new file.
async fn snapshot(source: &Path, target: &Path) -> Result<()> {
    // SQLite's CANTOPEN, READONLY, READONLY_CANTINIT and READONLY_DIRECTORY.
    const NEEDS_WRITING: [&str; 4] = ["14", "8", "1288", "1544"];
    match snapshot_in_place(source, target).await {
        // Even a reader makes an index of the log beside the file. Where it can't, nothing is running
        // on the store, or the index would be there, so the files can simply be copied.
        Err(error) if error.has_code(&NEEDS_WRITING) => {
            let scratch = scratch_beside(target)?;
            let (copy, mut log) = (scratch.path().join(FILE_NAME), source.as_os_str().to_owned());
            log.push("-wal");
            std::io::copy(&mut File::open(source)?, &mut private_file(&copy)?)?;
            if Path::new(&log).exists() {
                std::io::copy(
                    &mut File::open(log)?,
                    &mut private_file(&copy.with_extension("db-wal"))?,
                )?;
            }
            snapshot_in_place(&copy, target).await
        }
        done => done,
    }
}

async fn snapshot_in_place(source: &Path, target: &Path) -> Result<()> {
    let database = read_only(source)?;
    let done = vacuum_into(&database, target).await;
    database.close().await;
    done
}

async fn vacuum_into(database: &AnyPool, file: &Path) -> Result<()> {
    // Any other SQLite file, an empty one too, is refused.
    sqlx::query("SELECT value FROM settings WHERE name = 'owner'").fetch_one(database).await?;
    let made = private_file(file)?;
    sqlx::query("VACUUM INTO $1")
        .bind(file.to_string_lossy().into_owned())
        .execute(database)
        .await?;
    Ok(made.sync_all()?)
}

async fn insert(connection: &mut AnyConnection, table: &str, rows: &[AnyRow]) -> Result<()> {
    let names: Vec<_> = rows[0].columns().iter().map(Column::name).collect();
    let (mut tuples, mut values) = (Vec::new(), Vec::new());
    for row in rows {
        let mut tuple = Vec::new();
        for column in 0..names.len() {
            // A null from SQLite has no type to be bound with.
            let is_null = row.try_get_raw(column)?.is_null();
            values.extend((!is_null).then_some((row, column)));
            tuple.push(if is_null { "NULL".to_owned() } else { format!("${}", values.len()) });
        }
        tuples.push(format!("({})", tuple.join(", ")));
    }
    let sql = format!("INSERT INTO {table} ({}) VALUES {}", names.join(", "), tuples.join(", "));
    let mut insert = sqlx::query(AssertSqlSafe(sql));
    for (row, column) in values {
        insert = match row.try_get::<i64, _>(column) {
            Ok(number) => insert.bind(number),
            Err(_) => insert.bind(row.try_get::<String, _>(column)?),
        };
    }
    Ok(insert.execute(connection).await.map(drop)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn no_table_is_left_out() {
        let store = Store::in_memory().await.unwrap();
        let names = sqlx::query_scalar(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations' AND name NOT LIKE 'explorer%'",
        );
        let (mut names, mut copied): (Vec<String>, _) =
            (names.fetch_all(&store.readers).await.unwrap(), TABLES);
        names.sort();
        copied.sort_unstable();
        assert_eq!(names, copied);
    }
}
