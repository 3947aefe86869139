//! Finding games in a guest's library.

use super::Library;
use crate::games;
use crate::language::{Language, Message};
use crate::rules::Side;
use crate::search::Level;
use crate::services::Result;
use crate::store::{Filter, GameSummary, Nameless, ResultFilter, search_name};
use crate::table::{Character, GuestId, Player};

/// How many unfinished games, and how many finished ones, are looked through for those that wait.
const MOST_WAITING: usize = 1_000;
const LATEST_FINISHED: usize = 50;

const RESULTS: [(&str, ResultFilter); 8] = [
    ("won", ResultFilter::Won),
    ("lost", ResultFilter::Lost),
    ("player_won", ResultFilter::PlayerWon),
    ("player_lost", ResultFilter::PlayerLost),
    ("first", ResultFilter::First),
    ("second", ResultFilter::Second),
    ("draw", ResultFilter::Draw),
    ("none", ResultFilter::NoResult),
];

/// Which of a guest's games are wanted. The default is all of them.
#[derive(Clone, Debug, Default)]
pub struct Query(pub(super) Filter);

impl Query {
    /// The games of one kind, player and result, as someone has typed them in this language. What is
    /// left empty doesn't matter.
    ///
    /// # Errors
    /// If the game or the result is unknown.
    pub fn parse(
        game: &str,
        player: &str,
        result: &str,
        language: Language,
    ) -> std::result::Result<Self, Message> {
        let known_result = RESULTS.into_iter().find(|&(name, _)| name == result);
        if known_result.is_none() && !result.is_empty() {
            let known = RESULTS.map(|(name, _)| name).join(", ");
            return Err(Message::new("unknown-result")
                .quoting("text", result)
                .with("known", known));
        }
        let game = (!game.is_empty()).then(|| games::find(game)).transpose()?;
        Ok(Self(Filter {
            variant: game.map(|game| game.name()),
            player: (!player.trim().is_empty()).then(|| player.to_owned()),
            nameless: nameless_players(player, language),
            result: known_result.map(|(_, result)| result),
            ..Filter::default()
        }))
    }

    /// The tables that the guest sits at or made.
    pub fn own_tables() -> Self {
        Self(Filter { only_own_tables: true, ..Filter::default() })
    }

    /// Those of them that are unfinished.
    pub fn playing() -> Self {
        Self(Filter { only_playing: true, ..Filter::default() })
    }
}

/// The players without a name whose label in lists has a word that begins with the searched text. A
/// number must be whole, so that level 1 is not level 10.
fn nameless_players(searched: &str, language: Language) -> Nameless {
    let searched = search_name(searched);
    let ends_in_digit = searched.trim_end().ends_with(|c: char| c.is_ascii_digit());
    let searched = if ends_in_digit { &searched } else { searched.trim_end() };
    let matches = |label: Message| search_name(&language.say(&label)).contains(searched);
    let adaptive = Character::LADDER.map(|it| Character::adaptive(it.strength.elo()));
    let levels = Level::all().map(|level| Character::of(level.into()));
    let characters = Character::LADDER.into_iter().chain(adaptive).chain(levels);
    let others = [Player::Engine, Player::Open].into_iter();
    let others = others.filter(|player| player.label().is_some_and(matches));
    let sides = games::menu().flat_map(|item| Side::BOTH.map(|side| (item.name, side)));
    let is_called_so = |&(name, side): &(&str, Side)| {
        games::find(name).is_ok_and(|game| matches(game.side_name(side)))
    };
    Nameless {
        sides: sides.filter(is_called_so).collect(),
        others: characters
            .filter(|it| matches(it.label()))
            .map(Character::player)
            .chain(others)
            .collect(),
        oneself: matches(Message::new("seat-you")),
        other_people: matches(Message::new("seat-guest")),
    }
}

impl Library {
    /// The games that wait for a guest alone: it is their turn, or they have an offer or a challenge to answer.
    pub async fn waiting_for(&self, guest: &GuestId) -> Result<Vec<GameSummary>> {
        let mut games = self.find(guest, &Query::playing(), 0, MOST_WAITING).await?;
        // A rematch is offered in a game that has just ended, which follows those that are being played.
        games.extend(self.find(guest, &Query::default(), games.len(), LATEST_FINISHED).await?);
        games.retain(|game| {
            game.offer_to(guest).is_some()
                || game.is_turn_of(guest) && game.side_of(guest).is_some()
        });
        let challenges = self.store.challenges_of(guest).await?.into_iter();
        games.extend(challenges.filter(|game| game.guests().all(|other| other != guest)));
        Ok(games)
    }

    /// A page of a guest's games: those that they are playing, and then the latest first.
    pub async fn find(
        &self,
        guest: &GuestId,
        query: &Query,
        skip: usize,
        most: usize,
    ) -> Result<Vec<GameSummary>> {
        Ok(self.store.find_games(guest, &query.0, skip, most).await?)
    }
}
