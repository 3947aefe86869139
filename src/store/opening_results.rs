//! A guest's results in each opening. Every method fails only if the database does, or is damaged.

use super::rows::{self, parse_enum, values};
use super::{Result, Store, search_name};
use crate::rules::Side;
use crate::table::{GameId, GuestId};

/// The games with a result in which guest `$1` had just one side: by their seat, by what they told a
/// review, or by the name `$2`. `name` is null until the opening has been named.
const OWN_GAMES: &str = "(
    SELECT games.id, games.version, variant, result, created_at, named.name, CASE
        WHEN source = 'table' THEN CASE
            WHEN player1.guest = player2.guest THEN NULL
            WHEN player1.guest = $1 THEN 'first' WHEN player2.guest = $1 THEN 'second' END
        WHEN review.pupil IN ('first', 'second') THEN review.pupil
        WHEN player1.search_name = player2.search_name THEN NULL
        WHEN player1.search_name = $2 THEN 'first' WHEN player2.search_name = $2 THEN 'second' END AS side
    FROM library_entries AS entry JOIN games ON games.id = entry.game
    JOIN players AS player1 ON player1.game = games.id AND player1.side = 'first'
    JOIN players AS player2 ON player2.game = games.id AND player2.side = 'second'
    LEFT JOIN review_requests AS review ON review.game = entry.game AND review.guest = entry.guest
    LEFT JOIN game_openings AS named ON named.game = games.id AND named.version = games.version
    WHERE entry.guest = $1 AND result IS NOT NULL) AS own";

/// How a guest has done with one side of an opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningResults {
    /// The name of the game that was played.
    pub variant: String,
    /// Their side.
    pub side: Side,
    /// The opening's name. It is empty if it has none, and missing for the games that are yet to be named.
    pub name: Option<String>,
    /// How many games.
    pub games: usize,
    /// How many they won.
    pub wins: usize,
    /// How many they lost.
    pub losses: usize,
    /// The latest of those.
    pub last_loss: Option<GameId>,
}

/// An empty name is nobody's, although players without one have it.
fn searched(player: &str) -> Option<String> {
    Some(search_name(player)).filter(|name| !name.trim().is_empty())
}

impl Store {
    /// A guest's results in each opening. `player` is their name in imported games.
    pub async fn opening_results(
        &self,
        guest: &GuestId,
        player: &str,
    ) -> Result<Vec<OpeningResults>> {
        type Row = (String, String, Option<String>, i64, i64, i64, Option<String>);
        let is_lost = "result <> side AND result <> 'draw'";
        let sql = format!(
            "SELECT variant, side, name, COUNT(*), COUNT(CASE WHEN result = side THEN 1 END),
                COUNT(CASE WHEN {is_lost} THEN 1 END), MAX(CASE WHEN {is_lost} THEN created_at || ' ' || id END)
             FROM {OWN_GAMES} WHERE side IS NOT NULL GROUP BY variant, side, name"
        );
        let read = |(variant, side, name, games, wins, losses, last_loss): Row| {
            Ok(OpeningResults {
                variant,
                side: parse_enum(side)?,
                name,
                games: games as usize,
                wins: wins as usize,
                losses: losses as usize,
                last_loss: last_loss.and_then(|it| Some(GameId(it.split_once(' ')?.1.to_owned()))),
            })
        };
        self.select(sql, values![guest, searched(player)]).await?.into_iter().map(read).collect()
    }

    /// Some of those games whose openings are yet to be named, each with its version.
    pub async fn games_without_opening(
        &self,
        guest: &GuestId,
        player: &str,
        most: usize,
    ) -> Result<Vec<(GameId, i64)>> {
        let sql = format!(
            "SELECT id, version FROM {OWN_GAMES} WHERE side IS NOT NULL AND name IS NULL LIMIT $3"
        );
        let found = self.select(sql, values![guest, searched(player), most]).await?;
        Ok(found.into_iter().map(|(id, version)| (GameId(id), version)).collect())
    }

    /// Stores the opening of each game at a version, unless the game has been erased.
    pub async fn name_openings(&self, names: Vec<(GameId, i64, String)>) -> Result<()> {
        let sql = "INSERT INTO game_openings (game, version, name) SELECT id, $2, $3 FROM games WHERE id = $1
            ON CONFLICT (game) DO UPDATE SET version = $2, name = $3";
        let mut transaction = self.writer.begin().await?;
        for (id, version, name) in names {
            rows::execute(&mut transaction, sql, values![&id, version, name]).await?;
        }
        self.commit_batch(transaction).await
    }
}
