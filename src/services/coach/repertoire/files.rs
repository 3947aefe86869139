//! Importing and exporting a repertoire.

use crate::exchange::{ReadOptions, Reader, SizeLimit};
use crate::games;
use crate::language::{Language, Message};
use crate::learn::repertoire::Repertoire;
use crate::record::{Tags, tags};
use crate::services::Result;
use crate::services::coach::Coach;
use crate::services::tasks::blocking;
use crate::store::RepertoireId;
use crate::table::RefusalKind;

const MOST_FAULTS_TOLD: usize = 20;
/// The size is checked after so many moves of a file, so that too large a one is refused early.
const MOVES_BETWEEN_CHECKS: usize = 20_000;

/// What came of an import.
#[derive(Debug, Default)]
pub struct RepertoireImport {
    /// How many games or chapters were read.
    pub games: usize,
    /// How many moves are new.
    pub added: usize,
    /// How many games could not be read.
    pub failed: usize,
    /// Why, for the first few.
    pub faults: Vec<Message>,
}

impl RepertoireImport {
    /// The most bytes in a file, both as it is sent and unpacked.
    pub const MOST_BYTES: usize = 16 << 20;

    /// The refusal of a larger file.
    pub fn too_large() -> Message {
        Message::new("repertoire-file-too-large").with("most", Self::MOST_BYTES >> 20)
    }

    fn read(
        file: &[u8],
        language: Language,
        into: &mut Repertoire,
    ) -> std::result::Result<Self, Message> {
        let size_limit = SizeLimit::new(Self::MOST_BYTES as u64);
        let options = ReadOptions {
            game: Some(into.game.name()),
            language,
            size_limit,
            ..ReadOptions::default()
        };
        let (mut report, mut unchecked) = (Self::default(), 0);
        for (game, number) in Reader::open_with(file, &options, &|_| None)?.zip(1usize..) {
            let in_game = |cause: Message| {
                let game = Message::new("record-game").with("number", number);
                Message::new("record-fault").with("game", game).with("cause", cause)
            };
            match game
                .and_then(|it| into.add_record(&it).map(|()| it.nodes().len()).map_err(in_game))
            {
                Ok(moves) => (report.games, unchecked) = (report.games + 1, unchecked + moves),
                Err(cause) => {
                    report.failed += 1;
                    report.faults.extend((report.failed <= MOST_FAULTS_TOLD).then_some(cause));
                }
            }
            if unchecked > MOVES_BETWEEN_CHECKS {
                into.check_size()?;
                unchecked = 0;
            }
        }
        match report.games {
            _ if options.size_limit.is_exceeded() => Err(Self::too_large()),
            0 => {
                Err(report.faults.into_iter().next().unwrap_or(Message::new("repertoire-no-games")))
            }
            _ => Ok(report),
        }
    }
}

impl Coach {
    /// Adds every line of a file to a repertoire. Games that can't be read are left out and reported.
    ///
    /// # Errors
    /// If no game can be read, or a limit would be passed. Nothing is added then.
    pub async fn import_repertoire(
        &self,
        id: &RepertoireId,
        file: impl AsRef<[u8]> + Send + 'static,
        language: Language,
    ) -> Result<RepertoireImport> {
        let mut read = Repertoire::new(games::find(&id.variant)?, id.side, Vec::new());
        let (report, read) =
            blocking(move || (RepertoireImport::read(file.as_ref(), language, &mut read), read))
                .await;
        let (report, before) = (report?, self.load_repertoire(id).await?.1.size());
        let merge = move |repertoire: &mut Repertoire| {
            repertoire.merge(&read);
            Ok(())
        };
        let after = self.edit_repertoire(id, merge).await?.size();
        Ok(RepertoireImport { added: after.saturating_sub(before), ..report })
    }

    /// A repertoire as a file in the format with this name, or in the usual one. Gives the format's name too.
    ///
    /// # Errors
    /// If it is empty, or the format can't hold it.
    pub async fn export_repertoire(
        &self,
        id: &RepertoireId,
        format: Option<&str>,
        language: Language,
    ) -> Result<(&'static str, String)> {
        let (repertoire, mut tags) = (self.load_repertoire(id).await?.1, Tags::default());
        let formats = repertoire.formats();
        let chosen = *formats
            .iter()
            .find(|it| format.is_none_or(|name| name == it.name))
            .ok_or_else(|| {
                let known = formats.iter().map(|it| it.name).collect::<Vec<_>>().join(", ");
                Message::new("unknown-format")
                    .quoting("name", format.unwrap_or_default())
                    .with("known", known)
            })?;
        RefusalKind::Missing.unless(!repertoire.starts().is_empty(), "repertoire-is-empty")?;
        let title =
            Message::new("repertoire-name").with("side", repertoire.game.side_name(id.side));
        tags.set(tags::EVENT, language.say(&title));
        Ok((chosen.name, blocking(move || repertoire.write(chosen, &tags)).await?))
    }
}
