//! A guest's games as files, with their own lines and comments.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::{Stream, StreamExt, stream};

use super::{Library, Query};
use crate::contract::Format;
use crate::language::Language;
use crate::record::Record;
use crate::review::{Review, annotate};
use crate::services::Result;
use crate::services::tasks::blocking;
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
    /// Whether the format holds variations, comments and marks, and so a review.
    pub holds_notes: bool,
}

impl ExportSummary {
    fn new(format: &'static Format, counts: &Counts) -> Self {
        let holds_notes = format.holds_notes;
        let mut summary =
            Self { format: format.name, games: 0, left_out: 0, loses_notes: 0, holds_notes };
        for ((variant, is_annotated), count) in counts {
            if exchange::holds(format, variant) {
                summary.games += count;
                summary.loses_notes += if *is_annotated && !holds_notes { *count } else { 0 };
            } else {
                summary.left_out += count;
            }
        }
        summary
    }
}

/// How many games there are, by the name of what was played and whether they are annotated.
type Counts = HashMap<(String, bool), usize>;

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

    /// One game's record for a file, with its review in it.
    ///
    /// # Errors
    /// If the game has changed since the review, or the record would pass a limit.
    pub(in crate::services) async fn record_with_review(
        &self,
        guest: Option<&GuestId>,
        id: &GameId,
        review: Review,
        language: Language,
    ) -> Result<Record> {
        let mut record = self.exported_record(guest, id).await?;
        let reviewed = review.verdicts.iter().map(|verdict| verdict.id.as_str());
        let is_of_record = record.moves().take(review.verdicts.len()).eq(reviewed);
        RefusalKind::Conflict.unless(is_of_record, "review-not-done")?;
        Ok(blocking(move || annotate(&mut record, &review, language).map(|()| record)).await?)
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
        let mut is_held = HashMap::new();
        entries.retain(|entry| {
            *is_held
                .entry(entry.variant.clone())
                .or_insert_with(|| exchange::holds(format, &entry.variant))
        });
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
        let games = Counts::from([((record.game.clone(), record.is_annotated()), 1)]);
        Ok(formats.map(|format| ExportSummary::new(format, &games)).collect())
    }

    /// What each format for many games would keep of those that a query finds.
    pub async fn summarise_export_all(
        &self,
        guest: &GuestId,
        query: &Query,
    ) -> Result<Vec<ExportSummary>> {
        let mut games = Counts::new();
        for entry in self.store.find_entries(guest, &query.0).await? {
            let is_annotated = entry.is_annotated
                || entry.has_lines
                    && self.exported_record(Some(guest), &entry.id).await?.is_annotated();
            *games.entry((entry.variant, is_annotated)).or_default() += 1;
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
