//! Programs that play over the network: bots, and the clients of people's electronic boards.
//!
//! Every method fails if the store does.

mod challenges;
mod streams;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

pub use streams::{EventStream, Update};
use tokio::sync::Notify;

use self::streams::Listener;
use super::{Club, Result, Tables};
use crate::club::Ledger;
use crate::language::Message;
use crate::learn::Rating;
pub use crate::store::Bot;
use crate::store::{Guest, Secret, SecretKind, Store};
use crate::table::RefusalKind::{Conflict, Missing, OverLimit};
use crate::table::{GuestId, Name, Refusal};

const NAME_LENGTHS: std::ops::RangeInclusive<usize> = 2..=30;
/// These stand for something else where the API takes a name.
const RESERVED_NAMES: [&str; 2] = ["ai", "open"];
const MOST_BOTS: usize = 2_000;

/// The list of bots and their tokens. It needs no server, so a command can use it too.
#[derive(Clone)]
pub struct Roster(pub(super) Store);

impl Roster {
    /// Makes a bot, and gives its token.
    ///
    /// # Errors
    /// If the name is taken, or could not be part of an address.
    pub async fn add(&self, name: &str) -> Result<Secret> {
        let name = name.trim();
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
            && NAME_LENGTHS.contains(&name.chars().count())
            && !RESERVED_NAMES.contains(&&*name.to_lowercase());
        let refusal = Message::new("bot-bad-name").with("longest", *NAME_LENGTHS.end());
        let name = Name::parse(name).ok().flatten().filter(|_| is_plain).ok_or(refusal)?;
        OverLimit.unless(self.list().await?.len() < MOST_BOTS, "too-many-bots")?;
        let message = Message::new("bot-name-taken").with("name", name.as_str());
        Ok(self.0.add_bot(&name).await?.ok_or(Refusal { kind: Conflict, message })?)
    }

    /// Every bot, in the order of their names.
    pub async fn list(&self) -> Result<Vec<Bot>> {
        Ok(self.0.bots(None).await?)
    }

    /// The bot with this name, in any case.
    ///
    /// # Errors
    /// If there is none.
    pub async fn named(&self, name: &str) -> Result<Bot> {
        let message = Message::new("no-such-bot").quoting("name", name);
        Ok(self.0.bots(Some(name.trim())).await?.pop().ok_or(Refusal { kind: Missing, message })?)
    }

    /// Gives a bot a new token, and revokes the one that it had.
    pub async fn replace_token(&self, name: &str) -> Result<Secret> {
        Ok(self.0.replace_secrets(&self.named(name).await?.guest.id, SecretKind::Play).await?)
    }

    /// Revokes a bot's token and frees its name. Its games are kept.
    pub async fn remove(&self, name: &str) -> Result<()> {
        Ok(self.0.remove_bot(&self.named(name).await?.guest.id).await?)
    }
}

/// The service for programs that play over the network.
pub struct Bots {
    /// The list of bots.
    pub roster: Roster,
    store: Store,
    tables: Arc<Tables>,
    club: Arc<Club>,
    /// The event streams that are open here.
    listeners: Mutex<HashMap<GuestId, Listener>>,
    /// Wakes the task that feeds them.
    has_news: Notify,
}

impl Bots {
    pub(super) fn new(store: Store, tables: Arc<Tables>, club: Arc<Club>) -> Self {
        let (roster, listeners) = (Roster(store.clone()), Mutex::default());
        Self { roster, store, tables, club, listeners, has_news: Notify::new() }
    }

    /// The bot or the person whose token this is, if it is one that opens only their games.
    pub async fn holder(&self, token: &Secret) -> Result<Option<Guest>> {
        Ok(self.store.holder(token, SecretKind::Play).await?)
    }

    /// Gives a person such a token for their electronic board, in place of any earlier one.
    pub async fn replace_board_token(&self, guest: &GuestId) -> Result<Secret> {
        Ok(self.store.replace_secrets(guest, SecretKind::Play).await?)
    }

    /// Revokes it.
    pub async fn revoke_board_token(&self, guest: &GuestId) -> Result<()> {
        Ok(self.store.revoke_all(guest, SecretKind::Play).await?)
    }

    /// Each guest's rating, and how many games it rests on, in each game that they have one in.
    pub async fn ratings(&self, guests: &[&GuestId]) -> Result<Vec<Ratings>> {
        let read = |ledger: &Ledger| {
            let of = |guest| {
                let histories = ledger.histories(guest);
                histories.map(|(game, all)| (game.clone(), (all[all.len() - 1].rating, all.len())))
            };
            guests.iter().map(|guest| of(guest).collect()).collect()
        };
        self.club.with_ledger(read).await
    }
}

/// A rating and its number of games, by the game's name.
pub type Ratings = BTreeMap<String, (Rating, usize)>;
