//! Adding games from files, and positions from the editor.

use super::Library;
use crate::exchange::{OpenError, ReadOptions, Reader, SizeLimit};
use crate::language::{Language, Message};
use crate::record::Record;
use crate::review::{Review, annotate};
use crate::search::Stop;
use crate::services::tasks::{StopOnDrop, blocking};
use crate::services::{Result, ServiceError};
use crate::store::{Filter, Import, ImportProgress, NewRecord, Source, StoreError, random_id};
use crate::table::{GameId, GuestId};

const MOST_FAULTS_TOLD: usize = 100;
const LONGEST_COLLECTION_NAME: usize = 80;
/// The most games and bytes in one transaction. Live moves get the database between one and the next.
const BATCH_GAMES: usize = 128;
const BATCH_BYTES: usize = 512 << 10;
/// A review is downloaded one game at a time and is slow to word, so a larger upload is not searched for any.
const MOST_REVIEWED_DOWNLOADS: usize = 16;

/// Files in any format that Plywood reads.
#[derive(Default)]
pub struct Upload {
    /// Each file's name and contents.
    pub files: Vec<(String, Vec<u8>)>,
    /// How to read them. Their names and their limit are filled in.
    pub options: ReadOptions,
    /// The id by which its sender can ask how far it has got, or stop it.
    pub id: Option<String>,
    /// What the explorer is to call its games, if not by the files' names.
    pub collection: Option<String>,
}

/// What came of an import that ran to its end.
#[derive(Debug)]
pub struct ImportReport {
    /// How many games are new, and how many were there already.
    pub stored: ImportProgress,
    /// The first game that was read.
    pub first: GameId,
    /// How many could not be read.
    pub failed: usize,
    /// Why, for the first hundred of those.
    pub faults: Vec<Message>,
}

/// Why an import did not run to its end.
#[derive(Debug)]
pub enum ImportError {
    /// It has more than [`Upload::MOST_GAMES`], or unpacks to more than [`Upload::MOST_BYTES`].
    /// Nothing was stored.
    TooLarge,
    /// Not one game could be read, for this first reason.
    Unreadable(Message),
    /// Its sender stopped it after this much was stored.
    Stopped(ImportProgress),
    /// The store failed after this much was stored.
    Store(StoreError, ImportProgress),
}

/// The games of an upload, ready to be stored.
#[derive(Default)]
pub struct ParsedUpload {
    /// How many bytes its files unpacked to.
    pub size: u64,
    id: Option<String>,
    collection: String,
    records: Vec<NewRecord>,
    failed: usize,
    faults: Vec<Message>,
}

impl Upload {
    /// The most games in one import.
    pub const MOST_GAMES: usize = 200_000;
    /// The most bytes in one import, both as it is sent and unpacked.
    pub const MOST_BYTES: u64 = 128 << 20;

    fn parse(&self, stop: &Stop) -> std::result::Result<ParsedUpload, ImportError> {
        let neighbour = |wanted: &str| {
            self.files
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
                .map(|(_, bytes)| bytes.clone())
        };
        let mut parsed = ParsedUpload { id: self.id.clone(), ..ParsedUpload::default() };
        let (limit, mut read_files) = (SizeLimit::new(Self::MOST_BYTES), Vec::new());
        for (name, bytes) in self.files.iter().take_while(|_| !limit.is_exceeded()) {
            let options = ReadOptions {
                file_name: name.clone(),
                size_limit: limit.clone(),
                ..self.options.clone()
            };
            let name = Some(name.as_str()).filter(|_| self.files.len() > 1);
            let games = match Reader::open_with(&bytes[..], &options, &neighbour) {
                Ok(games) => games,
                Err(OpenError::OnlyNames) if name.is_some() => continue,
                Err(cause) => {
                    parsed.fail(name, cause.into());
                    continue;
                }
            };
            read_files.push(options.file_name);
            for game in games.take_while(|_| !stop.is_raised()) {
                if parsed.records.len() + parsed.failed >= Self::MOST_GAMES {
                    return Err(ImportError::TooLarge);
                }
                match game.and_then(|record| NewRecord::new(record, Source::Import)) {
                    Ok(record) => parsed.records.push(record),
                    Err(cause) => parsed.fail(name, cause),
                }
            }
        }
        if limit.is_exceeded() {
            return Err(ImportError::TooLarge);
        }
        parsed.size = limit.used();
        parsed.collection = collection_name(self.collection.as_deref(), &read_files);
        NewRecord::sort_ids(&mut parsed.records);
        Ok(parsed)
    }
}

impl ParsedUpload {
    fn fail(&mut self, file: Option<&str>, cause: Message) {
        self.failed += 1;
        if self.faults.len() < MOST_FAULTS_TOLD {
            self.faults.push(match file {
                Some(name) => {
                    Message::new("fault-in-file").quoting("file", name).with("cause", cause)
                }
                None => cause,
            });
        }
    }
}

/// The name that was chosen, or else the first file's with the number of the others.
fn collection_name(chosen: Option<&str>, files: &[String]) -> String {
    let tidy = |name: &str| -> String {
        name.trim().chars().filter(|c| !c.is_control()).take(LONGEST_COLLECTION_NAME).collect()
    };
    match (chosen, files) {
        (Some(name), _) => tidy(name),
        (None, []) => String::new(),
        (None, [name]) => tidy(name),
        (None, [name, others @ ..]) => format!("{} +{}", tidy(name), others.len()),
    }
}

fn batches(mut records: &[NewRecord]) -> impl Iterator<Item = &[NewRecord]> {
    std::iter::from_fn(move || {
        let mut bytes = 0;
        let fits = |record: &&NewRecord| {
            let had_room = bytes < BATCH_BYTES;
            bytes += record.size();
            had_room
        };
        let length = records.iter().take(BATCH_GAMES).take_while(fits).count();
        records.split_off(..length).filter(|batch| !batch.is_empty())
    })
}

impl Library {
    /// Reads an upload's files, and stores nothing yet.
    ///
    /// # Errors
    /// If it is too large.
    pub async fn parse(&self, upload: Upload) -> std::result::Result<ParsedUpload, ImportError> {
        let (parser, stop) = (self.parsers.clone().acquire_owned().await, Stop::default());
        let _stop_on_drop = StopOnDrop(stop.clone());
        blocking(move || {
            let _parser = parser;
            upload.parse(&stop)
        })
        .await
    }

    /// Adds games to a guest's, in the order of their files. Games that they have already are left
    /// out, so importing the same files again finishes an import that was cut short.
    ///
    /// # Errors
    /// Says why it did not run to its end, and what was stored until then.
    pub async fn import(
        &self,
        guest: &GuestId,
        upload: ParsedUpload,
    ) -> std::result::Result<ImportReport, ImportError> {
        let ParsedUpload { id, collection, records, failed, mut faults, .. } = upload;
        let mut import = Import::new(guest.clone(), id.unwrap_or_else(random_id));
        import.collection = Some(collection);
        let is_complete = self.store_all(guest, &mut import, &records).await;
        // Freeing this many records would hold up a thread that serves requests.
        blocking(move || drop(records)).await;
        if !is_complete.map_err(|error| ImportError::Store(error, import.progress))? {
            return Err(ImportError::Stopped(import.progress));
        }
        match import.first {
            Some(first) => Ok(ImportReport { stored: import.progress, first, failed, faults }),
            None if faults.is_empty() => Err(ImportError::Unreadable(Message::new("file-empty"))),
            None => Err(ImportError::Unreadable(faults.swap_remove(0))),
        }
    }

    /// False if the import was stopped first.
    async fn store_all(
        &self,
        guest: &GuestId,
        import: &mut Import,
        records: &[NewRecord],
    ) -> std::result::Result<bool, StoreError> {
        self.recognise_own_downloads(guest, import).await?;
        if records.len() <= MOST_REVIEWED_DOWNLOADS {
            for game in records.iter().map(NewRecord::summary).filter(|game| game.is_annotated) {
                let recognised =
                    self.recognise_reviewed_download(guest, import, &game.position).await;
                // A game that can't be exported can't come back either.
                if let Err(ServiceError::Store(error)) = recognised {
                    return Err(error);
                }
            }
        }
        for batch in batches(records) {
            if !self.store.import_batch(import, batch).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A game that the guest has saved lines in comes back from a download with those lines in it.
    async fn recognise_own_downloads(
        &self,
        guest: &GuestId,
        import: &mut Import,
    ) -> std::result::Result<(), StoreError> {
        let with_lines = Filter { only_with_lines: true, ..Filter::default() };
        for entry in self.store.find_entries(guest, &with_lines).await? {
            let exported = match self.exported_record(Some(guest), &entry.id).await {
                Ok(record) => record,
                // A game that can't be exported can't come back either.
                Err(ServiceError::Refused(_)) => continue,
                Err(ServiceError::Store(error)) => return Err(error),
            };
            let size = exported.nodes().len();
            if let Ok(record) =
                Self::offload(size, || NewRecord::new(exported, Source::Import)).await
            {
                import.recognise(record, entry.id);
            }
        }
        Ok(())
    }

    /// The guest's reviewed game that ends in a position may come back with its review in it, in any
    /// language, and in long or in short words.
    async fn recognise_reviewed_download(
        &self,
        guest: &GuestId,
        import: &mut Import,
        position: &str,
    ) -> Result<()> {
        let Some(id) = self.store.reviewed_game_ending_in(guest, position).await? else {
            return Ok(());
        };
        let Some(findings) = self.store.findings(&id).await? else { return Ok(()) };
        let record = self.exported_record(Some(guest), &id).await?;
        if !record.moves().eq(findings.subject.moves.iter().map(String::as_str)) {
            return Ok(());
        }
        let downloads = blocking(move || -> std::result::Result<Vec<_>, Message> {
            let long = Review::of_record(&record, &findings.subject, &findings.plies)?;
            let mut short = long.clone();
            short.shorten();
            let wordings =
                Language::all().flat_map(|language| [(&long, language), (&short, language)]);
            let download = |(review, language)| {
                let mut record = record.clone();
                annotate(&mut record, review, language)?;
                NewRecord::new(record, Source::Import)
            };
            wordings.map(download).collect()
        });
        for download in downloads.await? {
            import.recognise(download, id.clone());
        }
        Ok(())
    }

    /// How much of a guest's import has been stored.
    pub async fn import_progress(&self, guest: &GuestId, id: &str) -> Result<ImportProgress> {
        Ok(self.store.import_progress(guest, id).await?)
    }

    /// Stops a guest's import, on whichever node it runs, and says how much of it was stored.
    pub async fn stop_import(&self, guest: &GuestId, id: &str) -> Result<ImportProgress> {
        self.store.stop_import(guest, id).await?;
        self.import_progress(guest, id).await
    }

    /// Adds a record without moves to a guest's games, unless they have it, and gives its id.
    pub async fn add_analysis(&self, guest: &GuestId, record: Record) -> Result<GameId> {
        let mut import = Import::new(guest.clone(), random_id());
        self.store.import_batch(&mut import, &[NewRecord::new(record, Source::Analysis)?]).await?;
        import.first.ok_or_else(ServiceError::no_such_game)
    }
}
