use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::completion_hints::CompletionHints;
use super::files;
use crate::exchange;
use crate::language::{Language, Message};

const EXAMPLES: &str = "Examples:
  plywood convert club.pgn --to json
  plywood convert WTH_2025.wtb --to ggf > 2025.ggf
  echo h8 i9 g7 | plywood convert - --game gomoku --to sgf";

/// Read games in any format, and write them in another
///
/// A game that can't be read is named on standard error, the others are written, and the exit
/// status is 1.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    /// The file to read, or - for standard input; its format is told from its content
    file: PathBuf,

    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = PossibleValuesParser::new(exchange::format_names()))]
    to: String,

    /// Which game it is, for a file that doesn't say
    #[arg(long, value_parser = CompletionHints::games(), hide_possible_values = true)]
    game: Option<String>,

    #[command(flatten)]
    letters: files::LettersOption,
}

impl Convert {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let format = exchange::format(&self.to)?;
        let (mut games, progress) =
            files::games(&self.file, self.game.as_deref(), &self.letters, language)?;
        let tell = |message: &Message| {
            progress.suspend(|| writeln!(io::stderr(), "plywood: {}", language.say(message)))
        };
        let mut out = BufWriter::new(io::stdout().lock());
        let (mut failed, mut lost_notes) = (0_usize, false);
        while let Some(game) = games.next() {
            let written = game.and_then(|record| {
                let game = Message::new("record-game").with("number", games.number());
                let text = exchange::write(format, &record).map_err(|cause| {
                    Message::new("record-fault").with("game", game).with("cause", cause)
                })?;
                lost_notes |= !format.holds_notes && record.is_annotated();
                Ok(text)
            });
            match written {
                Ok(text) => out.write_all(text.as_bytes())?,
                Err(fault) => failed += tell(&fault).map(|()| 1)?,
            }
        }
        out.flush()?;
        progress.finish_and_clear();
        if lost_notes {
            tell(&Message::new("convert-lost-notes").with("format", format.name))?;
        }
        Ok(files::all_read(&games, failed)?)
    }
}
