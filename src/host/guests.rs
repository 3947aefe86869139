//! Changes to a guest that reach their tables.

use std::sync::Arc;

use super::{Host, Result};
use crate::store::{Guest, Secret, SecretKind};
use crate::table::{Name, Stage, Table};

/// How many of a guest's unfinished games learn of a new name.
const MOST_RENAMED: u32 = 200;

impl Host {
    /// Renames a guest, in their unfinished games too.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn rename(self: &Arc<Self>, guest: &Guest, name: Option<Name>) -> Result<Guest> {
        self.store.rename_guest(&guest.id, name.as_ref()).await?;
        let tables = self.store.tables_of(&guest.id, 0, MOST_RENAMED).await?;
        for summary in tables.iter().take_while(|summary| summary.stage != Stage::Over) {
            let (guest, name) = (guest.clone(), name.clone());
            let rename = move |table: &Table, now| {
                Ok(table.rename(&guest.id, (guest.name.as_ref(), name.as_ref()), now))
            };
            self.table(&summary.id).await?.arrange(rename).await?;
        }
        Ok(Guest { id: guest.id.clone(), name })
    }

    /// A token for a browser that is to become `guest`.
    ///
    /// The games of the guest that it was `before` come along, if it was the only way to them.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn sign_in(
        self: &Arc<Self>,
        guest: &Guest,
        before: Option<&Guest>,
    ) -> Result<Secret> {
        if let Some(before) = before
            && before.id != guest.id
            && before.id != self.store.owner().await?.id
            && self.store.lasting_secrets(&before.id).await? == 1
        {
            self.store.hand_over_records(&before.id, &guest.id).await?;
            self.store.hand_over_studies(&before.id, &guest.id).await?;
            self.stir_reviews(&guest.id);
            for summary in self.store.tables_of(&before.id, 0, u32::MAX).await? {
                let (from, to) = (before.id.clone(), guest.id.clone());
                let hand_over = move |table: &Table, now| Ok(table.hand_over(&from, &to, now));
                self.table(&summary.id).await?.arrange(hand_over).await?;
            }
        }
        Ok(self.store.issue(&guest.id, SecretKind::Token).await?)
    }
}
