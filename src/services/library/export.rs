//! A guest's games as files, with their own lines and comments.

use std::sync::Arc;

use futures_util::{Stream, StreamExt, stream};

use super::{Library, Query};
use crate::contract::Format;
use crate::record::Record;
use crate::services::Result;
use crate::table::{GameId, GuestId, RefusalKind};
use crate::{exchange, games};

/// What a file in one format would hold, so that this can be said before it is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct ExportSummary {
    /// The format's name.
    pub format: &'static str,
    /// How many games the file holds.
    pub games: usize,
    /// How many games the format can't hold.
    pub left_out: usize,
    /// How many of those that it holds lose their variations, comments or marks.
    pub loses_notes: usize,
}

impl ExportSummary {
    /// Each game is given as its name and whether it is annotated.
    fn new(format: &'static Format, games: &[(String, bool)]) -> Self {
        let held = || games.iter().filter(|(variant, _)| exchange::holds(format, variant));
        Self {
            format: format.name,
            games: held().count(),
            left_out: games.len() - held().count(),
            loses_notes: held()
                .filter(|(_, is_annotated)| *is_annotated && !format.holds_notes)
                .count(),
        }
    }
}

impl Library {
    /// One game as a file.
    ///
    /// # Errors
    /// If the format can't hold it.
    pub async fn export(
        &self,
        guest: Option<&GuestId>,
        id: &GameId,
        format: &Format,
    ) -> Result<String> {
        Ok(exchange::write(format, &self.exported_record(guest, id).await?)?)
    }

    /// The games that a query finds and that the format can hold, as the parts of one file.
    ///
    /// # Errors
    /// If there is not one.
    pub async fn export_all(
        self: Arc<Self>,
        guest: GuestId,
        query: &Query,
        format: &'static Format,
    ) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let mut entries = self.store.find_entries(&guest, &query.0).await?;
        entries.retain(|entry| exchange::holds(format, &entry.variant));
        RefusalKind::Missing.unless(!entries.is_empty(), "nothing-to-download")?;
        Ok(stream::iter(entries).then(move |entry| {
            let (library, guest) = (self.clone(), entry.has_lines.then(|| guest.clone()));
            async move {
                match library.export(guest.as_ref(), &entry.id, format).await {
                    // The game has been deleted since the download began.
                    Err(error) if error.is(RefusalKind::Missing) => Ok(String::new()),
                    text => text,
                }
            }
        }))
    }

    /// What each format that can hold a game would keep of it.
    pub async fn summarise_export(
        &self,
        guest: Option<&GuestId>,
        id: &GameId,
    ) -> Result<Vec<ExportSummary>> {
        let record = self.exported_record(guest, id).await?;
        let formats = exchange::formats_for(games::find_with_family(&record.game)?.0);
        let games = [(record.game.clone(), record.is_annotated())];
        Ok(formats.map(|format| ExportSummary::new(format, &games)).collect())
    }

    /// What each format for many games would keep of those that a query finds.
    pub async fn summarise_export_all(
        &self,
        guest: &GuestId,
        query: &Query,
    ) -> Result<Vec<ExportSummary>> {
        let mut games = Vec::new();
        for entry in self.store.find_entries(guest, &query.0).await? {
            let is_annotated = entry.is_annotated
                || entry.has_lines
                    && self.exported_record(Some(guest), &entry.id).await?.is_annotated();
            games.push((entry.variant, is_annotated));
        }
        Ok(exchange::collecting_formats()
            .map(|format| ExportSummary::new(format, &games))
            .collect())
    }

    pub(super) async fn exported_record(
        &self,
        guest: Option<&GuestId>,
        id: &GameId,
    ) -> Result<Record> {
        Ok(self.tree(guest, id).await?.into_record()?)
    }
}
