//! The lines that guests have tried in games. Every method fails only if the database does.

use sqlx::AnyConnection;

use super::{Result, Store};
use crate::table::{GameId, GuestId};

impl Store {
    /// A guest's lines in a game, each from its start, in the order that they were tried.
    pub async fn variations(&self, guest: &GuestId, id: &GameId) -> Result<Vec<Vec<String>>> {
        let query = sqlx::query_scalar(
            "SELECT line FROM variations WHERE id = $1 AND guest = $2 ORDER BY number",
        );
        let lines: Vec<String> = query.bind(&id.0).bind(&guest.0).fetch_all(&self.readers).await?;
        Ok(lines.iter().map(|line| line.split_whitespace().map(String::from).collect()).collect())
    }

    /// Saves a line, in place of one that it continues.
    pub async fn add_variation(
        &self,
        guest: &GuestId,
        id: &GameId,
        moves: &[String],
    ) -> Result<()> {
        let (mut transaction, line) = (self.writer.begin().await?, text(moves));
        let lengthen = "UPDATE variations SET line = $3 WHERE id = $1 AND guest = $2 AND line = SUBSTR($3, 1, LENGTH(line))";
        if run(&mut transaction, lengthen, [&id.0, &guest.0, &line]).await? == 0 {
            let add = "INSERT INTO variations (id, guest, number, line)
                       SELECT $1, $2, COALESCE(MAX(number), 0) + 1, $3 FROM variations WHERE id = $1 AND guest = $2";
            run(&mut transaction, add, [&id.0, &guest.0, &line]).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Cuts the last of `moves`, and all that follows it, from a guest's lines.
    pub async fn cut_variations(
        &self,
        guest: &GuestId,
        id: &GameId,
        moves: &[String],
    ) -> Result<()> {
        let (mut transaction, kept) =
            (self.writer.begin().await?, text(&moves[..moves.len().saturating_sub(1)]));
        let cut = "UPDATE variations SET line = $4 WHERE id = $1 AND guest = $2 AND SUBSTR(line, 1, LENGTH($3)) = $3";
        run(&mut transaction, cut, [&id.0, &guest.0, &text(moves), &kept]).await?;
        let tidy = "DELETE FROM variations WHERE id = $1 AND guest = $2 AND line = $3
                    AND number > (SELECT MIN(number) FROM variations WHERE id = $1 AND guest = $2 AND line = $3)";
        run(&mut transaction, tidy, [&id.0, &guest.0, &kept]).await?;
        Ok(transaction.commit().await?)
    }
}

/// Each move ends with a space, so that a line's text begins only those of its continuations.
fn text(moves: &[String]) -> String {
    moves.iter().flat_map(|id| [id, " "]).collect()
}

async fn run<const N: usize>(
    connection: &mut AnyConnection,
    statement: &'static str,
    texts: [&String; N],
) -> Result<u64> {
    let query = texts.into_iter().fold(sqlx::query(statement), |query, text| query.bind(text));
    Ok(query.execute(connection).await?.rows_affected())
}
