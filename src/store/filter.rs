//! Finding games in a guest's library. Every method fails only if the database does, or is damaged.

use sqlx::AssertSqlSafe;

use super::games::{JOIN_PLAYERS, SUMMARY_COLUMNS, menu_item, search_name};
use super::rows::{self, Value, values};
use super::{GameSummary, Result, Store};
use crate::rules::Side;
use crate::table::{GameId, GuestId, Player};

const ORDER: &str =
    "ORDER BY entry.is_playing DESC, entry.added_at DESC, entry.precedence DESC, entry.game DESC";

/// A result to find games by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultFilter {
    /// Won by the guest where they had one of the seats, and elsewhere by the player searched for.
    Won,
    /// Lost by them.
    Lost,
    /// Won by the player searched for, whoever had the seats.
    PlayerWon,
    /// Lost by them.
    PlayerLost,
    /// Won by the first side.
    First,
    /// Won by the second side.
    Second,
    /// Drawn.
    Draw,
    /// Unfinished or called off.
    NoResult,
}

/// Which of a guest's games are wanted. The default is all of them.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// A game's name, which stands for all of its sizes.
    pub variant: Option<String>,
    /// Part of either player's name, in any case.
    pub player: Option<String>,
    /// The players without a name that count as matching `player`.
    pub nameless: Nameless,
    /// The result.
    pub result: Option<ResultFilter>,
    /// Whether only the tables that the guest sits at or made are wanted.
    pub only_own_tables: bool,
    /// Whether only those of them that are unfinished are wanted.
    pub only_playing: bool,
    /// Whether only the games in which the guest has saved lines are wanted.
    pub only_with_lines: bool,
}

/// Players whom lists call by a word of the reader's language, since they have no name.
#[derive(Clone, Debug, Default)]
pub struct Nameless {
    /// Computers, engines and open seats.
    pub others: Vec<Player>,
    /// The guest who is searching.
    pub oneself: bool,
    /// Any other person.
    pub other_people: bool,
    /// Players at one screen or in a file, who are called by their sides: the menu's item, and the side.
    pub sides: Vec<(&'static str, Side)>,
}

/// A game in a guest's library, with just enough to delete or download it.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The game's id.
    pub id: GameId,
    /// The name of the game that is played.
    pub variant: String,
    /// Whether it is an unfinished table of the guest's.
    pub is_playing: bool,
    /// Whether its own record has variations, comments or marks.
    pub is_annotated: bool,
    /// Whether the guest has saved lines in it.
    pub has_lines: bool,
}

/// A query's `FROM` and `WHERE`, with the values of `$1` to `$6`.
struct Selection {
    sql: String,
    values: [Value; 6],
}

impl Selection {
    fn new(guest: &GuestId, filter: &Filter, whole_words: bool) -> Self {
        let name = search_name(filter.player.as_deref().unwrap_or_default());
        let searched = if whole_words { name.as_str() } else { name.trim() };
        let pattern =
            format!("%{}%", searched.replace('!', "!!").replace('%', "!%").replace('_', "!_"));
        let others = filter.nameless.others.iter().map(|player| format!(" {player} "));
        let sides =
            filter.nameless.sides.iter().map(|(item, side)| format!(" {item}/{} ", side.name()));
        let kinds: String = others.chain(sides).collect();
        let people =
            usize::from(filter.nameless.oneself) + 2 * usize::from(filter.nameless.other_people);
        let variant = menu_item(filter.variant.as_deref().unwrap_or_default());

        let conditions = [
            Some("entry.guest = $1".to_owned()),
            filter.variant.as_ref().map(|_| "games.menu_item = $2".to_owned()),
            filter
                .player
                .as_ref()
                .map(|_| format!("({} OR {})", matches("player1"), matches("player2"))),
            filter.result.map(|result| result_condition(result, filter.player.is_some())),
            filter.only_own_tables.then(|| {
                "(games.maker = $1 OR player1.guest = $1 OR player2.guest = $1)".to_owned()
            }),
            filter.only_playing.then(|| "entry.is_playing = 1".to_owned()),
            filter.only_with_lines.then(|| "entry.next_move_number > 0".to_owned()),
        ];
        let conditions: Vec<_> = conditions.into_iter().flatten().collect();
        Self {
            sql: format!(
                "FROM library_entries AS entry JOIN games ON games.id = entry.game {JOIN_PLAYERS} WHERE {}",
                conditions.join(" AND ")
            ),
            values: values![guest, variant, pattern, name.as_str(), kinds, people],
        }
    }
}

/// Whether a player is one who is searched for. `$6` has bit 0 for oneself and bit 1 for other people.
fn matches(player: &str) -> String {
    format!(
        "COALESCE({player}.search_name LIKE $3 ESCAPE '!' OR {player}.name IS NULL AND (
             $5 LIKE '% ' || {player}.kind || ' %'
             OR ({player}.kind IS NULL OR player1.guest = player2.guest)
                 AND $5 LIKE '% ' || games.menu_item || '/' || {player}.side || ' %'
             OR {player}.guest = $1 AND $6 & 1 = 1 OR {player}.guest <> $1 AND $6 & 2 = 2), FALSE)"
    )
}

fn result_condition(result: ResultFilter, has_player: bool) -> String {
    // Where both names match, only one that is exactly the searched name is the player who is meant.
    let is_meant = |player: &str, opponent: &str| {
        let named = format!(
            "{} AND (NOT {} OR {player}.search_name = $4 AND {opponent}.search_name <> $4)",
            matches(player),
            matches(opponent)
        );
        let [sits, sits_opposite] =
            [player, opponent].map(|row| format!("(COALESCE({row}.guest, '') = $1)"));
        let otherwise = if has_player { &named } else { "FALSE" };
        if matches!(result, ResultFilter::PlayerWon | ResultFilter::PlayerLost) {
            return otherwise.to_owned();
        }
        format!("CASE WHEN {sits} <> {sits_opposite} THEN {sits} ELSE {otherwise} END")
    };
    let either = |if_first: &str, if_second: &str| {
        let (first, second) = (is_meant("player1", "player2"), is_meant("player2", "player1"));
        format!(
            "(games.result = '{if_first}' AND {first} OR games.result = '{if_second}' AND {second})"
        )
    };
    match result {
        ResultFilter::Won | ResultFilter::PlayerWon => either("first", "second"),
        ResultFilter::Lost | ResultFilter::PlayerLost => either("second", "first"),
        ResultFilter::First => "games.result = 'first'".to_owned(),
        ResultFilter::Second => "games.result = 'second'".to_owned(),
        ResultFilter::Draw => "games.result = 'draw'".to_owned(),
        ResultFilter::NoResult => "games.result IS NULL".to_owned(),
    }
}

impl Store {
    /// A page of a guest's games: those that they are playing, and then the latest first.
    pub async fn find_games(
        &self,
        guest: &GuestId,
        filter: &Filter,
        skip: usize,
        most: usize,
    ) -> Result<Vec<GameSummary>> {
        let Selection { sql, values } = self.selection(guest, filter).await?;
        let sql = format!("SELECT {SUMMARY_COLUMNS} {sql} {ORDER} LIMIT $7 OFFSET $8");
        self.select_summaries(sql, values.into_iter().chain(values![most, skip])).await
    }

    /// All of a guest's games that pass a filter, in the same order.
    pub async fn find_entries(&self, guest: &GuestId, filter: &Filter) -> Result<Vec<Entry>> {
        let Selection { sql, values } = self.selection(guest, filter).await?;
        let sql = format!(
            "SELECT games.id, games.variant, entry.is_playing, games.is_annotated, entry.next_move_number {sql} {ORDER}"
        );
        let query = sqlx::query_as_with(AssertSqlSafe(sql), rows::arguments(values));
        let entry =
            |(id, variant, is_playing, is_annotated, next_move_number): (_, _, i64, i64, i64)| {
                Entry {
                    id: GameId(id),
                    variant,
                    is_playing: is_playing == 1,
                    is_annotated: is_annotated == 1,
                    has_lines: next_move_number > 0,
                }
            };
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(entry).collect())
    }

    /// "Won" and "lost" are about one person. So if the searched text is a whole word of anyone's
    /// name in the library, they leave out the names that only contain it: `Ann` is not `Joanna`.
    async fn selection(&self, guest: &GuestId, filter: &Filter) -> Result<Selection> {
        use ResultFilter::{Lost, PlayerLost, PlayerWon, Won};
        if filter.player.is_some()
            && matches!(filter.result, Some(Won | Lost | PlayerWon | PlayerLost))
        {
            let anywhere = Filter { player: filter.player.clone(), ..Filter::default() };
            let Selection { sql, values } = Selection::new(guest, &anywhere, true);
            let query = sqlx::query_with(
                AssertSqlSafe(format!("SELECT games.id {sql} LIMIT 1")),
                rows::arguments(values),
            );
            return Ok(Selection::new(
                guest,
                filter,
                query.fetch_optional(&self.readers).await?.is_some(),
            ));
        }
        Ok(Selection::new(guest, filter, false))
    }
}
