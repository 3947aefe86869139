//! Guests and their secrets. Every method fails only if the database does.

use sqlx::AnyConnection;

use super::{Result, Secret, SecretKind, Store, random_id, wall_clock};
use crate::table::{GuestId, Name};

/// A visitor. There is no account: a guest is whoever holds one of their secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    /// The guest's id.
    pub id: GuestId,
    /// The name that they have chosen.
    pub name: Option<Name>,
}

impl Guest {
    fn from_row((id, name): (String, Option<String>)) -> Self {
        Self { id: GuestId(id), name: name.and_then(|name| Name::parse(&name).ok()?) }
    }
}

impl Store {
    /// How long a sign-in link works.
    pub const LINK_MINUTES: u32 = 15;

    /// Makes a guest, with their first token.
    pub async fn create_guest(&self, name: Option<Name>) -> Result<(Guest, Secret)> {
        let guest = Guest { id: GuestId(random_id()), name };
        let mut transaction = self.writer.begin().await?;
        sqlx::query("INSERT INTO guests (id, name, created_at) VALUES ($1, $2, $3)")
            .bind(&guest.id.0)
            .bind(guest.name.as_ref().map(Name::as_str))
            .bind(wall_clock())
            .execute(&mut *transaction)
            .await?;
        let token = add_secret(&mut transaction, &guest.id, SecretKind::Token).await?;
        transaction.commit().await?;
        Ok((guest, token))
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

    /// Gives a guest a new secret. A new recovery code replaces the old one.
    pub async fn issue(&self, guest: &GuestId, kind: SecretKind) -> Result<Secret> {
        let mut transaction = self.writer.begin().await?;
        let secret = add_secret(&mut transaction, guest, kind).await?;
        transaction.commit().await?;
        Ok(secret)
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

    /// Uses up a sign-in link. Of two who try at once, one gets its guest.
    pub async fn redeem_link(&self, link: &Secret) -> Result<Option<Guest>> {
        let Some(guest) = self.holder(link, SecretKind::Link).await? else { return Ok(None) };
        let query = sqlx::query("DELETE FROM secrets WHERE hash = $1").bind(link.hash());
        Ok((query.execute(&self.writer).await?.rows_affected() == 1).then_some(guest))
    }

    /// How many tokens and recovery codes lead to a guest.
    pub async fn lasting_secrets(&self, guest: &GuestId) -> Result<i64> {
        let query = sqlx::query_scalar(
            "SELECT COUNT(*) FROM secrets WHERE guest = $1 AND expires_at IS NULL",
        );
        Ok(query.bind(&guest.0).fetch_one(&self.readers).await?)
    }
}

async fn add_secret(
    connection: &mut AnyConnection,
    guest: &GuestId,
    kind: SecretKind,
) -> Result<Secret> {
    let (secret, now) = (Secret::generate(), wall_clock());
    let expires_at =
        (kind == SecretKind::Link).then(|| now + i64::from(Store::LINK_MINUTES) * 60_000);
    sqlx::query(
        "DELETE FROM secrets
             WHERE guest = $1 AND (expires_at < $2 OR (kind = 'recovery' AND kind = $3))",
    )
    .bind(&guest.0)
    .bind(now)
    .bind(kind.name())
    .execute(&mut *connection)
    .await?;
    sqlx::query("INSERT INTO secrets (hash, guest, kind, expires_at) VALUES ($1, $2, $3, $4)")
        .bind(secret.hash())
        .bind(&guest.0)
        .bind(kind.name())
        .bind(expires_at)
        .execute(&mut *connection)
        .await?;
    Ok(secret)
}
