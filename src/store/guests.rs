//! Guests and their secrets. Every method fails only if the database does.

use sqlx::AnyConnection;

use super::rows::{self, values};
use super::{Result, Secret, SecretKind, Store, wall_clock};
use crate::table::{GuestId, Name};

const DELETE_KIND: &str = "DELETE FROM secrets WHERE guest = $1 AND kind = $2";

/// A visitor. There is no account: a guest is whoever holds one of their secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    /// The guest's id.
    pub id: GuestId,
    /// The name that they have chosen.
    pub name: Option<Name>,
}

/// How many lasting secrets of each kind a guest has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SecretCounts {
    /// One for each browser or script that is signed in.
    pub tokens: i64,
    /// Recovery codes.
    pub recovery_codes: i64,
}

impl Guest {
    pub(super) fn from_row((id, name): (String, Option<String>)) -> Self {
        Self { id: GuestId(id), name: name.and_then(|name| Name::parse(&name).ok()?) }
    }
}

impl Store {
    /// How long a sign-in link works.
    pub const LINK_MINUTES: u32 = 15;

    /// Stores a guest with their first token. It does nothing if the guest is stored already.
    pub async fn insert_guest(&self, guest: &Guest, token: &Secret) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        let sql =
            "INSERT INTO guests (id, name, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        let row = values![&guest.id, guest.name.as_ref().map(Name::as_str), wall_clock()];
        if rows::execute(&mut transaction, sql, row).await? == 1 {
            // A browser whose time as a member is up goes on with the same token.
            let sql = "DELETE FROM secrets WHERE hash = $1 AND expires_at < $2";
            rows::execute(&mut transaction, sql, values![token.hash(), wall_clock()]).await?;
            insert_secret(&mut transaction, &guest.id, (SecretKind::Token, None), token).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The guest with this id.
    pub async fn guest(&self, id: &GuestId) -> Result<Option<Guest>> {
        let query = sqlx::query_as("SELECT id, name FROM guests WHERE id = $1").bind(&id.0);
        Ok(query.fetch_optional(&self.readers).await?.map(Guest::from_row))
    }

    /// Sets or clears a guest's name.
    pub async fn rename_guest(&self, id: &GuestId, name: Option<&Name>) -> Result<()> {
        let query = sqlx::query("UPDATE guests SET name = $1 WHERE id = $2");
        query.bind(name.map(Name::as_str)).bind(&id.0).execute(&self.writer).await?;
        Ok(())
    }

    /// Gives a guest one more secret.
    pub async fn add_secret(&self, guest: &GuestId, kind: SecretKind) -> Result<Secret> {
        let lifetime = (kind == SecretKind::Link).then(|| i64::from(Self::LINK_MINUTES) * 60_000);
        self.add_secret_for(guest, kind, lifetime).await
    }

    /// The same for a secret that may work for only so many milliseconds.
    pub async fn add_secret_for(
        &self,
        guest: &GuestId,
        kind: SecretKind,
        lifetime: Option<i64>,
    ) -> Result<Secret> {
        let (secret, mut transaction) = (Secret::generate(), self.writer.begin().await?);
        insert_secret(&mut transaction, guest, (kind, lifetime), &secret).await?;
        Ok(transaction.commit().await.map(|()| secret)?)
    }

    /// Gives a guest a secret in place of their earlier ones of this kind.
    pub async fn replace_secrets(&self, guest: &GuestId, kind: SecretKind) -> Result<Secret> {
        let (secret, mut transaction) = (Secret::generate(), self.writer.begin().await?);
        rows::execute(&mut transaction, DELETE_KIND, values![guest, kind.name()]).await?;
        insert_secret(&mut transaction, guest, (kind, None), &secret).await?;
        Ok(transaction.commit().await.map(|()| secret)?)
    }

    /// Deletes a guest's secrets of this kind.
    pub async fn revoke_all(&self, guest: &GuestId, kind: SecretKind) -> Result<()> {
        let mut connection = self.writer.acquire().await?;
        rows::execute(&mut connection, DELETE_KIND, values![guest, kind.name()]).await.map(drop)
    }

    /// Whose secret this is, if it is of this kind and still good.
    pub async fn holder(&self, secret: &Secret, kind: SecretKind) -> Result<Option<Guest>> {
        let row = sqlx::query_as(
            "SELECT guests.id, guests.name FROM secrets JOIN guests ON guests.id = secrets.guest
             WHERE hash = $1 AND kind = $2 AND (expires_at IS NULL OR expires_at >= $3)",
        )
        .bind(secret.hash())
        .bind(kind.name())
        .bind(wall_clock())
        .fetch_optional(&self.readers)
        .await?;
        Ok(row.map(Guest::from_row))
    }

    /// Deletes a secret, and says whether it was there. Of two who try at once, one is told so.
    pub async fn revoke(&self, secret: &Secret) -> Result<bool> {
        self.revoke_hash(&secret.hash()).await
    }

    /// The same for the secret with this hash.
    pub async fn revoke_hash(&self, hash: &str) -> Result<bool> {
        let query = sqlx::query("DELETE FROM secrets WHERE hash = $1").bind(hash);
        Ok(query.execute(&self.writer).await?.rows_affected() == 1)
    }

    /// How many secrets that don't expire lead to a guest.
    pub async fn count_secrets(&self, guest: &GuestId) -> Result<SecretCounts> {
        let query = sqlx::query_as(
            "SELECT COUNT(CASE WHEN kind = 'token' THEN 1 END), COUNT(CASE WHEN kind = 'recovery' THEN 1 END)
             FROM secrets WHERE guest = $1",
        );
        let (tokens, recovery_codes) = query.bind(&guest.0).fetch_one(&self.readers).await?;
        Ok(SecretCounts { tokens, recovery_codes })
    }
}

/// Also deletes the guest's expired secrets.
pub(super) async fn insert_secret(
    connection: &mut AnyConnection,
    guest: &GuestId,
    (kind, lifetime): (SecretKind, Option<i64>),
    secret: &Secret,
) -> Result<()> {
    let now = wall_clock();
    let expires_at = lifetime.map(|millis| now + millis);
    rows::execute(
        connection,
        "DELETE FROM secrets WHERE guest = $1 AND expires_at < $2",
        values![guest, now],
    )
    .await?;
    let sql = "INSERT INTO secrets (hash, guest, kind, expires_at, created_at) VALUES ($1, $2, $3, $4, $5)";
    rows::execute(connection, sql, values![secret.hash(), guest, kind.name(), expires_at, now])
        .await
        .map(drop)
}
