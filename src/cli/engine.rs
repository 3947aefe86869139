use std::io::{self, BufReader};
use std::path::Path;

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::completion_hints::CompletionHints;
use crate::contract::{Input, Output};
use crate::games::{self, FAMILIES};
use crate::search::Level;

const EXAMPLES: &str = "Examples:
  plywood engine chess
  plywood engine othello --protocol gtp --level 6
  plywood engine gomoku

A copy or link named plywood-uci, plywood-nboard, plywood-gtp or pbrain-plywood needs no arguments.";

/// Be an engine for another program, on standard input and output
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Engine {
    #[arg(value_parser = CompletionHints::games(), hide_possible_values = true, help = format!("The game: {}", games::name_forms()))]
    game: String,

    /// What to speak [default: the game's usual protocol]
    #[arg(long, value_parser = PossibleValuesParser::new(FAMILIES.iter().flat_map(|family| family.protocols).map(|protocol| protocol.name)))]
    protocol: Option<String>,

    /// How well to play, from 1 to 10
    #[arg(long, value_name = "N", default_value_t = Level::FULL)]
    level: Level,

    #[cfg(feature = "train")]
    #[command(flatten)]
    settings: super::tune::Settings,
}

impl Engine {
    /// The engine that this copy of Plywood is named after, if any. Arguments overrule the name.
    pub fn by_alias() -> Option<Self> {
        let [program] = Vec::from_iter(std::env::args_os()).try_into().ok()?;
        let name = Path::new(&program).file_name()?.to_string_lossy().to_lowercase();
        let protocol = FAMILIES
            .iter()
            .flat_map(|family| family.protocols)
            .find(|protocol| name.starts_with(protocol.alias.0))?;
        Some(Self {
            game: protocol.alias.1.to_owned(),
            protocol: Some(protocol.name.to_owned()),
            level: Level::FULL,
            #[cfg(feature = "train")]
            settings: super::tune::Settings::NONE,
        })
    }

    pub fn run(self) -> anyhow::Result<()> {
        let (family, game) = games::find_with_family(&self.game)?;
        #[cfg(feature = "train")]
        self.settings.apply(&*game)?;
        let protocol = family.protocol(self.protocol.as_deref())?;
        Ok((protocol.serve)(
            game,
            self.level,
            Input(Box::new(BufReader::new(io::stdin()))),
            Output::new(io::stdout()),
        )?)
    }
}
