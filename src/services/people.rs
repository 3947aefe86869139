//! Guests and how they sign in. Every method fails if the store does.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use super::tasks::lock;
use super::{Result, Tables};
use crate::store::{Filter, Guest, Notification, Secret, SecretKind, Store};
use crate::table::{GuestId, Name, RefusalKind, Table};

/// Whose a token is.
#[derive(Clone, Debug)]
pub struct Identity {
    /// The guest.
    pub guest: Guest,
    /// False for a browser that has a cookie but has not yet done anything worth storing.
    pub is_stored: bool,
}

/// What someone needs to know before a browser stops being a guest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Profile {
    /// How many games the guest has.
    pub games: usize,
    /// How many puzzles they have tried.
    pub puzzles: usize,
    /// How many lessons they have begun.
    pub lessons: usize,
    /// How many repertoires they have.
    pub repertoires: usize,
    /// How many tournaments they have made or entered.
    pub tournaments: usize,
    /// Whether they have a recovery code.
    pub has_recovery_code: bool,
    /// Whether one token is all that leads to them.
    pub has_one_way_in: bool,
}

impl Profile {
    /// Whether anything would be lost with the guest.
    pub fn has_work(&self) -> bool {
        self.games + self.puzzles + self.lessons + self.repertoires + self.tournaments > 0
    }
}

/// Completes when a browser stops using a token, so that its sockets can be closed.
pub type SessionEnd = oneshot::Receiver<()>;

/// The service for guests.
pub struct People {
    store: Store,
    tables: Arc<Tables>,
    /// The open sockets, by the hashes of their tokens. Dropping a sender closes its socket.
    sessions: Mutex<HashMap<String, Vec<oneshot::Sender<()>>>>,
}

impl People {
    /// How long a sign-in link works.
    pub const LINK_MINUTES: u32 = Store::LINK_MINUTES;

    pub(super) fn new(store: Store, tables: Arc<Tables>) -> Self {
        Self { store, tables, sessions: Mutex::default() }
    }

    /// The guest who owns the store: the person at this machine.
    pub async fn owner(&self) -> Result<Guest> {
        Ok(self.store.owner().await?)
    }

    /// The stored guest whose token this is.
    pub async fn holder(&self, token: &Secret) -> Result<Option<Guest>> {
        Ok(self.store.holder(token, SecretKind::Token).await?)
    }

    /// Whose cookie this is. One that was never stored belongs to a new guest, so that merely looking
    /// at pages stores nothing. One that was signed out belongs to nobody.
    pub async fn identify_browser(&self, token: &Secret) -> Result<Option<Identity>> {
        let stored = |guest| Identity { guest, is_stored: true };
        if let Some(guest) = self.holder(token).await? {
            return Ok(Some(stored(guest)));
        }
        let Some(id) = token.first_guest_id() else { return Ok(None) };
        Ok(match self.store.guest(&id).await? {
            None => Some(Identity { guest: Guest { id, name: None }, is_stored: false }),
            // Another request may have stored the guest since the first query.
            Some(_) => self.holder(token).await?.map(stored),
        })
    }

    /// A guest who is not stored yet, and their token.
    pub fn new_browser() -> (Guest, Secret) {
        let token = Secret::generate();
        (Guest { id: token.first_guest_id().expect("it was just generated"), name: None }, token)
    }

    /// Stores a guest with their first token, unless they are stored already.
    pub async fn register(&self, guest: &Guest, token: &Secret) -> Result<()> {
        Ok(self.store.insert_guest(guest, token).await?)
    }

    /// How many games a guest has, and what leads to them.
    pub async fn profile(&self, guest: &GuestId) -> Result<Profile> {
        let secrets = self.store.count_secrets(guest).await?;
        // The owner can always get a new link on the command line, and a member a new card.
        let can_be_let_in = self.owner().await?.id == *guest || self.store.is_member(guest).await?;
        Ok(Profile {
            games: self.store.count_games(guest).await?,
            puzzles: self.store.count_puzzles_tried(guest).await?,
            lessons: self.store.count_lessons_begun(guest).await?,
            repertoires: self.store.repertoires(guest).await?.len(),
            tournaments: self.store.count_tournaments(guest).await?,
            has_recovery_code: secrets.recovery_codes > 0,
            has_one_way_in: !can_be_let_in && secrets.tokens + secrets.recovery_codes <= 1,
        })
    }

    /// Renames a guest, in their unfinished games too.
    pub async fn rename(&self, guest: &Guest, name: Option<Name>) -> Result<Guest> {
        self.store.rename_guest(&guest.id, name.as_ref()).await?;
        let playing = Filter { only_playing: true, ..Filter::default() };
        for entry in self.store.find_entries(&guest.id, &playing).await? {
            let (guest, name) = (guest.clone(), name.clone());
            let rename = move |table: &Table, now| {
                Ok(table.rename(&guest.id, (guest.name.as_ref(), name.as_ref()), now))
            };
            self.tables.get(&entry.id).await?.update(rename).await?;
        }
        Ok(Guest { id: guest.id.clone(), name })
    }

    /// The secret of a link that signs one other device in as a guest.
    pub async fn device_link(&self, guest: &GuestId) -> Result<Secret> {
        Ok(self.store.add_secret(guest, SecretKind::Link).await?)
    }

    /// A new recovery code, beside a guest's earlier ones or in their place.
    pub async fn recovery_code(&self, guest: &GuestId, keep_earlier: bool) -> Result<Secret> {
        Ok(if keep_earlier {
            self.store.add_secret(guest, SecretKind::Recovery).await?
        } else {
            self.store.replace_secrets(guest, SecretKind::Recovery).await?
        })
    }

    /// Whose recovery code or device link this is, and a new token of theirs. A link is used up.
    pub async fn sign_in(&self, code: &Secret) -> Result<Option<(Guest, Secret)>> {
        match self.store.holder(code, SecretKind::Recovery).await? {
            Some(guest) => self.with_new_token(guest).await.map(Some),
            None => self.redeem_link(code, |_| true).await,
        }
    }

    /// The same for the owner's links alone. Anyone else's link is left unused.
    pub async fn sign_in_as_owner(&self, link: &Secret) -> Result<Option<(Guest, Secret)>> {
        let owner = self.owner().await?.id;
        self.redeem_link(link, |guest| guest.id == owner).await
    }

    async fn redeem_link(
        &self,
        link: &Secret,
        is_wanted: impl Fn(&Guest) -> bool,
    ) -> Result<Option<(Guest, Secret)>> {
        match self.store.holder(link, SecretKind::Link).await?.filter(is_wanted) {
            Some(guest) if self.store.revoke(link).await? => {
                self.with_new_token(guest).await.map(Some)
            }
            _ => Ok(None),
        }
    }

    async fn with_new_token(&self, guest: Guest) -> Result<(Guest, Secret)> {
        let token = self.store.add_secret(&guest.id, SecretKind::Token).await?;
        Ok((guest, token))
    }

    /// Passes a guest's games, seats and work to another identity of the same person. Gives how many
    /// games that was. It can be repeated after a failure.
    pub async fn transfer_games(&self, from: &GuestId, to: &GuestId) -> Result<usize> {
        let own_tables = Filter { only_own_tables: true, ..Filter::default() };
        for entry in self.store.find_entries(from, &own_tables).await? {
            let (from, to) = (from.clone(), to.clone());
            let transfer = move |table: &Table, now| Ok(table.transfer(&from, &to, now));
            self.tables.get(&entry.id).await?.update(transfer).await?;
        }
        self.store.transfer_repertoires(from, to).await?;
        self.store.transfer_attempts(from, to).await?;
        self.store.transfer_tournaments(from, to).await?;
        Ok(self.store.transfer_library(from, to).await?)
    }

    /// Makes a guest's token useless for good.
    ///
    /// # Errors
    /// If nothing else leads to their games.
    pub async fn sign_out(&self, guest: &GuestId, token: &Secret) -> Result<()> {
        let profile = self.profile(guest).await?;
        RefusalKind::Conflict
            .unless(!profile.has_work() || !profile.has_one_way_in, "no-way-back")?;
        self.revoke(token).await?;
        self.end_session(token).await
    }

    /// Makes a token useless, and leaves its open sockets alone.
    pub async fn revoke(&self, token: &Secret) -> Result<()> {
        Ok(self.store.revoke(token).await.map(drop)?)
    }

    /// Closes the sockets that were opened with a token, on every node.
    pub async fn end_session(&self, token: &Secret) -> Result<()> {
        self.end_sessions(vec![token.hash()]).await
    }

    /// The same for the tokens with these hashes.
    pub(super) async fn end_sessions(&self, hashes: Vec<String>) -> Result<()> {
        hashes.iter().for_each(|hash| self.close_sockets(hash));
        Ok(self.store.notify(hashes.into_iter().map(Notification::SessionEnded).collect()).await?)
    }

    /// Tells a socket when its token's session ends.
    pub fn session_end(&self, token: &Secret) -> SessionEnd {
        let mut sessions = lock(&self.sessions);
        // Tokens whose sockets have all closed are dropped whenever the map would grow.
        if sessions.len() == sessions.capacity() {
            sessions.retain(|_, sockets| !sockets.iter().all(oneshot::Sender::is_closed));
            let remaining = sessions.len();
            sessions.reserve(remaining);
        }
        let (sockets, (sender, end)) =
            (sessions.entry(token.hash()).or_default(), oneshot::channel());
        sockets.retain(|socket| !socket.is_closed());
        sockets.push(sender);
        end
    }

    pub(super) fn close_sockets(&self, token_hash: &str) {
        lock(&self.sessions).remove(token_hash);
    }
}
