//! `plywood match`. The module has a longer name because `match` is a keyword.

mod conditions;
mod output;
mod summary;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

pub use self::conditions::Conditions;
use self::summary::Summary;
use super::completion_hints::CompletionHints;
use super::options::EngineOptions;
use super::{files, signals};
use crate::contract::{Family, Game};
use crate::language::{Language, Message};
use crate::matches::{Match, Participant, Sprt};
use crate::{exchange, games};

const DEFAULT_GAMES: usize = 100;
/// The game limit under `--sprt`, high enough for any practical test to end first.
const MAX_SPRT_GAMES: usize = 100_000;

const EXAMPLES: &str = "Examples:
  plywood match chess computer uci:stockfish --clock 8s+0.08s --second-option Threads=1
  plywood match othello computer:6 'gtp:gtp-rhino -m 4' --games 40 --out games.ggf
  plywood match gomoku pbrain:./new pbrain:./old --nodes 20000 --sprt 0,20 --concurrency 2";

/// Play a match between two programs, and measure the difference in strength
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct EngineMatch {
    #[arg(value_parser = CompletionHints::games(), hide_possible_values = true, help = format!("The game: {}", games::name_forms()))]
    game: String,

    /// Whose results are given: computer, computer:N, elo:RATING, or PROTOCOL:COMMAND
    #[arg(value_name = "PLAYER", value_parser = CompletionHints::players(), hide_possible_values = true)]
    first: String,

    /// Its opponent
    #[arg(value_name = "PLAYER", value_parser = CompletionHints::players(), hide_possible_values = true)]
    second: String,

    /// How many games; each opening is played with both sides [default: 100, or until --sprt ends]
    #[arg(long, value_name = "N")]
    games: Option<NonZero<usize>>,

    #[command(flatten)]
    conditions: Conditions,

    #[command(flatten)]
    options: EngineOptions,

    /// Stop once it is clear which of two differences in Elo is nearer the truth
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,

    /// Add each game to this file as it ends, in its extension's format or the game's usual one
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
}

impl EngineMatch {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let (family, game) = games::find_with_family(&self.game)?;
        let engine_match = self.build_match(family, game, language)?;
        let mut out = self.out.as_deref().map(|path| output::open(path, family)).transpose()?;
        let (stop, interrupted) = (signals::interruption()?, signals::interruption()?);

        let bar =
            files::bar(engine_match.games as u64, "{bar:24} {pos}/{len} {elapsed} {wide_msg}");
        let summary = Summary { players: [&self.first, &self.second], sprt: self.sprt, language };
        let progress = engine_match.run(&stop, |number, played, progress| -> anyhow::Result<()> {
            if let Some((file, format)) = &mut out {
                file.write_all(exchange::write(format, &played.record)?.as_bytes())?;
            }
            if played.is_forfeit() {
                bar.suspend(|| {
                    writeln!(io::stderr(), "{}", summary.forfeit(number, played, family))
                })?;
            }
            bar.set_message(summary.in_brief(progress));
            bar.inc(1);
            Ok(())
        });
        bar.finish_and_clear();
        let progress = progress?;
        writeln!(
            io::stdout(),
            "{}",
            if self.json { summary.as_json(&progress) } else { summary.in_full(&progress) }
        )?;
        if interrupted.is_raised() { Err(Message::new("interrupted").into()) } else { Ok(()) }
    }

    fn build_match(
        &self,
        family: &'static Family,
        game: Arc<dyn Game>,
        language: Language,
    ) -> Result<Match, Message> {
        let limits = self.conditions.limits();
        let [first_options, second_options] = self.options.both();
        let games = self
            .games
            .map_or(if self.sprt.is_some() { MAX_SPRT_GAMES } else { DEFAULT_GAMES }, NonZero::get);
        let participants = [
            Participant::parse(&self.first, family, limits, first_options)?,
            Participant::parse(&self.second, family, limits, second_options)?,
        ];
        let built = self.conditions.build((&self.game, game), participants, games, language)?;
        Ok(Match { sprt: self.sprt, ..built })
    }
}
